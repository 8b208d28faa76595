"""World of Anarchy on paper: the kit to print, and the master's console."""
