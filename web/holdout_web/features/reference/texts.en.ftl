search = Search the rules
nothing-found = Nothing found. Try another word.
not-in-force = Not in this game
tool-at-home = It is on the home screen, under Rules.
tool-clear-question = Everything entered for this game is cleared. The players stay.
tool-recorded = The game is in the history, under Saved games.
