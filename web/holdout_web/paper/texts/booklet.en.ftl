## The cover

paper-cover = The master’s booklet · { $players } players · { $days } { $days ->
        [one] day
       *[other] days
    }
paper-booklet-bring = Before the day
    .text = You are the master: you keep the time, run the bank and settle disputes. Read the rules page, then this booklet. { $duration }
        Bring { $players } envelopes and pencils, scissors, an eraser, a pair of dice for every four players, tape for the badges, and a box for payments.
paper-duration = Allow about { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ $minutes ->
                [0] {""}
               *[other] {" "}{ $minutes } min
            }
    }, of which { $briefing } min are for the briefing and { $talk } for the talk afterwards.
paper-booklet-room = The room
    .text = One table is the bank, with room for a queue. Chairs round the walls are homes, and the middle is the street. Set aside a quiet corner.
        The console is the master’s screen in Holdout: it rings the bell and works out fights. Without a laptop, a timer and these pages are enough. { $assistants ->
            [0] You can run this game alone.
            [1] One assistant at the bank will halve the queue.
           *[other] Find { $assistants } assistants if you can: one for the shop, the rest for fights.
        }
paper-contents = The sheets, and what to do with them
paper-part-booklet = Master’s booklet
    .how = Hang the price list, at its end, by the bank. Keep the rest to yourself.
paper-part-rules = Rules
    .how = Keep one copy, and hang up the rest.
paper-part-players = Players
    .how = Two sheets each. Cut the bottom row off the personal file, and fold the file’s last part up along the dashes. Cut out that row and the nine cards of the next sheet. Put it all in one envelope, with the player’s number on it.
paper-part-food = Bank: food
    .how = Cut along the marks, shuffle, and lay face down.
paper-part-lottery = Bank: lottery
    .how = Cut, shuffle, and lay face down in a pile of its own.
paper-part-shop = Bank: shop
    .how = Cut, and lay face up, with like cards together.
paper-part-spares = Bank: spares
    .how = Cut, and keep under the table. These are not for sale.
paper-part-notes = Bank: money
    .how = Cut, and sort by value.
paper-cutting = A player’s two sheets
    .cut = Cut between the marks in the margins, and part the notes under a file along the thin lines. Sheets of cards can be cut as a stack if you keep their order; then check each envelope against “Dealt to you”.
    .fold = Fold along the dashes, with the print inside.
paper-booklet-code = The code of this game
    .text = In Holdout, choose “On paper” under World of Anarchy, then “I have a code”{ $scan ->
            [true] , or scan this square
           *[false] {""}
        }. It opens this game’s console on your laptop or an assistant’s phone, and prints a lost sheet again. Keep it from the players.

## Safety and the briefing

paper-page-briefing = Before the first day
paper-booklet-safety = Keeping it safe
    .text = Nobody touches anybody, blocks their way or snatches a card. A fight is words and dice. Whoever breaks this may not trade or attack until the evening.
        “Stop game!” stops everything, whoever says it and with no reason owed. Stop the clock, and see to that person before you go on. Anyone may rest in the quiet corner, where they cannot be attacked, or leave the game.
        The game is about hunger, robbery and death. Tell the group so beforehand, and offer a job at the bank to anyone who would rather not play. If one person is picked on again and again, stop it: a real quarrel is not part of the game.
        { $family ->
            [true] This kit has the family cards: lemonade and toffee take the place of drink and drugs.
           *[false] This kit names drink and drugs. For children, print it with the family cards, which are the default.
        }
paper-booklet-briefing = Hand out the envelopes, closed, and read this aloud
    .text = The government has fled. Help will come in { $days } { $days ->
            [one] day
           *[other] days
        }. Until then there is no law in this town, only you. Your aim is to be alive when help arrives, and any number of you can win.
        Two rules are real. Nobody touches anybody, and nobody runs. And if you feel bad or see someone who does, call “Stop game!” and we all stop. Let us try it once.
        Open your envelope. { $named ->
            [true] Put on the badge with your number.
           *[false] Write your name on the badge with your number, and put it on.
        } Find your home and your clothes, and keep those two in sight. The rest is your own business: some money, some food, and three things that may be useful.
        Now peek under the fold of your personal file. Your need is something more that you must do to win or to survive. Your trait helps you or hinders you. Both are secret.
        You must eat every evening, by ticking one box on a food card. Miss one supper and you are hungry. Miss two in a row and you are dead. Count your boxes: few of you have enough. Big cards feed two or three people at once, so it pays to have friends.
        I am the bank. I sell food and other things, I buy almost anything but food, and I run a lottery. With each other you may trade as you like. You may form alliances or move in together. If you have knowledge, you can heal people or produce goods.
        You may also take what you want. Say “I attack you”, and both come to me. You each roll two dice and add your weapon, and friends can help. The loser gives up cards and may be wounded, even if the loser started it. Or just threaten someone: they either fight or give you a quarter of their cards.
        { $timed ->
            [true] A day lasts { $day_minutes } minutes.
           *[false] A day lasts until I end it.
        } There are no turns. At the bell, you pay for your home, eat, and fill in your file. Nobody checks, so be honest: you may lie to each other, but not to your file or to me. Then I read the morning’s news.
        The rules are on the wall. Take two minutes with your cards, and ask me anything. Nobody says that you must rob, and nobody says that you must share. This town will be what you make it.

## A day

paper-page-day = The order of a day
paper-booklet-morning = Morning
    .text = Call out the day, and read its event from the table of days. Have everyone do what it says. They roll for themselves, with the next player watching.
        Say: “If a card of yours acts in the morning, use it now.” The bank pays any income.
        { $free_rags ->
            [true] Give rags from the spares to anyone with no clothes.
           *[false] Anyone with no clothes stays in their chair.
        }{ $refugees ->
            [true] {" "}Let the refugees in.
           *[false] {""}
        }
        { $food_runs_out ->
            [true] Shuffle yesterday’s unsold food back into its pile. Turn up as many food cards as the table of days says.
           *[false] Lay all the food face up. It never runs out.
        }
        { $timed ->
            [true] Start the clock: { $day_minutes } minutes.
           *[false] Open the day. End it when the trading has died down.
        }
paper-booklet-daytime = Daytime
    .text = Players act as they please. You serve the queue, fights first. Deals, alliances, moving in, healing and repairs need no master. Call out when one minute is left.
paper-booklet-evening = Evening: ring the bell, and call each step
    .text = “The bank is closed.” Settle the fights that were declared before the bell.
        “Producers, collect your goods.”
        “Pay for your homes.” Owners put the upkeep in the box and take their own change. Paying for several days at once saves small notes.
        “Eat. Tick a food card, and mark your file.” Food may still be shared or sold until this step ends.{ $hunger_sickens ->
            [true] {" "}“A third missed supper in your file? You are ill.”
           *[false] {""}
        }
        “Look under your fold. Does anything there happen tonight?”
        “Who is hungry for the second evening running? Who was gravely wounded yesterday, and still is? Who has been ill for { $illness } evenings, counting this one?” They have died. Note it, pass their cards to their neighbours or the bank, and find them a job.
paper-booklet-shop = The shop
    .text = The bank buys any card that says “The bank pays”, at that price, and lays it in the shop. It does not buy food, knowledge, junk or a broken weapon.
        It sells what lies face up, first come first served. Food costs the “at most” price on its card. All else costs { $times } times what the bank pays, unless the day’s event says otherwise. The price list has both figures.
        On a day when the shop is closed, the bank neither buys nor sells.
paper-booklet-lottery = The lottery
    .text = A ticket costs ${ $ticket }{ $daily_limits ->
            [true] , and each player may buy one a day
           *[false] {""}
        }. The player takes the top card of the lottery pile, and need not show it. Some are junk. If a card or an event allows another draw, the junk goes under the pile. When the pile is gone, so is the lottery.
paper-booklet-production = Production
    .text = The workers show you the knowledge and the equipment that the price list names. One person may know two trades. Starting is free, and nothing is used up.
        Each evening give them the yield from the shop, or pay them the bank’s price for it. They share it as they agree.
        The first { $full_days } evenings after a start or a repair yield in full. Then come two thirds, one third and nothing, rounded to the nearest card. Closing and starting afresh is no repair: the count of days goes on. A production stops if it loses a worker or its equipment.
paper-booklet-dry = If the bank runs short
    .text = If the food pile is low, rub out the ticks on used-up cards and put them back. If you owe a yield, rags, a ration or money, fill in a blank card or note, and initial it. Goods that have sold out are not replaced.

## Fights

paper-page-fights = Fights, threats and raids
paper-booklet-fight = A fight. The console does steps 3 to 5, and knows the traits
    .text = Ask who attacks whom, and whether in the street or at the target’s home. The attacker chooses, wherever the two are standing. Someone with no clothes can be attacked only at home.
        Call the helpers. The target’s allies and neighbours must roll; the attacker’s may. Anyone who is both counts as a neighbour. Whoever does not come at once is left out.
        Each fighter shows one weapon and any card or trait that counts, and rolls two dice. Add the bonuses, and take off 2 for a wound or 4 for a grave one. If the bare dice show less than the weapon’s number, tick “broken”: it still counts this time.
        Multiply each helper’s result as in the table below, and add up each side. A defence at home adds the walls once, unless upkeep is owed.
        The difference between the totals gives the share and the wound. Helpers take and lose nothing. A wound on top of a wound is grave.
        Count the cards at stake. If the defenders of a home have lost, add the stored cards of all who live there. The winner picks from those in sight, draws the rest blind, or takes up to ${ $note } for a card.
paper-helpers = A helper’s result
    .ally = Ally
    .neighbour = Neighbour
paper-booklet-example = An example
    .text = On day 3 Ann attacks Boris at home. She rolls 8 and has a +2 bat: 10. Her ally rolls 9, which counts 6.3. That is 16.3. Boris rolls 7, with a +1 knife and +2 walls: 10.
        Ann wins by 6.3, so she takes half and Boris is wounded. He has $130 (two cards), clothes, the knife and three stored cards: seven in all. Ann takes three.
paper-booklet-threat = A threat
    .text = The one who threatens says where the fight would be. If the target gives in, there are no dice and no wound. Count all the target’s cards but knowledge, with the home and the money: a quarter is taken, as in a fight. If the target refuses, the fight is on. In place of cards, work may be demanded for ${ $fee }: treatment, a repair or a production. Nobody can be threatened into an alliance.
paper-booklet-raid = A raid on the bank
    .text = Every member of one alliance must agree and take part, in clothes and with no grave wound.{ $daily_limits ->
            [true] {" "}They may try once a day.
           *[false] {""}
        } Each rolls as in a fight, and counts in full.
        You roll two dice, add the bank’s defence, and multiply by { $odds }. The defence is in the table of days. It adds up the bonuses of the best weapon, clothes and home in the shop. If one is sold, count the next best.
        If the raiders equal or beat that, each takes any one card from the bank, or ${ $note }.{ $bank_alarm ->
            [true] {" "}The defence rises by { $alarm } for good.
           *[false] {""}
        } If not, each hands you all their weapons, and you draw a third of their other cards blind: money and home count, and knowledge does not. Nobody is wounded.

## Rulings, the dead and the end

paper-page-rulings = Disputes, the dead and the end
paper-booklet-disputes = Settling a dispute
    .text = Hear each side for one sentence. A card beats the rules page, and the rules page beats memory. If neither says, have both roll two dice: the higher is right. Rule the same way next time, and do not go back.
        You may look at any card or file. If you find a mistake or a cheat, put it right quietly and go on.
        You take no side, give no advice and make no loans. You cannot be killed, and you kill nobody.
paper-booklet-rulings = Questions that come up
    .text = “They broke their promise!” That is allowed. Only what changes hands at once is safe.
        “I gave it all to a friend.” That works before an attack is declared, and not after. The friend need not give it back.
        “I took it from their pocket.” Real stealing is not part of the game. Give it back.
        “I cannot pay.” An event or a trait takes what money there is, and leaves no debt.
        “Can I refuse a fight?” No. You can only give in to a threat.
        “Can I sell a place at my meal?” Yes, for ${ $meal } at most.
        “Can I sell my home or my clothes?” Yes, and live in a shelter or stay indoors.
        “Whose first-aid kit?” Either the medic’s or the patient’s, and the same goes for tools. Medics may treat themselves.
        “Does my wound heal?” Not by itself. One step of healing turns a grave wound into a light one, or ends a light one.
        “Do bonuses add up?” Those of different cards do. Only the clothes worn, the home lived in and one weapon count.
        “I have two weapons, or two homes.” Choose which you use. The other is stored.
        “Someone has not turned up.” Keep their envelope for a latecomer, who may start any morning. If a need names someone absent, it is met.
paper-booklet-dead = The dead
    .text = Their cards and money go to the killer, or else to their neighbours, or else to the bank. Knowledge goes under the lottery pile. They keep their file and their secrets.
        Never leave them idle. They make good cashiers, dice judges and reporters, who tell you who has fed or joined whom. They must not pass on what they see at the bank.
        { $refugees ->
            [true] Any morning they may come back as refugees, with rags from the spares, no home and, the first time, one ration. They keep their need and trait, and start healthy, but cannot win.
           *[false] In this game nobody comes back.
        }
paper-booklet-end = The end
    .text = Play the evening of day { $days } in full. Then say: “Help has arrived.” The living open their folds, and show that their needs are met. Those who can have won.
paper-booklet-talk = The talk afterwards
    .text = Do not skip it. First leave the roles: everyone takes off the badge, and says their real name and “I am not my character”. Robbers and robbed thank each other for the game.
        Sit in a circle. The console shows what happened, with questions of its own. Talk about choices, and never about who is a bad person.
paper-booklet-questions = Questions for the talk
    .text = How do you feel now?
        When did you first feel unsafe, or safe?
        Who helped you, and what did it cost them?
        What led to the first attack?
        Did anyone starve while others had plenty?
        What did you do that surprised you?
        What rules did the town make for itself?
        Where have you seen this in real life?
        What would you do differently?

## The tables

paper-page-days = The table of days
    .about = Read each event aloud in its morning, and keep the later ones secret. Its bonuses last for that day only. “Food” is how many food cards go on sale. “Prices” is how many times the bank’s own price the shop asks.
    .day = Day
    .none = {""}
    .event = Event
    .food = Food
    .prices = Prices
    .guard = Bank’s defence
paper-page-roster = The players, for your eyes only
    .number = No.
    .name = Name
    .need = Need
    .trait = Trait
    .fate = Died
    .won = Won
    .sheets = Sheets
paper-page-prices = Price list
    .about = In dollars: what the bank pays you, and what the shop asks on a usual day. A lottery ticket costs ${ $ticket }. Only what lies in the shop is on sale. The productions are at the foot of the page.
    .pays = pays
    .asks = asks
