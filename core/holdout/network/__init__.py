"""The protocol between linked phones. It touches no network and no cipher itself.

`host.py` and `guest.py` each put a phone together from parts that own their state, and each has the
one table that leads from a message to its handler. `messages.py` has every message's shape.

- `transport/`: links between two phones, and whole messages over them.
- `membership/`: who is at the table, how they join, and how they find each other again.
- `sync/`: the deal, moves up, views down, and the check at the end.
- `failover/`: the sealed copy of the match, and the choice of a new host.

The app carries out the `orders` that a phone leaves, and reads its `events`.
"""
