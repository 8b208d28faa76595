lifeboat-chapter-start = Setting out
lifeboat-chapter-hands = Cards in hand
lifeboat-chapter-actions = Actions
lifeboat-chapter-fights = Fights
lifeboat-chapter-navigation = Navigation
lifeboat-chapter-overboard = Overboard
lifeboat-chapter-thirst = Thirst
lifeboat-chapter-courage = Liquid courage
lifeboat-chapter-weather = Weather
lifeboat-chapter-end = The end and the score
lifeboat-chapter-people = Characters
lifeboat-chapter-cards = Provisions
lifeboat-chapter-markers = Markers
lifeboat-chapter-skies = Weather cards
lifeboat-chapter-courses = Navigation cards

lifeboat-source-p = Printed rules
lifeboat-source-of = Official ruling ({ $mark })
lifeboat-source-faq = FAQ
lifeboat-source-c = Club’s comment (C)
lifeboat-source-hr = House rule (HR)
lifeboat-source-ihr = Important house rule (IHR)
lifeboat-source-u = Unconfirmed ruling (?)
lifeboat-source-d = Our decision

lifeboat-navigation-deck = Navigation deck: { $set ->
       *[base] base game
        [cannibalism] Cannibalism
        [liquid_courage] Liquid courage
    }
    .about = Cards: { $count }. To check your box, sort its cards by who falls overboard. The numbers are ours.
    .base = This is the Russian edition. In others, 13 spares the Kid its thirst, and 19 names the Captain, the Mate, Frenchy and the Kid. We know 15 only from players’ notes.
    .liquid-courage = We know 30 only from players’ notes.
lifeboat-navigation-card = Overboard: { $names }
    .gull = { $gull ->
            [1] Gull
            [-1] Crossed gull
           *[0] { "" }
        }
    .thirst = Thirst: { $names }
    .spared = { $names } but { $spared }
    .signs = Symbols: { $names }
    .all = everyone
    .nobody = nobody
    .drinkers = all who drank liquid courage
    .fight = fight
    .oars = oars

lifeboat-rule-option = Option “{ $name }”{ $state ->
        [on] , on in this game
        [off] , off in this game
       *[any] { "" }
    }: { $about }

lifeboat-rule-01 = Who is in the boat
    .text = Four to eight people play, each as one character, dealt at random. Up to six come from the base game; with seven or eight, the expansions’ characters join the draw. The table may pick the characters instead. A name on a navigation card means nothing if that character is not playing.
lifeboat-rule-02 = Seats
    .text = From the bow: Lady Lauren, Sir Stephen, the Captain, the First Mate, Madame Wong, Frenchy, Dr. Harter, the Kid. The bow picks provisions first; the stern steers.
lifeboat-rule-03 = Friends and enemies
    .text = You start with a secret friend, a secret enemy and one closed provision. Friend and enemy can be one person, and either can be you. Say whatever you like about them, but never show them.
lifeboat-rule-04 = The short game
    .text = To shorten the voyage, hand out one wound each and one gull before the first day.
lifeboat-rule-05 = Agreeing the rules
    .text = Settle the options before the deal. Anyone may propose one and a majority carries it; a tie leaves things as they were. An organiser may fix them instead.
lifeboat-rule-06 = A day
    .text = Every day runs the same way: weather if you play with it, then provisions, one action each, and navigation.
lifeboat-rule-07 = Wounds
    .text = Each character has a base strength, without weapons or drink, which the printed rules call size. When your wounds equal it you are unconscious; one more and you are dead. Wounds never make you weaker. The unconscious cannot act or use their cards, yet still get thirsty. Nobody can push a body out: only navigation does that.
    .words = faint fainted knocked pass out hurt injury die death health
lifeboat-rule-10 = Open and closed cards
    .text = An open card lies where all can see it. Closed cards are your secret, though everyone knows how many you have. There is no limit to either.
lifeboat-rule-11 = Opening a card
    .text = While conscious you may open cards whenever you like, for free and without using them. You may not once the Kid has picked you, or while a card is being demanded of you, except in the fight itself. An open card stays open, and a closed one is never shown in private.
lifeboat-rule-12 = Throwing cards away
    .text = While conscious you may throw away any of your cards; a closed one goes unseen. You must keep the open card that is being demanded, and your last closed card while one is being demanded or stolen, even if you open it in the fight. After yielding or losing, throw nothing away until the winner has taken a card.
lifeboat-rule-13 = Gifts and trades
    .text = Cards may change hands during anyone’s action, for free, but not during provisions, from a demand until it is settled, or with a swimmer. Each side puts down its own cards and the swap happens when both agree. Open cards stay open; closed ones stay face down until then, whatever is said of them. No promise is binding.
    .words = exchange borrow lend bribe
lifeboat-rule-14 = Helping the unconscious
    .text = During anyone’s action you may put a life preserver on someone unconscious. Apart from that and a drink of water, they cannot be given anything.
lifeboat-rule-15 = Provisions
    .text = The conscious character nearest the bow draws a card for everyone conscious, keeps one and hands the rest astern. If there are too few, the stern goes without. Discards never come back, so the provisions do run out.
lifeboat-rule-20 = Turn order
    .text = Everyone takes one action, from the bow to the stern, in the order they sat when the actions began. If you are unconscious when your turn comes you miss it; if you are revived before then, you take it.
lifeboat-rule-21 = Actions
    .text = On your turn do one thing: row,{ $friendly_swaps ->
           *[true] { " " }swap seats,
            [false] { "" }
        } demand a seat or a card, use the parasol, flare gun, medical kit or cannibalism, steal if you are the Kid, or rest.
lifeboat-rule-22 = Rowing
    .text = Look at two navigation cards, plus one for each oar you have open. Put those you like face down on the pile and the rest under the deck. Everyone sees how many you kept, and you take the rowing marker even if you kept none.
    .words = rower
lifeboat-rule-23 = Demands, and swapping seats
    .text = Demand anyone’s seat, one of their open cards, or a closed card at random. If they yield, nobody takes a marker. If they refuse, you fight. A fight always needs such a reason. { $friendly_swaps ->
           *[true] You may instead offer anyone conscious a swap of seats, once each in a turn. A yes takes your action and not theirs; after a no there is no fight, and you still have your action.
            [false] In this game seats change hands in no other way.
        }
    .words = rob robbery mug attack change
lifeboat-rule-24 = Robbing the helpless
    .text = The unconscious and the dead cannot refuse, and nobody may stand up for them. Taking their seat or one card, the life preserver included, still uses your action.
    .words = loot
lifeboat-rule-25 = The Kid’s theft
    .text = As his action the Kid may take a closed card at random, and there is no fight. A conscious victim may first throw closed cards away, all but the last. He can also make demands like anyone else.
    .words = stole pickpocket
lifeboat-rule-26 = Using a medical kit
    .text = As your action, take one wound off anyone alive, yourself or someone unconscious included, and discard the kit. Dr. Harter keeps it, open, but it is still his whole action.
    .words = cure
lifeboat-rule-27 = Raising the parasol
    .text = Opening the card is not enough: raising the parasol takes an action. Then it cancels one thirst a day for whoever holds it, conscious or not, and stays up when it changes hands.
lifeboat-rule-28 = A signal flare
    .text = As your action, discard the flare gun and turn up three navigation cards, one by one. Only their gulls and crossed gulls count. The cards go under the deck.
lifeboat-rule-29 = Eating the dead
    .text = It takes your action and a dead body in the boat. The first to object defends in a fight against you. If nobody objects, or you win, everyone still conscious heals a wound. The card is spent either way, and the body keeps its seat and cards.
lifeboat-rule-30 = Taking sides
    .text = Anyone conscious may join either side, and it costs no action. Once in, you cannot leave or switch.
    .words = fight brawl help
lifeboat-rule-31 = Strength
    .text = Add up each side’s base strengths and weapons; one fighter may use several. Open weapons always count, and closed ones may be opened mid-fight. The flare gun and liquid courage count only if you choose. Only the flare gun is used up.
lifeboat-rule-32 = When a fight ends
    .text = It ends when everyone conscious has passed and nothing has changed since. Any new ally or card gives everybody another chance.
lifeboat-rule-33 = Who wins a fight
    .text = The stronger side wins, and a tie goes to the defence. Each of the losers takes one wound.
    .words = fight
lifeboat-rule-34 = Tired from fighting
    .text = All who fought, winners too, take the fight marker. A second fight that day adds nothing.
lifeboat-rule-35 = The spoils
    .text = A winning attacker takes the seat, or if the demand was for a card, any open card or a random closed one, chosen after the fight. If the defender’s only card was the flare gun and it was fired, there is nothing to take.
lifeboat-rule-36 = Reading the boat
    .text = Attackers stand above the seats and defenders below, with their weapons. The fight marker is at a character’s bottom left, rowing at the bottom right, liquid courage on top. Call each other by your characters’ names.
lifeboat-rule-37 = Silence
    .text = Nobody speaks between a demand and its answer. Bargaining for allies starts once the fight is on.
lifeboat-rule-40 = Steering
    .text = The conscious character nearest the stern looks through the shuffled pile and must play one card from it, any one. If the pile is empty or nobody is conscious, the top card of the deck is played.
    .words = helmsman course
lifeboat-rule-41 = Steering by compass
    .text = If whoever steers has the compass open before choosing, the top card of the deck is added to the pile. With an empty pile that card is the only choice.
lifeboat-rule-42 = A navigation card
    .text = First the gull, then those who fall overboard, then thirst. A crossed gull sends one gull away, if there is any.
lifeboat-rule-43 = The fourth gull
    .text = The fourth gull means land, and the game stops that instant: nobody else falls in or gets thirsty, and a flare turns up no more cards.
lifeboat-rule-44 = Nightfall
    .text = The played card and the rest of the pile go under the deck, which is never reshuffled. All markers are cleared.
lifeboat-rule-50 = Falling in
    .text = Whoever falls in loses every open card but the life preserver, and takes a wound. A preserver spares that wound, and so does being Frenchy, if he is conscious. Water is no help.
    .words = fell swim swimmer
lifeboat-rule-51 = Drowning
    .text = Anyone unconscious in the water without a life preserver drowns, even if it was this fall that knocked them out. Those who die in the water, and bodies that fall in, are lost with all their cards.
    .words = sink sank
lifeboat-rule-52 = Throwing the preserver
    .text = A conscious swimmer may put on a closed preserver, or catch one from the boat and keep it. A swimmer who would stay conscious without it may pass it to another, but in one fall it never goes back. The unconscious cannot catch it. It never wears out.
lifeboat-rule-53 = Sharks
    .text = Chum, open or closed, gives everyone in the water a wound, Frenchy and a preserver’s wearer too. Open chum that falls in with its owner works by itself. However much chum there is, the sharks bite once in a fall.
lifeboat-rule-54 = Preserver or chum first
    .text = They work in the order they are played. One wound from passing out, you drown if the chum comes first, and float unconscious if the preserver does. Thrown chum bites at once; the fall’s own wound, and chum that fell in, wait until everyone has passed.
lifeboat-rule-55 = Evil sharks
    .text = Once your character is lost at sea, eaten or not, you may call the sharks at any later fall, just as chum does. A body in the boat cannot.
lifeboat-rule-56 = Nobody to haul you in
    .text = If you float unconscious and there is nobody conscious in the boat once the other swimmers are back, you are lost, and the preserver with you.
lifeboat-rule-60 = What makes you thirsty
    .text = One thirst each for: your name on the card, rowing if it shows oars, fighting if it shows a fist, liquid courage, and the weather. That is five at the very most.
lifeboat-rule-61 = Drinking water
    .text = One water, open or closed, cancels one thirst. Anyone conscious may give one to anyone thirsty, even the unconscious. You never have to drink, and cannot without a thirst.
lifeboat-rule-62 = Unslaked thirst
    .text = Each thirst that is left becomes a wound. Whoever dies of it stays in the boat, cards and all.
lifeboat-rule-63 = Madame Wong and water
    .text = Whenever someone else drinks a water, even one that she gave, a conscious Madame Wong may have its effect too. She decides on the spot. Her own water comes last, and after that nobody else may drink.
lifeboat-rule-65 = A swig of courage
    .text = Once a day you may drink from an open bottle: 3 more strength until navigation, and a thirst that evening. You can take no more wounds than before. The bottle stays, so it can go round.
lifeboat-rule-66 = When to drink
    .text = At any moment of the actions, in the middle of a fight too.
lifeboat-rule-67 = Madame Wong and the bottle
    .text = When anyone drinks courage, friend or foe, she may drink along, once a day, deciding on the spot. She gets the strength and the thirst.
lifeboat-rule-68 = The morning after
    .text = Liquid courage brings its thirst even on a day with no navigation card. Only rain prevents it.
lifeboat-rule-70 = The day’s weather
    .text = A weather card is turned up each morning and holds until night. When they run out, they are shuffled anew.
lifeboat-rule-71 = Falling in twice
    .text = The weather can throw you in again after the card has. Each fall stands alone, and chum counts for just one: two falls cost 3 wounds with one chum, 4 with two.
lifeboat-rule-72 = Heavy seas
    .text = In rough seas or a storm, someone unconscious in the water is lost even in the life preserver, which goes too.
lifeboat-rule-80 = The end
    .text = The game ends with the fourth gull, or when everyone is dead. Either way the highest score wins, and equal scores share the win.
lifeboat-rule-81 = Points for lives and deaths
    .text = Score your survival value if you are alive, conscious or not; your friend’s if they are alive; and your enemy’s base strength if they are dead or lost. If you are your own friend, you score survival twice. Friend and enemy count even if you died.
lifeboat-rule-82 = Treasure
    .text = Open or closed, it scores for everyone still in the boat, dead or alive. Lady Lauren doubles jewels, Sir Stephen paintings, and the Captain cash.
lifeboat-rule-83 = The psychopath
    .text = If you are your own enemy, your own life and death score nothing. Instead you score the base strength of everyone who died, except yourself and your friend. A living friend still scores, even if that is you.
lifeboat-rule-84 = A dead psychopath
    .text = A psychopath who died scores for no deaths. A living friend still counts, and so does treasure on a body in the boat.
lifeboat-rule-85 = Landing early
    .text = If time is short, the table may vote to reach land at the end of the day, and score as usual. It is in the menu.
