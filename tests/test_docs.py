"""The manual's links lead somewhere, and so does every mention of one of its pages."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "README.fr.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = ("src", "web", "deploy", "benchmarks", "tools", ".github")
NOT_SOURCES = {"node_modules", "static", "__pycache__"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    return [link for link in re.findall(r"\]\((.+?)\)", prose(page)) if "://" not in link]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.is_file() and (not anchor or anchor in anchors(target))


def files_in(folder):
    for path in folder.iterdir():
        if path.is_file():
            yield path
        elif path.name not in NOT_SOURCES:
            yield from files_in(path)


def test_every_link_leads_to_a_file_and_a_heading():
    found = [(page, link) for page in PAGES for link in links(page)]
    assert len(found) > len(PAGES)
    assert [(page, link) for page, link in found if not leads_somewhere(page, link)] == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links(README)}
    assert set(PAGES) - linked == {README}


def test_every_page_that_a_source_names_exists():
    sources = [*ROOT.glob("*.py"), *(file for name in SOURCES for file in files_in(ROOT / name))]
    found = [
        (file, path.decode())
        for file in sources
        for path in re.findall(rb"(?<![\w/])docs/[\w/-]+\.\w+(?:#[\w-]+)?", file.read_bytes())
    ]
    assert found
    assert [(file, path) for file, path in found if not leads_somewhere(README, path)] == []


def test_both_readmes_lead_to_the_same_pages():
    def pages(readme):
        return [link for link in links(readme) if not link.startswith("README")]

    assert pages(ROOT / "README.fr.md") == pages(README)
