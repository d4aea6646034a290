"""The stored form of what the player has told the helper."""

from collections import Counter

from engine import Card, Cards, Column, Move
from engine.cards import KING, UNKNOWN
from engine.formats.cards import read_cards
from engine.moves import COLUMNS, FOUNDATIONS
from engine.position import DRAW_MODES, read_passes
from game.helper.copied import Copied, Told
from game.helper.draft import MOST_FACE_DOWN, Draft
from game.storage.forms import Data, bad_value, choice, count, field


def copied_to_data(copied: Copied | None) -> Data:
    if not copied:
        return {}
    draft, cursor, told, is_open, origin, is_untouched = copied
    places = draft.places()
    return {
        "open": is_open,
        "draw": draft.draw,
        "new": draft.is_new,
        "foundations": draft.foundations,
        "columns": [f"{_written(down)}/{_written(up)}" for down, up in draft.columns],
        "stock": _written(draft.stock),
        "turned": draft.turned,
        "passes": draft.passes,
        "cursor": places.index(cursor) if cursor in places else len(places),
        "told": None if told is None else _written(told),
        "origin": copied_to_data(origin),
        "untouched": is_untouched,
    }


def copied_from_data(data: Data) -> Copied | None:
    if "draw" not in data:
        return None
    draft = Draft(
        choice(data, "draw", DRAW_MODES),
        field(data, "new", bool),
        tuple(field(data, "foundations", list)),
        tuple(map(_column, field(data, "columns", list))),
        read_cards(field(data, "stock", str)),
        count(data, "turned"),
        read_passes(data.get("passes")),
    )
    ranks, is_begun = draft.foundations, data.get("told") is not None
    has_its_piles = (len(ranks), len(draft.columns)) == (len(FOUNDATIONS), len(COLUMNS))
    if not (has_its_piles and all(type(rank) is int and 0 <= rank <= KING for rank in ranks)):
        raise bad_value(None)
    times = Counter(card for card in draft.position().dealing_order() if card != UNKNOWN)
    if times.total() > len(times) or (is_begun and any(draft.troubles())):
        raise bad_value(None)
    cursor = next(iter(draft.places()[count(data, "cursor") :]), None)
    told = _told(field(data, "told", str)) if is_begun else None
    origin = copied_from_data(field(data, "origin", dict))
    is_open, is_untouched = field(data, "open", bool), data.get("untouched") is True
    return Copied(draft, cursor, told, is_open, origin, is_untouched)


def _written(items: Cards | Told) -> str:
    return " ".join(map(str, items))


def _column(text: object) -> Column:
    down, _, up = str(text).partition("/")
    column = Column(read_cards(down), read_cards(up))
    if len(column.down) > MOST_FACE_DOWN:
        raise bad_value(text)
    return column


def _told(text: str) -> Told:
    """Reads the cards and moves. Whether they can be made is only seen when they are followed."""
    return tuple(Card.parse(word) if len(word) == 2 else Move.parse(word) for word in text.split())
