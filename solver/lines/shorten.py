"""Make a winning plan shorter by small edits, keeping each one that still wins."""

from collections.abc import Generator, Iterator

from solver.lines.steps import take_step
from solver.model import Model, Plan


def shorten(model: Model, plan: Plan) -> Generator[None, None, Plan]:
    editor = _Editor(model, plan)
    yield from editor.drop_detours()
    yield from editor.pull_forward()
    yield from editor.drop_detours()
    return editor.plan


class _Editor:
    def __init__(self, model: Model, plan: Plan) -> None:
        self.model = model
        self.plan: Plan = []
        self.states = [model.start]  # Before each step, and at the end.
        self.taps: list[int] = []
        if not self._try(0, 0, plan, allowance=10**6):
            raise AssertionError("the solver's plan is not legal")

    def drop_detours(self) -> Iterator[None]:
        """Where a card moves twice, try leaving out both steps or one of them."""
        index = 0
        while index < len(self.plan):
            card, goes_home = step = self.plan[index]
            first = next((i for i in range(index - 1, -1, -1) if self.plan[i][0] == card), None)
            if first is not None:
                between = self.plan[first + 1 : index]
                up, locked, home, _, _ = self.states[first]
                returns = card & (home if goes_home else up & ~locked)
                edits = [between] if returns else [[*between, step], [step, *between]]
                size = len(self.plan)
                if any(self._try(first, index + 1, edit) for edit in edits):
                    index -= size - len(self.plan)
                yield
            index += 1

    def pull_forward(self) -> Iterator[None]:
        """Before tapping the stock, make any later step that needs fewer taps."""
        for index in range(len(self.plan)):
            if not self.taps[index]:
                continue
            nearer = []
            moving_earlier = self.plan[index][0]
            for later, step in enumerate(self.plan[index + 1 :], index + 1):
                if not step[0] & moving_earlier:
                    moving_earlier |= step[0]
                    taken = take_step(self.model, self.states[index], step)
                    if taken and taken[1] < self.taps[index]:
                        nearer.append((taken[1], later))
            for _, later in sorted(nearer):
                yield
                if self._try(index, later + 1, [self.plan[later], *self.plan[index:later]]):
                    break

    def _try(self, start: int, end: int, steps: Plan, allowance: int = 0) -> bool:
        """Put `steps` in place of plan[start:end], if the plan stays legal and gets no longer."""
        state = self.states[start]
        states, taps = [], []
        rejoin = end
        for count, step in enumerate(steps + self.plan[end:]):
            if count >= len(steps):
                if state == self.states[rejoin]:
                    break
                rejoin += 1
            taken = take_step(self.model, state, step)
            if taken is None:
                return False
            state = taken[0]
            states.append(state)
            taps.append(taken[1])
        if len(taps) + sum(taps) > rejoin - start + sum(self.taps[start:rejoin]) + allowance:
            return False
        self.plan[start:end] = steps
        self.states[start + 1 : rejoin + 1] = states
        self.taps[start:rejoin] = taps
        return True
