"""The day's actions, and the fights that they start (L-20 to L-35)."""
