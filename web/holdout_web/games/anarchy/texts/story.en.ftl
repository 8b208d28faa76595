## Days

anarchy-story-dawn = Day { $day }. { $card }
    .first = Day { $day }. The government has left town.
anarchy-story-ended-early = The day ends early.
anarchy-story-ended = Help reaches the town. { $n ->
        [0] There is nobody to congratulate.
        [1] { $all } wins.
       *[other] { $all } win.
    }
anarchy-story-arrived = { $who } walks into town, in rags.
anarchy-story-at-the-gates = { $who } is on the road, and will arrive at dawn.
anarchy-story-found-rags = { $who } finds some rags to wear.
anarchy-story-alms = { $who }, the poorest in town, finds ${ $amount }.
anarchy-story-warded = { $who } is protected from today’s trouble.
anarchy-story-found = { $who } gets a card: { $card }.
anarchy-story-rumoured = Word gets out that { $who } is hiding a card: { $card }.
anarchy-story-spoiled = { $who } loses some food: { $card }.
anarchy-story-stolen = { $who } wakes to find something gone: { $card }.
anarchy-story-earned = { $who } gains ${ $amount }.
anarchy-story-charged = { $who } is ${ $amount } poorer.
anarchy-story-sated = { $who } needs no food today.
anarchy-story-glimpsed = { $who } spots what { $whom } is hiding: { $card }.

## Food, health and homes

anarchy-story-ate = { $who } has a meal: { $card }.
    .shared = { $who } shares a meal with { $all }.
    .served = { $who } feeds { $all }.
anarchy-story-invited = { $who } invites { $whom } to supper.
anarchy-story-snacked = { $who } eats an extra day’s food in the night: { $card }.
anarchy-story-went-hungry = { $who } goes to bed hungry.
anarchy-story-indulged = { $who } satisfies a craving: { $card }.
anarchy-story-craved = { $who } suffers from an unmet craving: { $card }.
anarchy-story-wounded = { $who } is wounded.
anarchy-story-gravely-wounded = { $who } is gravely wounded, and needs a medic by tomorrow night.
anarchy-story-fell-ill = { $who } falls ill, and needs a cure by the night of day { $day }.
anarchy-story-recovered = { $who } is on the mend.
anarchy-story-died =
    .hunger = { $who } starves to death.
    .wounds = { $who } dies of wounds.
    .illness = { $who } dies of illness.
    .killed = { $by } kills { $who }.
anarchy-story-inherited = { $who } inherits from { $whom }: { $goods }.
anarchy-story-did-heal = { $who } treats { $whom }’s wound.
    .own = { $who } dresses their own wound.
anarchy-story-did-cure = { $who } cures { $whom }.
    .own = { $who } takes medicine and recovers.
anarchy-story-upkeep-missed = { $who } does not pay the upkeep (day { $days } of 3).
    .forgiven = { $who } does not pay the upkeep.
anarchy-story-arrears-paid = { $who } pays off the debt on the home.
anarchy-story-home-taken = The bank takes { $who }’s home: { $card }.
anarchy-story-moved-in = { $who } moves in with { $whom }.
anarchy-story-moved-out = { $who } no longer lives with { $whom }.
anarchy-story-crowded-out = { $whom } no longer has room for { $who }.
anarchy-story-dressed = { $who } changes clothes: { $card }.
anarchy-story-rehoused = { $who } moves house: { $card }.

## Trade and work

anarchy-story-shown = { $who } shows everyone a card: { $card }.
anarchy-story-shown-to = { $who } shows { $whom } a card: { $card }.
anarchy-story-bought = { $who } buys from the bank: { $card }.
anarchy-story-sold = { $who } sells to the bank: { $count ->
        [1] { $card }
       *[other] { $card } ×{ $count }
    }, for ${ $amount }.
anarchy-story-lottery = { $who } tries the lottery.
    .seen = { $who } draws a lottery card: { $card }.
anarchy-story-traded = { $who } and { $whom } shake hands on something.
    .terms = { $who } trades with { $whom }: { $give } for { $want }.
    .gift = { $who } gives { $whom } a present: { $give }.
    .alms = { $whom } gives { $who } a present: { $want }.
    .paid = { $who } pays { $whom }: { $give }.
    .charged = { $whom } pays { $who }: { $want }.
anarchy-story-agreed = { $by } agrees to { $who }’s plan; others have yet to answer.
anarchy-story-declined = { $by } turns { $who } down.
    .yours = { $by } turns you down.
    .bot = { $by } turns you down: “{ $line }”
anarchy-story-withdrawn = { $who } withdraws an offer.
anarchy-story-fell-through = { $who }’s offer falls through: it can no longer be honoured.
anarchy-story-lacked = { $who } and { $whom } cannot do the job without this card: { $card }.
anarchy-story-allied = { $who } and { $whom } form an alliance: the { $alliance }.
anarchy-story-joined = { $who } joins the { $alliance }.
anarchy-story-left = { $who } leaves the { $alliance }.
anarchy-story-expelled = The { $alliance } vote { $who } out.
anarchy-story-works-started = { $all } { $n ->
        [1] sets
       *[other] set
    } up in business: { $card }.
anarchy-story-works-stopped = { $all } { $n ->
        [1] goes
       *[other] go
    } out of business: { $card }.
anarchy-story-produced = { $works }, today’s output: { $card } ×{ $count }.
anarchy-story-did-fix-works = { $who } repairs { $whom }’s production.
    .own = { $who } repairs the production.
anarchy-story-did-fix-weapon = { $who } mends { $whom }’s weapon.
    .own = { $who } mends a weapon.

## Fights

anarchy-story-attacked = { $where ->
        [home] { $who } breaks into { $whom }’s home.
       *[person] { $who } attacks { $whom } in the street.
    }
anarchy-story-threatened = { $who } threatens { $whom }.
    .work = { $who } tries to force { $whom } to work.
anarchy-story-called-off = The fight between { $who } and { $whom } is off.
anarchy-story-gave-in = { $who } gives in.
anarchy-story-defied = { $who } will not give in.
anarchy-story-sided = { $who } sides with { $whom }.
anarchy-story-stood-aside = { $who } stays out of it.
anarchy-story-out-of-time = { $who } does not answer in time.
anarchy-story-fought = { $who } beats { $whom }, { $ours } to { $theirs }.
    .repelled = { $whom } fights off { $who }, { $theirs } to { $ours }.
    .tie = { $who } and { $whom } fight to a tie, { $ours } all.
anarchy-story-broke = { $all } { $n ->
        [1] breaks a weapon
       *[other] break their weapons
    }.
anarchy-story-plundered = { $who } takes { $count } { $count ->
        [one] card
       *[other] cards
    } from { $whom }.
    .seen = { $who } takes from { $whom }: { $goods }.
anarchy-story-forced = { $who } works for { $whom } under threat, for ${ $amount }.
anarchy-story-could-not-help = { $who } turns out to be of no use to { $whom }.
anarchy-story-raided = The { $alliance } take the bank, { $ours } to { $theirs }!
    .failed = The { $alliance } raid the bank and fail, { $ours } to { $theirs }.
anarchy-story-forfeited = { $who } forfeits to the bank: { $goods }.
anarchy-story-looted = { $who } carries something out of the bank.
    .seen = { $who } leaves the bank with a prize: { $card }.

## The master

anarchy-story-master-priced = The game master sets a price: { $card }, ${ $amount }.
anarchy-story-master-unpriced = The game master restores the usual price: { $card }.
anarchy-story-master-decreed = The game master chooses tomorrow’s event.
anarchy-story-master-paused = The game master stops the clock.
anarchy-story-master-resumed = The game master starts the clock.
anarchy-story-master-moved = The game master moves { $goods } from { $who } to { $whom }.
anarchy-story-master-treated = The game master rules that { $who } is { $wounds ->
        [1] wounded
        [2] gravely wounded
       *[0] unhurt
    } and { $ill ->
        [true] ill
       *[false] not ill
    }.

## What bots say

anarchy-remark-not-today = Not today, friend.
anarchy-remark-no-fool = Do I look as if I was born yesterday?
anarchy-remark-think-again = Come back with a better idea.
anarchy-remark-grudge = That is for last time.
anarchy-remark-my-people = Nobody touches my people.
anarchy-remark-nothing-personal = Nothing personal. We all have to eat.
anarchy-remark-not-scared = I don’t scare that easily.
anarchy-remark-choke-on-it = Have it your way. I never forget a face.

## Refusals

anarchy-refusal-above-the-ceiling = Food may not be sold for more than its ceiling: ${ $price }.
anarchy-refusal-alliance-is-full = An alliance has at most { $limit } members.
anarchy-refusal-already-allies = You are allies already.
anarchy-refusal-already-fed = You have eaten today.
anarchy-refusal-already-neighbours = You live together already.
anarchy-refusal-at-stake-in-a-fight = That is at stake in a fight, and is locked until it ends.
anarchy-refusal-attacked-enough-today = You or your people have already gone after this player today.
anarchy-refusal-bad-amount = That amount will not do.
anarchy-refusal-bank-buys-no-food = The bank never buys food.
anarchy-refusal-below-the-starting-price = The bank does not sell for less than it pays: ${ $price }.
anarchy-refusal-cannot-be-used = That card cannot be used that way.
anarchy-refusal-card-not-held = You do not have the cards for that.
anarchy-refusal-clock-is-as-asked = The clock has already been switched.
anarchy-refusal-done-for-today = You have gone to bed. Today you can only answer others.
anarchy-refusal-empty-offer = The offer is empty.
anarchy-refusal-enough-for-one-day = You have used all { $limit } of today’s moves.
anarchy-refusal-forced-until-dawn = You gave in, so you work until dawn.
anarchy-refusal-free-among-allies = Among allies and neighbours, work is free.
anarchy-refusal-has-other-neighbours = Whoever moves must first part with their present neighbours.
anarchy-refusal-householder-decides = Only the owner of the home decides whether its upkeep is paid.
anarchy-refusal-knowledge-is-not-for-sale = Knowledge cannot change hands.
anarchy-refusal-lives-with-another = Move out first.
anarchy-refusal-lottery-is-closed = There is no lottery today.
anarchy-refusal-may-not-kill = Only someone already wounded, and beaten by 11 or more, can be killed.
anarchy-refusal-more-than-your-share = Your share is { $limit } { $limit ->
        [one] card
       *[other] cards
    }.
anarchy-refusal-no-alliance = That takes an alliance.
anarchy-refusal-no-clothes = Someone with no clothes stays in, and deals only with allies and neighbours.
anarchy-refusal-no-food = You have no food to serve.
anarchy-refusal-food-for-a-meal = To swap food for food, make a trade.
anarchy-refusal-no-neighbours = You live alone.
anarchy-refusal-no-prizes-left = The lottery has nothing left.
anarchy-refusal-no-production = You have no production.
anarchy-refusal-no-room = There is no room in that home.
anarchy-refusal-no-such-production = There is no such production.
anarchy-refusal-no-way-in = Nobody else can enter the town.
anarchy-refusal-nobody-there = That player is not in town.
anarchy-refusal-not-an-ally = That player is not in your alliance.
anarchy-refusal-not-done-yet = You are up already.
anarchy-refusal-not-during-a-fight = Not while your people, or theirs, are in a fight.
anarchy-refusal-not-enough-money = That takes ${ $price }, and you have less.
anarchy-refusal-not-food = That is not food.
anarchy-refusal-not-in-sight = Hidden cards are drawn blind.
anarchy-refusal-not-on-the-ballot = That event cannot be chosen now.
anarchy-refusal-not-started-yet = The first day has not begun.
anarchy-refusal-not-that-side = You cannot join that side.
anarchy-refusal-not-yours-to-do = That is not for you to do.
anarchy-refusal-not-yourself = Choose someone else.
anarchy-refusal-nothing-owed = You owe nothing.
anarchy-refusal-nothing-to-repair = There is nothing to repair.
anarchy-refusal-nothing-to-treat = There is nothing to treat.
anarchy-refusal-offer-is-gone = That offer is no longer open.
anarchy-refusal-one-alliance-each = A player can be in only one alliance.
anarchy-refusal-one-production-each = A player works in one production at a time.
anarchy-refusal-one-raid-a-day = One raid a day is the limit.
anarchy-refusal-one-ticket-a-day = You have had today’s lottery ticket.
anarchy-refusal-price-is-fixed = That price cannot be changed.
anarchy-refusal-question-is-closed = That question has been settled.
anarchy-refusal-raider-is-unfit = Every member must be dressed and free of grave wounds.
anarchy-refusal-served-today = That card has fed all that it can today.
anarchy-refusal-shop-is-closed = The shop is closed today.
anarchy-refusal-sold-out = Someone has just taken the last one.
anarchy-refusal-something-is-lacking = It takes { $card ->
        [medic] medical knowledge
        [mechanic] a knowledge of mechanics
        [chemist] a knowledge of chemistry
        [first_aid_kit] a first-aid kit
        [medicine] medicine
        [tools] tools
        [glassware] glassware
       *[other] a card
    }, which you do not have.
anarchy-refusal-stays-at-home = With no clothes they stay in, so only their home can be attacked.
anarchy-refusal-streets-are-closed = Nobody fights today.
anarchy-refusal-too-hurt-to-attack = With a grave wound you cannot attack.
anarchy-refusal-too-hurt-to-work = Nobody can work with a grave wound.
anarchy-refusal-too-many-eaters = There is room for only { $limit }.
anarchy-refusal-treated-today = A wound heals only one step a day.
anarchy-refusal-unknown-card = There is no such card.
anarchy-refusal-worthless = The bank will not pay for that.
