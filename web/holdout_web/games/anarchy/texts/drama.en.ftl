## Fights and raids

anarchy-and-more = { $who } and { $n } more
anarchy-scene-fight =
    .won = { $who } { VERB($who, "comes", "come") } out on top, { $ours } to { $theirs }. { $whom } { VERB($whom, "eats", "eat") } dust.
    .repelled = { $whom } { VERB($whom, "hits", "hit") } back, { $ours } to { $theirs }. { $who } { VERB($who, "runs", "run") } for it.
    .tie = { $both } swing and miss. A draw!
    .at-person = { $who } { VERB($who, "picks", "pick") } a fight!
    .at-home = { $who } { VERB($who, "is", "are") } at the door!
    .stamp-won = Robbed!
    .stamp-repelled = Seen off!
    .stamp-tie = A draw
anarchy-scene-wound = { $n ->
        [1] { $who } { VERB($who, "is", "are") } in bandages now.
       *[other] { $who } { VERB($who, "is", "are") } bleeding, and won't last without a medic.
    }
anarchy-scene-loot = { $n ->
        [0] And there is nothing to take.
        [one] { $who } { VERB($who, "makes", "make") } off with a card.
       *[other] { $who } { VERB($who, "makes", "make") } off with { $n } cards.
    }
anarchy-scene-broken = { $who } { VERB($who, "breaks a weapon", "break a weapon", "break their weapons") } in the scuffle.
anarchy-scene-surrender = { $who } { VERB($who, "gives", "give") } in without a fight. { $whom } { VERB($whom, "grins", "grin") }.
anarchy-scene-raid =
    .won = “{ $alliance }” crack the bank, { $ours } to { $theirs }!
    .failed = “{ $alliance }” run into the guards, { $ours } to { $theirs }.
    .after-won = { $who } { VERB($who, "is", "are") } in the vault already.
    .after-failed = There go the weapons, and a third of the rest.
    .at = A raid on the bank!
    .stamp-won = Cracked!
    .stamp-failed = Busted!

## Deaths

anarchy-scene-death =
    .hunger = { $who } { VERB($who, "dies", "die") }, still waiting for supper.
    .wounds = { $who } { VERB($who, "bleeds", "bleed") } to death. No medic came.
    .illness = { $who } { VERB($who, "dies", "die") } of the fever. Tea did not help.
    .killed = { $by } { VERB($by, "shows", "show") } no mercy, and { $who } { VERB($who, "is", "are") } dead.
    .many = A dreadful night.
anarchy-scene-you = You are no more
    .vote = But now you get a vote on tomorrow's event.
    .return = You may come back at dawn.

## The paper

anarchy-paper = The Daily Anarchy
    .issue = No. { $day } · price one rusk
    .left = { $n ->
            [0] Help comes tonight!
            [1] Help is due tomorrow
           *[other] Help in { $n } days
        }
    .caption = Day { $day } dawns, and the paper leads with “{ $title }”.
anarchy-paper-first = Government flees!
    .flavour = The mayor asks you not to worry, or to look for him.
    .about = Hold out for { $n } { $n ->
            [one] day
           *[other] days
        }. Eat every evening, and trust no neighbour.
anarchy-paper-news =
    .killed = Murder! { $by } walks free, { $who } lies buried.
    .died = The town mourns { $who }.
    .bank_robbed = Bank cleaned out! “{ $alliance }” decline to comment.
    .bank_held = “{ $alliance }” call at the bank, and leave much lighter.
    .gravely_wounded = { $who } { $n ->
            [1] is
           *[other] are
        } bleeding. Is there a medic in town?
    .arrived = Look who's here! { $who }, in nothing but rags.
    .home_taken = The bank was not joking. It evicts { $who }.
    .fell_ill = { $who } can be heard coughing for streets. Medicine wanted.
    .expelled = Scandal! Allies throw out { $who }.
    .wounded = { $who } { $n ->
            [1] greets
           *[other] greet
        } the morning in bandages.
    .allied = { $who } join forces. Lock your doors!
    .rumoured = They say { $who } is hiding { $card }. And that's not all!
    .fought = { $count ->
            [1] { $who } have a frank exchange. Onlookers delighted.
           *[other] { $count } fights in a day! Starring { $who }.
        }
    .alms = { $who }, the poorest in town, finds an envelope.
    .moved_in = { $who } move in together. Tongues wag.
    .works_started = { $who } { $n ->
            [1] goes
           *[other] go
        } into business. Smoke for miles.
    .recovered = { $who } on the mend. Undertaker upset.
    .joined = { $who } { $n ->
            [1] finds
           *[other] find
        } safety in an alliance.
    .upkeep_missed = No upkeep from { $who }. The bank takes note.
    .found_rags = Rags are in this season, as worn by { $who }.
anarchy-paper-advert = Small ads
    .n0 = Lost, one conscience. Finder may keep it.
    .n1 = Mayor's office to let. Chair still warm.
    .n2 = Will swap law degree for tin of stew.
    .n3 = Quiet room wanted. Armoured, if possible.
    .n4 = Lessons in manners. Have own bat.
    .n5 = Whoever took my door, the key is of no use to me.
    .n6 = Do not throw this paper away. It is edible.
    .n7 = Fortunes read in rice. Bring your own rice.
    .n8 = Watchman wanted, to watch the watchman.
    .n9 = Found, a cat. Smells of sausage. Enquiries continue.
    .n10 = Highway code for sale. Hardly used.
    .n11 = Lonely heart seeks full cellar.
    .n12 = Keep your letters coming. We are out of firewood.

## The end

anarchy-scene-rescue = { $n ->
        [0] Help lands at last. Nobody comes to meet it.
       *[other] Here they come! Help reaches the town at last.
    }
    .next = Now for what everyone was hiding.
anarchy-scene-secrets = Secrets · { $place } of { $n }
    .caption = { $who } { VERB($who, "turns", "turn") } over “{ $trait }” and “{ $need }”.
    .ward = All along, it was { $who }.
anarchy-scene-roll-call =
    .dead = The fallen: { $n }
    .unmet = Alive, with a need unmet: { $n }
    .won = Winners: { $n }
anarchy-scene-life =
    .alive = { VERB($who, "Lives", "You live") } to the end.
    .dead = { VERB($who, "Dies", "You die") } on day { $day }.
    .returned = { VERB($who, "Dies", "You die") } on day { $day }, but { VERB($who, "comes", "come") } back.
anarchy-scene-verdict =
    .won = Winner!
    .unmet = Need unmet
    .dead = Not to be
    .returned = No prize
anarchy-scene-victory = { $n ->
        [0] Nobody wins. The crows get the town.
       *[other] { $who } { VERB($who, "holds out, and wins", "hold out, and win") }!
    }
