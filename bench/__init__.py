"""Speed and size, each beside a baseline from the same run."""
