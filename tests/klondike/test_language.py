import io
import re
from gettext import GNUTranslations, NullTranslations
from string import Formatter

import pytest

from engine import Card
from engine.causes import Cause
from game import locales
from game.commands import BY_SLUG
from game.state.dialogs import Dialog
from game.state.settings import CHOICES
from game.words.joining import paragraph
from game.words.names import card_name, short_name
from klondike.site.builder import current_site
from klondike.site.language import LOCALES, languages
from klondike.site.markup import Message, marked
from tools import catalogue
from tools.translations import faults


def test_the_template_has_every_message_and_no_other():
    """If not, run `python -m tools.catalogue`."""
    assert catalogue.TEMPLATE.read_text("utf-8") == catalogue.written(catalogue.template()).decode()
    assert "python-format" not in catalogue.TEMPLATE.read_text("utf-8")


@pytest.mark.parametrize("po_file", sorted(LOCALES.glob("*.po")), ids=lambda path: path.name)
def test_a_translation_is_whole_and_up_to_date(po_file):
    assert list(faults(catalogue.read(po_file), catalogue.read(catalogue.TEMPLATE))) == []


_MOVES = ("{count} move", "{count} moves")


@pytest.mark.parametrize(
    ("message", "words", "fault"),
    [
        ("Undo", "", "is not translated"),
        ("Undo", "<i>x</i>", "has other tags"),
        ("Hint: {move}.", "x", "lacks {move}"),
        ("Hint: {move}.", "{move} {card}", "has no {card} to fill"),
        ("Hint: {move}.", "{move} {move.x}", "stray bracket"),
        ("Hint: {move}.", "{move}[unheard]", "asks for [unheard]"),
        (_MOVES, ("{count}", "{count}"), "needs 3 plural forms"),
        (_MOVES, ("one", "{count}", "{count}"), "lacks {count}"),
        ("Undo", None, "is missing"),
        ("Gone", "x", "is no longer used"),
    ],
)
def test_each_fault_of_a_translation_is_found(message, words, fault):
    russian = catalogue.read(LOCALES / "ru.po")
    russian.delete(message)
    if words is not None:
        russian.add(message, words)
    (found,) = faults(russian, catalogue.read(catalogue.TEMPLATE))
    assert fault in found


@pytest.fixture
def speak():
    by_tag = {language.tag: language.catalogue for language in languages()}
    yield lambda tag: locales.use(GNUTranslations(io.BytesIO(by_tag[tag])), locales.formats())
    locales.use(NullTranslations(), locales.formats())


def test_cards_take_their_case_and_counts_their_plural(speak):
    speak("ru")
    queen = Card.parse("QS")
    assert locales.tr("{card}, {card}[acc]", card=card_name(queen)) == "дама пик, даму пик"
    assert locales.tr("{card}[acc]", card=short_name(queen)) == "Q♠"
    counted = [locales.tr_plural(*_MOVES, count).split()[1] for count in (1, 3, 11, 21)]
    assert counted == ["ход", "хода", "ходов", "ход"]


def test_sentences_are_joined_as_their_script_would():
    assert paragraph("one.", "", "two.") == "One. Two."
    assert paragraph("勝ち。", "負け。") == "勝ち。負け。"


def test_markup_is_marked_a_whole_sentence_at_a_time():
    markup = (
        '<p aria-label="Key">Press <kbd>D</kbd> &amp; wait.<small>+5</small></p><style>a</style>'
        "<!-- Translators (count): of games. --><th>Won</th><!-- For us. -->"
    )
    assert marked(markup) == (
        '<p aria-label="Key" data-say-label="Key">'
        '<span data-say="Press &lt;kbd&gt;D&lt;/kbd&gt; &amp; wait.">Press <kbd>D</kbd> &amp; wait.'
        '</span><small>+5</small></p><style>a</style><th data-say="count|Won">Won</th>',
        [
            Message("Key"),
            Message("Press <kbd>D</kbd> & wait."),
            Message("Won", "count", "of games."),
        ],
    )


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_is_a_whole_sentence_that_prints_as_a_clause(cause):
    places = [name for _, name, _, _ in Formatter().parse(cause.value) if name]
    assert re.fullmatch(r"[A-Z0-9{].+\.", cause.value)
    assert re.fullmatch(r"[^A-Z{][^{]+[^.]", str(cause(**dict.fromkeys(places, "x"))))


def test_the_markup_has_a_control_for_each_setting_and_names_only_what_exists():
    page = (current_site() / "index.html").read_text("utf-8")
    settings = "".join(re.findall("data-settings>(.*?)</form>", page, re.DOTALL))
    assert set(re.findall(r'name="(\w+)"', settings)) == {"rules", *CHOICES} - {"vegas_deals"}
    assert set(re.findall(r'data-do="([\w-]+)"', page)) <= set(BY_SLUG)
    assert set(re.findall(r'<dialog id="([\w-]+)"', page)) == set(Dialog)
