"""The matches kept on this device, and the group's history of wins."""
