"""The ranks and pips of every card, as one drawing with a row for each suit."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple
from xml.etree import ElementTree

from engine import Card
from engine.cards import ACE, FULL_DECK, RANKS, SUITS
from klondike.site.courts import Court
from klondike.site.template import asset

CARD_WIDTH, CARD_HEIGHT = 100, 140
FAN_COLUMN = len(RANKS)  # For cards in the waste's fan, which show only their left edge.
_PEN = "fill='none' stroke-width='4.6' stroke-linecap='round' stroke-linejoin='round'"
_GOLD = "fill='#f2bb3c' stroke-width='3'"
_LEFT, _MIDDLE, _RIGHT = 29, 50, 71

# The pips in the upper half of a card, which the lower half repeats upside down, and the rest.
_CORNERS = [(_LEFT, 35), (_RIGHT, 35)]
_TWO_ROWS = [(_LEFT, 33), (_RIGHT, 33), (_LEFT, 58), (_RIGHT, 58)]
_WAIST = [(_LEFT, 70), (_RIGHT, 70)]
_CENTRE = [(_MIDDLE, 70)]
_PIPS: dict[int, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {
    2: ([(_MIDDLE, 35)], []),
    3: ([(_MIDDLE, 35)], _CENTRE),
    4: (_CORNERS, []),
    5: (_CORNERS, _CENTRE),
    6: (_CORNERS, _WAIST),
    7: (_CORNERS, [*_WAIST, (_MIDDLE, 52)]),
    8: ([*_CORNERS, (_MIDDLE, 52)], _WAIST),
    9: (_TWO_ROWS, _CENTRE),
    10: ([*_TWO_ROWS, (_MIDDLE, 46)], []),
}


class _Glyph(NamedTuple):
    """Where its own origin lies on the card: a rank's top left corner, or a pip's centre."""

    x: float
    y: float
    height: float  # Negative when upside down.
    stretch: float = 1


class _Face(NamedTuple):
    ranks: list[_Glyph]
    pips: list[_Glyph]
    framed: bool = False
    has_a_hat: bool = False


class Print(Enum):
    LARGE_CARD = auto()
    SMALL_CARD = auto()
    LARGE_PRINT = auto()


def ink_drawing(courts: Mapping[Card, Court], inks: Mapping[str, str], style: Print) -> str:
    paths = {p.get("id", ""): p.get("d", "") for p in ElementTree.XML(asset("glyphs.svg")).iter()}
    face_of, fan_pip = {
        Print.LARGE_CARD: (_large_face, _Glyph(11, 30, 12)),
        Print.SMALL_CARD: (_small_face, _Glyph(20, 50, 27)),
        Print.LARGE_PRINT: (_large_print_face, _Glyph(26, 66, 38)),
    }[style]
    drawing = ""
    for row, suit in enumerate(SUITS):
        ranks, frames, hats, pips = "", "", "", [_in_column(FAN_COLUMN, fan_pip)]
        for card in (card for card in FULL_DECK if card.suit == suit):
            column = card.rank - 1
            face = face_of(card, courts.get(card))
            for rank in face.ranks:
                ranks += _rank(paths[f"rank-{RANKS[column]}"], _in_column(column, rank))
            pips += [_in_column(column, pip) for pip in face.pips]
            frames += f"M{column * CARD_WIDTH + 19} 21h62v98h-62z" if face.framed else ""
            if face.has_a_hat:
                hat = paths[f"hat-{RANKS[column]}"]
                hats += f"<path d='{hat}' transform='translate({column * CARD_WIDTH})'/>"
        drawing += (
            f"<g transform='translate(0 {row * CARD_HEIGHT})' fill='{inks[suit]}'>"
            f"<g stroke='{inks[suit]}' {_PEN}>{ranks}<g {_GOLD}>{hats}</g></g>"
            f"{_pips(suit, paths[f'suit-{suit}'], pips)}"
            f"<path d='{frames}' fill='none' stroke='#24408e' stroke-width='.4'/></g>"
        )
    return drawing


def _small_face(card: Card, court: Court | None) -> _Face:
    """A large index over one large pip, or over the figure."""
    ranks, index_pip = [_Glyph(8, 5.5, 22.5, stretch=1.12)], _Glyph(80, 16.5, 27)
    return _Face(ranks, [index_pip] if court else [index_pip, _Glyph(50, 87, 64)])


def _large_print_face(card: Card, court: Court | None) -> _Face:
    """A court has a plain hat over its pip, since a figure would crowd so large a rank."""
    pip = _Glyph(50, 117, 35) if court else _Glyph(50, 93, 66)
    return _Face([_Glyph(7, 6, 32)], [_Glyph(77, 22, 37), pip], has_a_hat=bool(court))


def _large_face(card: Card, court: Court | None) -> _Face:
    ranks, index_pip = _both_ways_up(_Glyph(6.5, 5, 13.5)), _Glyph(87, 11.7, 15.5)
    if court:
        in_frame = _Glyph(27.5 if court.suit_on_left else 72.5, 31, 15)
        return _Face(ranks, _both_ways_up(index_pip, in_frame), framed=True)
    if card.rank == ACE:
        return _Face(ranks, [*_both_ways_up(index_pip), _Glyph(50, 70, 46)])
    mirrored, single = ([_Glyph(x, y, 19) for x, y in pips] for pips in _PIPS[card.rank])
    return _Face(ranks, _both_ways_up(index_pip, *mirrored) + single)


def _both_ways_up(*glyphs: _Glyph) -> list[_Glyph]:
    turned = [g._replace(x=CARD_WIDTH - g.x, y=CARD_HEIGHT - g.y, height=-g.height) for g in glyphs]
    return [*glyphs, *turned]


def _in_column(column: int, glyph: _Glyph) -> _Glyph:
    return glyph._replace(x=glyph.x + column * CARD_WIDTH)


def _rank(path: str, at: _Glyph) -> str:
    scale = at.height / 24
    matrix = f"{scale * at.stretch:.3f} 0 0 {scale:.3f} {at.x:g} {at.y:g}"
    return f"<path d='{path}' transform='matrix({matrix})'/>"


def _pips(suit: str, path: str, pips: list[_Glyph]) -> str:
    """Pips of one size are the markers of one unseen line: no pip needs an element of its own."""
    points: dict[float, list[str]] = defaultdict(list)
    for pip in pips:
        points[pip.height].append(f"{pip.x:g} {pip.y:g}")
    return "".join(
        f"<marker id='{suit}{height:g}' overflow='visible'>"
        f"<path d='{path}' transform='scale({height / 100:g}) translate(-50 -50)'/></marker>"
        f"<path d='M0 0 {' '.join(places)} 0 0' fill='none' marker-mid='url(#{suit}{height:g})'/>"
        for height, places in points.items()
    )
