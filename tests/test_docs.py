import doctest
import re

import pytest

from klondike.workspace import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def prose(page):
    """Without the blocks of code, where a comment looks like a heading."""
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each link or picture within the project."""
    for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', prose(page)):
        path, _, anchor = target.partition("#")
        yield page.parent / path if path else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_librarys_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(DOCS / "library.md"), module_relative=False)
    assert (results.failed, results.attempted > 15) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no #{anchor}"


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set(DOCS.glob("*.jpg")) <= shown


def test_the_guide_calls_buttons_by_their_names():
    markup = "".join(
        (ROOT / name).read_text("utf-8") for name in ("index.html", "assets/dialogs.html")
    )
    labels = {text.strip() for text in re.findall(r">([^<>]+)<", markup)}
    assert set(re.findall(r"\*\*([^*]+)\*\*", prose(DOCS / "playing.md"))) - labels == set()
