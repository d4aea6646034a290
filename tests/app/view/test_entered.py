from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import pytest

from engine import Rules
from engine.formats.entry import read_entry
from engine.rules import USUAL_RULES
from game import locales
from game.words.dialogs import as_read, with_english_labels
from game.words.names import rules_name
from klondike.review_command import PlainFormats
from klondike.site.language import languages


def test_the_caption_says_what_was_taken_and_what_was_passed_over():
    assert as_read(read_entry("Draw 3\n123\nGood luck!\n456", Rules(1))) == (
        "This is the first of several deals. Draw 3, as read. Passed over: “Good luck!”."
    )


def test_long_words_are_cut_short():
    assert as_read(read_entry("123\n" + "so {hard} " * 99, Rules(1))).endswith("so {hard} …”.")


@pytest.mark.parametrize(
    "language", [each for each in languages() if each.catalogue], ids=lambda each: each.tag
)
def test_the_games_own_label_is_read_in_any_language(language):
    locales.use(GNUTranslations(BytesIO(language.catalogue)), PlainFormats())
    try:
        for rules in USUAL_RULES:
            text = with_english_labels(f"{rules_name(rules)} #4000141")
            deal = read_entry(text, Rules(1)).game.deal
            assert (deal.rules, deal.name) == (rules, "4000141")
    finally:
        locales.use(NullTranslations(), PlainFormats())
