"""Text that cannot be read and moves that cannot be made are different mistakes."""

from typing import Self

from engine.causes import Fault

_LONGEST_QUOTE = 24


class ReadError(ValueError):
    """Text does not describe a card, move, deal or position. Its `args` are the faults found."""

    line: int | None = None  # Of a file, from 1.

    def at_line(self, line: int) -> Self:
        """The first line given stands, since it is the more exact."""
        self.line = self.line or line
        return self

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + "; ".join(map(str, self.args))


class IllegalMoveError(ValueError):
    """A well-formed move breaks the rules in this position."""

    objection: Fault

    @classmethod
    def of(cls, move: object, objection: Fault) -> Self:
        error = cls(f"{move} is not allowed: {objection}")
        error.objection = objection
        return error


def printable(text: object) -> str:
    """Somebody's input, without anything that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))


def quoted(text: object) -> str:
    """Somebody's input, made short and printable enough for a message."""
    whole = str(text)
    shown = printable(whole[:_LONGEST_QUOTE])
    return f'"{shown}..."' if len(whole) > _LONGEST_QUOTE else f'"{shown}"'
