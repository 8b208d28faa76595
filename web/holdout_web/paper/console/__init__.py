"""The master's console, and what it shows on a projector."""
