talk-bargain = { $ask }, and { $offer }
talk-promise = you have my word: { $offer }
talk-threat = { $ask }, or { $threat }
talk-reply-agree = agreed
talk-reply-refuse = the answer is no
talk-reply-price = on one condition: { $price }
talk-said = { $who }{ $aside ->
        [true] , aside
       *[false] { "" }
    }: “{ $to }, { $line }.”
talk-aloud = { $who }: “{ $text }”
talk-whispered = { $who } whispers: “{ $to }, { $text }”
talk-kept = { $who } keeps a promise: “{ $to }, { $deed }.”
talk-broken = { $who } breaks a promise: “{ $to }, { $deed }.”
talk-granted = { $who } grants the request: “{ CAP($asked) }.”
talk-carried-out = { $who } carries out a threat: “{ $to }, { $deed }.”
talk-bluffed = { $who } made an empty threat: “{ $to }, { $deed }.”

refusal-table-is-silent = Nobody speaks from a demand until its answer.
refusal-cannot-talk-now = One of you is in no state to bargain now.
refusal-enough-talk-for-today = That is enough talk for one day.
refusal-talking-too-fast = Not so fast. Let the others get a word in.
refusal-nothing-to-say = There is nothing there to say.
refusal-no-such-subject = That is not something to bargain over.
refusal-already-said = You have already said that.
refusal-nothing-to-answer = That no longer needs an answer.
