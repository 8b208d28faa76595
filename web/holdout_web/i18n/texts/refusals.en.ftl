## Names and options

refusal-unknown = That cannot be done now.
refusal-name-is-empty = Player { $place } has no name.
refusal-name-too-long = Player { $place }: a name can have at most { $limit } characters.
refusal-name-is-taken = Two players are called “{ $name }”. Change one of the names.
refusal-name-has-control-characters = Player { $place }: the name has an invisible control character. Type it again.
refusal-too-few-players = Player { $place } has no name. It takes at least { $least } players: type a name, or choose a bot.
refusal-wrong-player-count = This game takes { $least } to { $most } players, not { $count }.
refusal-no-names-found = There are no names in that list. Put each on its own line, or commas between them.
refusal-too-many-names = The list has { $count } names, and there is room for { $most }.
refusal-unknown-game = This version has no game called “{ $game }”.
refusal-unknown-option = This version has no option called “{ $option }”.
refusal-bad-option-value = The option “{ $option }” cannot be { $value }.

## Moves

refusal-no-such-seat = There is no such seat.
refusal-malformed-move = The game did not understand that move.
refusal-game-is-over = The game is over.
refusal-game-is-paused = The game is paused.
refusal-not-your-seat = That seat is played on another phone.
refusal-only-the-host-may = Only the host’s phone can do that.
refusal-question-has-changed = Something changed just before your tap. Look again.
refusal-too-late-to-take-back = It is too late to take that back.
refusal-wrong-pin = Wrong PIN.

## Files and links

refusal-not-json = The file cannot be read: it breaks off or is not JSON, at line { $line }.
refusal-too-large = That is too large: the limit is { $limit_kb } KB.
refusal-match-is-too-long = That is longer than any game: the limits are { $steps } steps and { $events } events.
refusal-too-many-values = That is no game: it holds more than { $limit } values.
refusal-nested-too-deep = The data is nested more than { $limit } levels deep.
refusal-data-is-damaged = It is cut short or damaged. Ask for it to be sent again.
refusal-bad-field = The field “{ $field }” is wrong: { $problem }.
refusal-not-a-save = That is not a saved Holdout game.
refusal-save-from-newer-version = This game was saved by a newer version of Holdout (version { $version } of its format or rules; this app knows { $known }). Update the app. The save is untouched.
refusal-save-is-damaged = This save is too damaged to open.
refusal-storage-is-refused = The browser does not let the app read its saved games.
refusal-other-rules = This game was played under version { $saved } of the rules and the app has version { $current }, so it cannot be replayed move by move.
refusal-replay-differs = The record does not hold together at move { $move }.
refusal-match-is-unfinished = Only a finished game can be replayed.
