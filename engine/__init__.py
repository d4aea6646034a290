"""The rules of Klondike, and every fact about a position.

The names in `__all__` are stable, as far as docs/library.md describes them. The other nouns are
here for this project alone.
"""

from engine.cards import Card, Cards
from engine.causes import Cause
from engine.deals import Deal, Kind, numbered_deck
from engine.errors import IllegalMoveError, ReadError
from engine.formats import read
from engine.game import Actor, Game, Help
from engine.moves import Line, Move, Pile
from engine.position import Column, Position
from engine.rules import Rules, Scoring

__all__ = ["Card", "IllegalMoveError", "Move", "Position", "ReadError", "numbered_deck", "read"]
