"""What the pages point at exists: files, headings, commands and flags."""

import os
import re
from pathlib import Path

import pytest

from support import ROOT
from support.command import Command
from support.manual import HEADING, prose


def source_files():
    for folder, folders, names in os.walk(ROOT):
        folders[:] = [name for name in folders if name not in ("build", ".git", "node_modules")]
        yield from (Path(folder, name) for name in names)


FILES = sorted(source_files())
PAGES = [path for path in FILES if path.suffix == ".md"]


def links(page):
    text = re.sub(r"`[^`]*`", "", prose(page.read_text()))
    return [link for link in re.findall(r"\]\(([^)]*)\)", text) if not re.match(r"https?://", link)]


def anchors(page):
    """As GitHub makes them."""
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in HEADING.findall(prose(page.read_text()))]


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    return target.is_relative_to(ROOT) and target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_resolves():
    assert [(page, link) for page in PAGES for link in links(page) if not resolves(page, link)] == []


def test_the_readme_links_every_page():
    linked = {link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} - linked == set()


@pytest.mark.parametrize("page", ["docs/threat-model.md", "docs/architecture.md", "CONTRIBUTING.md"])
def test_the_source_files_that_a_page_cites_exist(page):
    cited = re.findall(r"`([\w/-]+\.(?:c|h|js|py|sql))`", (ROOT / page).read_text())
    assert cited and [name for name in cited if not any(str(path).endswith(f"/{name}") for path in FILES)] == []


def test_the_commands_and_flags_that_pages_name_exist(tmp_path):
    cli = Command(None, tmp_path)
    names = re.findall(r"^  (\S+(?: [a-z-]+)?) +[A-Z]", cli("--help").stdout, re.MULTILINE)
    flags = {name: set(re.findall(r"--[a-z][a-z0-9-]*", cli(*name.split(), "--help").stdout)) for name in names}

    def exists(use):
        given = set(re.findall(r" (--[a-z][a-z0-9-]*)", use))
        return any(f"{use} ".startswith(f"{name} ") and given <= flags[name] for name in names)

    start = r"(?:^|`|\$ |\$\(|^sudo |bin/)checkpost "
    uses = [(page, use.strip()) for page in PAGES
            for use in re.findall(start + r"([a-z][^`|)#;\n]*)", page.read_text(), re.MULTILINE)]
    assert uses and [(page, use) for page, use in uses if not exists(use)] == []
