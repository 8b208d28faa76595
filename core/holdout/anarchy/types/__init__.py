"""What the game takes and shows, as types. Nothing here imports a rule, so screens may import it.

At run time moves, views and events are plain JSON-ready dicts. They are `closed`, so that a type
checker can tell the members of a union apart by `"field" in value`.
"""
