## Words used everywhere

list-and = { $first } and { $last }
less = Less
more = More
close = Close
back = Back
next = Next
done = Done
cancel = Cancel
yes = Yes
on = on
off = off
retry = Try again
delete = Delete
message = Message
dock = Actions
are-you-sure = Are you sure?
copied = Copied.
not-copied = The browser would not copy it. Select the text and copy it by hand.

## Starting

boot-loading = Getting the game ready…
boot-failed = The game could not start. The first start needs a connection and a recent browser. Your saved games are safe.
boot-needs-script = Holdout needs JavaScript.
resuming = Back to your game…
something-broke = Something went wrong in the app. Your game is safe.
page-broke = This screen could not be shown. The game itself is safe.

## Home

tagline = Survival party games. No signal needed.
continue = Continue: { $game }
play = Play
learn = Learn in 5 min
reference = Rules
join = Join a game
invite = Invite friends
install = Add to home screen
offline-ready = Ready for airplane mode
offline-pending = Preparing to work offline…
offline-unavailable = Not saved for offline use yet: stay connected
update-ready = A new version is ready.
update-now = Update
add-to-home-why = Safari erases a site and its saved games after a week without a visit. On the home screen the app stays, and opens with no signal.
add-to-home-share = In Safari, tap Share.
add-to-home-add = Choose “Add to Home Screen”.
add-to-home-open = Open it from there once while you are online. It keeps its own games, apart from Safari’s.

## Setting up

who-plays = Who is playing?
    .about = { $least } to { $most } players
player-number = Player { $number }
player-kind = Player { $number }: a person or a bot
person = Person
bot = Bot
bot-of-level = Bot: { $level }
add-bot = Add a bot
no-room-for-a-bot = Every seat is taken.
bot-names = Ada, Bolt, Cog, Dot, Echo, Fuse, Gizmo, Hex, Ivy, Jinx, Kilo, Lux, Mica, Nova, Otto, Pixel
deal = Deal
rules = Options and house rules
usual-rules = The usual rules
presets = Sets of rulings
table-habits = At this table
organiser-decides = The organiser decides
    .about = Change the rules with no vote, as at a tournament.
pins = A PIN for each player
    .about = On a shared phone, cards show only after their owner’s four digits.
at-random = At random
pick-these = Take these: { $count }
vote = A proposal
vote-how = Anyone may propose a change: tap it, and the majority decides.
vote-on-preset = A proposal: { $preset }
vote-who-is-for = Who is in favour? Votes needed: { $needed }
vote-count = Count: { $ayes } in favour
vote-all = All in favour
vote-carried = Carried, { $ayes } to { $noes }.
vote-lost = No majority, { $ayes } to { $noes }. Nothing changes.

## Playing

menu = Menu
menu-leave = To the home screen
    .about = The game is saved.
take-back = Take the move back
taken-back = The move is taken back.
hide = Hide
cards-hidden = The cards are hidden.
cards-shown = { $name }: your cards are on the screen.
my-cards = Cards
whose-cards = Whose cards?
    .about = Pick the phone up, then tap your own name.
pass-the-phone = Pass the phone to
it-is-me = It’s me: show my cards
others-look-away = Everyone else, look away.
got-it = Got it
pause = Pause
paused = The game is paused.
resume = Resume
rules-in-force = Options in this game
rules-broke = The rules hit an error. The game stays at its last good move.
export-report = Save a report
pin-choose = Choose your PIN
pin-enter = Enter your PIN
pin-typed = { $count } of { $total } digits
pin-forgotten = Forgot the PIN (everyone is told)
erase = Erase
seats = Players
    .about = Hand a seat to a bot or a newcomer, or take it back.
seat = Who plays this seat
seat-here = A person, on this phone
seat-to-bot = Hand it to a bot
seat-to-newcomer = Hand it to a newcomer
seat-hand-over = Hand over
newcomer-name = Their name
on-this-phone = On this phone
on-own-phone = On another phone
phone-is-away = Their phone is out of touch

## The story

story = The story so far
story-earlier = Earlier
story-ruling = ruling
story-table-renamed = { $name } takes over from { $was }.
story-table-seat-to-bot = { $who }: a bot plays from here.
story-table-seat-from-bot = { $who }: a person plays again.
story-table-seat-moved = { $who } now plays on another phone.
story-table-pin-reset = { $who }: the PIN was reset.
story-table-remark = { $who }: “{ $line }”
story-table-paused = The game was paused.
story-table-resumed = The game goes on.
story-table-gap = (A line is missing: the device damaged it.)

## Lessons and the reference

lesson-learner = Newcomer
instruction = What to do
lesson-of = { $number } of { $total }
lesson-follow = In this lesson, make the move that the note at the top asks for.
lesson-press-next = Read the note at the top, then tap Next.
lessons-done = That is all you need. Hints will explain the rest as you play.
search = Search the rules
nothing-found = Nothing found. Try another word.
not-in-force = Not in this game

## After the game

rematch = Rematch
replay = Replay
replay-viewer = Whose eyes
replay-all = Everything revealed
replay-public = As the table saw it
replay-as = As seen by { $name }
replay-back = A step back
replay-on = A step forward
replay-moment = Moment of the game
share = Share the replay
    .about = The link holds the whole game, names included. Nothing is uploaded.
share-link = Send a link

## Saved games

shelf = Saved games
shelf-empty = No games yet. Each one is saved here, move by move.
unknown-match = A saved game
match-on = { $game } · { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
won-by = { $count ->
        [0] Nobody won
       *[other] Won by { $names }
    }
export = Save as a file
    .about = To carry on using another phone. The file holds every secret.
import = Open a game from a file
delete-question = This game will be gone from this device for good.
wins = Wins: { $game }
    .player = Player
    .won = Won
    .played = Played
wins-forget = Clear the history of wins
wins-forget-question = Everyone’s wins go back to zero. The saved games stay.
storage-full = The device is full, so new moves are not being saved. Free some space.
storage-refused = The browser does not let the app save, so new moves will be lost if the page closes.
save-was-repaired = Part of this save was damaged. It has been restored from its spare copy.
opened-in-another-tab = That game is now open in another tab.

## Settings

settings = Settings
language = Language
setting-theme = Appearance
    .auto = Automatic
    .light = Light
    .dark = Dark
setting-pace = Bot speed
    .slow = Slow
    .normal = Normal
    .fast = Fast
setting-sound = Sounds
    .about = Only for what everyone can see.
setting-vibration = Vibration
    .about = When it is your move on a linked phone.
setting-speech = Read the story aloud
    .about = Public events only, in the device’s own voice.
no-voice = This device has no offline English voice.
setting-hints = Hints
    .about = One sentence, the first time a player meets something.
setting-auto-pass = Pass for me when I can do nothing
    .about = On your own phone, after a pause that gives nothing away.
setting-second-thoughts = A moment to change my mind
    .about = On linked phones, a move waits briefly before it is sent.
credits = About Holdout
    .about = Lifeboat is Jeff Siadek’s game. This is an unofficial implementation, with its own words and pictures.
        Icons: game-icons.net, by Lorc, Delapouite and others (CC BY 3.0), and Lucide (ISC).
        Fonts: Nunito, Yeseva One and Russo One (SIL Open Font License).
        It runs on Pyodide and PyScript. Nothing that you type leaves your phones.
version = Version { $version }
link-phones = Link phones
    .about = Everyone holds their own cards. Needs one Wi-Fi or hotspot, no internet.
servers = Playing at a distance
    .about = Your own STUN or TURN servers.
pack = Cards
pack-own = Your own cards
pack-built-in = The built-in cards
