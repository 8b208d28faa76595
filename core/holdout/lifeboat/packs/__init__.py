"""What a group's corrected cards may say, and how they are checked."""
