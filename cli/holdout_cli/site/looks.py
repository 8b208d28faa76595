"""Styles, fonts and icons."""

import json
import re
import warnings
from collections.abc import Iterable
from pathlib import Path

import holdout
import holdout_web
from holdout_cli.site.downloads import npm_files
from holdout_web.games import SCREENS
from holdout_web.sources import source_files

WEB = Path(holdout_web.__path__[0])

_ICON_SETS = {"gi": "@iconify-json/game-icons", "lu": "@iconify-json/lucide"}
_ICON_NAME = re.compile(r"""["'](gi|lu):([a-z0-9-]+)["']""")
_FONTS = {
    "Nunito": ("@fontsource-variable/nunito", "nunito-{}-wght-normal.woff2", "200 1000"),
    "Yeseva One": ("@fontsource/yeseva-one", "yeseva-one-{}-400-normal.woff2", "400 1000"),
    "Russo One": ("@fontsource/russo-one", "russo-one-{}-400-normal.woff2", "400 1000"),
}


def font_faces(families: Iterable[str] = _FONTS) -> tuple[str, dict[str, bytes]]:
    """Their CSS, and the files that it names."""
    files: dict[str, bytes] = {}
    faces: list[str] = []
    for family in families:
        package, pattern, weights = _FONTS[family]
        ranges = json.loads(npm_files(package)["unicode.json"])
        for script in ("latin", "cyrillic"):
            name = pattern.format(script)
            files[f"fonts/{name}"] = npm_files(package)[f"files/{name}"]
            faces.append(
                f'@font-face{{font-family:"{family}";font-weight:{weights};font-display:swap;'
                f'src:url(fonts/{name}) format("woff2");unicode-range:{ranges[script]}}}\n'
            )
    return "".join(faces), files


def styles_and_fonts() -> dict[str, bytes]:
    faces, files = font_faces()
    sheets = sorted(
        source_files(WEB, ".css"), key=lambda path: (WEB / "ui" not in path.parents, path)
    )
    written = [sheet.read_text("utf-8") for sheet in sheets]
    made = [screens.styles() for screens in SCREENS.values()]
    files["app.css"] = "".join([faces, *written, *made]).encode()
    return files


def icon_sprite() -> bytes:
    """One SVG with a symbol for each icon that the source names."""
    roots = (WEB, Path(holdout.__path__[0]))
    texts = (p.read_text("utf-8") for root in roots for p in source_files(root, ".py", ".json"))
    return sprite_of(found for text in texts for found in _ICON_NAME.findall(text)).encode()


def sprite_of(names: Iterable[tuple[str, str]]) -> str:
    """Each is a set's prefix and an icon's name."""
    sets = {key: json.loads(npm_files(name)["icons.json"]) for key, name in _ICON_SETS.items()}
    symbols, unknown = [], []
    for prefix, name in sorted(set(names)):
        icons = sets[prefix]
        alias = icons.get("aliases", {}).get(name, {}).get("parent")
        if icon := icons["icons"].get(alias or name):
            box = f"0 0 {icons['width']} {icons['height']}"
            symbols.append(f'<symbol id="{prefix}-{name}" viewBox="{box}">{icon["body"]}</symbol>')
        else:
            unknown.append(f"{prefix}:{name}")
    if unknown:
        warnings.warn(f"There are no such icons: {', '.join(unknown)}", stacklevel=1)
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'
