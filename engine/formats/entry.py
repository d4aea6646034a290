"""Whatever a player types, pastes or opens to get a deal: a link, a number, a code or a file."""

import io
import re

from engine.deals import Deal, Kind
from engine.errors import ReadError
from engine.formats import Found, read_deals
from engine.formats.links import read_link
from engine.formats.typed_cards import read_cards
from engine.game import Game

_LINK = re.compile(r"\S*#((?:draw|deal|deck|moves)=\S*)")
_NUMBER = re.compile(r"#?\s*(-?[1-9]\d{0,19}|0|[1-9]\d{0,2}(?:[ ,]\d{3}){1,3})", re.ASCII)
_CODE = re.compile(r"#?([01OIL][\w-]{30,90})", re.ASCII | re.IGNORECASE)


def read_entry(content: bytes, draw: int) -> Game:
    """The first deal or position in it. `draw` applies where it does not say."""
    text = content.decode("utf-8-sig", "replace").strip()
    if link := _LINK.fullmatch(text):
        return read_link(link[1])
    if number := _NUMBER.fullmatch(text):
        return Game.of(Deal.named(re.sub("[ ,]", "", number[1]), draw, Kind.SHARED))
    if (code := _CODE.fullmatch(text)) and not _is_cards(code[1]):
        return Game.of(Deal.named(code[1], draw, Kind.SHARED))
    first = next(read_deals(io.BytesIO(content), draw))
    if not isinstance(first, Found):
        raise first
    return Game.of(Deal.of_position(first.position, Kind.SHARED))


def _is_cards(text: str) -> bool:
    """So that a deck which is cut short is never taken for a code."""
    try:
        return text.isdigit() or bool(read_cards(text))
    except ReadError:
        return False
