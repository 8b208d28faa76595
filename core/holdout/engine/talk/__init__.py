"""Table talk: asking, promising and threatening, and who kept their word."""
