"""What every feature has to work with: the window, storage, effects, alarms and links."""
