"""Matches, chance, the log and saves. The engine knows no game."""
