# Short answers, and the words that players ask in. docs/questions.md explains both.

lifeboat-ask-players = How many can play?
    .text = Four to six with the base game, and up to eight with the expansions. More is better, and the club avoids five.
    .asked = minimum and maximum number of players; play with two or three people; there are seven, eight, nine of us; player count; enough people; how many people do we need; could five, six or ten of us play; too many or too few; big group
lifeboat-ask-cast = How are characters dealt with fewer than six players?
    .text = At random. Spare characters are left out, and so are their friend and enemy cards.
    .asked = who plays whom; choose roles; four or five of us, which to remove; can I pick my character
lifeboat-ask-absent = The navigation card names someone who is not playing. What now?
    .text = Nothing: skip that name, and play the rest of the card.
    .asked = character not in the game; absent or missing character on the card; the one named has already drowned
lifeboat-ask-expansions = What do the expansions add, and can we mix them in?
    .text = They add Dr. Harter with cannibalism, Madame Wong with liquid courage, and weather. New characters may replace old ones, and the cards work without them, but up to six players the base cast is best.
    .asked = replace a base character with an expansion one; use Wong or the doctor instead; what is in the add-on
lifeboat-ask-seats = Who sits where, and what are the seat cards for?
    .text = Their row on the table shows the places. From the bow: Lady Lauren, Sir Stephen, the Captain, the First Mate, Madame Wong, Frenchy, Dr. Harter, the Kid.
    .asked = starting seating order; placeholder bench cards; which end is the bow or stern; who sits at the front or back; where do I sit; who is next to whom
lifeboat-ask-best-seat = Why would I want the bow or the stern?
    .text = The bow picks provisions first and acts first. The stern picks last, but steers.
    .asked = which seat is best; why change seats; advantage of sitting at the front or back
lifeboat-ask-setup = What does everyone start with?
    .text = A character, a secret friend, a secret enemy and one closed provision.
    .asked = set up the game; starting hand; how many cards are dealt at the beginning; how to begin
lifeboat-ask-secrets = May I say who my friend and my enemy are?
    .text = Say what you like, true or not. You may never show the cards.
    .asked = tell whom I love or hate; bluff and lie; show or reveal my friend or enemy card; keep it secret; must I help my friend or harm my enemy; does my friend know; is it mutual
lifeboat-ask-both = My friend and my enemy are the same character. What now?
    .text = That stands. If they live you score for a friend, and if they die, for an enemy. Work for whichever pays more.
    .asked = love and hate the same person; both cards match; identical friend and enemy, redeal
lifeboat-ask-short = How do we play a shorter game?
    .text = { $short_game ->
            [true] This is the short game
           *[false] Agree on the short game
        }: everyone starts with one wound, and one gull is already out.
    .asked = quick fast variant; speed up or shorten the game; short on time; faster mode
lifeboat-ask-length = How long does a game take?
    .text = Until the fourth gull. With the real box the club allows two or three hours, and half an hour more for newcomers.
    .asked = playing time; how many rounds or days are there; game length
lifeboat-ask-agree = How do we agree on house rules?
    .text = Before the deal. Anyone may propose an option or a rule of their own, a simple majority decides, and a tie changes nothing. At a tournament the organiser fixes them.
    .asked = vote on variants; change the rules mid-game; argue about the rules; tied vote; we want to change a rule, how to decide; make up our own rule
lifeboat-ask-marks = What do the marks OF, C, HR and IHR mean?
    .text = They are the club’s. OF is a ruling by the designers, numbered as in the club’s list; C a comment; HR a house rule; IHR an important one, which affects play or score; and “?” is unconfirmed.
    .asked = abbreviations and labels; official or house rule; source of a ruling
lifeboat-ask-day = How does a day go?
    .text = { $weather ->
            [true] The weather is turned up, then provisions
           *[false] First, provisions
        } are handed out. Everyone takes one action, bow to stern, and a navigation card ends the day.
    .asked = phases of a round in order; turn structure and sequence; how to play; what comes next; what happens each round; summary of the rules; steps of a day
lifeboat-ask-knocked-out = When do I pass out, and when do I die?
    .text = With as many wounds as your base strength you are unconscious. One more and you are dead. Weapons and drink do not count.
    .asked = how many wounds can I take; hit points, health, lives; knocked out; how much damage kills; wounds equal size; unconscious versus dead; how many hits before I am down; can a fight kill me; when am I dead; how many wounds to die; three wounds at size three, is he alive or dead; what happens at maximum wounds; when is a character out
lifeboat-ask-weaker = Do wounds make me weaker?
    .text = No. You fight at full strength for as long as you are conscious.
    .asked = injured and lose strength; does damage reduce size in a fight; wound penalty; do wounds affect fighting; does a wounded character hit softer
lifeboat-ask-unconscious = What can I do while unconscious?
    .text = Nothing: you do not act, fight, get provisions or use your cards, not even water or a medical kit. Only others can help you.
    .asked = I am knocked out, what now; drink my own water while unconscious; heal myself when passed out; can I fight, row or trade when out cold
lifeboat-ask-coma-thirst = Do the unconscious get thirsty?
    .text = Yes, and they can die of it. They cannot drink by themselves, but others may give them water.
    .asked = thirst while knocked out; die of thirst when passed out
lifeboat-ask-push = How do I throw someone overboard?
    .text = Only by a navigation card: whoever steers picks one on which they fall. Nobody can be pushed, not even a body.
    .asked = push a player out of the boat; dump a corpse or an unconscious person into the sea; drown my enemy; get rid of a body; shove someone off the boat; toss the dead guy overboard
lifeboat-ask-kill = How do I finish off someone unconscious?
    .text = Not by fighting, since they cannot resist. They die of their next wound, such as thirst, or drown if they fall in without the preserver.
    .asked = kill a character; attack or hit someone who is knocked out; murder my enemy
lifeboat-ask-open-closed = How do open and closed cards differ?
    .text = Open cards lie before you for all to see, and wash away if you fall in. Closed ones are secret and stay safe in a fall, but can be taken at random.
    .asked = face up versus face down; cards in hand and on the table; difference between hidden and revealed; what does open mean; what is a closed card
lifeboat-ask-hand-limit = Is there a hand limit?
    .text = There is no limit, on closed cards or open ones. Everyone knows how many closed cards you hold.
    .asked = how many cards can I hold or keep; maximum hand size; hide the number of my cards; hoard items
lifeboat-ask-open-when = Does opening a card take my action?
    .text = Opening a card is free, even on another’s turn{ $one_reveal_per_turn ->
            [true] , but outside fights only once a day
           *[false] { "" }
        }. You may not while the Kid is robbing you, or while a card is demanded of you with no fight.
    .asked = when can I reveal a card; put a card face up on the table; flip a card out of turn; does revealing cost a turn; open cards at any time; is revealing free
lifeboat-ask-open-many = How many cards may I open in a day?
    .text = { $one_reveal_per_turn ->
            [true] One, outside fights. In a fight, as many as you like.
           *[false] As many as you like.
        }
    .asked = reveal two cards in one turn; put several cards face up at once
lifeboat-ask-open-why = Why open a card that I am not using?
    .text = Opening is not using: you can use it later. It proves that you have it{ $kid_steals_open ->
            [true] { "" }
           *[false] , and keeps it from the Kid’s theft
        }; oars, the compass and weapons work only when open.
    .asked = point or benefit of putting cards face up; difference between revealing and playing a card; reveal without using
lifeboat-ask-close = Can I close a card again?
    .text = No. An open card stays open, even with a new owner.
    .asked = take a revealed card back into my hand; hide an item again; turn it back face down; put my knife back in my hand; unreveal
lifeboat-ask-show = May I show a closed card to one player?
    .text = No. Either open it for everyone or show nobody. You may say what you like about it.
    .asked = privately show my hand to a neighbour; let someone peek at my cards in secret; flash a card to just one person; prove that I have water
lifeboat-ask-discard = May I throw a card away?
    .text = Yes, at any time while conscious. You must keep an open card that is being demanded, and your last closed card while it is being demanded or stolen.
    .asked = discard an item; toss a provision overboard so nobody gets it; get rid of chum; destroy a card when being robbed; ditch my money out of spite; drop an unwanted card; toss my jewels into the sea while being mugged
lifeboat-ask-trade = When may we trade or give cards?
    .text = During anyone’s action, for free{ $trade_in_navigation ->
            [true] , and during navigation too
           *[false] { "" }
        }. Not during provisions{ $trade_in_navigation ->
            [true] { "" }
           *[false] { " " }or navigation
        }, nor while a demand or a fight is on.
    .asked = swap or exchange items; gift a card to another player; hand over a provision out of turn; does trading cost an action; can I just give my water or cash away; buy or sell an item; trade while provisions are dealt; trade water for a weapon, two cards for one; swap closed or open cards
lifeboat-ask-trade-night = May we trade during navigation?
    .text = { $trade_in_navigation ->
            [true] Yes, so the helm can be bribed. Only swimmers cannot trade.
           *[false] No, only during the actions. You may still give the thirsty water, or throw the preserver.
        }
    .asked = bribe the navigator; pay the helmsman; swap cards in the evening
lifeboat-ask-trade-fight = May I hand over a weapon during a fight?
    .text = No. From the demand until it is settled, no card changes hands.
    .asked = give or lend a knife to an ally mid-fight; trade during combat; pass a weapon
lifeboat-ask-lend = Can I borrow an oar to row?
    .text = Yes, everyone can in turn: it is a trade and costs no action. But nobody has to give it back.
    .asked = pass the oar around the whole crew; lend my oar; will not return the oar
lifeboat-ask-promise = Are promises binding?
    .text = A trade happens at once and whole, but nothing enforces a promise.
    .asked = promised and lied; break a deal; go back on my word; betray or cheat on an agreement
lifeboat-ask-put-preserver = How do I get the preserver onto someone unconscious?
    .text = Put it on them beforehand, during anyone’s action. Once they are in the water it is too late.
    .asked = throw the life preserver to an unconscious swimmer; give an item to someone knocked out
lifeboat-ask-provisions = How are provisions handed out?
    .text = Whoever is nearest the bow draws a card for everyone conscious, keeps one and passes the rest astern. Each does the same in turn.
    .asked = who picks supplies first; how many cards to draw in the morning; quartermaster draft; get new items; do the unconscious or dead get provisions; who deals; pick one and pass the rest on; a new card every day; the bow is unconscious, who deals
lifeboat-ask-run-out = What if the provisions run out?
    .text = Play on without them: discards are never shuffled back. If there are too few, the stern goes without.
    .asked = supply deck is empty; reshuffle the discard pile; not enough cards for everyone
lifeboat-ask-supplies = What is in the provisions deck?
    .text = { $expanded ->
            [true] With expansions
           *[false] In the base game
        }: { $supplies }.
    .asked = how many water cards, medical kits or oars are there in total; list of all items; contents of the box
lifeboat-ask-order = Who goes first, and does changing seats change the order?
    .text = Bow to stern, as you sat when the actions began. A change of seats alters the order only from tomorrow, but whoever ends the day at the stern steers.
    .asked = turn order; who goes next after a seat swap; whose turn after a fight for a seat; act twice or lose my turn after moving; who starts; moved to the back, do I go again; what order do we play in
lifeboat-ask-revived = Does someone who was just revived get a turn?
    .text = Yes, if their turn has not yet passed. Whoever is unconscious when it comes misses it.
    .asked = healed from unconscious, act this round; woke up, go straight away; skip a turn when knocked out
lifeboat-ask-actions = What can I do on my turn?
    .text = One thing: row, { $friendly_swaps ->
            [true] swap seats,{ " " }
           *[false] { "" }
        }demand a seat or a card, use a special card{ $courage_takes_action ->
            [true] , drink liquid courage
           *[false] { "" }
        } or do nothing. The Kid may also steal.
    .asked = how many actions per turn; one action or two; row and fight in the same turn; list of options; skip my turn, pass, rest; can I do nothing; must I act; row and heal in one turn; what are my choices on my go; what can I do
lifeboat-ask-special = How many special cards may I use in a turn?
    .text = One: the parasol, a signal flare, a medical kit and cannibalism each take the whole action.
    .asked = two medical kits in one turn; parasol and medkit together; which items cost an action
lifeboat-ask-row = How do I row?
    .text = As your action, look at two navigation cards, plus one for each open oar. Put each face down on the pile for the helm, or under the deck. Then take the rowing marker.
    .asked = what does rowing do and why; how many cards does a rower draw; row without an oar
lifeboat-ask-row-keep = Must a rower keep a card?
    .text = Keep all, some or none. You take the rowing marker either way.
    .asked = both cards are bad; discard both when rowing; keep both; rowed and kept nothing; where do rejected cards go; do others see what I kept; put both on the bottom; how many go on the pile
lifeboat-ask-oars = What do one or two oars do?
    .text = Each open oar adds a card when you row: three with one, four with two. In a fight an oar adds { $oar }.
    .asked = do two oars stack; row with two oars; how many navigation cards do I draw with an oar; what is the oar for
lifeboat-ask-swap = How do I change seats?
    .text = { $friendly_swaps ->
            [true] Offer a swap to anyone, or demand their seat
           *[false] Demand anyone’s seat
        }; they need not be next to you. If they agree there is no fight, and only you spend an action.
    .asked = swap places without a fight, by agreement; only with a neighbour or with anyone; take someone’s seat; move to the stern or bow; I want the back seat, to be navigator; kick someone out of their seat; will not give up the seat
lifeboat-ask-rob = How do I take someone’s card?
    .text = As your action, demand a named open card or a random closed one. They either hand it over or fight.
    .asked = rob; mug a player; grab their water or item; how to attack and start a fight; can I refuse a demand; force someone to give me a card; steal if I am not the Kid; whom can I attack; ask for a specific hidden card; how does mugging work
lifeboat-ask-yield = What if I give in without a fight?
    .text = You hand over the seat or the card, and that is all: nobody takes a wound or a marker.
    .asked = agree to hand it over, any fight marker; surrender or yield; do not resist
lifeboat-ask-no-reason = Can I start a fight for no reason?
    .text = No. A fight starts only when a seat or a card is refused{ $cannibalism ->
            [true] , or someone objects to cannibalism
           *[false] { "" }
        }.
    .asked = attack just to hurt someone; beat up or punch a player for fun; what can we fight over; attack him just because I want to
lifeboat-ask-loot = Can I rob someone dead or unconscious?
    .text = Yes. For your action, take one card of theirs or their seat. There is no fight, and nobody may step in.
    .asked = loot a body or corpse; take items from a knocked out player; swap seats with a body; defend the unconscious from a robbery; sit in a dead player’s place; take everything from a body at once; he is out cold, is taking his knife my turn; go through his pockets
lifeboat-ask-belongings = What happens to the cards of someone unconscious or dead?
    .text = In the boat they keep them, though others may take one for an action. If they are lost overboard, every card goes too.
    .asked = do I lose my items when I pass out or die; where do a dead player’s provisions go; who gets the cards after a death
lifeboat-ask-take-preserver = Can the preserver be taken off someone unconscious?
    .text = Yes, and kept. It takes an action, as taking any other card does.
    .asked = put the preserver on a body and another removes it; steal the life ring from someone knocked out
lifeboat-ask-kid = How does the Kid steal?
    .text = He spends his whole action and draws a random closed card{ $kid_steals_open ->
            [true] , or picks an open one
           *[false] { "" }
        }. There is no fight.
    .asked = the Kid’s ability; does stealing take his turn; who can pickpocket; theft versus mugging; the Kid robs me every turn; whom can he steal from
lifeboat-ask-kid-open = Can the Kid steal an open card?
    .text = { $kid_steals_open ->
            [true] Yes, whichever he likes. A closed one he draws at random.
           *[false] No, only a random closed one. He must demand an open one like anyone else, and risk a fight.
        }
    .asked = does the Kid choose what he takes or draw blind; steal a face up item from the table
lifeboat-ask-kid-stop = Can I stop the Kid’s theft?
    .text = You cannot fight, and it is too late to open cards. You may only throw closed ones away, all but the last.
    .asked = protect my cards from the thief; refuse or fight back when the Kid steals; reveal cards in response; the Kid is after my cards, can I hit him
lifeboat-ask-medkit = How does a medical kit work?
    .text = As your action, take one wound off yourself or anyone alive. Then discard the kit, unless you are Dr. Harter.
    .asked = how do I heal; heal another player; how many wounds does first aid remove; recover health; do wounds heal by themselves; use the medkit on myself; does healing take my turn; heal with no wounds
lifeboat-ask-revive = Can someone unconscious or dead be healed?
    .text = The unconscious, yes: another player’s medical kit takes off a wound and they wake. The dead are past help.
    .asked = revive a knocked out player; wake someone up; regain consciousness; resurrect, bring back to life
lifeboat-ask-harter = What does Dr. Harter do?
    .text = He keeps a medical kit after using it, open. Healing still takes his whole action.
    .asked = the doctor’s ability; is his healing a free extra action; reuse the medkit forever
lifeboat-ask-parasol = How does the parasol work?
    .text = Spend an action to raise it: opening the card is not enough. From then on it cancels one thirst each day.
    .asked = does raising the umbrella take an action; shade from the sun; must I open it every day; how many thirsts does it block
lifeboat-ask-parasol-moved = What if a raised parasol is taken, or its owner falls in?
    .text = It stays raised for its new owner. In a fall it washes away before thirst comes, so it is no help that evening.
    .asked = stole the umbrella, raise it again; give the parasol away; overboard with the parasol
lifeboat-ask-flare = How does the flare gun work?
    .text = It has one shot. As your action, signal: turn up three navigation cards and count only the gulls. Or fire it in a fight, for { $flare } strength.
    .asked = use the signal pistol; shoot into the air; do the flare’s cards cause falls or thirst; how many shots; why fire outside a fight; what does the gun do; does a flare bring land closer
lifeboat-ask-flare-gulls = Does a crossed gull count for a flare?
    .text = Yes, it removes a gull. The cards are turned one at a time, and a fourth gull ends the game at once.
    .asked = minus bird from the flare gun; anti-gull when signalling
lifeboat-ask-cannibalism = How does cannibalism work?
    .text = It takes your action and a dead body in the boat. Everyone conscious heals one wound, and the card is discarded.
    .asked = what does the cannibalism card do; eat a corpse; who heals from the meal; how much does it heal; eat a body more than once
lifeboat-ask-eat-whom = Can we eat someone unconscious?
    .text = No, only someone dead, and in the boat. Wait until they die, of thirst perhaps: the drowned cannot be eaten.
    .asked = eat a living or knocked out player; cannibalism on someone lost at sea; kill them to eat them
lifeboat-ask-object = Can I stop cannibalism?
    .text = Yes, by a fight: whoever played it attacks, and the first to object defends. On a tie or a loss there is no meal, and the card is still spent.
    .asked = prevent them eating the body; object to the meal
lifeboat-ask-eaten = What becomes of someone who is eaten?
    .text = Nothing changes: the body keeps its seat and cards, and its treasure scores if it reaches land.
    .asked = items and points of the eaten; remove the body after cannibalism
lifeboat-ask-join = Who may join a fight?
    .text = Anyone conscious, on either side, and it costs no action. Once in, you cannot leave or switch.
    .asked = help or back someone up in a fight; join after I have rowed or had my turn; change sides, back out; gang up; stay neutral; jump into a fight; take part when it is not my turn; how many can be in a fight; switch teams
lifeboat-ask-fight = How is a fight worked out?
    .text = Each side adds up its fighters’ strengths and weapons. The higher total wins, and the defence wins a tie.
    .asked = how does combat work; how to fight; who wins a fight; are there dice; count strength
lifeboat-ask-weapons = May I use several weapons at once?
    .text = Yes, they all add up: { $weapons }.
    .asked = do weapons stack; knife and hook together; two weapons; how much strength does a weapon give; strongest weapon
lifeboat-ask-weapon-when = When do I bring out a weapon?
    .text = Whenever you like: beforehand as a threat, or mid-fight as a surprise.
    .asked = lay out a knife to scare people; reveal a weapon before or during a fight; pull a hidden knife from my hand; does a closed weapon count; whip out a weapon after the fight has started
lifeboat-ask-weapon-must = Must I use an open weapon?
    .text = If you fight, it always counts. Only the flare gun and liquid courage are up to you.
    .asked = choose not to use my knife; throw a fight; do I have to fire; save the flare gun
lifeboat-ask-weapon-spent = Are weapons used up in a fight?
    .text = Weapons stay with their owners, open. Only the flare gun is discarded, if it was fired.
    .asked = single use weapons; do I keep or lose my knife after fighting; reuse; break
lifeboat-ask-fire-first = May I fire the flare gun that we are fighting over?
    .text = Yes, and then nobody gets it. If you have no other card, the winner takes nothing.
    .asked = shoot the gun so the robber cannot have it; my only card was the flare gun
lifeboat-ask-fight-ends = When is a fight over?
    .text = When everyone conscious has passed. Each new ally or card gives everybody another chance.
    .asked = until when can people join or add weapons; last word in a fight; too late to step in; we already counted and he adds a weapon; change my mind after passing
lifeboat-ask-tie = Who wins a tied fight?
    .text = The defence. The attackers each take a wound, and get nothing.
    .asked = equal strength; a draw in combat; same total on both sides; seven against seven, five versus five; attacker and defender are even
lifeboat-ask-losers = What happens to the losers of a fight?
    .text = Everyone on the losing side takes one wound, helpers too. The winners are unhurt, but all take the fight marker.
    .asked = how many wounds for losing; who takes damage in a fight; do allies or the winner get hurt; attacked and lost
lifeboat-ask-tired = How many markers do several fights give?
    .text = One a day, however often you fight. Everyone who took part gets it, winners too.
    .asked = fought twice, two thirsts; fatigue token for a second fight; does a helper get the marker; how many fights a day; what is fatigue; does the defender get a marker
lifeboat-ask-spoils = What does the winner of a fight get?
    .text = An attacker takes the seat or, after demanding a card, any one open card or a random closed one. Defenders and helpers get nothing.
    .asked = won a fight, what can I take; pick a different item than I asked for; loot and reward; how many cards; I beat him, what do I get; does a defender who wins take anything; after winning a fight for a seat, do we swap or shift
lifeboat-ask-layout = Where do markers and fighters go on the table?
    .text = On your seat card: fight at the bottom left, rowing at the bottom right, liquid courage on top. Attackers go above the row of seats with their weapons, and defenders below.
    .asked = where to put fatigue tokens; which corner; table layout
lifeboat-ask-names = What do we call each other?
    .text = The club uses the characters’ names.
    .asked = real names or nicknames; role-play
lifeboat-ask-bargain = May we bargain for help in a fight?
    .text = Yes, even for pay, but cards change hands only afterwards. From a demand until its answer, nobody speaks.{ $talk_limit ->
            [true] { " " }Before attacking you may confer for two minutes, with three people at most.
           *[false] { "" }
        }
    .asked = promise water in return for support; recruit allies, alliance; negotiate before attacking; how long can we talk; silence; time limit and timer; may others talk while the defender decides; persuade people to help
lifeboat-ask-helm = Who steers?
    .text = The conscious character nearest the stern. If they pass out or die, the next one takes over. They need not have rowed.
    .asked = who chooses the navigation card; the navigator is unconscious or dead; who is the helmsman; who decides where we sail; who controls the boat; how to become navigator
lifeboat-ask-choose = How does the helm choose a card?
    .text = They look through the whole pile and play any one card, gull or no gull. The pile is shuffled first, and they must choose from it.
    .asked = does the navigator pick blind or see the cards; must I take the card with a bird; all the cards are bad, draw from the deck instead; know who put which; can the navigator refuse them all; does the helm look at the cards
lifeboat-ask-drift = What if nobody rowed?
    .text = The top card of the deck is played. The same goes if the rowers kept nothing, or nobody is conscious to steer.{ $compass_two_cards ->
            [true] { " " }With the compass, the helm chooses from two.
           *[false] { "" }
        }
    .asked = the navigation pile is empty; no cards to choose from; everyone is unconscious
lifeboat-ask-compass = How does the compass work?
    .text = If whoever steers has it open, the top card of the deck joins the pile before they choose. It costs no action, and works every evening.
    .asked = is the compass reusable or single use; do I need to activate it; compass when not at the stern; what is it for; does the compass give an extra card; does it help when rowing
lifeboat-ask-compass-empty = What does the compass do with an empty pile?
    .text = { $compass_two_cards ->
            [true] It offers the top two cards of the deck to choose from.
           *[false] Nothing: it adds one card, and that card is played.
        }
    .asked = nobody rowed and I have the compass; draw two cards with the compass
lifeboat-ask-course = In what order is a navigation card played?
    .text = First the gull, then those who fall overboard, then thirst.
    .asked = which comes first, thirst or overboard; how to read the navigation card; names at the top and bottom; navigation phase; what does a name on the card mean; do we fall first or drink first
lifeboat-ask-crossed = What does a crossed gull mean?
    .text = It takes one gull away. If there are none yet, nothing happens.
    .asked = crossed out bird; minus gull; remove or lose a seagull
lifeboat-ask-deck = What is in the navigation deck?
    .text = Cards { $expanded ->
            [true] with expansions
           *[false] in the base game
        }: { $courses }. With a gull: { $gulls }, a crossed gull: { $crossed }, a fight: { $fists }, oars: { $rowing }.
    .asked = navigation deck; list of navigation cards; how many gulls are in the deck; check against my box; who falls most often; odds of a bird
lifeboat-ask-fourth = Is the card with the fourth gull played out?
    .text = No. The game ends at once: nobody falls in or gets thirsty, and you score.
    .asked = last bird but the card shows thirst and overboard; the fourth seagull appears
lifeboat-ask-after = Where do navigation cards go afterwards?
    .text = The played card and the rest of the pile go under the deck, gulls too: count those with tokens. The deck is not shuffled.
    .asked = reshuffle the navigation deck; does the gull card go back; unused leftover cards; cards that the navigator did not pick; navigation deck runs out; navigation discard pile
lifeboat-ask-markers-off = When are markers removed?
    .text = At the end of each day, after navigation. Wounds stay.
    .asked = does fatigue carry over to the next round; clear rowing and fight tokens
lifeboat-ask-fall = What happens if I fall overboard?
    .text = You lose your open cards except the preserver, take a wound and climb back. If you are unconscious, even from that wound, you drown without the preserver. Frenchy and the preserver’s wearer are spared the wound.
    .asked = overboard; fell out of the boat, what next; washed into the sea; get back in; damage for falling; went in the water; thrown off the boat; how many wounds for going over; do I die if I fall in; do I lose my seat or turn after going overboard
lifeboat-ask-fall-cards = Which cards do I lose overboard?
    .text = Every open card but the preserver. Closed cards stay, unless you are lost yourself.
    .asked = what washes away; do I keep the cards in my hand; lose items and weapons when falling in; my knife was face up, is it gone; are hidden cards safe
lifeboat-ask-fall-water = Does water help when I fall in?
    .text = No, water only cancels thirst. It is the preserver that spares you the wound.
    .asked = drink water to avoid the overboard wound; how to avoid falling
lifeboat-ask-frenchy = What happens to Frenchy overboard?
    .text = While conscious he takes no wound for falling. He still loses his open cards, and sharks still bite him.
    .asked = Frenchy’s ability; does Frenchy lose his items; is the swimmer immune to sharks; can he drown
lifeboat-ask-drown = When does someone drown?
    .text = When they are in the water unconscious and without the preserver, even if the fall itself knocked them out. Thirst comes later, so water is no help.
    .asked = unconscious and falls overboard; last wound from the fall; one health left and goes in; passed out in the water; fell in on my last life with no preserver; swept over while knocked out
lifeboat-ask-lost = What happens to the cards of the drowned?
    .text = All are lost, closed ones too, and the same goes for a body that falls in. Friend and enemy still score.
    .asked = a corpse is washed overboard; items of someone lost at sea; dead body falls out of the boat
lifeboat-ask-preserver = How does the life preserver work?
    .text = It spares you the wound for falling, and does not wash away. It never wears out, costs no action, and a closed one can be put on in the water.
    .asked = is the life ring single use or reusable; play it from my hand when I fall; what does it do; does it save my cards; is the preserver discarded after use; must it be worn beforehand
lifeboat-ask-throw = Can I throw the preserver to someone overboard?
    .text = Yes, if they are conscious, and they keep it. A swimmer may pass theirs to another too, if they would stay conscious without it.
    .asked = toss the life ring to a friend; rescue someone who fell; do I get it back; both overboard, hand it over
lifeboat-ask-chum = How does chum work?
    .text = Play it, open or closed, while someone is overboard: everyone in the water takes one more wound. The preserver does not stop sharks.
    .asked = when to throw shark bait; whom do sharks bite; does the life ring protect from sharks; shark damage; does chum hurt one swimmer or all; what does the bait do; use it on an enemy who fell
lifeboat-ask-own-chum = What if I fall in with open chum?
    .text = It works by itself and wounds everyone in the water, you too. Closed chum does nothing unless played.
    .asked = overboard holding my own shark bait; triggers automatically
lifeboat-ask-bite-once = Do shark bites add up?
    .text = No. Sharks give one wound in a fall, however much chum there is{ $evil_sharks ->
            [true] { " " }and however many of the lost call them. One caller is enough
           *[false] { "" }
        }.
    .asked = two chum cards at once, do they stack; two drowned players disagree about sharks; two baits, two wounds
lifeboat-ask-chum-first = Which works first, the preserver or chum?
    .text = Whichever is played first. One wound from passing out, you drown if chum comes first, and float unconscious if the preserver does.
    .asked = life ring and shark bait at the same time; order and timing; both the ring and the bait were thrown
lifeboat-ask-spirits = Can the drowned send sharks?
    .text = { $evil_sharks ->
            [true] Yes: just say so at any later fall. So can someone eaten, once the body is lost at sea; a body in the boat cannot.
           *[false] No. That needs the option “Evil sharks”, and a character lost at sea.
        }
    .asked = how does a ghost or spirit summon sharks; evil sharks; eaten and the remains went overboard; revenge of the dead; I drowned, can I still hurt the others; affect the game after death
lifeboat-ask-floating = Does someone unconscious survive in the preserver?
    .text = Yes, if someone conscious is in the boat to haul them in{ $rough_seas_drown ->
            [true] , and there are no rough seas or storm
           *[false] { "" }
        }. Otherwise they are lost, and the preserver too.
    .asked = knocked out and floating in the life ring; nobody to pull me back in; everyone aboard is unconscious; out cold in the preserver while everyone else is overboard too
lifeboat-ask-thirst = What makes me thirsty?
    .text = One thirst each for your name on the card, rowing if it shows oars, fighting if it shows a fist, liquid courage and heat. They add up, to five at most.
    .asked = thirst; who gets thirsty; maximum thirst in a day; how much water if I rowed and fought; does thirst stack; when do I need to drink; several thirsts, several waters; my name is on the card; drink every day
lifeboat-ask-thirst-fight = Does fighting always make me thirsty?
    .text = No, only if the evening’s card shows a fight. Then everyone who fought gets a thirst.
    .asked = we fought, do we get thirst; what does the fist symbol on the navigation card mean; what is the fight marker for
lifeboat-ask-thirst-row = Who gets thirsty if the card shows oars?
    .text = Everyone who rowed today. With no oars on the card, rowing brings no thirst, and steering is not rowing.
    .asked = oar symbol on the navigation card; I rowed, must I drink; what is the rowing marker for; oars are drawn on the card
lifeboat-ask-water = How do I quench a thirst?
    .text = Discard one water for each thirst, open or closed. It costs no action. Water heals no wounds, and cannot be drunk in advance.
    .asked = must water be face up or can it come from my hand; what is the water card for; drink ahead of time; does water heal; does water fix wounds; how many thirsts does one water cancel; how do I drink
lifeboat-ask-give-water = May I give water to someone else?
    .text = Yes, to anyone thirsty, even the unconscious. You must be conscious yourself.
    .asked = share my water; give a drink to someone knocked out; use my water for a friend
lifeboat-ask-refuse-water = Must I drink if I have water?
    .text = Nobody has to drink: you may keep the water and take the wound.
    .asked = refuse to drink when thirsty; save my water for later
lifeboat-ask-no-water = What if I have no water?
    .text = Each thirst that is left becomes a wound. Whoever dies of it stays in the boat with their cards.
    .asked = nothing to drink; cannot drink when thirsty; thirst damage; die of thirst; ran out of water; not enough water; named and have nothing to drink; what if I do not drink
lifeboat-ask-wong = What does Madame Wong do?
    .text = When someone else drinks water, even her gift, she may slake a thirst of her own for free, any number of times. She shares liquid courage once a day. She decides on the spot.
    .asked = Wong’s ability; drink along with others; give water and share it; free drink
lifeboat-ask-wong-last = In what order do we drink with Madame Wong aboard?
    .text = Everyone else first, and she last. After her own water, nobody may drink.
    .asked = several players and Wong are thirsty; who drinks first; drinking sequence
lifeboat-ask-courage = What does liquid courage do?
    .text = It gives 3 strength until navigation, and one thirst that evening. You can take no more wounds than before. You keep the bottle.
    .asked = effect of booze; why drink rum; how long does it last; is the bottle discarded; does it add health; is the bottle single use
lifeboat-ask-courage-once = How much liquid courage may I drink?
    .text = One drink a day each, however many bottles there are.
    .asked = drink booze twice in a turn; do two bottles stack, +6
lifeboat-ask-courage-round = Can a whole side drink from one bottle?
    .text = Not in a fight, where no card changes hands. But it can go round beforehand{ $courage_takes_action ->
            [true] , for an action each
           *[false] { "" }
        }, and Madame Wong drinks along.
    .asked = all allies drink liquid courage from one card for +3; share the booze; pass the bottle
lifeboat-ask-courage-when = Does liquid courage take my action?
    .text = { $courage_takes_action ->
            [true] Yes, all of it, and it cannot be drunk in a fight. The strength still helps you defend, or join a fight.
           *[false] It takes no action. Drink at any moment of the actions, even in a fight, and attack afterwards if you like.
        }
    .asked = when can I drink booze; drink and attack in the same turn; drink mid-fight; only for defence
lifeboat-ask-wong-bottle = Can Madame Wong share an opponent’s liquid courage?
    .text = Yes, anyone’s, but once a day and on the spot. She gets the 3 strength and the thirst.
    .asked = Wong and booze in a fight; Wong on the other side; Madame drinks rum along with an enemy
lifeboat-ask-hangover = Does liquid courage always bring a thirst?
    .text = Yes, even when becalmed, with no navigation card. The one exception is rain.
    .asked = hangover; drank booze, do I need water
lifeboat-ask-weather = How does weather work?
    .text = { $weather ->
            [true] Each
           *[false] It is an expansion, which must be turned on. Then each
        } morning a weather card is turned up, and bends one rule until night. When they run out, shuffle them anew.
    .asked = when to draw a weather card; how long does weather last; the weather deck is empty; what kinds of weather are there; whom does it affect
lifeboat-ask-twice = Can I fall overboard twice in a day?
    .text = Yes: by the card, and then by rough seas or a storm. Each fall stands alone: with no preserver that is 2 wounds, 3 with one chum and 4 with two.
    .asked = two falls in one round; washed over again by the weather; does chum count for both
lifeboat-ask-waves = Does the preserver save the unconscious in a storm?
    .text = { $rough_seas_drown ->
            [true] No: in a storm or rough seas they are lost even in it, and it goes too.
           *[false] Yes, as in any weather, if there is someone to haul them in.
        }
    .asked = knocked out in the life ring in rough seas; heavy waves drown
lifeboat-ask-end = When does the game end?
    .text = On the fourth gull, which means land. Or when everyone is dead, and it is scored the same way.
    .asked = gull; gulls; how many birds do we need; reach the shore, get rescued; what are gulls for; game over; everybody died; one survivor left; what if we all die; when do we land
lifeboat-ask-win = Who wins the game?
    .text = Whoever has most points, even if dead. Equal scores share the win.
    .asked = goal or aim of the game; how to win; tie on points; same final score, tiebreaker; can a dead player win
lifeboat-ask-score = How do we score?
    .text = Add your survival value if you live, your friend’s if they live, your enemy’s base strength if they died, and your treasure.
    .asked = does a drowned enemy count; score; points; count points at the end; what gives victory points; how much for a friend or an enemy; my enemy died; my friend survived or died; my enemy survived; must I kill my enemy myself; points for surviving
lifeboat-ask-dead = Do the dead score?
    .text = Yes, for a living friend and a dead enemy. Treasure counts if the body is still in the boat. They take no more actions{ $evil_sharks ->
            [true] , but the drowned may call sharks
           *[false] { "" }
        }.
    .asked = I died, am I out of the game; points when dead or drowned; what can I do after death; can the dead act or talk; I was killed
lifeboat-ask-coma-score = Does someone unconscious count as a survivor?
    .text = Yes. They and their friends score for survival, and their enemies do not.
    .asked = knocked out when we reach land; friend or enemy is unconscious at the end; points when passed out
lifeboat-ask-narcissist = What if I am my own friend?
    .text = You are a narcissist: if you live, you score your survival twice.
    .asked = narcissist; I love myself; drew my own character as friend
lifeboat-ask-treasure = What is treasure worth?
    .text = Cash is { $cash } a card, paintings { $paintings }, and jewels { $jewels } for one, two or three. The Captain doubles cash, Sir Stephen paintings and Lady Lauren jewels.
    .asked = points for valuables; what is money for; set of jewels; ability of the Captain, Stephen, Lauren; double; how many points for a painting, cash or three jewels; what does Lauren, Stephen or the Captain do
lifeboat-ask-treasure-whose = Whose treasure counts?
    .text = That of everyone still in the boat, even the dead. It need not be open. The drowned have lost theirs.
    .asked = do hidden cash and paintings in my hand score; valuables on a dead body
lifeboat-ask-psychopath = What if I am my own enemy?
    .text = You are a psychopath. You score nothing for surviving, but get the base strength of everyone who died{ $psychopath_counts_drowned ->
            [true] { "" }
           *[false] { " " }and is still in the boat
        }, except you and your friend{ $psychopath_must_survive ->
            [true] , provided that you live
           *[false] { "" }
        }.
    .asked = how does a psychopath score; I hate myself; drew my own character as enemy; got my own hate card; survived as my own enemy
lifeboat-ask-psychopath-drowned = Does a psychopath score for the drowned?
    .text = { $psychopath_counts_drowned ->
            [true] Yes, as for bodies in the boat.
           *[false] No, only for bodies in the boat.
        } Their own death and their friend’s score nothing.
    .asked = psychopath points for those lost at sea; psychopath and a dead friend
lifeboat-ask-psychopath-both = What if I am both my own friend and my own enemy?
    .text = As a narcissistic psychopath you score your survival once, and the dead as any psychopath does.{ $psychopath_must_survive ->
            [true] { " " }If you die, only treasure on a body in the boat is left.
           *[false] { "" }
        }
    .asked = love and hate myself; both cards are me
lifeboat-ask-psychopath-dead = Does a dead psychopath score?
    .text = { $psychopath_must_survive ->
            [true] Not for deaths.
           *[false] Yes, for others’ deaths too.
        } A living friend counts, and so does treasure on a body in the boat.
    .asked = must the psychopath survive; the psychopath died or drowned himself
lifeboat-ask-early = How do we finish early?
    .text = Vote to reach land at the end of the day, and score as usual. Just walking out spoils the game for everyone.
    .asked = no time to finish; a player has to leave and go home; stop or quit the game; it is getting late, wrap up early; end the game sooner
lifeboat-ask-crew = What are the characters’ strengths and survival values?
    .text = Strength and survival: { $crew }.
    .asked = character stats; who is strongest or weakest; what do the numbers on my character card mean; size
lifeboat-ask-abilities = What are the characters’ abilities?
    .text = Lauren, Stephen and the Captain each double one kind of treasure. Frenchy falls in unhurt, the Kid steals, Dr. Harter keeps a medical kit and Madame Wong drinks along. The First Mate is just strong.
    .asked = who can do what; special powers and skills
lifeboat-ask-mate = What does the First Mate do?
    .text = He has no ability, only a strength of { $mate }: that is both his weight in a fight and the wounds that knock him out.
    .asked = the mate’s special skill or power

lifeboat-weak-words = captain mate stephen lauren lady sir
lifeboat-topic-words =
    row rows rowed rowing rower* paddling paddled
    oar oars paddle paddles
    steer* helm* navigator* pilot* driv* rudder tiller sail* captaining coxswain
    boat* lifeboat ship raft aboard
    overboard sea ocean swim* overbord
    fall* fell washed swept tumbl* dunk* plung* slip* topple*
    drown* sink* sank sunk
    unconscious* knocked ko koed coma* faint* blackout incapacitated passed downed unconcious
    push* shove* dump* kick* throw* threw toss* chuck* yeet*
    discard* ditch* dump* destroy* bin trash
    steal* stole* theft* thief* thiev* pickpocket* nick* pinch* swipe* snatch*
    rob robs robbed robbing robber* mug mugs mugg* demand* loot* grab* take takes taking took pocket* strip* shake* extort* yoink*
    trade* trading swap* exchang* barter* switch*
    give* gave giving gift* lend* lent donat* share* sharing pass
    seat* place places spot* position* bench* sit sits sitting
    bow front
    stern back rear aft
    open opens opened opening reveal* flip* expos* faceup visible
    closed hidden hide hiding facedown conceal* secret*
    provision* item* suppl* stuff thing* gear belonging* equipment inventory goods possession*
    thirst* dehydrat* parched
    drink* drank drunk sip* swig* chug*
    courage booze* alcohol* rum whisk* liquor bottle* grog vodka drunk firewater beer wine brandy gin moonshine tipsy hooch
    wound* damage* injur* hurt* hp health hitpoint* harm* life lives hearts dmg
    strength* strong* size power* weaker weak*
    weapon* knife knives hook* gaff* blackjack club cosh armed blade dagger stick bat harpoon
    flare* gun* pistol* signal*
    shoot* shot* fire fires fired firing
    preserver* lifebuoy buoy* lifebelt lifejacket vest float* lifesaver lifering
    chum* bait*
    shark* bite* bitten
    parasol* umbrella* brolly sunshade
    gull* bird* seagull*
    marker* token* fatigue* tired* exhaust* counter*
    symbol* icon* picture* sign
    friend* love* buddy bestie crush pal loved lover
    enem* hate* foe* nemesis rival*
    point* score* scoring vp tally
    treasure* valuable* jewel* gem* diamond* bling gold riches necklace*
    cash money dollar* banknote*
    painting* art artwork*
    cannibal* eat eats eating eaten ate devour*
    body bodies corpse* remains cadaver
    ghost* spirit* haunt*
    summon* call* send*
    kid child boy urchin brat
    frenchy frenchie french*
    mate bosun boatswain
    lauren lady
    stephen steven sir snob
    captain* cap skipper
    wong* madam*
    harter doctor* doc dr
    character* role* hero*
    psycho* maniac sociopath*
    narcis*
    land shore* coast ashore rescue*
    expansion* addon* extension* dlc
    turn turns action* round rounds
    revive* reviving wake* woke* awake* resuscitat* conscious rouse* unko
    join* help* assist* support* interven* ally allies defend* backup side sides
    yield* surrender* concede*
    deck* pile* stack
    navigation nav course*
    weather* rain* storm* fog* gale wind* heat* calm* sunny
lifeboat-idioms =
    pass* out = unconscious
    black* out = unconscious
    knock* out = unconscious
    out cold = unconscious
    life ring = preserver
    life jacket = preserver
    life belt = preserver
    life vest = preserver
    life preserver = preserver
    life saver = preserver
    the ring = preserver
    liquid courage = courage
    in the water = overboard water
    into the water = overboard
    in the drink = overboard
    over board = overboard
    off the boat = overboard
    out of the boat = overboard
    thr?w* away = discard
    get rid = discard
    first mate = mate
    face up = open
    face down = closed
    give in = yield
    give up = yield
    hit points = wounds
    sea gull* = gull
