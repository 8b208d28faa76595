"""The rules. `day.py` lays out a day, and each phase has the file or the folder of its name."""
