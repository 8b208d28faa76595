"""World of Anarchy with paper cards and real dice. `docs/paper.md` is the guide."""
