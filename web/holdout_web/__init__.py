"""The app that runs in the browser: screens, texts and the state of one phone."""
