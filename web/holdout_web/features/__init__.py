"""A package for each feature, with its state, actions, pages, texts and styles."""
