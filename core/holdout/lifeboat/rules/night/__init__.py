"""Navigation, falling overboard and thirst (L-40 to L-63)."""
