## Meeting

link-phones = Link phones
pair-front = A friend taps “Join a game”, scans this, and holds their screen up to yours.
pair-back = A friend taps “Join a game” and scans this. Then point your back camera at their reply.
pair-paste = Send this code to a friend, who pastes it under “Join a game”. Then paste their reply.
join-scan = Scan the code on the host’s phone, or on any phone that is at the table.
join-face = Hold your screen up to the host’s, a hand’s length away, until the phones chime.
join-show = Now hold this up to the same phone, until it chimes.
join-hold = Keep the screens face to face until the phones chime.
join-send = Send this reply to the same phone, and come back here before they paste it.
join-wait = Linked. The host will let you in.
    .digits = Linked. The host should see these digits, and will let you in.
use-front-camera = Face to face
use-back-camera = Use the back camera
connecting = Linking…
paste = Paste
paste-instead = Paste a code
paste-here = Paste the code here. Other words around it do no harm.
no-camera = There is no camera to use. Have the code sent to you, and paste it.
show-code = Show a code
let-a-friend-in = Let a friend in
host-will-confirm = Linked. The host takes it from here.
has-joined = { $name } is at the table.
is-back = { $name } is back.
has-left = { $name } has left the table.
somebody = Somebody
knock = { $name } wants to join
knock-heard = A request to join
knock-answer = Answer
knock-check = Their phone should show these digits:
knock-seats = Whose cards will that phone hold?
knock-takes-seat = This takes the seat away from the phone that has it now.
knock-admit = Let in
knock-no-seat = Let in with no seat
knock-refuse = Refuse
turned-away-declined = The host has left this phone out of the table.
turned-away-table-is-full = That table has as many phones as it can take.
turned-away-table-is-closed = The host has closed the table.
servers-how = Only for phones on different networks. One server a line; TURN also takes a user name and a password. While this is empty, the app contacts nobody.
servers = Playing at a distance
    .about = Your own STUN or TURN servers.

## The table

the-table = The table
the-host = The host
at-the-table = At the table
your-table = Your table: { $names }
    .unlinked = Your table, not linked now: { $names }
see-table = Open
to-the-table = To the table
your-name = Your name
name-first = What should the table call you? You type it only once.
name-wanted = Type your name to get a place in the game.
name-and-face = Your name and face
face-number = Face { $number }
own-name-too-long = A name can have at most { $limit } characters.
own-name-unseen = The name has characters that cannot be shown.
namesake = There is another { $name } here. You can change your name above.
    .typed = The host has typed “{ $name }” too. If that is someone else, change your name above.
that-is-me = That row is me
public-screen = Public screen
be-screen = Use as a public screen
    .about = It holds nobody’s cards, and shows what everyone may see.
is-a-screen = This is a public screen
open-window = Public screen in a new window
    .about = Drag it to a television.
second-window = A window of this browser
window-waits = Waiting for the window that runs the game.
runs-the-game = Runs the game
phone-status = Own phone
    .here = Own phone
    .elsewhere = Own phone
    .asleep = Own phone, locked
    .lost = Own phone, not linked
dealing = Shuffling together…
waiting-for-deal = Waiting for the deal.
waiting-for-game = The host is choosing a game.
sitting-out = You have no place in this game yet.
match-is-on = A game is on, and you have no seat in it. The host can give you one.
match-is-over = The game is over. The host will set up the next.
match-put-away = The host has put that game away for now.
watch = Watch
watch-result = See how it ended
table-plays = Your table is playing.
table-waits = Your table is waiting for you.
vote-is-on = { $name } proposes a change of rules
vote-open = Vote
vote-aye = For
vote-no = Against
vote-so-far = In favour: { $ayes }. Needed: { $needed }.
phones = Linked phones
    .about = A locked phone comes back by itself. One that has reloaded or changed networks has to meet a linked phone again.
dismiss = Unlink: { $name }
dismiss-question = { $name } leaves the table. Any seat on that phone comes to this one.
seat-to-phone = To another phone: { $name }
go-alone = Go on with one phone
    .about = The table closes, and every seat comes to this phone.
go-alone-question = The other phones are unlinked, and every seat comes to this one.
close-table = Close the table
    .about = Every phone is unlinked.
close-table-question = The other phones are unlinked. Playing on them again takes new meetings.
close-table-first = This closes your table, and unlinks its phones.
leave-table = Leave the table
    .no-copy = This phone has no sealed copy to take over from. That takes at least two guests with seats.
leave-table-question = This phone is unlinked. If it has a seat, that goes to the host’s phone.
leave-table-first = This phone has to leave the table that it is at.
leave-linked = The game stops for everyone until you open it again. The phones stay linked.

## When a link cannot be made

trouble-no-network = One of the phones has no network. Turn Wi-Fi on, even in airplane mode, and join the same network or hotspot.
trouble-different-networks = The phones seem to be on different networks. Join the same Wi-Fi, or a hotspot from an Android phone or from a phone that is not playing.
trouble-isolated = The phones share a network, but it seems to keep its clients apart, as train and hotel Wi-Fi often does. Use a hotspot instead: from an Android phone, or from a phone that is not playing.
trouble-iphone-hotspot = One phone is on an iPhone’s hotspot, and the other is not, or is the iPhone that gives it. That iPhone cannot link to anyone. Take the hotspot from an Android phone or a spare one, or seat the iPhone’s owner at a friend’s phone.
trouble-hidden = A browser is hiding its phone’s address. Allow the camera on both phones, and check that they share a network.
trouble-far-apart = The phones could not reach each other through your servers. Check their addresses and passwords.
trouble-stale = This code has run out.
trouble-broke = The link broke before it was finished.
refusal-not-a-code = That is not a Holdout pairing code.
refusal-code-is-damaged = The code is cut short or changed. Copy all of it again.
refusal-code-is-an-offer = That is an invitation, not a reply. The other phone should tap “Join a game” and scan yours.
refusal-code-is-an-answer = That is a reply meant for another phone. Scan the code under “Link phones”.
refusal-code-is-stale = That reply is to an older code. Have them scan your code again.
refusal-update-this-phone = The other phone has a newer version of Holdout. Update this one, or go on with one phone.
refusal-update-other-phone = The other phone has an older version of Holdout. Update that one, or go on with one phone.
refusal-browser-cannot-link = This browser cannot link phones.
refusal-unknown-phone = That phone is not from this table.
refusal-too-many-messages = The other phone sent far too much, so the link was closed.
refusal-bad-server = Line { $line } is wrong. Write “stun:host” or “turn:host user password”, at most { $limit } lines.

## While playing

sending = Sending your move…
refusal-move-is-on-its-way = Your last move is still on its way.
refusal-host-is-away = There is no link to the host, so nothing was sent.
refusal-rules-broke = The rules hit an error on that move. The host’s phone can save a report.
coming-back = Getting back in touch…
reconnect = Reconnect
what-now = What now?
calling = { $names }: the game is waiting.
    .asleep = { $names }, unlock your { $count ->
            [one] phone
           *[other] phones
        }: the game is waiting.
    .elsewhere = { $names }, come back to the game: it is waiting.
    .lost = The game is waiting for { $names }, whose link is lost.
absent = Waiting for { $name }
absent-meet = Link their phone again
    .about = If it shows “Reconnect”, hold the two phones together.
answer-for = Give the default answer
    .about = For this question only. Everyone is told.
mind-seat = Let a bot mind the seat
    .about = Its owner can take it back at any time.
hand-seat-over = Hand the seat to someone else
seat-is-minded = A bot is playing for you.
reclaim = Take my seat back
lost-links = Not linked: { $names }.
all-lost = This phone has lost its links. Meet one phone of the table, and the rest will follow.
own-links-lost = This phone has lost its links. Meet any phone of the table.
host-is-lost = The host’s phone has lost its links. It has to meet one of you.
host-asleep = { $name }, unlock your phone: it runs the game.
    .nameless = The host’s phone is not answering. Unlock it.
story-table-answered-for = { $who } is away, so the host gave the default answer.
story-table-one-phone = The game goes on with one phone.
story-table-new-host = Another phone has taken over as the host.

## A host that is gone

host-gone = No host
    .about = If the host’s phone is only locked, unlock it and open the app: nothing else is needed.
    .for-good = Is the host’s phone gone for good?
meet-host = It is on, but not linked
    .about = Scan its code, or that of any linked phone.
stand = It is gone: make this phone the host
    .about = Play goes on from the last move, if { $need } of the { $holders } guests agree.
standing = Phones that agree: { $have } of { $need }.
    .about = The others answer on their phones. One that shows no request should tap “Reconnect” and scan your code.
candidate = { $name } offers to be the host.
host-wanted = { $name } is gathering votes to be the host.
another-guest = Another player
consent-question = { $name } offers to be the host. That phone will then hold every secret, as the old one did.
consent = Agree
you-are-the-host = This phone is the host now.
old-host-scanned = That phone is no longer the host.
superseded = The others went on with a new host, and you join them. What was played on this phone is kept as a separate save.
superseded-table = The table has a new host, and you join it as a guest.
a-game-apart = The table went on with another host, so this copy is a separate game on one phone.
refusal-cannot-take-over = Not yet: the host must be gone for twenty seconds.
refusal-copy-will-not-open = The sealed copy did not open. Ask one more player to agree.

## The check at the end

audit-waiting = The host has not sent the record to check yet.
audit-checking = Checking the game…
audit-fair = Checked: the deal was fair, and all that you were shown was true.
audit-true = Checked: all that you were shown was true. You were not linked for the deal.
audit-branched = Checked since the change of host: all was true. Some moves that you saw before it were not carried over.
audit-redealt = All that you were shown was true, but the host started the deal again after seeing your share of it.
audit-rigged = The deal was not the one that the phones agreed on.
audit-untrue = The host’s record does not match what this phone was shown.
audit-other-rules = The host has another version of the rules, so this game cannot be checked.
