"""What the rules would make of a choice, worked out from one view alone."""
