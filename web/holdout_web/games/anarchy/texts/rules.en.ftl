## What cards do

anarchy-sort-money = Money
anarchy-sort-valuable = Valuables
anarchy-sort-food = Food
anarchy-sort-clothes = Clothes
anarchy-sort-home = Home
anarchy-sort-weapon = Weapon
anarchy-sort-comfort = Comfort
anarchy-sort-knowledge = Knowledge
anarchy-sort-blank = Junk
anarchy-sort-need = Need
anarchy-sort-trait = Trait
anarchy-sort-event = Event
anarchy-sort-works = Production
anarchy-fact-food = Lasts { $n } { $n ->
        [one] day
       *[other] days
    }, and feeds { $eaters } a day.
    .served = Lasts { $n } more { $n ->
            [one] day
           *[other] days
        }. { $eaters ->
            [0] Today’s meal has been served from it.
           *[other] It can feed { $eaters } more today.
        }
anarchy-fact-weapon =
    .wears = +{ $bonus } to your roll. Breaks if your dice show less than { $n }.
    .lasts = +{ $bonus } to your roll. Never breaks.
    .ruined = Broken. Mended by a mechanic with tools, it gives +{ $bonus } again.
anarchy-fact-home = Walls +{ $bonus }. Room for { $places }. Upkeep ${ $upkeep } a day.
anarchy-fact-works = Takes { $takes }. A day’s yield: { $makes }.
anarchy-fact-needed-for = Needed for: { $works }.
anarchy-either = { $first } or { $last }
anarchy-fact-price =
    .bid = The bank pays ${ $amount }.
    .ceiling = Sells for ${ $amount } at most.
    .note = Adds ${ $amount } to your money at the deal.
anarchy-use-medic = With a first-aid kit, treats wounds; with medicine too, cures illness.
anarchy-use-mechanic = With tools, repairs productions and weapons.
anarchy-use-first-aid-kit = A medic needs it to treat anyone. It is never used up.
anarchy-use-medicine = Used up by a medic to cure one illness.
anarchy-use-tools = A mechanic needs them for any repair.
anarchy-plain-clothes = Lets you go out.
anarchy-plain-comfort = Somebody may need this badly.
anarchy-plain-blank = Of no use at all.
anarchy-plain-need = To win, just survive.
anarchy-plain-trait = No effect.
anarchy-plain-event = No effect.
anarchy-effect-attack = { $signed } to rolls in attack.
anarchy-effect-defend = { $signed } to rolls in defence.
anarchy-effect-armed = { $signed } to rolls with a weapon.
anarchy-effect-fists = { $signed } to rolls with bare hands.
anarchy-effect-guard = { $signed } to the defence of the home.
anarchy-effect-sturdy = { $up ->
        [true] Weapons break less often: their breaking point is { $n } lower.
       *[false] Weapons break more often: their breaking point is { $n } higher.
    }
anarchy-effect-tough = Wounds take nothing off rolls.
anarchy-effect-hide = A lost fight costs { $n } { $n ->
        [one] card
       *[other] cards
    } fewer, but at least one.
anarchy-effect-greed = A won fight brings { $n } more { $n ->
        [one] card
       *[other] cards
    }.
anarchy-effect-prices = Shop prices { $signed }%, except for food.
anarchy-effect-upkeep = Upkeep { $signed }%.
    .gone = No upkeep is due.
anarchy-effect-income = { $up ->
        [true] Brings ${ $n } each dawn.
       *[false] Costs ${ $n } each dawn.
    }
anarchy-effect-output = A production yields { $n } more a day.
anarchy-effect-luck = Junk in the lottery is redrawn { $n ->
        [1] once
       *[other] up to { $n } times
    }.
anarchy-effect-tickets = { $n } more lottery { $n ->
        [one] ticket
       *[other] tickets
    } a day.
anarchy-effect-forage = Each dawn, a { $n }% chance of finding a day’s food.
anarchy-effect-sickly = Each dawn, a { $n }% chance of falling ill.
anarchy-effect-mend = Each night, a { $n }% chance that a wound heals a step.
anarchy-effect-peek = Each dawn brings a glimpse of { $n } hidden { $n ->
        [one] card
       *[other] cards
    } of someone else’s.
anarchy-effect-sated = { $n ->
        [1] A free meal, which uses up no food.
       *[other] Every { $n } days, a meal is skipped at no cost.
    }
anarchy-effect-glutton = { $n ->
        [1] Every night
       *[other] Every { $n } days
    }, an extra day’s food is eaten.
anarchy-effect-ward = Protects from { $what ->
        [cold] the cold
        [water] heat and bad water
        [plague] epidemics
        [rubble] falling rubble
        [rats] rats
       *[thieves] night thieves
    }.
anarchy-effect-cash = { $up ->
        [true] Everyone gains ${ $n }.
       *[false] Everyone loses ${ $n }.
    }
anarchy-effect-tax = Everyone loses { $n }% of their money.
anarchy-effect-alms = The poorest player gains ${ $n }.
anarchy-effect-gift = Everyone gets { $what }.
anarchy-effect-spoil = Everyone’s biggest food card loses { $n } { $n ->
        [one] day
       *[other] days
    }.
anarchy-effect-illness = Everyone has a { $n }% chance of falling ill.
anarchy-effect-injury = Everyone has a { $n }% chance of a wound.
anarchy-effect-theft = Everyone has a { $n }% chance of losing a stored card.
anarchy-effect-doctors = Every illness is cured, and every wound heals a step.
anarchy-effect-rumours = { $n } hidden { $n ->
        [one] card
       *[other] cards
    } of every player { $n ->
        [one] is
       *[other] are
    } turned face up.
anarchy-effect-breakdown = Every production is { $n } { $n ->
        [one] day
       *[other] days
    } nearer to needing repair.
anarchy-effect-stock = { $up ->
        [true] The shop has { $n }% more food.
       *[false] The shop has { $n }% less food.
    }
    .gone = The shop gets no food.
anarchy-effect-bank = { $signed } to the bank’s defence.
anarchy-effect-closed = { $what ->
        [shop] The shop is closed.
        [lottery] There is no lottery.
       *[streets] No attacks, threats or raids.
    }
anarchy-effect-crave = { $n ->
        [1] Every evening
       *[other] Every { $n } days
    }, the habit takes { $what }. Going without means a wound.
anarchy-effect-hold = To win, own at the end: { $what } ×{ $n }.
anarchy-effect-money = To win, own ${ $n } at the end.
anarchy-effect-fortress = To win, end in a home with walls of +{ $n } or better.
anarchy-effect-dress = To win, end in clothes worth ${ $n } or more.
anarchy-effect-company = To win, end with at least { $n } allies or neighbours.
anarchy-effect-alone = To win, end with no allies and no neighbours.
anarchy-effect-protect = To win, a certain other player must never die.
anarchy-effect-reach = To win, { $what ->
        [wins] win a fight
        [attacks] attack or threaten someone
        [trades] trade a card with a player
        [guests] feed someone else
        [made] produce something
        [tickets] try the lottery
       *[mended] treat or repair
    } at least { $n ->
        [1] once
        [2] twice
       *[other] { $n } times
    }.
anarchy-effect-never = To win, never { $what ->
        [wins] win a fight
        [attacks] attack, threaten or raid
        [trades] trade a card with a player
        [guests] feed someone else
        [made] produce anything
        [tickets] try the lottery
       *[mended] treat or repair
    }.

## The reference

anarchy-section-start = The game
anarchy-section-resources = Food and things
anarchy-section-fighting = Fights and health
anarchy-section-together = Living together
anarchy-section-production = Production
anarchy-section-master = The bank and the game master
anarchy-cards-money = Cards: money
anarchy-cards-valuable = Cards: valuables
anarchy-cards-food = Cards: food
anarchy-cards-clothes = Cards: clothes
anarchy-cards-home = Cards: homes
anarchy-cards-weapon = Cards: weapons
anarchy-cards-comfort = Cards: comforts
anarchy-cards-knowledge = Cards: knowledge
anarchy-cards-blank = Cards: junk
anarchy-cards-need = Cards: needs
anarchy-cards-trait = Cards: traits
anarchy-cards-event = Cards: events
anarchy-cards-works = Cards: productions
anarchy-source-original = The original rules
anarchy-source-ours = Our ruling
anarchy-source-both = The original rules, with our ruling
anarchy-source-card = Our card: the original has none
anarchy-source-pack = Your group’s pack
anarchy-we-add = Our ruling:
anarchy-rule-01 = The aim, and the clock
    .original = Be alive when day { $days } ends. { $timed ->
            [true] A day lasts { $day_minutes } min.
           *[false] In the original a day lasts ten minutes.
        }
    .ours = 4 to { $most } play, not counting a human game master, and any number can win. { $timed ->
            [true] The clock starts once all have read their cards. If everyone goes to bed, the day ends early.
           *[false] This table has no clock: a day ends when everyone has gone to bed. From bed you can answer others, but start nothing.
        }
anarchy-rule-02 = The deal
    .original = You start with three cards of money or valuables, three of food, clothes, a home, three useful things (weapons, comforts, knowledge or junk), a need and a trait. The bank keeps the rest.
anarchy-rule-03 = Open and hidden cards
    .original = Everyone sees where you live and what you wear. The rest is hidden unless you show it.
    .ours = show a card to one player or to all; it stays in their sight while you keep it. A weapon that has been fought with, and knowledge that has been used, are seen by all.
anarchy-rule-04 = Needs and traits
    .original = A need is something more that you require, to survive or to win. A trait helps or hinders you. Either may be blank.
    .ours = the app enforces both, and reveals them at the end. A survivor whose need is unmet does not win.
anarchy-rule-05 = Events, and no turns
    .original = From the second day on, each dawn brings an event for the whole town. During the day there are no turns: act whenever you like.
anarchy-rule-06 = The evening
    .ours = A day closes in this order: unfinished fights, production, upkeep, supper, needs, wounds and illness, deaths.
        You eat and pay by standing order, so a missed tap never starves you. The box at the top of your screen says what the evening will bring.
anarchy-rule-10 = Money and prices
    .original = The bank buys anything but food and knowledge, at the price on the card.
    .ours = money is a sum in dollars. When a share of your cards is taken, each $100 or part of it is one card.
anarchy-rule-11 = Trades and gifts
    .original = Players trade on any terms, and pay with anything but knowledge.
    .ours = one side offers and the other agrees; then everything changes hands at once, or nothing does. Offers lapse at dusk. Nobody enforces a promise.
anarchy-rule-12 = Eating
    .original = A food card holds from one to six days, and each day’s meal crosses one off.
anarchy-rule-13 = Sharing food
    .original = A card can feed half as many people as it has days: a six-day fridge feeds three.
    .ours = the printed days count, rounded down, and any card feeds one. { $mark_per_eater ->
            [true] At this table each eater crosses off a day.
           *[false] One day crossed off feeds them all.
        } { $card_is_served_once ->
           *[true] Nobody else eats from that card that day, whoever comes to hold it.
            [false] The card may be served again that day, for another day crossed off.
        }
        When a household’s food is short, { $neediest_eat_first ->
           *[true] those who would die eat first, and a card’s owner before the others.
            [false] whoever lays the table eats first, and they take turns at that.
        } Guests come after neighbours.
        A place at the table may be given, or sold for no more than a day’s food costs in the shop.
anarchy-rule-14 = Hunger
    .original = You can last one day without food, but not two.
    .ours = you die on the evening of the second hungry day in a row. { $hunger_sickens ->
            [true] Every third hungry day of the game makes you ill.
           *[false] At this table hunger brings no illness.
        }
anarchy-rule-15 = The price of food
    .original = The bank sells food at its ceiling price, and nobody may charge more.
    .ours = the bank buys no food. The ceiling falls as the card is eaten, and applies when food alone goes for money alone. { $food_runs_out ->
            [true] The shop has only so much food each day.
           *[false] At this table the bank never runs out of food, and no event shuts the shop.
        }
anarchy-rule-16 = Clothes
    .original = The most expensive clothes carry bonuses. With none you stay in, and talk only to allies and neighbours.
    .ours = you also cannot shop, try the lottery or attack outsiders, though your home can be attacked. { $free_rags ->
            [true] At dawn you find rags.
           *[false] At this table nobody finds rags: only your own people can clothe you.
        }
anarchy-rule-17 = Homes
    .original = A home has walls that help defend it, an upkeep, and room for so many people.
    .ours = upkeep is due each evening, with any debt. While you owe, the walls do not count. { $evictions ->
            [true] After three unpaid days the bank takes the home.
           *[false] At this table the bank takes no homes.
        } With no home you live in a shelter: free, no walls, room for one.
anarchy-rule-18 = Carried and stored
    .original = Food, valuables and useful things stay at home, where only an attack on the home can reach them.
    .ours = you carry your money, your clothes and the weapon in your hand.
anarchy-rule-19 = Knowledge
    .original = Knowledge cannot be sold or stolen. Medicine, chemistry and mechanics let you work, given the equipment; business sense and weapons training are bonuses.
anarchy-rule-30 = Attacking
    .original = Anyone may attack anyone. Both roll two dice and add their weapons; whoever is attacked at home adds its walls. The higher total wins.
    .ours = one weapon each, and a tie changes nothing. What is at stake is locked until the fight ends, and a second fight over it waits. { $daily_limits ->
            [true] You and your people together may attack or threaten one player { $attacks_per_pair ->
                [1] once
               *[other] { $attacks_per_pair } times
            } a day.
           *[false] At this table you may attack as often as you like.
        }
anarchy-rule-31 = Weapons break
    .original = A roll below the weapon’s breaking point breaks it.
    .ours = only the two dice are compared, and the weapon still counts in that fight.
anarchy-rule-32 = Helpers
    .original = Allies and neighbours roll too. An ally’s result counts ×0.7, and a neighbour’s ×0.9.
    .ours = someone who is both counts as a neighbour. They choose whether to help an attack, and always help a defence.
anarchy-rule-33 = Spoils and wounds
    .ours = The margin decides what the loser gives up: of what they carry, and of all that is stored there if their home fell.
        Under 3: a quarter.
        From 3: half, and a wound.
        From 7: everything, and a grave wound.
        From 11: the same, and if they were already wounded the winner may kill them.
        Shares round down, to at least one card. Open cards are picked, hidden ones drawn blind. { $mercy ->
            [true] On days 1 and 2 a fight costs at most half, and a light wound.
           *[false] At this table all this holds from the first day.
        }
anarchy-rule-34 = Fights among friends
    .original = You may attack your own ally or neighbour. Walls do not count, and each of the others joins either side or stays out.
anarchy-rule-35 = Threats
    .original = Instead of attacking you may threaten. The other either fights, or lets you take a quarter of their cards (at least one, never knowledge).
    .ours = the quarter is rounded down, and counts stored cards and the home. The threat says whether the fight would be in the street or at the home.
anarchy-rule-36 = Forced work
    .original = A threat can make someone use their knowledge for you, but you must pay $5. It cannot make them an ally.
    .ours = you may demand it of anyone, able or not. Someone forced into a production may quit the next day.
anarchy-rule-37 = Raiding the bank
    .original = An alliance may raid the bank, which rolls two dice and adds the best weapon, clothes and home that it holds. With four times its total, the raiders take as many cards as there are of them. Otherwise they lose their weapons and a third of what they have. The bank never kills.
    .ours = every member must agree, counts in full and picks one card. { $daily_limits ->
            [true] One raid a day.
           *[false] Raid as often as you like.
        } { $bank_alarm ->
            [true] Each success adds 2 to the bank’s defence for good.
           *[false] A success does not strengthen the bank.
        }
anarchy-rule-38 = Wounds and illness
    .ours = A wound takes 2 off your rolls. A second makes it grave: 4 off, no attacking, no work, and death on the next day’s evening unless it is treated.
        An illness kills on the evening of its third day.
anarchy-rule-39 = Treatment
    .original = It takes medical knowledge and a first-aid kit, and for an illness one medicine as well. The medic sets the fee.
    .ours = the kit is not used up, and may be the patient’s. A wound heals one step a day.
anarchy-rule-40 = The dead, the late and the slow
    .ours = What the dead leave goes to the killer, or else the neighbours, or else the bank. { $dead_vote ->
            [true] The dead vote on tomorrow’s event.
           *[false] At this table the dead have no vote.
        }
        { $refugees ->
            [true] They and latecomers may walk in at dawn, with rags and, the first time, one ration. Whoever has died cannot win.
           *[false] At this table nobody enters or comes back.
        }
        { $timed ->
            [true] A question in a fight waits 30 seconds from when it is seen, and 75 at most. Then you give in, stay out or draw blind.
           *[false] With no clock, a question in a fight waits for its answer.
        }
anarchy-rule-41 = Alliances
    .original = Joining is voluntary, though it may be paid for. Allies must defend each other, share only if they wish, and treat, repair and produce for each other for nothing.
    .ours = one alliance each, of { $any_alliance ->
            [true] any size
           *[false] at most { $alliance_limit }
        }. A newcomer needs everyone’s consent; more than half of the others can vote a member out. Nobody joins or leaves during a fight.
anarchy-rule-42 = Neighbours
    .original = Players may move in together if the home has room, and sell the other home. What they have becomes common.
    .ours = a neighbour sees and may spend your money and stored cards, but not what you wear or hold. What is left of yours goes with you when you part. Needs, traits and knowledge stay your own.
anarchy-rule-50 = Productions
    .original = With the right knowledge and equipment, players can produce goods each day.
        { $works }
    .ours = { $small_crews ->
            [true] one or two players run a production,
           *[false] any number of players may run a production together,
        } and one person may fill two roles. Nobody works in two. Partners agree who gets the yield.
anarchy-rule-51 = Repairing a production
    .original = Every third day it needs a mechanic with tools: for an agreed fee, free among allies, or for $5 under threat. Otherwise its yield drops by a third each day.
    .ours = three full days, then two thirds, one third and nothing; fractions add up. Closing and reopening repairs nothing.
anarchy-rule-52 = When a production stops
    .original = It stops when it loses a specialist.
    .ours = or its equipment, or when { $small_crews ->
            [true] either partner closes it.
           *[false] one of its last two partners closes it.
        }
anarchy-rule-53 = Mending a weapon
    .original = A broken weapon can be mended, for an agreed fee.
    .ours = by a mechanic with tools.
anarchy-rule-60 = The bank’s shop
    .original = The game master buys at fixed prices and sells at prices of their own choosing, settles disputes and guards the bank. They neither kill nor die.
    .ours = the app does this. The shelf changes each dawn{ $lean ->
            [0] .
           *[other] , and from day { $lean } it gets half as much food.
        } Goods cost about twice what the bank pays, less when there are many, and never less than it pays.
anarchy-rule-61 = The lottery
    .original = For $100 you draw one of the useful things left in the bank. Some are junk.
    .ours = { $daily_limits ->
            [true] once a day.
           *[false] as often as you can pay.
        }
anarchy-rule-62 = A human game master
    .ours = The first seat has no character and sees everything. They may set prices, choose tomorrow’s event, stop the clock, and move cards, money or health to settle a dispute. They may also act for a player who has no phone, and have real dice thrown. Everyone is told of each such act.
