"""Production and crafts (A-50 to A-53)."""
