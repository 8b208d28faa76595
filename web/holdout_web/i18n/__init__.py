"""Texts in the reader's language, and searching them."""
