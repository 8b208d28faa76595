"""A Lifeboat club: the organiser's evening, a table's phone, and the season."""
