"""The script that PyScript runs: it offers the page one function."""

from pyscript import sync  # pyright: ignore[reportMissingImports]

from holdout_web.app.main import Switchboard

sync.handle = Switchboard().handle
