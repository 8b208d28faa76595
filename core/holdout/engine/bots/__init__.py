"""What the bots of every game share. `engine/bot.py` is what a game's bots implement."""
