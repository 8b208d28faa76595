"""What drives a browser, for the browser tests, the checks and the benchmark alike."""
