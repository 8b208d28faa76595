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

## The story

story = The story so far
story-earlier = Earlier
story-ruling = ruling
story-table-own-rule = The table’s own rule, which the app does not enforce: “{ $text }”
story-table-renamed = { $name } takes over from { $was }.
story-table-seat-to-bot = { $who }: a bot plays from here.
story-table-seat-from-bot = { $who }: a person plays again.
story-table-seat-moved = { $who } now plays on another phone.
    .named = { $who } now plays on { $phone }’s phone.
story-table-left = { $who } has left the table. A bot minds the seat.
story-table-removed = { $who } was removed from the table. A bot minds the seat.
story-table-gone = { $who } is no longer at the table. A bot minds the seat.
seat-changes = Seats that changed hands
    .line = Day { $day }: { $line }
story-table-seat-opened = { $who }: these cards were opened while their player could not be asked.
story-table-exported = The game was saved to a file, with everyone’s secrets in it.
story-table-pin-reset = { $who }: the PIN was reset.
story-table-remark = { $who }: “{ $line }”
story-table-paused = The game was paused.
story-table-resumed = The game goes on.
story-table-gap = (A line is missing: the device damaged it.)

## Scenes

scene = Scene
skip = Skip
summary = The story so far

## Codes

making-code = Making a code…
qr-code = A QR code
copy = Copy
send = Send
