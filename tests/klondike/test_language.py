import re
from string import Formatter

import pytest

from app.commands import BY_SLUG
from app.state.dialogs import Dialog
from app.state.settings import CHOICES
from engine.causes import Cause
from klondike.site.builder import current_site
from klondike.site.language import LOCALES, reworded
from tools import catalogue


@pytest.mark.parametrize("po_file", sorted(LOCALES.glob("*.po")), ids=lambda path: path.name)
def test_the_catalogue_has_every_message_and_no_other(po_file):
    """If not, run `python -m tools.catalogue`."""
    assert po_file.read_text("utf-8") == catalogue.updated(po_file).decode()


def test_markup_is_reworded_a_whole_sentence_at_a_time():
    markup = (
        '<p aria-label="Key">Press <kbd>D</kbd> &amp; wait.<small>+5</small></p><style>a</style>'
    )
    assert reworded(markup, lambda message: f'"{message}<i>') == (
        '<p aria-label="&quot;Key&lt;i&gt;">"Press <kbd>D</kbd> &amp; wait.&lt;i&gt;'
        "<small>+5</small></p><style>a</style>"
    )


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_is_a_whole_sentence_that_prints_as_a_clause(cause):
    places = [name for _, name, _, _ in Formatter().parse(cause.value) if name]
    assert re.fullmatch(r"[A-Z0-9{].+\.", cause.value)
    assert re.fullmatch(r"[^A-Z{][^{]+[^.]", str(cause(**dict.fromkeys(places, "x"))))


def test_the_markup_has_a_control_for_each_setting_and_names_only_what_exists():
    page = (current_site() / "index.html").read_text("utf-8")
    settings = "".join(re.findall("data-settings>(.*?)</form>", page, re.DOTALL))
    assert set(re.findall(r'name="(\w+)"', settings)) == set(CHOICES)
    assert set(re.findall(r'data-do="([\w-]+)"', page)) <= set(BY_SLUG)
    assert set(re.findall(r'<dialog id="([\w-]+)"', page)) == set(Dialog)
