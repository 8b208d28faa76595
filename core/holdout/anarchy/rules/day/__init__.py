"""Setting up, and the course of a day (A-01 to A-06, A-40)."""
