## What a card does on paper, where that differs from a screen

paper-effect-forage = Each morning roll two dice: on { $roll } or more you find a meal, and need no food that day.
paper-effect-sickly = Each morning roll two dice: on { $roll } or more you fall ill.
paper-effect-mend = Each evening that you are wounded, roll two dice: on { $roll } or more you heal one step.
paper-effect-illness = Everyone rolls two dice, and falls ill on { $roll } or more.
paper-effect-injury = Everyone rolls two dice, and is wounded on { $roll } or more.
paper-effect-theft = Everyone rolls two dice. On { $roll } or more, the player next to you draws one of your stored cards blind, and takes it to the bank.
paper-effect-spoil = Everyone ticks { $n } { $n ->
        [one] box
       *[other] boxes
    } on their food card with the most days left, and is not fed by it.
paper-effect-peek = Once a day, make a player show you { $n } of their hidden cards, which you draw blind.
paper-effect-rumours = The player next to you draws { $n } of your hidden cards blind. You keep what is drawn, but in everyone’s sight from now on.
paper-effect-alms = Whoever shows the master the least money gets ${ $n }. Dice settle a tie.
paper-effect-sated = { $n ->
        [1] A free meal today: tick “Ate”, and no food card.
       *[other] No need to eat on these days: { $days }.
    }
paper-effect-glutton = { $n ->
        [1] Every evening, tick one more box of food, if you have any.
       *[other] Tick one more box of food, if you have any, on these days: { $days }.
    }
paper-effect-crave = { $n ->
        [1] Every evening, hand { $what } to the bank, or take a wound.
       *[other] Hand { $what } to the bank, or take a wound, on the evening of these days: { $days }.
    }
paper-effect-prices = { $times ->
        [1] The shop sells at the price that the bank pays.
       *[other] The shop asks { $times } times what the bank pays.
    } Food costs the same as ever.
paper-effect-upkeep = Upkeep is { $times ->
        [2] twice
       *[other] { $times } times
    } the usual.
paper-effect-stock = { $up ->
        [true] The shop has more food today.
       *[false] The shop has less food today.
    }
paper-effect-breakdown = Every production counts { $n } more { $n ->
        [one] day
       *[other] days
    } since its last repair.
paper-effect-protect = To win, see that this player never dies:
paper-safe = You are safe from this if you have { $cards }.

## The pieces

paper-number = No. { $n }
paper-figure = { $n }
paper-day = Day
paper-closed = closed
paper-food-unlimited = any
paper-sheet = Sheet { $n } of { $of }
paper-note = Bank of Anarchy
paper-signature = Master’s initials:
paper-blank-card = Blank card
    .about = It becomes any card that the bank has run out of.
paper-badge = Citizen
    .about = Keep this where all can see it.
paper-file = Personal file
    .aim = To win, be alive at the end of day { $days } with your need met. Fill in a column every evening. Show nobody but the master what is under the fold.
    .dealt = Dealt to you
    .allies = Allies:
    .neighbours = Neighbours:
    .fold = ↑ Fold up here, to hide your need, your trait and your deal ↑
paper-diary-ate = Ate
    .how = Tick or cross. Two crosses in a row: you die
paper-diary-upkeep = Paid for the home
    .how = Tick or cross. While you owe, no walls
paper-diary-health = Health
    .how = Write W (wounded), G (gravely) or ILL
paper-diary-worked = Production
    .how = Tick a day’s yield. R for a repair
paper-share = { $parts ->
        [1] everything
        [2] half
       *[other] a quarter
    }
paper-mercy = Until day { $grace } ends, at most half is taken, and no wound is grave.
paper-combat = Combat table
    .by = Won by
    .takes = Winner takes
    .loser = Loser is
    .margin = { $n ->
            [0] under { $below }
           *[other] { $n } or more
        }
    .harm = { $deadly ->
            [true] the same; if already wounded, may be killed
           *[false] { $wounds ->
                    [0] unhurt
                    [1] wounded
                   *[other] gravely wounded
                }
        }
    .text = Two dice + weapon + cards + walls if you defend at home. A wound is −2, a grave one −4. An ally’s result counts ×{ $ally }, a neighbour’s ×{ $neighbour }. A tie changes nothing.
        At stake: money, clothes and the weapon in hand; if a home falls, all that is stored there too. Each ${ $note } or part of it is one card. Round down, to at least one card.
        { $mercy ->
            [true] { paper-mercy }
           *[false] This holds from the first day.
        }

## The rules on one page

paper-rules-stop = No touching, no running. Anyone may call “Stop game!”, and then everyone stops.
paper-rule-aim = The aim
    .text = Be alive at the end of day { $days }, with your secret need met. Any number can win. { $timed ->
            [true] A day lasts { $day_minutes } minutes.
           *[false] A day lasts until the master ends it.
        } There are no turns: walk about, talk, trade, team up or rob. Every morning but the first brings an event for everyone.
paper-rule-cards = Your cards
    .text = Keep your badge, your home and your clothes in sight. Show the rest only if you wish.
        On you: your money, your clothes and one weapon. All else counts as stored at home: keep it in your envelope.
        Knowledge is never sold, given or taken. A comfort serves everyone in the home, and a second copy adds nothing.
paper-rule-evening = Every evening, at the bell
    .text = Finish any fight.
        Collect what you produce.
        Pay for your home.
        Eat.
        Do what your need and trait say.
        Mark your health. If you have died, tell the master.
paper-rule-food = Food
    .text = To eat, tick one box on a food card. That feeds as many people as the card says, and you choose whom. { $mark_per_eater ->
            [true] Each eater takes a box.
           *[false] One box feeds them all.
        } A card serves one meal a day. A used-up card goes to the bank.
        You die on your second hungry evening in a row. { $hunger_sickens ->
            [true] Every third hungry evening of the game makes you ill.
           *[false] {""}
        }
        Food never sells for more than its price; half eaten, for half. The bank buys none.
paper-rule-home = Home and clothes
    .text = A home’s owner pays its upkeep each evening, or in advance. Until a debt is paid, the walls do not count. { $evictions ->
            [true] After { $unpaid } unpaid evenings the bank takes the home.
           *[false] {""}
        } With no home you have a free shelter with no walls. A spare home costs nothing.
        With no clothes you deal only with allies and neighbours: no bank, and no attacks on others. { $free_rags ->
            [true] Next morning the master gives you rags.
           *[false] One of them must get you some.
        }
paper-rule-trade = Trade and the bank
    .text = Trade on any terms. Nobody enforces a promise. The bank pays the price on a card, and sells for { $times } times that. Food costs the price on its card{ $food_runs_out ->
            [true] , and each day there is only so much{ $lean ->
                    [0] .
                   *[other] : from day { $lean }, half as much.
                }
           *[false] .
        }
        The lottery: pay ${ $ticket } and draw a card{ $daily_limits ->
            [true] , once a day.
           *[false] .
        }
paper-rule-together = Allies and neighbours
    .text = Be in one alliance at most{ $any_alliance ->
            [true] .
           *[false] , of up to { $alliance_limit }.
        } All its members must agree to a newcomer, and a majority can throw one out. Allies must defend each other, and treat and repair for free. Sharing is a choice.
        Neighbours live in one home, as far as it has room. They share money and stored cards, and must defend each other. Anyone may leave either, with what is theirs, but not during a fight.
paper-rule-production = Production
    .text = The price list says what each takes and yields. Show the master those cards, { $small_crews ->
            [true] alone or with one partner
           *[false] alone or with partners
        }, and collect the yield from that evening on. Work in one at a time.
        After { $full_days } days it needs a mechanic with tools, or it yields two thirds, then a third, then nothing. A mechanic with tools also mends weapons.
paper-rule-fight = Fights
    .text = Say “I attack you”, and “in the street” or “at home”. From then on no card changes hands. Go to the master together, roll, and follow the combat table.
        The target’s allies and neighbours roll too; the attacker’s may. In a fight among your own, walls do not count and the rest pick a side or stay out.
        If your two dice show less than your weapon’s number, it breaks after the fight.{ $daily_limits ->
            [true] {" "}You and your people may attack or threaten the same player { $attacks_per_pair ->
                    [1] once
                   *[other] { $attacks_per_pair } times
                } a day.
           *[false] {""}
        }
paper-rule-spoils = Spoils
    .text = The winner, attacker or not, picks from the cards in sight, draws hidden ones blind, or takes ${ $note } for a card. Helpers lose nothing and are not hurt. A fight never takes the home itself.
paper-rule-threat = Threats
    .text = Threaten instead, and the target either fights or lets you take a quarter of all their cards, at least one. Or demand that they use their knowledge for you, and pay them ${ $fee }.
paper-rule-raid = Raiding the bank
    .text = A whole alliance rolls and adds up its results. With at least { $odds } times the bank’s total, each raider takes any one card or ${ $note }. With less, each loses all weapons and a third of the rest.
paper-rule-health = Wounds and illness
    .text = A second wound is grave: no attacking, no work, and death tomorrow evening. An illness kills on its third evening.
        A medic with a first-aid kit heals a patient one step a day, or uses up a medicine to cure an illness, for any fee.
paper-rule-death = Death
    .text = Your things go to your killer, else your neighbours, else the bank. { $refugees ->
            [true] You may return next morning as a refugee, but cannot win.
           *[false] The master will find you a job.
        }
