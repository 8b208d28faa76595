"""The scenes of the town: `staging.py` makes shots of events, and `finale.py` ends a match."""
