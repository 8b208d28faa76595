"""One phone: its state, and what each event from the shell does to it."""
