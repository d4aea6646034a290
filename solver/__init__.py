"""A Klondike solver that sees all cards, an adviser that sees only those face up, and a coach.

The names in `__all__` are stable, as far as docs/library.md describes them. The submodules are
private to this project.
"""

from solver.coach.report import review
from solver.fair.player import Advice, advise
from solver.solving import Solution, Verdict, solve

__all__ = ["Advice", "Solution", "Verdict", "advise", "review", "solve"]
