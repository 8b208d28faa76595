## Words that stand in for a name

anarchy-the-reader = you
    .gen = your
anarchy-the-whole-town = the whole town
anarchy-the-bank = the bank
anarchy-quoted-card = “{ $card }”
    .acc = “{ $card }”
    .gen = “{ $card }”
anarchy-food-wished = any food ({ $n }+ days)
    .acc = any food ({ $n }+ days)
    .gen = any food ({ $n }+ days)

## Days

anarchy-story-dawn = Day { $day }. { $card }
    .first = Day { $day }. The government has left town.
anarchy-story-ended-early = The day ends early.
anarchy-story-ended = Help reaches the town. { $n ->
        [0] There is nobody to congratulate.
       *[other] { CAP($all) } { VERB($all, "wins", "win") }.
    }
anarchy-story-arrived = { $who } { VERB($who, "walks", "walk") } into town, in rags.
anarchy-story-at-the-gates = { $who } { VERB($who, "is", "are") } on the road, and will arrive at dawn.
anarchy-story-found-rags = { $who } { VERB($who, "finds", "find") } some rags to wear.
anarchy-story-alms = { $who }, the poorest in town, { VERB($who, "finds", "find") } ${ $amount } under the door.
anarchy-story-warded = Today’s trouble passes { $who } by.
anarchy-story-found = { $who } { VERB($who, "gets", "get") } { $goods }{ $rest }.
    .also = { $who } { $goods }
anarchy-story-rumoured = Word has it that { $who } { VERB($who, "is", "are") } hiding { $goods }{ $rest }.
    .also = { $who } { $goods }
anarchy-story-spoiled = Food is going to waste! { CAP($who) } { VERB($who, "mourns", "mourn") } { $goods }{ $rest }.
    .also = { $who } { $goods }
anarchy-story-stolen = Thieves! { CAP($who) } { VERB($who, "is", "are") } missing { $goods }{ $rest }.
    .also = { $who } { $goods }
anarchy-story-earned = { $who } { VERB($who, "gains", "gain") } ${ $amount }{ $rest }.
    .also = { $who } ${ $amount }
anarchy-story-charged = { $who } { VERB($who, "says", "say") } goodbye to ${ $amount }{ $rest }.
    .also = { $who } to ${ $amount }
anarchy-story-sated = { $who } { VERB($who, "needs", "need") } no food today.
anarchy-story-glimpsed = { $who } { VERB($who, "spots", "spot") } { $whom } hiding { $card }.

## Food, health and homes

anarchy-story-ate = { $who } { VERB($who, "tucks", "tuck") } into { $goods }{ $rest }.
    .also = { $who } into { $goods }
    .leftovers = { $who } { VERB($who, "finishes", "finish") } what is left on the table.
    .shared = { $who } { VERB($who, "shares", "share") } a meal with { $all }.
    .served = { $who } { VERB($who, "feeds", "feed") } { $all }.
anarchy-story-invited = { $who } { VERB($who, "invites", "invite") } { $whom } to supper.
anarchy-story-snacked = { $who } { VERB($who, "creeps", "creep") } back to { $card } in the night.
anarchy-story-went-hungry = { $who } { VERB($who, "goes", "go") } to bed hungry.
anarchy-story-indulged = { $who } quietly { VERB($who, "gets", "get") } through { $card }, and { VERB($who, "feels", "feel") } better.
anarchy-story-craved = { $who } { VERB($who, "is", "are") } climbing the walls for want of { $card }.
anarchy-story-wounded = { $who } { VERB($who, "is", "are") } wounded.
anarchy-story-gravely-wounded = { $who } { VERB($who, "is", "are") } gravely wounded, and { VERB($who, "needs", "need") } a medic by tomorrow night.
    .harmless = { $who } { VERB($who, "is", "are") } gravely wounded.
anarchy-story-fell-ill = { $who } { VERB($who, "falls", "fall") } ill, and { VERB($who, "needs", "need") } a cure by the night of day { $day }.
    .harmless = { $who } { VERB($who, "falls", "fall") } ill, but help will come before it can kill.
anarchy-story-recovered = { $who } { VERB($who, "is", "are") } on the mend.
anarchy-story-died =
    .hunger = { $who } { VERB($who, "starves", "starve") } to death.
    .wounds = { $who } { VERB($who, "dies", "die") } of wounds.
    .illness = { $who } { VERB($who, "dies", "die") } of illness.
    .killed = { $by } { VERB($by, "kills", "kill") } { $who }.
anarchy-story-inherited = { $who } { VERB($who, "inherits", "inherit") } { $goods } from { $whom }.
anarchy-story-did-heal = { $who } { VERB($who, "treats", "treat") } { CASE($whom, "gen") } wound.
    .own = { $who } { VERB($who, "dresses", "dress") } { VERB($who, "their", "your") } own wound.
anarchy-story-did-cure = { $who } { VERB($who, "cures", "cure") } { $whom }.
    .own = { $who } { VERB($who, "takes", "take") } medicine and { VERB($who, "recovers", "recover") }.
anarchy-story-upkeep-missed = { $who } { VERB($who, "does", "do") } not pay the upkeep (day { $days } of 3).
    .forgiven = { $who } { VERB($who, "does", "do") } not pay the upkeep.
anarchy-story-arrears-paid = { $who } { VERB($who, "pays", "pay") } off the debt on the home.
anarchy-story-home-taken = The bank runs out of patience, and takes { $card } from { $who }.
anarchy-story-moved-in = { $who } { VERB($who, "moves", "move") } in with { $whom }.
anarchy-story-moved-out = { $who } no longer { VERB($who, "lives", "live") } with { $whom }.
anarchy-story-crowded-out = { $whom } no longer { VERB($whom, "has", "have") } room for { $who }.
anarchy-story-dressed = { $who } { VERB($who, "changes", "change") } into { $card }.
anarchy-story-rehoused = { $who } { VERB($who, "moves", "move") } into { $card }.

## Trade and work

anarchy-story-shown = { $who } { VERB($who, "shows", "show") } off { $goods }.
anarchy-story-shown-to = { $who } { VERB($who, "gives", "give") } { $whom } a glimpse of { $card }.
anarchy-story-bought = { $who } { $v ->
        [0] { VERB($who, "leaves", "leave") } the shop with
        [1] { VERB($who, "shells", "shell") } out for
       *[2] { VERB($who, "buys", "buy") }
    } { $goods }.
anarchy-story-sold = { $who } { VERB($who, "sells", "sell") } { $goods } for ${ $amount }.
anarchy-story-lottery = { $who } { VERB($who, "tries", "try") } the lottery.
    .seen = { $who } { VERB($who, "wins", "win") } { $goods } in the lottery.
anarchy-story-traded = { $v ->
        [0] { $who } and { $whom } whisper in a corner, and shake hands.
       *[other] { $who } and { $whom } shake hands on something.
    }
    .terms = { $who } { VERB($who, "gives", "give") } { $whom } { $give } for { $want }.
    .gift = { $who } { VERB($who, "hands", "hand") } { $whom } { $give }.
    .alms = { $who } { VERB($who, "talks", "talk") } { $whom } out of { $want }.
    .paid = { $who } { VERB($who, "pays", "pay") } { $whom } { $give } for it.
    .charged = { $whom } { VERB($whom, "pays", "pay") } { $who } { $want } for it.
anarchy-story-agreed = { $by } { VERB($by, "agrees", "agree") } to { CASE($who, "gen") } plan; others have yet to answer.
anarchy-story-declined = { $by } { VERB($by, "turns", "turn") } { $who } down.
    .yours = { $by } turns you down.
    .unable = { $who } { VERB($who, "makes", "make") } an offer that { $by } cannot take up.
anarchy-story-withdrawn = { $who } { VERB($who, "withdraws", "withdraw") } an offer.
anarchy-story-fell-through = { CASE($who, "gen") } offer falls through: it can no longer be honoured.
anarchy-story-lacked = { $who } and { $whom } cannot do the job without { $card }.
anarchy-story-allied = { $who } and { $whom } form an alliance: the { $alliance }.
anarchy-story-joined = { $who } { VERB($who, "joins", "join") } the { $alliance }.
anarchy-story-left = { $who } { VERB($who, "walks", "walk") } out on the { $alliance }.
anarchy-story-expelled = The { $alliance } vote { $who } out.
anarchy-story-works-started = { $all } { VERB($all, "starts", "start") } up { $card }.
anarchy-story-works-stopped = { $all } { VERB($all, "shuts", "shut") } down { $card }.
anarchy-story-works-left = { $who } no longer { VERB($who, "works", "work") } at { $card }.
anarchy-story-produced = { $n ->
        [1] { $works } turns
       *[other] Rival works turn
    } out { $goods }.
anarchy-story-did-fix-works = { $who } { VERB($who, "repairs", "repair") } { CASE($whom, "gen") } production.
    .own = { $who } { VERB($who, "repairs", "repair") } the production.
anarchy-story-did-fix-weapon = { $who } { VERB($who, "mends", "mend") } { CASE($whom, "gen") } weapon.
    .own = { $who } { VERB($who, "mends", "mend") } a weapon.

## Fights

anarchy-story-attacked = { $who } { $v ->
        [0] { VERB($who, "jumps", "jump") } { $whom } in an alley.
       *[other] { VERB($who, "attacks", "attack") } { $whom } in the street.
    }
    .home = { $who } { VERB($who, "breaks", "break") } into { CASE($whom, "gen") } home.
anarchy-story-threatened = { $who } { VERB($who, "threatens", "threaten") } { $whom }.
    .work = { $who } { VERB($who, "tries", "try") } to force { $whom } to work.
anarchy-story-called-off = The fight between { $who } and { $whom } is off.
anarchy-story-gave-in = { $who } { VERB($who, "gives", "give") } in.
anarchy-story-defied = { $who } will not give in.
anarchy-story-sided = { $who } { VERB($who, "sides", "side") } with { $whom }.
anarchy-story-stood-aside = { $who } { VERB($who, "looks", "look") } the other way.
anarchy-story-out-of-time = { $who } { VERB($who, "does", "do") } not answer in time.
anarchy-story-fought = { $who } { VERB($who, "beats", "beat") } { $whom }, { $ours } to { $theirs }.
    .repelled = { $whom } { VERB($whom, "fights", "fight") } { $who } off, { $theirs } to { $ours }.
    .tie = { $who } and { $whom } fight to a tie, { $ours } all.
anarchy-story-broke = { CAP($who) } { VERB($who, "breaks", "break") } a weapon.
anarchy-story-plundered = { $who } { VERB($who, "takes", "take") } { $count } { $count ->
        [one] card
       *[other] cards
    } from { $whom }.
    .seen = { $who } { VERB($who, "relieves", "relieve") } { $whom } of { $goods }.
    .nothing = { $who } { VERB($who, "goes", "go") } through { CASE($whom, "gen") } pockets, and { VERB($who, "finds", "find") } nothing.
anarchy-story-forced = { $who } { VERB($who, "works", "work") } for { $whom } under threat, for ${ $amount }.
anarchy-story-could-not-help = { $who } { VERB($who, "turns", "turn") } out to be of no use to { $whom }.
anarchy-story-raided = The { $alliance } take the bank, { $ours } to { $theirs }!
    .failed = The { $alliance } raid the bank and fail, { $ours } to { $theirs }.
anarchy-story-forfeited = The guards shake { $goods } out of { $who }.
    .nothing = { $who } { VERB($who, "runs", "run") } off, with nothing to lose.
anarchy-story-looted = { $who } { VERB($who, "carries", "carry") } something out of the bank.
    .seen = { $who } { VERB($who, "leaves", "leave") } the bank with { $goods }.

## The master

anarchy-story-master-priced = The game master asks ${ $amount } for { $card }.
anarchy-story-master-unpriced = The game master restores the usual price of { $card }.
anarchy-story-master-decreed = The game master chooses tomorrow’s event.
anarchy-story-master-paused = The game master stops the clock.
anarchy-story-master-resumed = The game master starts the clock.
anarchy-story-master-moved = The game master moves { $goods } from { $who } to { $whom }.
anarchy-story-master-treated = The game master rules that { $who } { VERB($who, "is", "are") } { $wounds ->
        [1] wounded
        [2] gravely wounded
       *[0] unhurt
    } and { $ill ->
        [true] ill
       *[false] not ill
    }.


## What bots say


## Refusals

anarchy-refusal-above-the-ceiling = Food may not be sold for more than its ceiling: ${ $price }.
anarchy-refusal-alliance-is-full = An alliance has at most { $limit } members.
anarchy-refusal-already-allies = You are allies already.
anarchy-refusal-already-fed = You are fed for today.
anarchy-refusal-already-neighbours = You live together already.
anarchy-refusal-at-stake-in-a-fight = That is at stake in a fight, and is locked until it ends.
anarchy-refusal-attacked-enough-today = You or your people have already gone after this player today.
anarchy-refusal-bad-amount = That amount will not do.
anarchy-refusal-bank-buys-no-food = The bank never buys food.
anarchy-refusal-below-the-starting-price = The bank does not sell for less than it pays: ${ $price }.
anarchy-refusal-cannot-be-used = That card cannot be used that way.
anarchy-refusal-card-not-held = The cards for that are not there.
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
anarchy-refusal-not-enough-money = That takes ${ $price }, and there is not that much.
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
anarchy-refusal-crew-is-full = At this table a production takes two people at most.
anarchy-refusal-one-production-each = A player works in one production at a time.
anarchy-refusal-one-raid-a-day = One raid a day is the limit.
anarchy-refusal-one-ticket-a-day = No more lottery tickets for you today.
anarchy-refusal-price-is-fixed = That price cannot be changed.
anarchy-refusal-question-is-closed = That question has been settled.
anarchy-refusal-raider-is-unfit = Every member must be dressed and free of grave wounds.
anarchy-refusal-served-today = That card has fed all that it can today.
anarchy-refusal-shop-is-closed = The shop is closed today.
anarchy-refusal-sold-out = That is no longer on sale.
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
