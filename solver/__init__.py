"""A Klondike solver that sees all cards.

The names in `__all__` are stable, as far as docs/library.md describes them. The submodules are
private to this project.
"""

from solver.solving import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve"]
