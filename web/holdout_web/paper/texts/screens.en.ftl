## Preparing a kit

on-paper = On paper
paper-prepare = On paper
    .about = Print cards, personal files and a master’s booklet for a room of people with real dice. Then run the game from a laptop, with no internet.
paper-continue = Back to the console
paper-who = Who plays
paper-heads = Or just how many, not counting you
paper-names = Paste the names, from a chat or a spreadsheet
    .example = Ann, Boris, Chen…
    .found = { $n } players: { $names }.
paper-all-rules = All the options
paper-option-timed = With no clock, you end each day yourself.
paper-own-cards = Use our own cards
paper-kit = The kit: { $n } sheets
    .how = Print in black and white, at 100% scale, with no headers or footers. Thick paper keeps the cards from showing through. Sheet 1 says what to do with the rest.
paper-size = Paper size
    .a4 = A4
    .letter = Letter
paper-backs = Backs on the cards
    .about = Choose two-sided printing, flipped on the long edge.
paper-some-sheets = Print only some sheets
paper-one-sheet = A lost sheet’s number
    .print = Print it
    .where = The booklet’s list of players gives the numbers of each one’s sheets.
paper-print = Print { $n } sheets
    .both = on both sides
    .barred = Print
paper-open-console = Open the console
paper-deal-again = Deal again
paper-dealt-again = The cards and the events have been dealt again.
paper-not-as-printed = This is no longer the kit that you printed.
    .back = Bring it back
paper-code = I have a code
    .about = The code on the first page of the master’s booklet
    .assist = I am an assistant
    .master = I am the master
paper-replace-game = The console has another game in it. Its notes will be lost.
refusal-bad-paper-code = That is not a booklet’s code. Check each digit: it is at the foot of the first page.
refusal-paper-code-is-newer = A newer version of the app made this kit. Update the app first.
refusal-paper-code-needs-pack = This kit has a group’s own cards. Load the same file of cards on this device first.
refusal-no-such-sheet = Give a sheet’s number, from 1 to { $most }. It is at the top of each sheet.
refusal-count-is-missing = { $who }: both figures are needed, as whole numbers. Write 0 for nothing.

## The console

paper-console = Master’s console
paper-assistant = Assistant
paper-day-of = Day { $day } of { $days }
paper-phase =
    .before = Getting ready
    .morning = Morning
    .day = Daytime
    .paused = Paused
    .evening = Evening
    .over = The game is over
paper-clock =
    .dawn = Begin day { $day }
    .morning = Start the clock
    .day = Pause
    .paused = Go on
    .longer = +1 min
    .bell = Ring the bell
    .end = End the game, and talk
paper-before = Open the projector’s window, hand out the envelopes, and read the briefing from your booklet. If someone has not come, tap their number.
paper-not-begun = The first day has not begun yet.
paper-dying = Dying of wounds tonight, unless treated: { $who }.
paper-estate = { $who }: the cards and money go to { $killed ->
        [true] the killer.
       *[false] the neighbours, or else to the bank.
    } Knowledge goes under the lottery pile.
paper-event =
    .today = Today
    .tomorrow = Tomorrow, for your eyes only
paper-bank =
    .food = Food cards
    .prices = Shop prices
    .lottery = Lottery
    .guard = Bank’s defence
paper-prices =
    .card = Card
    .pays = Bank pays
    .asks = Shop asks
paper-people = The town
    .about = Tap someone to note a death, a wound or a good deed.
    .assisting = Your notes stay on this phone. Tell the master of each fight and death.
paper-alive = Alive: { $n } of { $of }
paper-state = { $life ->
        [dead] Dead
        [late] Not in the game
       *[alive] { $wounds ->
                [0] Unhurt
                [1] Wounded
               *[other] Grave
            }
    }
paper-projector = Projector
    .how = Drag the new window to the projector, and double-click it to fill the screen.
    .here = Show the projector’s picture here
    .here-about = For a laptop whose projector copies its screen.
paper-bell = Sound the bell
paper-end-early = End the game early
    .confirm = End the game now, and go on to the talk? First have the living show that their needs are met: those who can have won.
paper-news =
    .killed = Murder! The town buries { $who }.
    .died = The town mourns { $who }.
    .bank_robbed = Bank cleaned out! No comment from { $who }.
    .bank_held = The bank’s guards see off { $who }.
    .gravely_wounded = A medic is wanted, and quickly, for { $who }.
    .arrived = Back in town, in rags: { $who }.
    .fought = Violence in our streets! Starring { $who }.
    .allied = New alliances for { $who }. Lock your doors!
    .fed = Kindness is not dead! Ask { $who }.

## Notes

paper-log = Your notes
    .all = Earlier notes
paper-take-back = Take back: { $what }
    .confirm = Take this back? { $what }
    .done = Taken back: { $what }
paper-slip =
    .dawn = Day { $day } begins.
    .dusk = The bell is rung.
    .end = The game ends.
    .count = Everyone’s means are counted.
    .fight = { $who } attacks { $whom }.
    .gave_in = { $whom } gives in to { $who }.
    .raid = A raid on the bank by { $who }.
    .died = { $cause ->
            [hunger] { $who } starves.
            [illness] { $who } dies of illness.
            [wounds] { $who } dies of wounds.
           *[killed] { $by } kills { $who }.
        }
    .wounds = { $who } is { $wounds ->
            [0] unhurt
            [1] wounded
           *[other] gravely wounded
        }.
    .returned = { $who } comes into town.
    .away = { $who } is out of the game.
    .fed = { $who } feeds { $whom }.
    .gave = { $who } gives { $whom } a present.
    .healed = { $who } treats { $whom }.
    .traded = { $who } trades with { $whom }.
    .allied = { $who } allies with { $whom }.
    .housed = { $who } takes { $whom } in.
paper-person =
    .secrets = Need and trait
    .dead = Returns as a refugee
    .late = Joins the game
    .away = Has not come, or has left the game
paper-deed = For the talk afterwards
    .fed = Fed…
    .gave = Gave something to…
    .healed = Treated…
    .traded = Traded with…
    .allied = Allied with…
    .housed = Took in…
paper-cause = Has died
    .hunger = Of hunger
    .illness = Of illness
    .wounds = Of wounds
    .killed = Killed by…
paper-other =
    .fed = Whom did { $who } feed?
    .gave = Who got a present from { $who }?
    .healed = Whom did { $who } treat?
    .traded = With whom did { $who } trade?
    .allied = With whom did { $who } ally?
    .housed = Whom did { $who } take in?
    .killed = Who killed { $who }?
paper-count = Count everyone’s means
    .why = Optional. The talk can then show how unequal the town grew.
    .how = Each player adds up their money and the prices on their cards, and counts their empty food boxes. Count once near the end, or on several evenings.
    .who = Player
    .worth = Worth, $
    .food = Days of food

## Fights

paper-entry =
    .fight = Fight
    .threat = Threat
    .raid = Raid
paper-pick =
    .fight = { $helper ->
            [true] Who helps?
           *[false] { $side ->
                    [attack] Who attacks?
                   *[defence] Who is attacked?
                }
        }
    .threat = { $side ->
            [attack] Who threatens?
           *[defence] Who is threatened?
        }
    .raid = { $helper ->
            [true] Who else is raiding?
           *[false] Who leads the raid?
        }
paper-threat = { $who } threatens { $whom }. What is the answer?
    .fights = Fights
    .gives-in = Gives in
paper-side =
    .attack = Attack
    .defence = Defence
paper-keys =
    .dice = Two dice
    .bare = bare hands
    .cards = Other cards
    .helper = Helper
    .raider = Raider
    .drop = Not this person
paper-place = Where
    .street = in the street
    .home = at home, walls +{ $n }
    .friends = at home, against an ally or neighbour
paper-settle = Settle it
    .waiting = Dice needed: { $who }
paper-verdict =
    .won = { $who } wins by { $margin }
    .tie = A tie: nothing is taken
    .gave-in = { $who } gives in
    .cracked = The bank is cracked
    .held = The bank holds
    .harm = { $hurt ->
            [false] { $who } takes no wound.
           *[true] { $wounds ->
                    [1] { $who } is wounded: −2 to rolls.
                   *[other] { $who } is gravely wounded, and needs a medic.
                }
        }
    .may-kill = The winner may kill, and take everything.
    .kill = Kills
    .broken = Broken: { $cards }.
    .takes = { $who } takes { $share }{ $plain ->
            [true] .
           *[false] , and { $extra } for cards and traits.
        } At stake: { $stake ->
            [person] the loser’s money, clothes and weapon in hand
            [home] the loser’s money, clothes and weapon, and all that is stored in the home
           *[all] every card but knowledge, the home included
        }. Each ${ $note } or part of it is one card.
    .shares = So many cards at stake, and under that so many taken:
    .loot = Each raider takes any one card from the bank, or ${ $note }. Its defence is now +{ $guard }.
    .forfeit = Each raider loses all their weapons, and a third of their other cards but knowledge, drawn blind. Each ${ $note } or part of it is one card.
    .correct = Correct it
