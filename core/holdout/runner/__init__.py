"""Runs one match: whose moves count, the bots, the clock, and what each device is told."""
