"""What `build.py test` runs."""
