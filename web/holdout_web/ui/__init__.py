"""The kit that every screen is made with, and what a game's screens must give."""
