"""The rules reference, and a game's tools."""
