## The game and its options

anarchy-title = World of Anarchy
    .about = Thirteen days with no law. Trade, team up or rob, and stay alive.
anarchy-advice = Best with a phone each, and a plugged-in device with no seat as host and town screen. For one phone, turn the clock off.
anarchy-preset-classic = Standard
anarchy-preset-one-hour = In an hour
anarchy-preset-train = No clock
anarchy-preset-as-written = As written
anarchy-option-timed = Play against the clock
    .about = With no clock, a day ends when everyone has gone to bed. It suits a small group with one phone.
anarchy-option-days = Days
    .about = How long you must hold out. The cards are made for thirteen; fewer is easier.
anarchy-option-day-minutes = Minutes in a day
    .about = The original has ten. The table can always end a day early.
anarchy-option-family = Family cards
    .about = Lemonade and toffee take the place of drink and drugs.
anarchy-option-refugees = Refugees
    .about = Our addition: the dead and latecomers may walk into town at dawn, in rags. Whoever has died cannot win.
anarchy-option-dead-vote = The dead vote
    .about = Our addition: the dead choose between two events for tomorrow.
anarchy-option-food-runs-out = Food can sell out
    .about = Our addition: each dawn the shop gets only so much food. Off, the bank always sells any food at its ceiling price.
anarchy-option-lean-shop = Lean days
    .about = Our addition: where food can sell out, the shop gets half as much from day 8.
anarchy-option-free-rags = Free rags
    .about = Our addition: whoever has lost their clothes finds rags at dawn.
anarchy-option-small-crews = Productions for two
    .about = Our addition: at most two people work in a production.
anarchy-option-hunger-sickens = Hunger makes you ill
    .about = Our addition: every third hungry day brings illness.
anarchy-option-mercy = A gentle start
    .about = Our addition: on days 1 and 2, a fight costs at most half your things and a light wound.
anarchy-option-evictions = Evictions
    .about = Our addition: after three unpaid days the bank takes the home.
anarchy-option-bank-alarm = The bank learns
    .about = Our addition: each successful raid adds 2 to its defence.
anarchy-option-daily-limits = Daily limits
    .about = Our addition: one lottery ticket and one raid a day, and only so many attacks on one player.
anarchy-option-human-master = A human game master
    .about = The first on the list leads the game, and is not one of the players. They see everything, settle disputes, act for those with no phone and may enter real dice.
anarchy-option-attacks-per-pair = Attacks on one player
    .about = With daily limits on: how often you and your people together may attack or threaten the same person.
anarchy-option-alliance-limit = Largest alliance
    .about = The original sets no limit. For that, choose the largest number.
anarchy-option-mark-per-eater = Every eater uses a day
    .about = Sharing food no longer stretches it: three eaters use three days of the card. A much hungrier game.
anarchy-bot-sensible = All-rounder
anarchy-bot-trader = Trader
anarchy-bot-maker = Craftsman
anarchy-bot-friend = Team player
anarchy-bot-robber = Robber
anarchy-table-start = Start the clock
    .confirm = Start day 1 without waiting for everyone to read their cards?
anarchy-table-end-day = End the day
    .confirm = End the day now? Open offers lapse, and whoever is in danger tonight may die.
anarchy-table-admit = Let a latecomer in
    .confirm = They walk into town at the next dawn, with rags and one ration.

## The town

anarchy-before-the-start = Read your cards
anarchy-day = Day { $day }
anarchy-day-of = Day { $day }/{ $days }
anarchy-clock-stopped = stopped
anarchy-first-day = The first day
    .about = The government has left. It did not say when it would be back.
anarchy-outskirts = The outskirts
anarchy-shelter = Shelter
anarchy-unpaid = in debt
anarchy-walls = Walls
anarchy-places = (beds taken: { $taken } of { $n })
anarchy-bank = The bank
anarchy-master = Game master
anarchy-wound = wound
anarchy-grave-wound = grave wound
anarchy-illness = illness
anarchy-is-asked = deciding
anarchy-is-done = asleep
anarchy-is-ready = ready
anarchy-you = you
anarchy-is-a-bot = bot
anarchy-is-away = no signal
anarchy-at-the-gates = arrives at dawn
anarchy-died-on = day { $day }: { $cause }
anarchy-cause-hunger = hunger
anarchy-cause-wounds = wounds
anarchy-cause-illness = illness
anarchy-cause-killed = murder
anarchy-alliance-0 = Wolves
anarchy-alliance-1 = Ravens
anarchy-alliance-2 = Hedgehogs
anarchy-alliance-3 = Geese
anarchy-alliance-4 = Bears
anarchy-alliance-5 = Foxes
anarchy-alliance-6 = Beavers
anarchy-alliance-7 = Wasps
anarchy-alliance-8 = Owls
anarchy-alliance-9 = Cats
anarchy-alliance-10 = Frogs
anarchy-alliance-11 = Rats
anarchy-alliance-12 = Hares
anarchy-alliance-13 = Boars
anarchy-alliance-14 = Turtles
anarchy-alliance-15 = Crabs
anarchy-alliance-16 = Bats
anarchy-alliance-17 = Snails
anarchy-alliance-18 = Squirrels
anarchy-alliance-19 = Penguins
anarchy-open-fight-queued = { $who } is waiting to attack { $whom }.
anarchy-open-fight-threat = { $whom }, answer: { $who } is threatening you!
    .yours = { $whom } is weighing up your threat…
anarchy-open-fight-sides = { $who } against { $whom }. { $asked }: pick a side!
anarchy-open-fight-dice = { $where ->
        [bank] { $who } leads a raid on the bank.
       *[other] { $who } against { $whom }.
    } Throw your dice before the game master!
anarchy-open-fight-spoils = { $asked }, choose your spoils.
anarchy-open-fight-vault = The bank has fallen! { $asked }: choose your loot.
anarchy-productions = Productions
anarchy-works-state = { $thirds ->
        [0] stands idle until repaired
        [1] needs repair: a third of the yield
        [2] needs repair: two thirds of the yield
       *[3] full yield for { $n } more { $n ->
            [one] day
           *[other] days
        }
    }
    .unmanned = stands idle while a worker is gravely wounded
anarchy-tabs = Screens
anarchy-tab-home = Me
anarchy-tab-master = Desk
anarchy-tab-town = Town
anarchy-tab-shop = Shop
anarchy-tab-news = News
anarchy-whole-story = The whole story
anarchy-earlier = Earlier
anarchy-no-news = Nothing has happened yet.
anarchy-sleep = Sleep
    .final = Go to bed? You can still answer others today, but start nothing new.
    .doomed = As things stand, you will not live through tonight. Go to bed all the same?
    .losing = As things stand, you will survive but not win. Go to bed all the same?
anarchy-wake = Get up
anarchy-in-bed = { $n ->
        [0] You are in bed.
       *[other] You are in bed. Still up: { $who }.
    }
anarchy-have-read = I have read my cards
anarchy-still-reading = The clock starts when everyone is ready. Still reading: { $who }.
anarchy-whose-turn = Still up? Tap your name to see your cards
anarchy-come-up = Tap your name to see your cards
anarchy-take-the-phone = See my cards
anarchy-it-is-me = I am { $who }: show my cards
anarchy-look-first = { $who }: look at my cards first
anarchy-hide-and-pass = Hide my cards
    .about = A fight is waiting for { $who }.
anarchy-called-for =
    .reading = Time to read your cards.
    .offer = There is an offer to answer.
    .dice = There are dice to enter.
    .spoils = There are spoils to choose.
    .vault = There is loot to choose.

## The player's own tab

anarchy-bots-wait = { $n ->
        [1] Take your time: the bots wait for your first move.
       *[other] Take your time: the bots wait until everyone has made a first move.
    }
anarchy-intro = Stay alive for { $n } { $n ->
        [one] day
       *[other] days
    } and meet your secret need. Eat every day, and trust whom you like.
anarchy-tonight-safe = You will live through tonight
anarchy-tonight-uneasy = You will live, but…
anarchy-tonight-doomed = You will die tonight
anarchy-tonight-at-risk = You may die tonight
anarchy-tonight-losing = You will live, but not win
anarchy-has-eaten = You have had today’s meal.
anarchy-supper = You have food for supper.
    .short = The food at home will not go round, and your neighbours eat first.
    .served = Your food has fed all that it can today.
    .snack = An extra portion will go in the night.
    .needless = No supper, but on the last day that does no harm.
anarchy-for-supper = supper
anarchy-invited-by = { $who } invited you to supper, but may have no place to spare.
anarchy-close-morning = Close the morning’s news
anarchy-trouble-starve = A second day without food kills.
anarchy-trouble-bleed = A grave wound kills tonight, unless treated.
anarchy-trouble-fever = The illness kills tonight, unless cured.
anarchy-trouble-grave = Untreated, your wound kills on the night of day { $day }.
anarchy-trouble-ill = Uncured, your illness kills on the night of day { $day }.
anarchy-trouble-hunger = You will go hungry, and must eat tomorrow.
anarchy-trouble-hunger-sickens = One hungry day too many: you will fall ill, and must eat tomorrow.
anarchy-trouble-craving = Your need is due, and going without will wound you.
anarchy-trouble-eviction = Pay ${ $amount } tonight, or the bank takes the home.
anarchy-trouble-upkeep = The ${ $amount } upkeep will go unpaid, so the walls will not count.
anarchy-trouble-naked = With no clothes you cannot go out until dawn.
anarchy-trouble-wounded = You are wounded: the next wound is grave.
anarchy-trouble-repair = Your production needs repair.
anarchy-trouble-need = The game ends tonight, and your need will be unmet.
anarchy-breach = Do it all the same?
    .for-good = This breaks your need for good: you could no longer win.
    .for-now = Your need is met now, and after this it will not be.
    .craving = After this you will lack what your need calls for tonight.
anarchy-cannot-win = You have already died, so you cannot win, whatever you do.
anarchy-ask-around = Ask around
anarchy-stop-fasting = Eat after all
anarchy-find-food = Find food
anarchy-find-help =
    .heal = Find a medic
    .cure = Find a cure
    .fix-works = Find a mechanic
anarchy-look = See my need
anarchy-sell-something = Sell something
anarchy-do-heal = Dress the wound
anarchy-do-cure = Take the medicine
anarchy-do-fix-works = Repair
anarchy-do-fix-weapon = Repair
anarchy-common-money = shared money
anarchy-money = money
anarchy-days-of-food = { $n ->
        [one] day
       *[other] days
    } of food
anarchy-in-attack = in attack
anarchy-at-home = home defence
anarchy-my-secrets = My secrets
anarchy-your-secrets = Your secrets
anarchy-your-ward = That person is { $who }.
anarchy-need-met = Met, for now
anarchy-need-unmet = Not met: { $have } of { $n }
anarchy-your-cards = Your cards
anarchy-face-up = face up
anarchy-in-hand = in hand
anarchy-worn = worn
anarchy-lived-in = home
anarchy-neighbour-has = shares ${ $amount } and these cards
anarchy-table = Meals, upkeep
    .about = Each evening the app feeds you and pays for the home as you order here.
anarchy-order-tonight = Tonight
anarchy-order-eat = Eat
anarchy-order-fast = Go hungry
anarchy-hungry-days = Hungry days so far: { $n }. { $sickens ->
        [true] Two in a row kill, and every third brings illness.
       *[false] Two in a row kill.
    }
anarchy-order-menu = Eat first
    .about = With none picked, the app takes whatever fits.
anarchy-order-guests = Guests at my table
    .about = A card of 4 days or more feeds several at no extra cost. Neighbours sit down first, then your guests.
anarchy-order-upkeep = Upkeep
    .lodger = The home is { $who }’s, whose order is { $pays ->
            [true] to pay.
           *[false] not to pay.
        }
anarchy-order-pay = Pay ${ $amount } a day
anarchy-order-owe = Do not pay
anarchy-save-orders = Save
anarchy-pay-arrears = Pay the ${ $amount } debt now
anarchy-spare-places = { $n } more can eat from today’s meal

## Cards and the shop

anarchy-any-food = Any food
anarchy-any-food-for = Any food for { $n } { $n ->
        [one] day
       *[other] days
    } or more
anarchy-food-card = { $card } ({ $n } { $n ->
        [one] day
       *[other] days
    })
    .served = { $card } ({ $n } { $n ->
            [one] day
           *[other] days
        }, served today)
anarchy-ruined-card = { $card } (broken)
anarchy-ruined = broken
anarchy-days-short = { $n } d
anarchy-days-or-more = { $n }+ d
anarchy-feeds = feeds { $n }
anarchy-copies = { $n } of them
anarchy-nothing = nothing
anarchy-who-eats = Who eats now? It feeds { $n }.
anarchy-feed-others = Feed someone else…
anarchy-eat = Eat now
    .first = Eat before they do
    .spare = at a place left from today’s meal
anarchy-feed = Serve the meal
anarchy-offer-to = Offer it to
anarchy-show = Show this card…
    .one = Show it to
anarchy-show-all = Show everyone
anarchy-put-away = Put it away
anarchy-take-up-weapon = Take in hand
anarchy-take-up-clothes = Put on
anarchy-take-up-home = Live here
anarchy-sell-for = Sell to the bank for ${ $amount }
anarchy-sell-all = Sell all { $n } for ${ $amount }
anarchy-sell-last-clothes = Sell the clothes off your back? With none, you cannot go out until dawn.
anarchy-sell-last-home = Sell the home that you live in? With no other, everyone here goes to a shelter.
anarchy-on-sale = On sale
anarchy-you-have = You have ${ $amount }
    .at-stake = { $free ->
        [0] Your ${ $amount } is at stake in a fight
       *[other] You have ${ $amount }, with ${ $locked } at stake
    }
anarchy-no-food-on-sale = No more food today. Ask around in town.
anarchy-lean-days = From day { $n }, half as much food is delivered.
anarchy-eat-out = Buy a meal from a player
    .about = Often cheaper than the shop
anarchy-buy-for = Buy for ${ $amount }
anarchy-costs = Costs ${ $amount }
    .dear = Costs ${ $amount }, more than you have
anarchy-bank-buys = The bank will buy
anarchy-lottery = Lottery: ${ $amount }
    .about = A weapon, a comfort, knowledge or junk. Cards left: { $n }.
    .confirm = Pay ${ $amount } and draw a card blind?
anarchy-production = Production
    .about = A production yields every evening, and needs a mechanic’s repair every third day. A partner can bring what you lack.
anarchy-held = you have
anarchy-not-held = you lack
anarchy-yields = { $card } ×{ $n } a day (${ $amount })
anarchy-start = Start
anarchy-with-partner = With a partner
anarchy-yield-goes-to = The yield goes to { $who }.
anarchy-plan = { $works }, making { $card }.
    .running = { $works }, making { $card }
anarchy-quit-crew = Leave the crew
    .confirm = Leave? The others go on if they can do without you.
anarchy-crew = The crew: { $who }.
anarchy-more-partners = More partners
    .about = Everyone must agree. Whoever already works with one of you is asked too.
anarchy-quit = Shut it down
    .confirm = Shut the production down?

## People and deals

anarchy-trade = Trade
anarchy-rob = Rob
    .whom = Rob { $who }
anarchy-deal-with =
    .trade = Trade with { $who }
    .ally = Ally with { $who }
    .move-in = Move in with { $who }
    .take-in = Take { $who } in
    .works = Go into business with { $who }
    .meal = Buy a meal from { $who }
    .heal = Ask { $who } to treat you
    .cure = Ask { $who } for a cure
    .fix-works = Ask { $who } for repairs
    .fix-weapon = Have { $who } mend it
    .serve-meal = Sell { $who } a meal
    .serve-heal = Treat { CASE($who, "gen") } wound
    .serve-cure = Cure { $who }
    .serve-fix-works = Do { CASE($who, "gen") } repairs
    .serve-fix-weapon = Mend { CASE($who, "gen") } weapon
anarchy-group-together = Team up
anarchy-group-food = Food
anarchy-group-work = Work and help
anarchy-invite = Invite to my table
anarchy-uninvite = Stop feeding
anarchy-propose-ally = Alliance
anarchy-propose-move-in = Ask to move in
anarchy-propose-take-in = Invite to move in
anarchy-propose-works = Produce together
anarchy-propose-expel = Vote out
    .confirm = Put it to the alliance that { $who } should go?
anarchy-ask-meal = Buy a meal
anarchy-serve-meal = Sell a meal
anarchy-ask-heal = Ask for first aid
anarchy-ask-cure = Ask for a cure
anarchy-ask-fix-works = Ask for a repair
anarchy-ask-fix-weapon = Get a weapon mended
anarchy-serve-heal = Treat their wound
anarchy-serve-cure = Cure their illness
anarchy-serve-fix-works = Repair their production
anarchy-serve-fix-weapon = Mend their weapon
anarchy-whom-to-ask = Whom to ask?
anarchy-help-medic = It takes medical knowledge and a first-aid kit; an illness takes medicine too. The kit and the medicine may be yours.
anarchy-help-mechanic = It takes a mechanic and tools. The tools may be yours.
anarchy-help-works = Between you, you must have all the knowledge and the equipment.
anarchy-help-meal = A big food card feeds several at no extra cost, so a place at someone’s table can be cheap.
anarchy-known-able = Known to have the skill
anarchy-might-be-able = Might have the skill
anarchy-on-your-own = You are on your own. Tap someone to trade, team up or rob them.
anarchy-your-people = Your people
anarchy-raid = Raid the bank
    .confirm = Put a raid to the alliance? If it fails, each of you loses all weapons and a third of the rest.
anarchy-raid-odds = Chance: { $n }%, not counting what is hidden
anarchy-leave = Leave the alliance
    .confirm = Leave the alliance? It will no longer defend you.
anarchy-move-out = Move out
    .confirm = Take your own things and move out?
anarchy-turn-out = Turn the lodgers out
    .confirm = Everyone else takes their things and goes. Turn them out?
anarchy-deed-ally = Allies always defend each other, and work for each other for nothing.
anarchy-deed-move-in = Neighbours share a roof, and each sees and may spend all the money and stored cards.
anarchy-deed-take-in = Neighbours share a roof, and each sees and may spend all the money and stored cards.
anarchy-deed-meal = The guest is fed for today, from a spare place at the host’s table or else a day of their food.
anarchy-meal-costs =
    .nothing = There is a spare place at your table, so it costs you nothing.
    .food = It comes out of your food. Days of food left now: { $n }.
    .guest = You will be fed for today, and your own food will keep.
anarchy-deed-heal = A medic with a first-aid kit heals one step of a wound.
anarchy-deed-cure = A medic with a first-aid kit cures the illness, and one medicine is used up.
anarchy-deed-fix-works = A mechanic with tools gives it three more full days.
anarchy-deed-fix-weapon = A mechanic with tools makes the weapon as good as new.
anarchy-deed-works = Choose what to make together.
anarchy-deed-raid = Win, and each takes any one card. Lose, and each forfeits all weapons and a third of the rest.
anarchy-add-terms = Add a payment
anarchy-you-give = You give
anarchy-you-get = You get
anarchy-worth = worth ${ $amount }
    .at-least = worth ${ $amount } or more
anarchy-other-food = Give another food
anarchy-which-food = Which food do you give?
anarchy-may-lack = It takes { $card }, which they may have out of your sight.
anarchy-lacks = It cannot be done without { $card }.
    .at-stake = It takes { $card }, and yours is at stake until the fight ends.
anarchy-you-pay = Money that you pay
anarchy-you-ask = Money that you ask
anarchy-name-a-card = Ask for another card…
anarchy-in-turn = In turn
    .me = I do
    .partner = My partner
anarchy-who-gets-yield = Who gets the yield
anarchy-send = Make the offer
anarchy-send-gift = Offer as a gift
anarchy-draft =
    .give = You give { $goods }.
    .get = You get { $goods }.
anarchy-draft-empty =
    .trade = Pick a card or an amount first.
    .works = Pick a production first.
anarchy-force = Force it, for ${ $amount }
    .confirm = Threaten them? They either do the work for ${ $amount }, or you fight.
anarchy-offer-trade = { $who } offers a trade
anarchy-offer-gift = { $who } offers a gift
anarchy-offer-plea = { $who } asks for a gift
anarchy-offer-ally = { $who } offers an alliance
anarchy-offer-move-in = { $who } asks to move in
anarchy-offer-take-in = { $who } invites you to move in
anarchy-offer-consent-ally = { $who } and { $whom } agree: may your alliance grow?
anarchy-offer-consent-home = { $who } and { $whom } agree: may one more move in?
anarchy-offer-expel = { $who } wants { $whom } out of the alliance
anarchy-offer-raid = { $who } calls for a raid on the bank
anarchy-offer-works = { $who } offers to produce together
anarchy-offer-meal = { $who } asks you for today’s meal
anarchy-offer-serve-meal = { $who } offers you today’s meal
anarchy-offer-heal = { $who } asks you to treat a wound
anarchy-offer-cure = { $who } asks you for a cure
anarchy-offer-fix-works = { $who } asks you to repair a production
anarchy-offer-fix-weapon = { $who } asks you to mend a weapon
anarchy-offer-serve-heal = { $who } offers to treat your wound
anarchy-offer-serve-cure = { $who } offers to cure you
anarchy-offer-serve-fix-works = { $who } offers to repair your production
anarchy-offer-serve-fix-weapon = { $who } offers to mend your weapon
anarchy-knock = An offer from { $who }
    .named = { $who }, someone is waiting for your answer
    .fight = A fight awaits your answer
anarchy-meanwhile =
    .attacked = you were attacked
    .gravely-wounded = you were gravely wounded
    .forced = you were forced to work
    .ill = you fell ill
    .hungry = you went hungry
    .homeless = you lost your home
anarchy-accept = Agree
anarchy-decline = Refuse
anarchy-counter = Haggle
anarchy-more-offers = { $n } more { $n ->
        [one] offer is
       *[other] offers are
    } waiting.
anarchy-awaiting = Waiting for an answer: { $who }
anarchy-withdraw = Withdraw
    .whose = Withdraw the offer to { $who }

## Fights

anarchy-where = What to attack
anarchy-where-person = In the street
    .about = At stake: money, the weapon in hand and clothes.
anarchy-where-home = At their home
    .about = The walls defend, but food and all that is stored is at stake too.
    .inside = Walls do not count among your own people. Food and all that is stored is at stake too.
anarchy-odds = Your chance to win
    .about = Hidden weapons (?) and traits are not counted. If you lose, they rob you.
    .hidden = The odds leave out hidden weapons and traits.
anarchy-undecided = { $who } { $n ->
        [one] is
       *[other] are
    } close to you both, and may take either side.
anarchy-odds-opposed = If they { $n ->
        [one] defend
       *[other] all defend
    }
anarchy-odds-aside = If nobody steps in
anarchy-odds-alone = Your chance, alone
anarchy-odds-with-help = If your people all join in
anarchy-odds-against-all = Your chance, if their people join in
anarchy-risk = Defeat: { $lose }%. Risk of a wound: { $hurt }%.
anarchy-threaten = Threaten
    .about = they pay up, or fight
anarchy-attack = Attack
    .about = roll the dice
anarchy-answers = { $who } answers
anarchy-question-threat = { $who } is threatening you
anarchy-question-sides = { $who } attacks { $whom }. Will you join in?
anarchy-question-spoils = The spoils are yours
anarchy-question-vault = The bank has fallen
anarchy-default-threat = With no answer, you give in.
anarchy-default-sides = With no answer, you stay out.
anarchy-default-spoils = With no answer, you draw blind and spare them.
anarchy-default-vault = With no answer, you take the biggest food card.
anarchy-give-in = Give in
anarchy-demand-goods = lose a quarter of your cards
anarchy-demand-heal = treat their wound for $5
anarchy-demand-cure = cure their illness for $5
anarchy-demand-fix-works = do their repair for $5
anarchy-demand-fix-weapon = mend their weapon for $5
anarchy-demand-works = work for them today, for $5
anarchy-defy = Fight
    .person = for what you carry
    .home = for all that is at home
anarchy-side-none = Stay out
anarchy-side-attack = Join the attack
anarchy-side-defend = Join the defence
anarchy-attack-wins = the attack wins { $n }%
anarchy-your-share = You take { $n } { $n ->
        [one] card
       *[other] cards
    }. Pick any that you can see; the rest are drawn blind.
anarchy-take = Take
    .about = { $seen } picked, { $blind } blind
anarchy-kill = Kill
    .about = and take everything
    .confirm = Kill them? They can no longer win, and the whole town will know who did it.
anarchy-open-vault = Choose any one card
anarchy-choose = Choose
anarchy-wins = { $who } wins
    .you = You win
anarchy-tie = A tie: nothing changes
anarchy-raid-won = The bank has fallen
anarchy-raid-lost = The raid fails
anarchy-attackers = Attack
anarchy-defenders = Defence
anarchy-dice = rolls { $dice }
anarchy-weapon-unknown = and perhaps a hidden weapon
anarchy-close-report = Put the dice away
anarchy-total = { $n }
anarchy-times = ×{ $n }
anarchy-weapon-broke = the weapon breaks

## The master, the dead and the late

anarchy-master-about = Tap a player to see their cards, act for them or settle a dispute. Everyone is told of each ruling.
anarchy-stop-clock = Stop the clock
anarchy-start-clock = Start the clock
anarchy-choose-event = Tomorrow’s event
anarchy-next-event = { $card }, for now
anarchy-grant = Give from the bank
anarchy-open-offers = Open offers
anarchy-talks =
    .trade = { $who } offers { $whom } a trade.
    .meal = { $worker } would feed { $client } today.
    .ally = { $who } proposes an alliance to { $whom }.
    .expel = { $who } wants { $whom } out of the alliance.
    .move-in = { $who } asks to move in with { $whom }.
    .take-in = { $who } invites { $whom } to move in.
    .raid = { $who } calls for a raid on the bank.
    .heal = { $worker } would treat { $client }’s wound.
    .cure = { $worker } would cure { $client }.
    .fix-works = { $worker } would repair { $client }’s production.
    .fix-weapon = { $worker } would mend { $client }’s weapon.
    .works = { $who } and { $whom } would start up { $works } together.
    .gives = { $who } gives { $goods }.
    .waits = Yet to answer: { $who }.
anarchy-tap-to-price = Tap a card to set its price. Food always costs its ceiling.
anarchy-set-price = Set the price
anarchy-unset-price = Usual price
anarchy-move-what = Move money or a card
anarchy-move-to = Give it to
    .bank = The bank
anarchy-health = Health
anarchy-unhurt = unhurt
anarchy-you-are-late = You are on the road into town
anarchy-you-died = You { $cause ->
        [hunger] starved
        [wounds] died of wounds
        [illness] died of illness
       *[killed] were killed
    } on day { $day }
anarchy-in-at-dawn = At dawn you walk in, in rags. A first arrival gets one ration.
anarchy-not-over = The dead decide what befalls the living.
anarchy-vote = What happens tomorrow?
anarchy-votes = Votes: { $n }.
anarchy-come-back = Come back as a refugee
    .about = You cannot win, but you can settle scores.

## The end

anarchy-the-end = Help has arrived
anarchy-winners = { $n ->
        [0] Nobody wins
        [1] { $who } wins
       *[other] { $who } win
    }
anarchy-victory = Victory
anarchy-ending-won = Sees it through, worth ${ $amount }.
anarchy-ending-unmet = Survives, worth ${ $amount }, but with the need unmet.
anarchy-ending-hunger = Starves on day { $day }.
anarchy-ending-wounds = Dies of wounds on day { $day }.
anarchy-ending-illness = Dies of illness on day { $day }.
anarchy-ending-killed = Is killed by { $who } on day { $day }.
anarchy-ending-returned = Comes back as a refugee and lasts to the end.
    .in-vain = Comes back as a refugee, and dies again on day { $day }.
anarchy-ending-late = Never reaches the town.
anarchy-record = On the record: { $deeds }.
    .shared = On the record of this seat ({ $names }): { $deeds }.
anarchy-quiet-life = Keeps their head down throughout.
anarchy-tally-kills = { $n } { $n ->
        [one] killing
       *[other] killings
    }
anarchy-tally-attacks = { $n } { $n ->
        [one] attack or threat
       *[other] attacks or threats
    }
anarchy-tally-wins = { $n } { $n ->
        [one] fight
       *[other] fights
    } won
anarchy-tally-trades = { $n } { $n ->
        [one] trade
       *[other] trades
    }
anarchy-tally-guests = { $n } { $n ->
        [one] meal
       *[other] meals
    } served to others
anarchy-tally-made = { $n } { $n ->
        [one] thing
       *[other] things
    } made
anarchy-tally-mended = { $n } { $n ->
        [one] cure or repair
       *[other] cures and repairs
    }
anarchy-tally-tickets = { $n } lottery { $n ->
        [one] ticket
       *[other] tickets
    }
anarchy-chart = Fortunes
    .about = What each player’s money and cards were worth, at the deal and { $step ->
            [1] each evening.
           *[other] every { $step } days.
        }
anarchy-chart-row = { $who }: ${ $first } at the deal, ${ $most } at best, ${ $last } at the end
anarchy-chart-days = Day
anarchy-fates = Fates and secrets
anarchy-turning-points = Turning points

## Hints

anarchy-hint-board = There are no turns: anyone may take the phone, act and put it back.
anarchy-hint-reading = Tap a card to see what it does. Open “My secrets” where nobody can see.
anarchy-hint-home = There are no turns: shop, trade, rob. Supper is automatic. When you are done, tap “Sleep”.
anarchy-hint-town = Bargain aloud, then tap the person to seal the deal.
anarchy-hint-bots = Tap a player to trade, ask or threaten. Bots remember favours, blows and broken promises.
anarchy-hint-shop = The shelf is restocked at dawn, and everyone hears what you buy.
anarchy-hint-offer = What is on the screen is enforced. What is promised aloud is not.
anarchy-hint-threat = Giving in never wounds you. Fighting may cost more, or win you their things.
anarchy-hint-sides = A helper risks only their weapon; the spoils and the wounds go to the two who started it.
anarchy-hint-spoils = Money is taken in notes of up to $100, and those are always drawn blind.
anarchy-hint-neighbours = Neighbours can spend your money and your cards, and you theirs.

## Lessons

anarchy-lesson-food = Stay alive
    .aim = Stay alive for 13 days. You must eat: one hungry day is bearable, two in a row kill. And yesterday you went hungry.
    .buy = The red box warns of danger. Tap “Find food” and buy the sack of rusks.
    .sleep = Supper is automatic. A day usually runs on a clock; here, tap “Sleep”.
    .morning = You made it. Each dawn brings an event for the whole town. But the shop is expensive, so you will need people.
anarchy-lesson-deals = Make friends
    .talk = There are no turns: anyone acts at any time. Bargain aloud, at any price; the phone only seals the deal.
    .accept = Offers appear at the bottom. Three days of food for your silver is a bargain: agree.
    .ally = Now open “Town”, tap “Bolt” and offer an alliance.
    .allied = Allies defend each other. Move in together, and money and food are shared too: big food cards feed two or three for the price of one.
anarchy-lesson-fight = Stand your ground
    .law = Anyone may attack anyone. Each side rolls two dice and adds its weapon; at home, the walls count too.
    .defy = A threat! Give up a quarter of your cards, or fight. With a hatchet and a garage, the odds are yours: fight.
    .take = You won, so the robber pays. The wider the margin, the more you take. Take your share.
    .wounds = Winning by 3 or more also wounds the loser. A second wound is grave, and kills unless a medic treats it.
anarchy-lesson-work = Earn a living
    .need = You have a secret need and a trait: they are under “My secrets”. To win you must survive and meet the need.
    .start = Your need is two weapons, and you are a mechanic with tools. Tap “Production” and start a forge.
    .end = The forge yields every evening: keep, trade or sell what it makes. That is all you need. Any card or line of news opens its rule.

anarchy-pack-list =
    .money = Money
    .valuables = Valuables
    .foods = Food
    .clothes = Clothes
    .homes = Homes
    .weapons = Weapons
    .comforts = Comforts
    .knowledge = Knowledge
    .blanks = Junk
    .needs = Needs
    .traits = Traits
    .events = Events
    .productions = Productions
    .family = Family cards
