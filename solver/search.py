"""A complete search made of short dives.

Depth-first search finds most wins at once, but one early mistake can trap it for hours. So a dive
gives up after a few dead ends and shelves the moves that it has not tried, and the next dive
starts from a shelf. No state is visited twice, and empty shelves prove a loss.
"""

from collections.abc import Callable, Iterator
from random import Random

from solver.model import Model, Packed, Plan, Play, is_won

FIRST_DIVE_DEAD_ENDS = 22
DIVE_DEAD_ENDS = 12
NODES_A_SLICE = 16

# A state, its untried moves, and the node and the move that led to it.
_Node = tuple[Packed, list[Play], "_Node | None", Play | None]


class Search:
    def __init__(self, model: Model, is_goal: Callable[[Packed], bool] = is_won) -> None:
        self.nodes = 0
        self.plan: Plan | None = None  # Stays None if the position is lost.
        self._model, self._is_goal = model, is_goal
        # Held here so that freeing them, which takes long, does not delay the answer.
        self._shelves: dict[int, list[_Node]] = {}  # By how many cards are locked or in the stock.
        self._seen: set[int] = set()

    def slices(self) -> Iterator[None]:
        """Search to the end, pausing every few nodes."""
        after, plays_from, is_goal = self._model.after, self._model.plays, self._is_goal
        root = self._model.root()
        path: list[_Node] = [(root, plays_from(root), None, None)]
        self.nodes = 1
        if is_goal(root):
            self._trace(path[0])
            return
        shelves, seen = self._shelves, self._seen
        random = Random(0).random
        patience = FIRST_DIVE_DEAD_ENDS
        while path:
            while path and patience:
                node = path[-1]
                state, plays, _, _ = node
                while plays:
                    play = plays.pop()
                    _, locked, home, stock, waste = child = after(state, play)
                    aligned_key = (locked | stock) << 52 | home
                    if aligned_key | waste << 104 not in seen:
                        break
                else:
                    path.pop()
                    patience -= 1
                    continue
                seen.add(aligned_key | waste << 104)
                seen.add(aligned_key)  # A part-turned stock can be tapped on until it is aligned.
                path.append((child, plays_from(child), node, play))
                self.nodes += 1
                if is_goal(child):
                    self._trace(path[-1])
                    return
                if self.nodes % NODES_A_SLICE == 0:
                    yield

            for node in path:
                (_, locked, _, stock, _), untried, _, _ = node
                if untried:
                    shelves.setdefault((locked | stock).bit_count(), []).append(node)
            path = [_take(shelves, random() ** 2, random())] if shelves else []
            patience = DIVE_DEAD_ENDS

    def _trace(self, last: _Node) -> None:
        plays = []
        node: _Node | None = last
        while node:
            _, _, node, play = node
            if play:
                plays.append(play)
        self.plan = []
        state = self._model.root(self.plan)
        for play in reversed(plays):
            state = self._model.after(state, play, self.plan)


def _take(shelves: dict[int, list[_Node]], lateness: float, place: float) -> _Node:
    """Remove a node; both fractions are below 1, and lateness 0 is the start of the game."""
    level = sorted(shelves, reverse=True)[int(lateness * len(shelves))]
    shelf = shelves[level]
    index = int(place * len(shelf))
    shelf[index], shelf[-1] = shelf[-1], shelf[index]
    node = shelf.pop()
    if not shelf:
        del shelves[level]
    return node
