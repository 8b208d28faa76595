"""A match in play, whether its table is on this phone or on another."""
