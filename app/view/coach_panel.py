"""The one panel in which the coach speaks: for a hint, a loss, and every activity."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from engine import Card
from game.words.names import CARDS_BY_SHORT_NAME

_CARD = re.compile(f"({'|'.join(CARDS_BY_SHORT_NAME)})")


class Sign(StrEnum):
    """The mark before a panel's title."""

    NONE = ""
    MISTAKE = auto()
    LOSS = auto()
    SOLVED = auto()
    WORKING = auto()


class Panel(NamedTuple):
    """Its buttons are among the state's parts, and its arrows among what the activity shows."""

    title: str = ""
    words: str = ""
    aside: str = ""  # Beside the title.
    why: str = ""  # The rest, in smaller print.
    sign: Sign = Sign.NONE
    choices: tuple[str, ...] = ("", "")  # The words of two buttons.
    label: tuple[str, ...] = ()  # The two lines above the table, in place of the deal's.

    @property
    def fields(self) -> dict[str, str]:
        """The text of each `data-field` element."""
        names = ("coach-title", "coach-words", "coach-aside", "coach-why", "choice-0", "choice-1")
        texts = (self.title, self.words, self.aside, self.why, *self.choices)
        label = zip(("deal-label", "deal-note"), self.label, strict=False)
        return dict(zip(names, texts, strict=True)) | dict(label)


def words_and_cards(text: str) -> list[str | Card]:
    """Splits a text at each card that it names, so that those can be drawn as cards."""
    return [CARDS_BY_SHORT_NAME.get(piece, piece) for piece in _CARD.split(text) if piece]
