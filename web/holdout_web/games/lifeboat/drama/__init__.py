"""Lifeboat's scenes."""
