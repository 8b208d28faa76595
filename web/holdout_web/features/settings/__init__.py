"""The device's settings, and the credits."""
