"""The app's own pages and panels: the phone in, HTML out."""
