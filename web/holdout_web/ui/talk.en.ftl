talk-bargain = { $ask }, and { $offer }
talk-promise = you have my word: { $offer }
talk-threat = { $ask }, or { $threat }
    .brief = { $ask }, or else
talk-reply-agree = agreed
talk-reply-refuse = the answer is no
talk-you = You
-talk-verb = { $own ->
        [true] { $you }
       *[false] { $one }
    }
talk-said = { $who }{ $aside ->
        [true] , aside
       *[false] { "" }
    }: “{ $opening }{ $to }, { $line }.”
talk-voiced =
    .agree = { $who } agrees: “{ $line }”
    .refuse = { $who } refuses: “{ $line }”
talk-in-full = { $called } ({ $name })
talk-aloud = { $who }: “{ $text }”
talk-whispered = { $who } { -talk-verb(one: "whispers", you: "whisper") }: “{ $to }, { $text }”
talk-kept = { $who } { -talk-verb(one: "keeps", you: "keep") } a promise: “{ $to }, { $deed }.”
    .several = { $names } keep their word.
talk-broken = { $who } { -talk-verb(one: "breaks", you: "break") } a promise: “{ $to }, { $deed }.”
talk-unmet = { $who } { -talk-verb(one: "has", you: "have") } not done as promised: “{ $to }, { $deed }.”
talk-granted = { $who } { -talk-verb(one: "grants", you: "grant") } the request: “{ CAP($asked) }.”
talk-carried-out = { $who } { -talk-verb(one: "carries", you: "carry") } out a threat: “{ $to }, { $deed }.”
talk-bluffed = { $who } made an empty threat: “{ $to }, { $deed }.”

refusal-table-is-silent = Nobody speaks from a demand until its answer.
refusal-cannot-talk-now = One of you is in no state to bargain now.
refusal-enough-talk-for-today = That is enough talk for one day.
refusal-talking-too-fast = Not so fast. Let the others get a word in.
refusal-nothing-to-say = There is nothing there to say.
refusal-no-such-subject = That is not something to bargain over.
refusal-cannot-be-done = As things stand, the rules would not let that happen.
refusal-already-said = You have already said that.
refusal-nothing-to-answer = That no longer needs an answer.

talk = Talk
talk-nobody = There is nobody to bargain with just now.
talk-too-late = The moment has passed.
talk-more = More…
talk-other-terms = Offer something else
talk-with-price = + { $price }
talk-to-one = { $to }, { $line }
talk-as = Who speaks
talk-to = To whom
talk-ask = Ask
talk-threaten = Threaten
talk-give-word = Give your word
talk-in-return = Offer in return
talk-aside = Aside: the others won’t hear
talk-line = { CAP($line) }
talk-cue = “{ CAP($line) }!”
    .own = You can say: “{ CAP($line) }!”
    .named = { $who } can say: “{ CAP($line) }!”
talk-attacked = { $who } attacks you! { $cue }
talk-awaited = { $cue } The others are waiting.
talk-say-nothing = Go on without asking
talk-agree = Agree
talk-refuse = Refuse
talk-name-price = Name your price
talk-keep = Keep it
talk-claim = Take it up
talk-carry-out = Do it
talk-later = Not now
talk-standing = { $who }{ $stage ->
        [asked] { "" }
        [priced] { " " }names a price
        [defied] { " " }threatened
       *[other] { " " }promised
    }: “{ $to }, { $line }.”
    .own = You { $stage ->
        [asked] asked
        [priced] named a price
        [defied] threatened
       *[other] promised
    }: “{ $to }, { $line }.”
talk-text = A few words
talk-whisper = Whisper
    .about = Only the two of you can ever read a whisper.
whispers = Whispers
    .undelivered = (not delivered yet)
talk-to-all = Say to all
talk-react = Reactions
    .yes = Thumbs up
    .laugh = Laughter
    .fear = Horror
    .anger = Anger
    .plea = Pleading
talk-honours = Words given
talk-faithful = The most faithful
    .count = { $who }: { $count } { $count ->
        [one] promise
       *[other] promises
    } kept.
talk-treacherous = The most treacherous
    .count = { $who }: { $count } { $count ->
        [one] promise
       *[other] promises
    } broken.

advice = What would you do?
    .about = A bot’s advice. It knows only what you know.
advice-wait = I would wait: there is nothing to decide just now.
advice-speak-up = Ask for help if you want it, or go on without asking.
reason-awaited = The game is waiting for you: nothing will happen until you act.
advice-unnamed = Leave this move to me.
advice-follow = Do that
advice-answer = Answer: “{ $to }, { $line }.”
reason-worth-agreeing = You stand to gain more than it costs.
reason-not-worth-agreeing = It would cost you more than you stand to gain.
reason-as-agreed = That is what was agreed.
