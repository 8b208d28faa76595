## Pairing

pair-show = On your friend’s phone: open Holdout, tap “Join a game” and scan this.
pair-next = Next: scan their reply
pair-scan = Their phone now shows a code. Point your camera at it.
pair-show-again = Show my code again
join-scan = Scan the code that the host, or anyone already in the game, shows under “Link phones”.
join-show = Now show this code to the same phone.
join-scan-again = Scan again
join-wait = Linked. The host sees the same digits and will let you in.
your-name = Your name (none for a public screen)
connecting = Linking…
paste-instead = Paste a code
paste-here = Paste the code here. Other words around it do no harm.
no-camera = There is no camera to use. Have the code sent to you, and paste it.
show-code = Show a code to scan
let-a-friend-in = Let a friend in
host-will-confirm = Linked. The host takes it from here.
phone-is-back = They are back in their seat.
knock = { $name } wants to join
knock-answer = Answer
knock-check = Their phone should show these digits:
knock-seats = Whose cards will it hold?
knock-new-player = New player: { $name }
knock-admit = Let in
knock-admit-screen = Let in as a public screen
knock-refuse = Refuse
turned-away-declined = The host’s phone has left this one out of the game.
turned-away-table-is-full = That table has as many phones as it can take.
public-screen = Public screen
own-phone = Own phone
dealing = Shuffling together…
waiting-for-deal = You are in. Waiting for the deal.
servers-how = Only for phones on different networks. One server a line; TURN also takes a user name and a password. While this is empty, the app contacts nobody.
link-phones = Link phones
    .about = Everyone holds their own cards. Needs one Wi-Fi or hotspot, no internet.
servers = Playing at a distance
    .about = Your own STUN or TURN servers.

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
phones = Linked phones
    .about = A phone that dropped out comes back by itself if it can. If not, it scans a code again: yours, or any linked friend’s.
in-touch = In touch
out-of-touch = Out of touch: { $names }
reconnect = Reconnect
dismiss = Unlink: { $name }
seat-to-phone = To another phone: { $name }
go-alone = Go on with one phone
    .about = Every seat comes to this phone.
go-alone-question = The other phones are unlinked, and every seat comes to this one.
go-alone-held = Most phones are out of touch. If they have chosen a new host, this makes a separate game from theirs.
leave-linked = Leaving breaks the link to the other phones. Coming back takes a new scan.
host-is-away = No link to the host.
refusal-host-is-away = There is no link to the host, so the move was not sent.
refusal-rules-broke = The rules hit an error on that move. The host’s phone can save a report.
story-table-one-phone = The game goes on with one phone.
story-table-new-host = Another phone has taken over as the host.

## A host that is gone

host-gone = Host gone?
    .about = If the host’s phone is gone for good, one of you can take over from the last move. It takes { $need } of the { $holders } guests’ phones to agree.
host-wanted = A new host is being chosen.
stand = Make this phone the host
standing = Agreed so far: { $have } of { $need }. The others tap “Host gone?” on their phones. One that shows no request should scan your code.
another-guest = Another player
consent-question = { $name } offers to be the host. That phone will then hold every secret, as the old one did.
consent = Agree
consented = Agreed. { $name } is waiting for the others.
you-are-the-host = This phone is the host now. Give the old host’s seat to someone under Players.
old-host-scanned = That phone is no longer the host.
superseded = The others went on with a new host. Scan their code to take your seat again.
refusal-cannot-take-over = Not yet: the host must be gone for twenty seconds.
refusal-copy-will-not-open = The sealed copy did not open. Ask one more player to agree.

## The check at the end

audit-waiting = The host has not sent the record to check yet.
audit-checking = Checking the game…
audit-fair = Checked: the deal was fair, and all that you were shown was true.
audit-true = Checked: all that you were shown was true. You were not linked for the deal.
audit-redealt = All that you were shown was true, but the host started the deal again after seeing your share of it.
audit-rigged = The deal was not the one that the phones agreed on.
audit-untrue = The host’s record does not match what this phone was shown.
audit-other-rules = The host has another version of the rules, so this game cannot be checked.
