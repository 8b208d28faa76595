search = Ask a question about the rules
nothing-found = Nothing in the rules answers that. Try other words.
nothing-answers = Nothing really answers that. These come nearest.
answer-own-rule = This table agreed on this rule of its own. The other answers do not allow for it.
answer-option = “{ $name }”
answer-depends = { $usual ->
        [true] By the usual rules.
       *[false] By this game’s rules.
    } It depends on the { $count ->
        [1] option
       *[other] options
    } { $names }.
not-in-force = Not in this game
