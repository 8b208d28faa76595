"""The script that PyScript runs: it offers the page one function."""

from pyscript import sync  # pyright: ignore[reportMissingImports]

from holdout_web.app.main import App

sync.handle = App().handle
