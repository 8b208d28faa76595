command-replay-holds = Checked: { $count ->
        [one] { $count } move follows
       *[other] all { $count } moves follow
    } from the rules and the seed.
command-fault-is-gone = The step that this report is about no longer fails.
command-position-is-good = A valid position for { $game }.
command-pack-is-good = A valid pack for { $game }: { $sizes }.
command-season-no-result = { $file } has no finished game, and is left out.
command-season-other-game = Games of { $title } are left out: { $n }. To count those, add --game { $game }.
refusal-in-file = { $file }: { $why }
refusal-not-for-a-season = This is neither a saved game, nor a backup, nor a text with results’ codes.
refusal-this-is-a-save = That is a saved game. “holdout replay” checks those.
refusal-unknown-preset = There is no preset “{ $preset }”. This game has: { $known }.
refusal-unknown-bot = There is no bot “{ $bot }”. This game has: { $known }.
command-kit-written = { $file } has { $n } sheets. Open it in a browser, and print it at 100% scale. The seed is { $seed }, and the console’s code is { $code }.
refusal-no-question = There is no question here. Ask in words, such as “how do I win”.
refusal-question-too-long = That question is too long. Keep it to { $most } characters.
