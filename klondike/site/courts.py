"""Adrian Kennard's court figures, taken out of their npm package and recoloured."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from engine import Card
from klondike.workspace import program, run

FIGURE_WIDTH, FIGURE_HEIGHT = 164.8, 260.8
_SUIT_IN_FRAME = 55.68
_LAYER_WIDTH, _LAYER_HEIGHT = 1300, 2000  # A layer's own units, which are stretched to the figure.
_PIP_SIZE = 1200  # In its own units, centred on the origin.
_COLOURS = {"red": "#c8102e", "#44F": "#24408e", "#FC4": "#f2bb3c"}
_FINE_DIGITS = re.compile(r"(?<=\.\d)\d+")  # A third of the bytes, and far less than a pixel.

_Tree = tuple[str, dict[str, Any], list[Any]]


class Court(NamedTuple):
    figure: str  # SVG, with its top left corner at the origin.
    suit_on_left: bool  # Where the figure leaves room for its suit.


def read_courts() -> dict[Card, Court]:
    script = Path(__file__).with_name("courts.mjs")
    cards: dict[str, _Tree] = json.loads(run(program("node"), script, capture=True))
    return {Card.parse(name): _court(name, tree) for name, tree in cards.items()}


def _court(name: str, card: _Tree) -> Court:
    """The figure's layers, without the card's edge and thin corner indices."""
    definitions, *parts = card[2]
    symbols = {f"#{attributes['id']}": shapes for _, attributes, shapes in definitions[2]}
    uses = [attributes for _, attributes, _ in parts]
    layers = [use for use in uses if use.get("width") == FIGURE_WIDTH and "transform" not in use]
    suit = next(use for use in uses if use.get("width") == _SUIT_IN_FRAME)
    stretch = f"scale({FIGURE_WIDTH / _LAYER_WIDTH:g} {FIGURE_HEIGHT / _LAYER_HEIGHT:g})"
    turn = f"rotate(180 {_LAYER_WIDTH / 2:g} {_LAYER_HEIGHT / 2:g})"
    figure = ""
    for number, layer in enumerate(layers):
        half = "".join(_path(shape, symbols) for shape in symbols[layer["xlinkHref"]])
        figure += f"<g id='{name}{number}'>{half}</g>"
        figure += f"<use href='#{name}{number}' transform='{turn}'/>"
    return Court(f"<g transform='{stretch}'>{figure}</g>", suit["x"] < 0)


def _path(shape: _Tree, symbols: Mapping[str, list[_Tree]]) -> str:
    """A pip on the clothes becomes a plain path too, which takes a third of the memory."""
    tag, attributes, _ = shape
    if tag == "use":
        attributes = dict(attributes)
        [(_, pip, _)] = symbols[attributes.pop("xlinkHref")]
        width, height = attributes.pop("width"), attributes.pop("height")
        fit = f" translate({width / 2:g} {height / 2:g}) scale({width / _PIP_SIZE:g})"
        attributes |= pip | {"transform": attributes["transform"] + fit}
    attributes = attributes | {"d": _FINE_DIGITS.sub("", attributes["d"])}
    written = "".join(f" {_name(k)}='{_COLOURS.get(v, v)}'" for k, v in attributes.items())
    return f"<path{written}/>"


def _name(react_name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", react_name)
