"""Whatever a player types, pastes or opens to get a deal: a link, a number, a code or a file."""

import re
from itertools import islice
from typing import NamedTuple

from engine.causes import Cause
from engine.deals import CODE_LENGTH, LAST_NUMBER, Deal, Kind
from engine.errors import ReadError, quoted
from engine.formats.cards import is_mostly_cards
from engine.formats.files import Found, UnknownFormError, read
from engine.formats.lines import INVISIBLE
from engine.formats.links import find_link
from engine.game import Game
from engine.rules import Rules, Scoring

# Not "Game 123": that is how other programs name their own deals.
_LABEL = re.compile(r"(deal\s*(number|no\.?|code)?\s*:?)?\s*#?\s*", re.IGNORECASE)
_NUMBER = re.compile(r"-?0{0,9}[0-9]{1,10}|[0-9]{1,3}([\s,.'][0-9]{3}){1,3}")
_LONG_NUMBER = re.compile(r"[0-9]{11,20}")  # As PySolFC has.
_WORDS = re.compile(r"[\w\s.,-]{1,90}")


class Entered(NamedTuple):
    game: Game
    has_more: bool = False  # The text goes on with other deals.


def read_entry(text: str, draw: int, scoring: Scoring = Scoring.STANDARD) -> Entered:
    """The first deal or position in it. The rules apply where it does not say."""
    text, rules = text.translate(INVISIBLE), Rules.of(draw, scoring)
    records = list(islice(read(text, draw), 2))
    if isinstance(first := records[0], Found):
        if isinstance(records[-1], ReadError):  # It may say how the first was meant.
            raise records[-1]
        deal = Deal.of_position(first.position, rules, Kind.SHARED)
        return Entered(Game.of(deal), len(records) > 1)
    if game := find_link(text):
        return Entered(game)
    if name := _number_or_code(_LABEL.sub("", text.strip().removesuffix("."), count=1)):
        return Entered(Game.of(Deal.named(name, rules, Kind.SHARED)))
    is_unknown = isinstance(first, UnknownFormError) or _LONG_NUMBER.fullmatch(text.strip())
    raise _unknown_entry() if is_unknown else first


def _unknown_entry() -> ReadError:
    return ReadError(Cause.UNKNOWN_ENTRY(last=str(LAST_NUMBER)))


def _number_or_code(text: str) -> str | None:
    """None if it looks more like cards, so that a deck cut short is never taken for a code."""
    if _NUMBER.fullmatch(text):
        return re.sub("[^0-9-]", "", text)
    joined = "".join(text.split())
    if not _WORDS.fullmatch(text) or is_mostly_cards(joined):
        return None
    if joined.isdigit():
        if len(joined) > len(str(LAST_NUMBER)):
            return None  # Cards, as three digits each, or another program's number.
    elif len(joined) > CODE_LENGTH // 2 and re.search("[0-9]", joined):
        return joined
    elif text[0].isalpha():
        return None  # Such as "KPat 5".
    raise ReadError(Cause.NOT_A_NUMBER_OR_CODE(text=quoted(text)))
