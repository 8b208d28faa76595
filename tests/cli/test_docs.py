"""Every link, source path and member of a class that the manual names exists."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = "core web cli service-worker tests e2e checks bench drivers requirements .ci .github"
SOURCE = r"[\w.*/-]+\.(?:py|js|css|ftl|toml|yml|in)|[\w.-]+/(?:[\w.*-]+/)*(?:[\w*-]+\.\w+)?"
NOT_IN_THE_TREE = {"holdout/", ".cache/browsers/"}
"""An MQTT topic, and a folder that a check writes."""

every_page = pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def tree():
    inside = (path for folder in FOLDERS.split() for path in (ROOT / folder).rglob("*"))
    return [path for path in (*ROOT.iterdir(), *inside) if "__pycache__" not in path.parts]


@cache
def exists(path):
    """The docs give a path's end, from any folder that makes it plain."""
    pattern = re.sub(r"\b(GAME|NAME)\b", "*", path)
    return any(each.match(pattern) for each in tree())


@cache
def classes():
    """For each class, the text of the files that define one of that name."""
    found = {}
    for path in (path for path in tree() if path.suffix == ".py"):
        text = path.read_text("utf-8")
        for name in re.findall(r"(?m)^class (\w+)", text):
            found[name] = found.get(name, "") + text
    return found


@pytest.mark.parametrize("page", [*MANUAL, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@every_page
def test_every_source_path_exists(page):
    paths = set(re.findall(rf"`({SOURCE})`", prose(page))) - NOT_IN_THE_TREE
    assert [path for path in sorted(paths) if not exists(path)] == []


@every_page
def test_every_member_of_a_class_exists(page):
    members = re.findall(r"`([A-Z][a-z]\w+)\.([a-z_]+)[`(]", prose(page))
    defined = r"(?m)def {0}\(|^    {0}(:| =)|self\.{0}\b"
    assert [
        f"{owner}.{name}"
        for owner, name in members
        if not re.search(defined.format(name), classes().get(owner, ""))
    ] == []


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)", prose(ROOT / "README.md")))
    assert listed == {page.name for page in MANUAL[1:]}


def test_every_page_that_the_source_names_exists():
    sources = (path for path in tree() if path.suffix in (".py", ".js", ".in"))
    named = {n for path in sources for n in re.findall(r"docs/[\w-]+\.md", path.read_text("utf-8"))}
    assert len(named) > 10
    assert [name for name in sorted(named) if not (ROOT / name).exists()] == []
