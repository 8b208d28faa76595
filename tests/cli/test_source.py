"""What holds of the source as a whole."""

import ast
import io
import lzma
import zipfile
from collections import Counter
from pathlib import Path

from holdout_cli.site.python import own_archive

ROOT = Path(__file__).parents[2]


def type_names(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (target.id for target in node.targets if isinstance(target, ast.Name))


def test_a_search_for_a_types_name_finds_one_definition():
    paths = (path for folder in ("core", "web", "cli") for path in (ROOT / folder).rglob("*.py"))
    names = (name for path in paths for name in type_names(path))
    counts = Counter(name for name in names if name[0].isupper() and not name.isupper())
    assert len(counts) > 500
    assert [name for name, count in counts.items() if count > 1] == []


def test_the_app_downloads_nothing_that_is_only_for_measuring():
    names = zipfile.ZipFile(io.BytesIO(lzma.decompress(own_archive()))).namelist()
    assert "holdout/anarchy/bots/citizen.py" in names
    assert [name for name in names if "measuring" in name] == []
