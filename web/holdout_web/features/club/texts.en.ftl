club-evening = Club evening
    .about = Tick who has come, and the app seats them
    .back = To the evening
club-season = Season
    .about = Standings, and each player’s page
club-table = Our table at the club
    .about = Get the players from the organiser, and send the result back
    .how = Scan your table’s code from the organiser’s phone or from the printed seating. It needs no internet.
    .scan = Scan the table’s code

## An evening

club-who = Who has come?
    .new = A name, or a list
    .add = Add
    .first = Type the names with commas between, or paste a list from your chat. Next time you only tick them.
    .same = The same { $n } as last time
    .others = Not seen lately
club-tab = Evening
    .tables = Tables
    .people = People: { $n }
    .standings = Standings
club-round = Round { $round }
    .open = Round { $round }: unfinished
club-table-number = Table { $number }
club-round-table = Round { $round }, table { $number }
club-state = No result yet
    .in = Finished
club-next = Seat round { $round }
    .sizes = { $tables ->
        [1] { $n } at one table
       *[other] { $n } = { $sizes }
    }
    .tables = { $n } tables
    .question = There is no result yet from { $n ->
        [1] table
       *[other] tables
    } { $tables }. Results can still come in after the next round is seated.
    .yes = Seat them
club-again = Seat this round again
    .question = Everyone gets a new table and character, and the tables will need their new codes.
club-drop = Take this round back
    .question = This round’s seating will be gone. The earlier rounds stay.
club-late = { $name } has no seat in this round.
    .next = { $name } plays from the next round.
club-leaving = { $name } leaves after this game.
    .now = Leaves now
club-move = Move someone
    .to = To table { $number }
    .makes = makes { $n }
    .out = Sits this round out
club-table-changed = Done. A table that has changed needs to scan its code again.
club-ticket = One phone at the table scans this for the players, characters and rules.
club-close = Close the evening
    .about = You get a file with the whole season.
    .question = { $n ->
        [1] One table has
       *[other] { $n } tables have
    } sent no result. Results can still come in afterwards.
    .done = Keep the evening’s file somewhere off this phone. It restores the whole season.
    .file = Save again
    .reopen = Go on with this evening
    .another = Begin another evening
club-tv = Show on a television
club-window = A window for the television
    .about = Drag it there, and double-click it to fill the screen.
club-print = Print
    .seating = Print the seating
    .standings = Print the standings
club-rules = The official rules
    .elsewhere = The club has more rules of its own. Ask the organiser.

## A table

club-play = Play
    .box = Play with the box
    .one = On one phone
    .linked = On linked phones
    .here = Play on this phone
    .score = Count the score
club-me = Which one is you?
    .about = This phone will go by that name. The others join it, and each taps “That row is me”.
club-dealing = Round { $round }, table { $number }: characters as the organiser dealt them.
    .apart = This is another game
club-result = Result
    .how = Show this to the organiser, or send it.
    .show = Result for the organiser
    .correct = Correct
    .gone = This result has been removed.
club-scan = Take a result
    .title = Scan a code
    .how = Point the camera at the code.
    .take = Take
club-taken = { $game }. { $winners }
    .again = { $game }: this result is counted already.
    .older = { $game }: that result has been corrected since. The correction stays.
    .removed = { $game }: its result was removed here.
    .differs = { $game } has another result here. The new one changes it: { $changes }.
    .same-points = the points stay the same
    .yes = Count this one

## The season

club-scoring = A rating is the percentage of tablemates whom you outscore in an average game, with a tie as half and { $n } games at 50 added, so that a lucky game counts for little. Equal ratings are parted by wins, and then by points a game.
club-no-games = No games in these dates yet.
club-decimal = { "." }
club-date = { $day } { $name } { $year }
club-column = Columns
    .place = No.
    .player = Player
    .rating = Rating
    .played = Games
    .wins = Wins
    .points = Points
    .role = Character
    .share = Outscored
club-period = Dates
    .change = Change the dates
    .all = All time
    .year = This year
    .month = This month
    .from = From
    .to = To
    .first = From { $first }
    .last = Until { $last }
    .first-last = { $first } to { $last }
    .evening = Evening, { $date }
    .evenings = One evening
    .only = Only games at club evenings
    .club-only = { $period }, club evenings
club-sheet = Spreadsheet
club-picture = Picture
club-totals = Rating { $rating } · { $n } { $n ->
        [one] game
       *[other] games
    } · { $wins } { $wins ->
        [one] win
       *[other] wins
    }
club-form = Form: % of tablemates outscored
club-ties = { $name }: { $hits } of { $n }
    .friend = Saves
    .friend-about = Their secret friend lived in { $hits } of { $n } { $n ->
        [one] game
       *[other] games
    }.
    .enemy = Sinks
    .enemy-about = Their secret enemy died in { $hits } of { $n } { $n ->
        [one] game
       *[other] games
    }.
club-merge = Merge with another spelling
    .about = Which of these is { $name } too? Their games will be counted under that name, and you can part them again.
    .nobody = Everyone else has sat at a table with { $name }, so they are other people.
    .question = Is { $other } the same person as { $kept }?
    .done = { $other } now counts as { $kept }.
    .part = Count as a separate person
    .parted = { $name } is counted separately again.

club-rename = Change the name
    .label = The right spelling
    .about = Their games stay theirs, and a result with the old spelling still counts for them.
club-totals-only = Enter the totals
    .when = For a table that has counted on paper
    .about = Totals are enough for the standings. They say nothing of whom people save and sink.
club-at-two-tables = { $name } is counted at tables { $tables } in this round. If that is wrong, tap the table and correct the name in its result.
refusal-total-is-missing = Type the points of { $name }, as a whole number.
refusal-club-name-is-known = Someone else is called { $name }. If they are one person, merge the two spellings instead.
refusal-club-table-is-full = That table is full.
refusal-club-table-too-small = A table needs at least { $least } people.
refusal-club-too-many-rounds = An evening has at most { $most } rounds. Close it and begin another.
refusal-club-sat-together = { $other } and { $kept } have played at one table, so they are two people.
refusal-not-a-club-code = There is no table’s code or result here. Such a code begins with HOLDOUT-TABLE or HOLDOUT-RESULT.
refusal-club-code-is-newer = That code is from a newer version of Holdout. Update this one first.
refusal-club-code-is-damaged = { $count ->
        [1] The code
       *[other] Code { $number } of { $count }
    } is cut short or changed. Copy all of it again.
