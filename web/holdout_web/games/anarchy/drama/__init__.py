"""The scenes of the town: `staging.py` makes scenes of events, and `finale.py` ends a match."""
