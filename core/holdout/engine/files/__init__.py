"""Saves, replay links and packs, as text and as bytes."""
