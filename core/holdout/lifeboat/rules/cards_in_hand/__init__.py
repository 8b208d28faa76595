"""What anyone may do with their cards at any time (L-10 to L-14)."""
