"""Whether foundation moves and draws alone finish a game."""

from collections.abc import Iterator

from engine.moves import DRAW, HOME, Line, Move
from engine.position import Position


def finishing_line(position: Position) -> Line | None:
    """The moves that finish the game, or None if a card is face down or no such moves exist.

    A column card going home never spoils a finish. A waste card can, because in Draw 3 it
    regroups the cards behind it, so each choice of waste card is searched.
    """
    if position.face_down:
        return None
    seen = set()
    choices: list[Iterator[tuple[Position, Line]]] = [iter([(position, ())])]
    while choices:
        choice = next(choices[-1], None)
        if choice is None:
            choices.pop()
            continue
        position, line = _clear_columns(*choice)
        if position.won:
            return line
        key = position.foundations, len(position.waste), position.passes
        if key not in seen:
            seen.add(key)
            choices.append(_waste_cards_home(position, line))
    return None


def _clear_columns(position: Position, line: Line) -> tuple[Position, Line]:
    """Send column cards home, the lowest first, until none can go."""
    while ready := [
        up[-1] for _, up in position.columns if up and position.allows(Move(up[-1], HOME))
    ]:
        move = Move(min(ready), HOME)
        position, line = position.play(move), (*line, move)
    return position, line


def _waste_cards_home(position: Position, line: Line) -> Iterator[tuple[Position, Line]]:
    """Each way to tap round the stock and send a card home, the fewest taps first."""
    sizes_seen = set()
    while len(position.waste) not in sizes_seen:
        sizes_seen.add(len(position.waste))
        if position.waste and position.allows(move := Move(position.waste[-1], HOME)):
            yield position.play(move), (*line, move)
        if not position.can_tap_stock:
            return
        position, line = position.play(DRAW), (*line, DRAW)
