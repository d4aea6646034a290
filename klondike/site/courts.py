"""Adrian Kennard's court figures, taken out of their npm package and recoloured."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from engine import Card
from klondike.site.template import css_picture
from klondike.workspace import program, run

_WIDTH, _HEIGHT = 164.8, 260.8  # A figure's frame, which is centred on the origin.
_SUIT_IN_FRAME = 55.68
_COLOURS = {"red": "#c8102e", "#44F": "#24408e", "#FC4": "#f2bb3c"}
_ATTRIBUTES_IN_CAMEL_CASE = ("viewBox", "preserveAspectRatio")

_Tree = tuple[str, dict[str, Any], list[Any]]


class Court(NamedTuple):
    picture: str  # A CSS value.
    suit_on_left: bool  # Where the figure leaves room for its suit.


def read_courts() -> dict[Card, Court]:
    script = Path(__file__).with_name("courts.mjs")
    cards: dict[str, _Tree] = json.loads(run(program("node"), script, capture=True))
    return {Card.parse(name): _court(tree) for name, tree in cards.items()}


def court_styles(courts: Mapping[Card, Court]) -> str:
    return "\n".join(f".f{card}{{background-image:{c.picture}}}" for card, c in courts.items())


def _court(card: _Tree) -> Court:
    """The figure's layers, without the card's edge and thin corner indices."""
    definitions, *parts = card[2]
    layers = [part for part in parts if part[1].get("width") == _WIDTH]
    suit = next(part for part in parts if part[1].get("width") == _SUIT_IN_FRAME)
    frame = f"viewBox='{-_WIDTH / 2} {-_HEIGHT / 2} {_WIDTH} {_HEIGHT}' "
    frame += f"width='{_WIDTH * 5:g}' height='{_HEIGHT * 5:g}'"
    drawing = "".join(map(_markup, [definitions, *layers]))
    return Court(css_picture(frame, drawing), suit[1]["x"] < 0)


def _markup(tree: _Tree) -> str:
    tag, attributes, children = tree
    written = "".join(f" {_name(k)}='{_COLOURS.get(v, v)}'" for k, v in attributes.items())
    return f"<{tag}{written}>{''.join(map(_markup, children))}</{tag}>"


def _name(react_name: str) -> str:
    if react_name in _ATTRIBUTES_IN_CAMEL_CASE:
        return react_name
    return re.sub("[A-Z]", lambda m: f"-{m[0].lower()}", react_name).removeprefix("xlink-")
