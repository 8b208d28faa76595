"""Before the deal: who plays, the vote on the rules, and the group's own cards."""
