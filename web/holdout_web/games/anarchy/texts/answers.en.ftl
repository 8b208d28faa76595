# Short answers, and the words that players ask in. docs/questions.md explains both.

anarchy-ask-aim = How do I win?
    .text = Be alive when day { $days } ends, with your need met if you have one. Any number can win.
    .asked = goal or aim of the game; who wins; what am I supposed to do; several winners; are there points; survive; what is the point; can everybody win
anarchy-ask-length = How long is the game?
    .text = It ends with day { $days }. { $timed ->
            [true] A day lasts { $day_minutes } min, or until everyone has gone to bed.
           *[false] There is no clock: a day ends when everyone has gone to bed.
        }
    .asked = how many minutes is a day; how many days or rounds; when does the game end; playing time; timer; end the day early; how long must we last
anarchy-ask-players = How many can play?
    .text = From 4 to { $most }, not counting a game master.
    .asked = minimum and maximum number of players; play with three people or a whole class
anarchy-ask-deal = What do I start with?
    .text = Three cards each of money or valuables, food and useful things, plus clothes, a home, a need and a trait. The bank keeps the rest.
    .asked = starting hand; how many cards are dealt; money and food at the beginning; set up
anarchy-ask-useful = What kinds of resources and useful things are there?
    .text = Money and valuables, food, clothes, homes, and useful things: weapons, comforts and knowledge. Comforts give bonuses or are needed for work, and junk does nothing.
    .asked = types of cards; what are comforts for; blank empty card
anarchy-ask-show = Which of my cards can others see?
    .text = Your home and clothes, a weapon once fought with, and knowledge once used. Show the rest if you wish, to one player or to all.
    .asked = must I show my cards; what is face up or public; hide my food and money; look at another player’s hand; can everyone see how much money I have; keep my weapon a secret; do I have to reveal what I have
anarchy-ask-need = What is a need?
    .text = An extra condition. Some wound you if not fed in time, and without others a survivor does not win. It may be blank.
    .asked = did not meet my need; personal secret goal; addiction, craving; survived but did not win; must I fulfil my needs; what if I miss my bottle or dose; my needs card says a bottle; what does my needs card mean
anarchy-ask-trait = What is a trait, and is it secret?
    .text = A hidden quality that helps or hinders you; it may be blank. Traits and needs are revealed at the end, and cannot change hands.
    .asked = hidden trait or perk; tell or show my need; swap my trait
anarchy-ask-events = When do events happen?
    .text = Each dawn but the first. An event affects the whole town.
    .asked = event card; whom does it affect; is there an event on day one; what happens in the morning; avoid an event; who draws the event
anarchy-ask-turns = Whose turn is it?
    .text = There are no turns: all day, anyone may trade, talk, work or attack whenever they like.
    .asked = turn order; who goes first; how many actions a day; what can I do during the day; how to play; wait for my turn; does everyone play at the same time
anarchy-ask-evening = What happens in the evening?
    .text = In order: unfinished fights, production, upkeep, supper, needs, wounds and illness, deaths.
    .asked = end of the day; what happens at night; sequence at dusk; which comes first; when are food and rent deducted; pay first or eat first
anarchy-ask-orders = Do I have to tap to eat and pay?
    .text = No. Each evening you eat and pay by standing order, if you have the means.
    .asked = forgot to eat; is food eaten automatically; missed a tap
anarchy-ask-sell = What can I sell to the bank?
    .text = Anything but food and knowledge, at the price on the card.
    .asked = sell an item to the game master; how to earn or get money; starting price; sell a weapon, clothes or a home to the shop; what does it pay; make money; I am broke; cash in something I do not want; what does the bank give for gold
anarchy-ask-valuables = What are money and valuables for?
    .text = For food and goods, upkeep and services. Sell valuables to the bank at the price on the card, or pay a player with them.
    .asked = what to do with gold, silver, platinum, jewellery; use valuables as money
anarchy-ask-notes = How is money counted when a share of cards is taken?
    .text = Each $100, or part of it, is one card.
    .asked = how much cash do I lose when robbed; does money count as cards
anarchy-ask-trade = How do I trade with other players?
    .text = On any terms: one offers and the other agrees. Anything but knowledge can change hands, even as a gift. Only food has a price limit.
    .asked = barter and swap; give or gift an item; buy from a player; sell to someone at my own price; pay with food, a weapon or a house; just give a friend cash; swap my house for food
anarchy-ask-promise = Are promises binding?
    .text = A trade happens at once and whole, but nobody enforces a promise or a loan.
    .asked = promised and cheated; can I lie; scam on a deal; lend or borrow money; break an agreement; took my money and did not deliver; undo a deal
anarchy-ask-eat = How is food used?
    .text = You eat every day. A card holds one to six days, and each supper crosses one off.
    .asked = how much food do I need a day; how often must I eat; how long does a food card last; the number on the food; mark off meals; does food spoil; must I eat every single day; when is food deducted; what do the days on a food card mean
anarchy-ask-share = How many can eat from one card?
    .text = Half its printed days, and at least one: rusks or tins feed one, the fridge three. { $mark_per_eater ->
            [true] Each eater crosses off a day.
           *[false] One day crossed off feeds them all.
        }
    .asked = share food; feed a friend; eat together; invite a guest to supper; split a meal; three of us eat from the fridge, how many days go; have someone over for dinner; is one card enough for two
anarchy-ask-short = Who eats first when a household is short of food?
    .text = { $neediest_eat_first ->
            [true] Those who would otherwise die, and a card’s owner before the others.
           *[false] Whoever lays the table, and they do so in turn.
        } Guests come after neighbours.
    .asked = not enough food for all housemates; who gets the last meal
anarchy-ask-hunger = What if I do not eat?
    .text = You can last one day, but die on the evening of a second in a row.{ $hunger_sickens ->
            [true] { " " }Every third hungry day of the game makes you ill.
           *[false] { "" }
        }
    .asked = how long can I survive without food; ran out of food; starve to death; nothing to eat; skip a meal; starved yesterday and ate today, does it reset; two days with no food
anarchy-ask-fast = Can I eat every other day?
    .text = { $hunger_sickens ->
            [true] You can, but every third hungry day brings an illness, which kills unless treated.
           *[false] Yes. Only two hungry days in a row kill.
        }
    .asked = save food by fasting on alternate days; ill from hunger
anarchy-ask-food-price = How much does food cost?
    .text = The bank sells it at the ceiling price on the card: from about ${ $cheapest } to ${ $dearest } for a day’s food. Nobody may charge more.
    .asked = price of food; sell food to a player for more; maximum price, cap; overcharge; jack up the price of food; name my own price for food
anarchy-ask-find-food = Where do I get food?
    .text = Buy it from the bank, trade for it, get invited to supper or take it. { $food_runs_out ->
            [true] The shop gets only a little each dawn, and can sell out.
           *[false] The bank never runs out.
        }
    .asked = buy groceries; find more food; the shop has sold out of food; the shop is empty
anarchy-ask-sell-food = Will the bank buy food?
    .text = No. You can sell it only to a player, and for no more than its ceiling price.
    .asked = sell spare food to the game master; sell food back to the shop
anarchy-ask-clothes = What are clothes for?
    .text = Without them you cannot leave home. The dearest also carry bonuses.
    .asked = what do expensive clothes give; does my outfit matter; armour bonus
anarchy-ask-naked = What if I have no clothes?
    .text = You stay in, and deal only with allies and neighbours: no shop, no lottery, no attacks on outsiders. { $free_rags ->
            [true] At dawn you find rags.
           *[false] Only your own people can clothe you.
        }
    .asked = I am naked; stripped, clothes were taken; sold my only outfit; go outside and talk; they took my clothes; trade with nothing on
anarchy-ask-home = What does a home give me?
    .text = Walls, which add to its defence, and room for neighbours. You pay its upkeep each evening.
    .asked = what is a house for; home defence bonus; how do homes differ; numbers on the home card
anarchy-ask-upkeep = What if I do not pay my upkeep?
    .text = The debt grows, and the walls do not count until it is paid. { $evictions ->
            [true] After three unpaid days the bank takes the home.
           *[false] You keep the home.
        }
    .asked = cannot afford the rent; when is upkeep due; evicted for debt; how much is the rent; cannot pay for my house; behind on the rent; owe for my home
anarchy-ask-homeless = What if I have no home?
    .text = You live in a shelter: free, with no walls, and room for one.
    .asked = homeless; sold or lost my house; nowhere to live; sleep on the street
anarchy-ask-stored = How does attacking a home differ from attacking a person?
    .text = In the street only money, clothes and the weapon in hand are at stake. Food, valuables and other things are at home, where the walls help the defender.
    .asked = where is my stuff stored; what do I carry with me; how to steal someone’s food; break into or burgle a house; mug in the street; mugged outside, do they get my gold and food; what is kept at home; get at someone’s stash; raid a player’s home
anarchy-ask-knowledge = What does knowledge do?
    .text = Medicine, chemistry and mechanics let you treat, repair and produce, given the equipment. Business and weapons knowledge are bonuses.
    .asked = what are skills and professions for; what can a chemist, mechanic or medic do
anarchy-ask-teach = Can knowledge be sold or taken?
    .text = No, it never changes hands, even at death. You can sell your work, and win new knowledge in the lottery.
    .asked = give knowledge to someone, teach; buy, steal or learn a skill; can they take my medical or chemistry knowledge; lose a skill
anarchy-ask-attack = How does a fight work?
    .text = Both roll two dice and add their weapon’s bonus, and a defender at home adds the walls. The higher total wins.
    .asked = how to attack or rob a player; combat; how many dice do I roll; who wins a fight; unarmed, bare hands, no weapon; how to defend; what is added to the dice; does my house help when I attack; can I run away or refuse a fight; whom may I attack
anarchy-ask-tie = What happens in a tied fight?
    .text = Nothing: nobody is hurt, and nothing is taken. A weapon may still break.
    .asked = equal totals; a draw; we rolled the same; both got the same number
anarchy-ask-how-often = How often may I attack?
    .text = { $daily_limits ->
            [true] Any number of different players. Attacks and threats on one player in a day, by you and your people together: at most { $attacks_per_pair }.
           *[false] As often as you like, and anyone.
        }
    .asked = how many attacks per day; attack the same person again or twice; attack limit; keep hitting the same player all day
anarchy-ask-weapon = What does a weapon do, and may I use two?
    .text = Its bonus is added to your roll, in attack and in defence. Only the one in your hand counts.
    .asked = several weapons at once; do bonuses stack; does a weapon work when defending
anarchy-ask-breaks = When does a weapon break?
    .text = When your two dice add up to less than its breaking point. Its bonus still counts in that fight.
    .asked = what is durability; my knife broke; low roll; ruined weapon; second number on a weapon
anarchy-ask-helpers = How do allies and neighbours help in a fight?
    .text = Each rolls and adds their weapon. An ally’s result counts ×0.7 and a neighbour’s ×0.9; someone who is both counts as a neighbour.
    .asked = multiplier; group fight, gang up on one; attack together; add up a team’s rolls; three against one, how to count; how much does an ally add
anarchy-ask-must-help = Must I fight for an ally?
    .text = In defence against outsiders, yes, and it happens by itself. Whether to join their attack is up to you.
    .asked = refuse to defend; stay out of a neighbour’s fight; my ally is attacked
anarchy-ask-spoils = What does the winner of a fight get?
    .text = It depends on the margin. Under 3, a quarter of what is at stake; from 3, half, and the loser is wounded; from 7, everything, and the wound is grave.{ $mercy ->
            [true] { " " }On days 1 and 2, at most half and a light wound.
           *[false] { "" }
        }
    .asked = what does the loser lose; I lost a fight; how many cards can I take; loot; combat table, difference in rolls; attacked and lost; I won, what do I take; won by five; when do I get wounded
anarchy-ask-pick = Does the winner choose what to take?
    .text = Open cards are picked, and hidden ones drawn blind. A share rounds down, to at least one card. Knowledge is never taken.
    .asked = which cards after winning; random or my choice; rounding the loot
anarchy-ask-kill = Can I kill another player?
    .text = Yes, if they were already wounded and you win by 11 or more{ $mercy ->
            [true] , but not on days 1 and 2
           *[false] { "" }
        }. A grave wound kills too, unless treated.
    .asked = how to kill or finish someone off; can I die in a fight; murder; what margin kills; what does it take to kill; kill in one hit
anarchy-ask-first-days = May I attack on the first days?
    .text = Yes. { $mercy ->
            [true] But on days 1 and 2 a fight costs at most half, and a light wound.
           *[false] And it all counts in full from day one.
        }
    .asked = fight on day one; grace period, mercy; truce at the start
anarchy-ask-betray = May I attack an ally or a neighbour?
    .text = Yes. Walls do not count, and each of the others joins either side or stays out.
    .asked = betray my alliance; fight within the group; rob my housemate; backstab a teammate; do walls count against my own people; turn on my own group
anarchy-ask-threat = How does a threat work?
    .text = Whoever is threatened either fights or gives up a quarter of their cards, rounded down but at least one. Knowledge does not count.
    .asked = I am being threatened; intimidate, extort; surrender and pay to avoid a fight; how much do I hand over; threat versus attack; refuse; call the bluff of a threat; get cards without fighting
anarchy-ask-force = Can I force someone to work for me?
    .text = Yes, by a threat: they use their knowledge or fight. You must pay $5 for the work.
    .asked = make a medic heal or a mechanic repair; use another’s skill by force; slave; what do I pay under threat; will not do the job, pressure him; how much is a threatened specialist paid
anarchy-ask-force-ally = Can I threaten someone into an alliance?
    .text = No, joining is voluntary. You may pay someone to join, though.
    .asked = force someone to join; bribe or buy an ally
anarchy-ask-raid = How do we rob the bank?
    .text = As a whole alliance, with everyone’s consent. Your rolls and weapons must total at least four times the bank’s. Then each of you takes any one card from it.
    .asked = raid, heist; attack the bank or shop alone; what do we get for the robbery; what do we need to roll; how many cards do we get out of the bank; hit the bank solo; how many people for a raid
anarchy-ask-raid-lost = What if a raid on the bank fails?
    .text = Each raider loses every weapon and a third of the rest. The bank neither wounds nor kills.
    .asked = failed robbery; lost to the bank; penalty and risk
anarchy-ask-guard = How strong is the bank, and how often may we raid it?
    .text = It rolls two dice and adds the best weapon, clothes and home that it holds.{ $bank_alarm ->
            [true] { " " }Each successful raid adds 2.
           *[false] { "" }
        } You may raid { $daily_limits ->
            [true] once a day
           *[false] as often as you like
        }.
    .asked = the bank’s defence and guards; raid again
anarchy-ask-wound = What does a wound do?
    .text = It takes 2 off every roll. A second makes it grave: 4 off, no attacking or work, and death on the next day’s evening unless treated.
    .asked = I am injured; serious grave wound; wound penalty; how many wounds kill; does it heal by itself; health; can I fight or work while hurt
anarchy-ask-illness = What if I fall ill?
    .text = Find a medic with a first-aid kit, and one medicine. Otherwise the illness kills on the evening of its third day.
    .asked = how to cure a disease; how long until sickness kills; where does illness come from; do I need pills; infected; is medicine used up; how long do I live when sick
anarchy-ask-heal = How is a wound treated?
    .text = It takes a medic and a first-aid kit, theirs or yours. A wound heals one step a day, and the kit is not used up. Medics may treat themselves.
    .asked = who can heal; heal myself; is the kit single use; see a doctor; remove a wound, patch up
anarchy-ask-kit-alone = Is a kit or a medicine any use without a medic?
    .text = No. Nor is medical knowledge without a kit.
    .asked = heal without the skill; a doctor with no first-aid kit; take medicine on my own
anarchy-ask-fee = What does treatment cost?
    .text = Whatever the medic asks. Allies are treated for free, and under threat it is $5.
    .asked = pay the doctor; charge a fee for healing
anarchy-ask-dead = What can I do once I am dead?
    .text = You can no longer win. { $dead_vote ->
            [true] You vote on tomorrow’s event.{ " " }
           *[false] { "" }
        }{ $refugees ->
            [true] At any dawn you may come back in rags.
           *[false] You cannot come back.
        }
    .asked = I died, am I out of the game; respawn, return, start again; what do ghosts do; refugee; I was killed, am I out for good; what happens after death
anarchy-ask-estate = Who gets a dead player’s things?
    .text = The killer, or else the neighbours, or else the bank. Knowledge is not inherited.
    .asked = inheritance; where do cards and money go after a death; loot a body
anarchy-ask-late = Can someone join late?
    .text = { $refugees ->
            [true] Yes, at dawn: with rags, a shelter and one ration.
           *[false] No, nobody enters the town after the deal.
        }
    .asked = latecomer; add a new player mid-game; arrive after the start; a friend showed up on day five; can one more play
anarchy-ask-silent = What if a player does not answer a threat?
    .text = { $timed ->
            [true] The question waits 30 seconds from when it is seen, and 75 at most. Then they give in.
           *[false] With no clock, the question waits for as long as it takes.
        }
    .asked = no response, away from the phone; time limit to reply
anarchy-ask-alliance = What does an alliance give?
    .text = Allies must defend each other, and treat, repair and produce for each other for free. They share things only if they wish.
    .asked = why team up; are resources shared in an alliance; must I share with allies; duties of a team; what is an alliance; benefit of allies
anarchy-ask-ally = How do I join an alliance, and how big can it be?
    .text = Propose it or accept an invitation; every member must agree. You can be in one alliance, of { $any_alliance ->
            [true] any size
           *[false] at most { $alliance_limit }
        }.
    .asked = form or make a team; maximum alliance size; be in two alliances; admit a new member; how many people can be in a gang
anarchy-ask-leave = How do I leave an alliance, or expel someone?
    .text = Leave whenever you like, except during a fight. More than half of the others can vote a member out.
    .asked = quit or break up the team; kick out an ally
anarchy-ask-neighbours = How do we move in together, and why?
    .text = Agree to it, if the home has room. Money and stores become common, you defend together, and the spare home can be sold.
    .asked = live together; become neighbours or roommates; share a house; how many fit in one home; what about the second house; two of us live in one house; who pays for a shared home; benefit of living with someone; what are neighbours
anarchy-ask-common = Can a neighbour spend my things?
    .text = Yes, money and stores are common, and they see them. What you wear and hold stays yours, as do knowledge, need and trait.
    .asked = my roommate ate my food; shared property; takes without asking; can my housemate sell my gold or use my money
anarchy-ask-part = How do neighbours part?
    .text = A lodger may move out, and the owner may turn lodgers out, except during a fight. Each takes what is left of their own.
    .asked = kick out a roommate; leave a shared house; split our things
anarchy-ask-ally-or-neighbour = How does a neighbour differ from an ally?
    .text = Neighbours live together, pool what they have and count ×0.9 in a fight. Allies share only if they wish, and count ×0.7.
    .asked = difference between an alliance and housemates
anarchy-ask-works = What can we produce, and what does it take?
    .text = { $works }
    .asked = start a production; brew moonshine, alcohol still; make drugs, lab; forge knives and axes; make medicine; crafting; daily output; what are glassware and tools for; what do I need for moonshine; cook drugs; start making goods; how many doses, bottles or knives per day; how does production work
anarchy-ask-crew = Who works a production, and who gets the yield?
    .text = { $small_crews ->
            [true] One or two people
           *[false] Any number of people
        }; one may fill two roles, but works in only one production. The yield comes each evening, and goes to whoever they agree.
    .asked = produce alone; run two productions at once; I am both chemist and mechanic; split the output
anarchy-ask-goods = What are a production’s goods for?
    .text = Sell them to the bank or to players. Some people’s needs call for them.
    .asked = what to do with bottles and doses; what are alcohol and drugs for
anarchy-ask-repair = How is a production repaired?
    .text = Every third day it needs a mechanic with tools: for an agreed fee, free among allies, or $5 under threat. Otherwise its yield drops by a third each day.
    .asked = the still broke down; what if we skip maintenance; how often and what does repair cost; wear, lower output; who fixes the still, forge or lab; why is it producing less
anarchy-ask-stops = When does a production stop?
    .text = When it loses a specialist or its equipment, or when its crew closes it.
    .asked = the chemist or mechanic died or left; my partner is dead; tools were stolen; shut down or quit; our chemist was killed, what about the lab
anarchy-ask-mend = Can a broken weapon be mended?
    .text = Yes, by a mechanic with tools, for an agreed fee, or free for an ally.
    .asked = repair a weapon; who can fix my knife or gun; get a broken weapon working again; what does mending cost
anarchy-ask-shop = What does the bank sell, and at what price?
    .text = The shelf changes each dawn. Goods cost about twice what the bank pays and never less, so selling back makes no profit.
    .asked = how to buy a weapon, clothes, a house or a kit; shop prices; what is in stock; buy from the game master; resell; what is for sale; why so expensive; haggle with the bank
anarchy-ask-master = What does the game master do?
    .text = Deals, buys and sells, settles disputes and guards the bank. They neither kill nor can be killed. { $human_master ->
            [true] Here it is a person, who sees everything.
           *[false] Here the app does it all.
        }
    .asked = do we need a host; attack or kill the game master; who settles an argument; play without a GM
anarchy-ask-human = What can a human game master do?
    .text = { $human_master ->
            [true] They have
           *[false] Add one before the deal. They have
        } no character, see everything, set prices, choose the event, stop the clock and move cards to settle a dispute. Everyone is told.
    .asked = a person or teacher runs the game; pause; change prices; real dice; a player with no phone
anarchy-ask-lottery = How does the lottery work?
    .text = For $100 you draw one useful thing from the bank: a weapon, a comfort, knowledge or junk. You may play { $daily_limits ->
            [true] once a day
           *[false] as often as you like
        }.
    .asked = ticket price; what can I win; how many tickets; draw a random card, gamble; drew a blank, refund

anarchy-topic-words =
    food* ration* grub groceries meal* provision* supplies bread tin tins cans canned rusk* fridge noodle* potato* snack* crackers
    eat eats eating eaten ate supper dinner feed* fed
    hunger* hungry starv* fasting famine
    money cash dollar* bucks coin* funds currency broke
    valuable* gold silver platinum jewel* treasure*
    price* cost* worth charge* expensive cheap* fee*
    pay* paid afford*
    buy* bought purchas*
    sell* sold pawn* resell* flog* offload* hock*
    trade* trading swap* exchang* barter* deal deals
    give* gave giving gift* donat* transfer*
    bank* shop* store market* vendor
    master gm dm host moderator referee facilitator
    home homes house houses housing flat apartment* shelter* base dwelling place bunker* mansion* garage* tent* dacha crib hideout
    upkeep rent* bills maintenance mortgage debt* owe owes arrears
    cloth* outfit* dress* wear* rags shirt* pants armour armor jacket* suit coat* gown vest
    naked nude undressed stripped
    weapon* gun* knife knives pistol* axe* hatchet* rifle* bat armed unarmed shotgun* crowbar* sabre* sword* crossbow* chainsaw* blade*
    break* broke* durab* ruin* snap* shatter* jam* busted bust wreck* destroy*
    repair* fix* mend* maintain* maintenance
    dice die roll* throw* threw
    rob robs robbed robbing robber* mug mugs mugg* steal* stole* loot* burgl* plunder* theft jump* ambush*
    raid* heist* storm*
    threat* intimidat* extort* blackmail* bully* scare* menac* pressure* shakedown tribute
    force* forcing coerc* compel* enslav* slave*
    ally allies allied allian* team* gang* group* faction* clan* coalition* crew squad* party pact* teammate*
    neighbo* roommate* housemate* flatmate* roomie* lodger* cohabit*
    expel* kick* evict* boot* banish*
    leave leaving quit* exit* abandon* ditch* bail*
    wound* injur* hurt* damage* bleed*
    ill illness* sick* disease* infect* flu plague
    medic medics doctor* doc medical nurse healer*
    medicine* pill* meds medication* antibiotic*
    knowledge skill* profession* expertise training specialist*
    produc* craft* factor* manufactur* workshop* business* lab labs pharmacy output yield* cook*
    still moonshine booze alcohol* bottle* brew* distil* vodka liquor
    drug* dose* narcotic* meth dope
    forge* smith*
    lotter* lotto ticket* raffle* gambl*
    needs addict* craving* quest* mission* objective*
    trait* perk* quirk* personality
    event* news
    item* stuff thing* resource* belonging* goods possession* inventory property stash* stores stockpile* hoard*
    blank* junk empty trash useless
    evening* night* dusk tonight
    dawn morning* sunrise
    respawn* resurrect* reviv* rejoin* return*
    late latecomer* later
    defen* protect*
    help* assist* support*
    betray* backstab* cheat* scam*
    chemist*
    mechanic* engineer* handyman
anarchy-idioms =
    game master = master
    give in = surrender
    give up = surrender
    move* in = neighbours
    moving in = neighbours
    liv* together = neighbours
    team* up = alliance
    come back = return
    my need = needs
    a need = needs
    need card = needs
    get rid = remove
