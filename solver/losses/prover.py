"""Proves a loss by searching the easy game, ever more narrowly.

Most lost deals are lost for a local reason. Dead ends show which commitments are to blame, and a
search that honours only those is tiny. It is an easier game still, so failing in it is a proof.
"""

from collections import Counter
from collections.abc import Generator

from solver.bits import ALL, KINGS, PAIR, each
from solver.losses.easy_game import EasyGame, Progress, Standstill
from solver.model import Model

FIRST_BUDGET = 20
LAST_BUDGET = 20_000  # Bounds the memory.
NODES_A_SLICE = 2
FOCUS_SIZES = (2, 4, 6, 9, 13)


class Prover:
    def __init__(self, model: Model) -> None:
        self.nodes = 0
        self._game = EasyGame(model)
        self._promise = model.promise
        self._blame: Counter[int] = Counter()

    def plainly_lost(self) -> bool:
        """The quick test, with no choices at all."""
        return self._game.run_on(self._game.start, honoured=0) is not None

    def prove(self) -> Generator[None, None, bool]:
        """True if the position is lost; False if this way cannot show it."""
        too_easy = {0}
        budget = FIRST_BUDGET
        while budget <= LAST_BUDGET:
            lost = yield from self._search(ALL, budget)
            if lost is not None:
                return lost
            ranking = [cards for cards, _ in self._blame.most_common()]
            for focus in (sum(ranking[:size]) for size in FOCUS_SIZES):
                if focus not in too_easy:
                    lost = yield from self._search(focus, budget)
                    if lost:
                        return True
                    if lost is None:
                        break
                    too_easy.add(focus)
            budget *= 2
        return False

    def _search(self, honoured: int, budget: int) -> Generator[None, None, bool | None]:
        """Whether the easy game is lost, or None if the budget of nodes runs out."""
        game = self._game
        root = game.run_on(game.start, honoured)
        if root is None:
            return False
        waiting: list[Standstill] = [root]
        seen: set[Progress] = set()
        while waiting:
            node = waiting.pop()
            if node.progress in seen:
                continue
            if len(seen) >= budget:
                return None
            seen.add(node.progress)
            self.nodes += 1
            if self.nodes % NODES_A_SLICE == 0:
                yield
            if dead_end := game.run_on(node.progress, honoured=0):
                self._lay_blame(dead_end.progress)
                continue
            children = []
            for card in sorted(each(game.choices(node)), key=lambda c: self._promise.get(c, 0)):
                child = game.run_on(game.commit(node.progress, card), honoured)
                if child is None:
                    return False
                if not child.progress.committed & ~node.progress.committed:
                    children = [child]  # It has gained and owes nothing new: no sibling is better.
                    break
                children.append(child)
            waiting += children
        return True

    def _lay_blame(self, progress: Progress) -> None:
        for card in each(progress.committed & ~self._game.start.committed):
            without = progress._replace(committed=progress.committed ^ card)
            if self._game.run_on(without, honoured=0) is None:
                self._blame[KINGS if card & KINGS else PAIR[card]] += 1
