"""The card faces, as styles that show each card its cell of two pictures: figures, then ink.

Pictures, unlike inline drawings, cost the page nothing when a card's style changes. They are few
because a browser keeps a whole document for each, which lengthens every garbage collection.
Lengths are in em, which on the table is a card's width.
"""

from collections.abc import Mapping

from engine import Card
from engine.cards import FULL_DECK, RANKS, SUITS
from klondike.site.courts import FIGURE_HEIGHT, FIGURE_WIDTH, Court
from klondike.site.ink import CARD_HEIGHT, CARD_WIDTH, FAN_COLUMN, Print, ink_drawing
from klondike.site.template import css_picture

LARGE_CARDS = "(min-width: 720px) and (min-height: 620px)"
INKS = {"C": "#17181c", "D": "#c8102e", "H": "#c8102e", "S": "#17181c"}
OTHER_INKS = {"C": "#123f9c", "D": "#c45500"}  # Four colours, and still two dark and two warm.
_USUAL_PRINT = ":root:not(.large-print)"
_ANY_FACE = f":is({','.join(f'.s{suit}' for suit in SUITS)})"
_ROW_EM = CARD_HEIGHT / CARD_WIDTH
# Figures stand so far apart that no card shows a neighbour's.
_FIGURE_PITCH_X, _FIGURE_PITCH_Y = FIGURE_WIDTH + 60, FIGURE_HEIGHT + 60


def ink_styles(courts: Mapping[Card, Court]) -> str:
    """A face has the classes `f7H` and `sH`."""
    columns, rows = FAN_COLUMN + 1, len(SUITS)

    def picture(root: str, inks: Mapping[str, str], style: Print) -> str:
        drawing = ink_drawing(courts, inks, style)
        image = css_picture(columns * CARD_WIDTH, rows * CARD_HEIGHT, drawing)
        return f"{root}{_ANY_FACE}::before,{root}{_ANY_FACE}::after{{background-image:{image}}}\n"

    def pictures(root: str, style: Print) -> str:
        usual = picture(f"{root} ", INKS, style)
        return usual + picture(f"{root}.four-colours ", INKS | OTHER_INKS, style)

    cells = [f".face::before,.face::after{{background-size:{columns}em {rows * _ROW_EM:g}em}}\n"]
    for card in FULL_DECK:
        x, y = 1 - card.rank, -SUITS.index(card.suit) * _ROW_EM
        cells.append(f".f{card}::before{{background-position:{x}em {y:g}em}}\n")
    for below, suit in enumerate(reversed(SUITS)):
        place = f"left {-FAN_COLUMN}em bottom {-below * _ROW_EM:g}em"
        cells.append(f".s{suit}::after{{background-position:{place}}}\n")
    return (
        "".join(cells)
        + pictures(":root", Print.SMALL_CARD)
        + pictures(":root.large-print", Print.LARGE_PRINT)
        + f"@media {LARGE_CARDS}{{\n{pictures(_USUAL_PRINT, Print.LARGE_CARD)}}}\n"
    )


def figure_styles(courts: Mapping[Card, Court]) -> str:
    """The table names the picture too, so that it is ready before the first court is turned up."""
    corners = {
        card: (SUITS.index(card.suit) * _FIGURE_PITCH_X, (len(RANKS) - card.rank) * _FIGURE_PITCH_Y)
        for card in courts
    }
    width = max(x for x, _ in corners.values()) + FIGURE_WIDTH
    height = max(y for _, y in corners.values()) + FIGURE_HEIGHT
    drawing = "".join(
        f"<g transform='translate({x:g} {y:g})'>{courts[card].figure}</g>"
        for card, (x, y) in corners.items()
    )

    def cells(root: str, *, share: float, top: float) -> str:
        """A figure takes that share of its card's width."""
        scale, left = share / FIGURE_WIDTH, (1 - share) / 2
        return "".join(
            f"{root}.f{card}{{background-size:{width * scale:g}em {height * scale:g}em;"
            f"background-position:{left - x * scale:g}em {top - y * scale:g}em}}\n"
            for card, (x, y) in corners.items()
        )

    users = ",".join(f".f{card}" for card in courts)
    return (
        '#table::before{content:""}\n'
        + f"#table::before,{users}{{background-image:{css_picture(width, height, drawing)}}}\n"
        + cells("", share=0.92, top=0.33)
        + ".large-print .face{background-image:none}\n"
        + f"@media {LARGE_CARDS}{{\n{cells(f'{_USUAL_PRINT} ', share=0.62, top=0.21)}}}\n"
    )
