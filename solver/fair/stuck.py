"""Whether the face-down cards can still matter, where the fair player has no say."""

from collections.abc import Generator

from engine import Position

_MOST_POSITIONS = 3000


def proving_stuck(start: Position) -> Generator[None, None, bool]:
    """True if no moves can turn a card. It stops at the first that does, so it never sees one."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < _MOST_POSITIONS:
        position = waiting.pop()
        for after in map(position.play, position.legal_moves()):
            if after.has_turned_since(start):
                return False
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        yield
    return not waiting
