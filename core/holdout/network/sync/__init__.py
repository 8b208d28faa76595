"""Keeps every phone's picture of the match in step with the host's."""
