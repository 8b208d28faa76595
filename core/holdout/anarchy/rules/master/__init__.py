"""The game master, played by the app or by a person (A-60 to A-62)."""
