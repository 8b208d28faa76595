"""What a group's own cards may say, and how they are checked."""
