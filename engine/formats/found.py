from typing import NamedTuple

from engine.position import Position


class Found(NamedTuple):
    line: int  # Where it starts, from 1.
    name: str  # Empty if the input gives none.
    position: Position
