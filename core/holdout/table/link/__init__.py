"""Linked phones: the protocol, with no transport. `docs/linking.md` describes it."""
