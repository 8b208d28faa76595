"""The talk after a game: what the group made of its town, in pictures and questions."""
