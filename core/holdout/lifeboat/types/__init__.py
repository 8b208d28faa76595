"""The shapes of all that leaves or enters the rules. These modules import no rule.

At run time views, events, moves and packs are plain JSON-ready dicts.
"""
