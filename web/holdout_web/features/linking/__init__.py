"""Playing on several phones."""
