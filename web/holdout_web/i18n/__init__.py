"""Texts in the reader's language: Fluent, and the wording of refusals."""
