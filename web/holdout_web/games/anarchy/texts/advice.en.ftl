anarchy-advise-done = Call it a day.
anarchy-advise-orders = Wait a little.
anarchy-advise-fast = Skip supper tonight.
anarchy-advise-sup = Have supper tonight.
anarchy-advise-guests = Invite to your table: { $who }.
anarchy-advise-no-guests = Invite nobody to supper.
anarchy-advise-eat = Serve “{ $card }” to { $who }.
anarchy-advise-show = Show everyone “{ $card }”.
anarchy-advise-use = Start using “{ $card }”.
anarchy-advise-buy = Buy “{ $card }”.
anarchy-advise-sell = Sell “{ $card }”.
anarchy-advise-lottery = Buy a lottery ticket.
anarchy-advise-accept = Accept the offer.
anarchy-advise-decline = Decline the offer.
anarchy-advise-withdraw = Take your offer back.
anarchy-advise-leave = Leave the alliance.
anarchy-advise-move-out = Move out.
anarchy-advise-work = { $deed ->
        [heal] Dress a wound
        [cure] Cure an illness
       *[other] Do the repair
    }: { $who }.
anarchy-advise-produce = Start making “{ $card }”.
anarchy-advise-attack = Attack { $who }{ $where ->
        [home] { " " }at home
       *[person] { " " }in the street
    }.
anarchy-advise-threaten = Threaten { $who }.
anarchy-advise-give-in = Give in.
anarchy-advise-defy = Stand your ground.
anarchy-advise-side = { $side ->
        [attack] Join the attack.
        [defend] Join the defence.
       *[none] Stay out of it.
    }
anarchy-advise-take = Take { $count ->
        [0] your share unseen
       *[other] { $cards }
    }{ $kill ->
        [true] , and kill
       *[false] { "" }
    }.
anarchy-advise-loot = Take “{ $card }”.
anarchy-advise-vote = Vote for “{ $card }”.
anarchy-advise-offer =
    .trade = Offer { $who } a trade.
    .meal = { $mine ->
        [true] Offer { $who } a place at your table.
       *[false] Ask { $who } for a meal.
    }
    .ally = Offer { $who } an alliance.
    .move-in = Ask to move in with { $who }.
    .raid = Propose a raid on the bank.
    .heal = Ask { $who } to dress your wound.
    .cure = Ask { $who } to cure you.
    .fix-works = Ask { $who } for a repair.
    .works = Offer to make “{ $card }” with { $who }.
anarchy-advised-terms =
    .give = You give { $goods }.
    .get = You get { $goods }.

anarchy-reason-mending = Wounds, illness and wear only cost more if they are left.
anarchy-reason-provisions = Food, cravings and the upkeep come first.
anarchy-reason-fees = Nobody pays for a craft that they don’t know of.
anarchy-reason-production = A working production brings in goods day after day.
anarchy-reason-secret-need = It brings your secret need closer.
anarchy-reason-hospitality = Spare places are for friends, while there is food to share.
anarchy-reason-company = Together it is safer and cheaper.
anarchy-reason-cheap-meal = An empty place at a table is food gone to waste.
anarchy-reason-better-than-the-bank = A neighbour may give you what the bank will not.
anarchy-reason-starving = Without food you will die tonight.
anarchy-reason-plunder = Force looks likely to pay.
anarchy-reason-rationing = Your food will not last, and one hungry day does no harm.
anarchy-reason-time-to-eat = There is no reason to go hungry today.
anarchy-reason-good-offer = The terms suit you.
anarchy-reason-poor-offer = It is no use to you, or you cannot meet it.
anarchy-reason-no-answer = It has gone unanswered for too long.
anarchy-reason-awaiting-an-answer = An answer is on its way.
anarchy-reason-nothing-more = Nothing else needs doing now.
anarchy-reason-safer-to-give-in = A fight would probably cost you more.
anarchy-reason-good-odds = The odds are with you.
anarchy-reason-own-people = Your own people are under attack.
anarchy-reason-share-of-the-spoils = Your side’s win is your gain too.
anarchy-reason-not-my-fight = You could be hurt, and the quarrel is not yours.
anarchy-reason-worth-most = Of what you can see, nothing is worth more to you.
anarchy-reason-any-will-do = Any will do: I chose at random.
