"""The rules of Klondike.

The names in `__all__` are stable, as far as docs/library.md describes them. The submodules are
private to this project.
"""

from engine.cards import Card
from engine.deals import numbered_deck
from engine.errors import IllegalMoveError, ReadError
from engine.formats import read
from engine.moves import Move
from engine.position import Position

__all__ = ["Card", "IllegalMoveError", "Move", "Position", "ReadError", "numbered_deck", "read"]
