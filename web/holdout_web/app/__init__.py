"""The loop, and the tables that lead from an action, a route or a panel to a feature."""
