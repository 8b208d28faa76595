"""The first screen, installing and updating."""
