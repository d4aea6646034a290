"""Text that cannot be read and moves that cannot be made are different mistakes."""

_LONGEST_QUOTE = 24


class ReadError(ValueError):
    """Text does not describe a card, move, deal or position. The message names the cause."""


class IllegalMoveError(ValueError):
    """A well-formed move breaks the rules in this position."""


def quoted(text: object) -> str:
    """Somebody's input, made short and printable enough for a message."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else "?" for c in whole[:_LONGEST_QUOTE])
    return f'"{shown}..."' if len(whole) > _LONGEST_QUOTE else f'"{shown}"'
