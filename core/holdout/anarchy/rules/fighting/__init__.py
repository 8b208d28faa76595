"""Fighting (A-30 to A-37)."""
