"""A game's lessons: prepared positions on the real engine and screens."""
