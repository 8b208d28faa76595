"""A club: the results that it keeps, its season, and an evening of several tables."""
