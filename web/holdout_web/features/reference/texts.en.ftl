search = Search the rules
nothing-found = Nothing found. Try another word.
not-in-force = Not in this game
