"""A search with no pruning, on the engine alone: the yardstick for the solver's soundness."""

from collections.abc import Callable, Hashable

from engine import Move, Position


def can_win(
    start: Position, most_positions: int, allowed: Callable[[Move], bool] = lambda _: True
) -> bool | None:
    """None if there are more positions than that to look at."""
    seen = {_key(start)}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        if len(seen) > most_positions:
            return None
        # Moves home come last and so are tried first, which only decides how soon a win is found.
        for move in sorted(filter(allowed, position.legal_moves()), key=lambda m: m.to == "F"):
            child = position.play(move)
            if (key := _key(child)) not in seen:
                seen.add(key)
                waiting.append(child)
    return False


def most_cards_home(start: Position, most_positions: int) -> int | None:
    seen, waiting, most = {_key(start)}, [start], 0
    while waiting and len(seen) <= most_positions:
        position = waiting.pop()
        most = max(most, sum(position.foundations))
        for child in map(position.play, position.legal_moves()):
            if (key := _key(child)) not in seen:
                seen.add(key)
                waiting.append(child)
    return None if waiting else most


def _key(position: Position) -> Hashable:
    """The rules do not tell one column from another."""
    return frozenset(position.columns), position.stock, position.waste, position.passes
