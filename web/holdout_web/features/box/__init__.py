"""Lifeboat with real cards: the house rules, the timer and the score, with no deal."""
