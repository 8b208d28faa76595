"""What lets a match outlive its host's phone."""
