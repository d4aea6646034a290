"""The card faces, as a style sheet of pictures 100 by 140: one set for small cards, one for large.

Pictures, unlike inline drawings, cost the page nothing when a card's style changes.
"""

from collections.abc import Iterable, Mapping
from xml.etree import ElementTree

from engine.cards import ACE, FULL_DECK, RANKS, Card
from klondike.site.courts import Court
from klondike.site.template import asset, css_picture

LARGE_CARDS = "(min-width: 720px) and (min-height: 620px)"
INKS = {"C": "#17181c", "D": "#c8102e", "H": "#c8102e", "S": "#17181c"}
OTHER_INKS = {"C": "#123f9c", "D": "#c45500"}  # Four colours, and still two dark and two warm.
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


def face_styles(courts: Mapping[Card, Court]) -> str:
    """A face has the classes `f7H` and `sH`. The figure lies beneath the ink."""
    glyphs = {p.get("id", ""): p.get("d", "") for p in ElementTree.XML(asset("glyphs.svg")).iter()}

    def rules(cards: Iterable[Card], inks: Mapping[str, str], root: str, *, large: bool) -> str:
        drawn = []
        for card in cards:
            face = (_large_face if large else _small_face)(card, courts.get(card))
            parts = {f".f{card}::before": face}
            if card.rank == ACE:  # For cards in the waste's fan, which show only their left edge.
                parts[f".s{card.suit}::after"] = _suit(11, 30, 12) if large else _suit(20, 50, 27)
            for selector, drawing in parts.items():
                picture = _picture(glyphs, card, inks[card.suit], drawing)
                drawn.append(f"{root}{selector}{{background-image:{picture}}}\n")
        return "".join(drawn)

    recoloured = [card for card in FULL_DECK if card.suit in OTHER_INKS]
    usual = ":root:not(.large-print)"
    return (
        rules(FULL_DECK, INKS, "", large=False)
        + rules(recoloured, OTHER_INKS, ".four-colours ", large=False)
        + f"@media {LARGE_CARDS}{{\n"
        + rules(FULL_DECK, INKS, f"{usual} ", large=True)
        + rules(recoloured, OTHER_INKS, f"{usual}.four-colours ", large=True)
        + "}\n"
    )


def _picture(glyphs: Mapping[str, str], card: Card, ink: str, drawing: str) -> str:
    rank, suit = glyphs[f"rank-{RANKS[card.rank - 1]}"], glyphs[f"suit-{card.suit}"]
    pen = f"fill='none' stroke='{ink}' stroke-width='4.6' "
    pen += "stroke-linecap='round' stroke-linejoin='round'"
    shapes = f"<path id='r' d='{rank}' {pen}/><path id='s' d='{suit}'/>"
    return css_picture(
        f"viewBox='0 0 100 140' width='100' height='140' fill='{ink}'",
        f"<defs>{shapes}</defs>{drawing}",
    )


def _small_face(card: Card, court: Court | None) -> str:
    """A large index over one large pip, or over the figure."""
    index = _rank(x=8, y=5.5, height=22.5, stretch=1.12) + _suit(80, 16.5, 27)
    return index if court else index + _suit(50, 87, 64)


def _large_face(card: Card, court: Court | None) -> str:
    index = _rank(x=6.5, y=5, height=13.5) + _suit(87, 11.7, 15.5)
    if court:
        frame = "<path d='M19 21h62v98H19z' fill='none' stroke='#24408e' stroke-width='.4'/>"
        return _both_ways_up(index + _suit(27.5 if court.suit_on_left else 72.5, 31, 15)) + frame
    if card.rank == ACE:
        return _both_ways_up(index) + _suit(50, 70, 46)
    mirrored, single = ("".join(_suit(x, y, 19) for x, y in pips) for pips in _PIPS[card.rank])
    return _both_ways_up(index + mirrored) + single


def _both_ways_up(drawing: str) -> str:
    return f"<g id='h'>{drawing}</g><use href='#h' transform='rotate(180 50 70)'/>"


def _rank(*, x: float, y: float, height: float, stretch: float = 1) -> str:
    scale = height / 24
    return f"<use href='#r' transform='matrix({scale * stretch:.3f} 0 0 {scale:.3f} {x} {y})'/>"


def _suit(x: float, y: float, size: float) -> str:
    """Centred on x and y."""
    scale, left, top = size / 100, x - size / 2, y - size / 2
    return f"<use href='#s' transform='matrix({scale:g} 0 0 {scale:g} {left:g} {top:g})'/>"
