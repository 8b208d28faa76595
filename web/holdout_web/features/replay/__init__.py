"""Stepping through a finished match, and sharing one as a link."""
