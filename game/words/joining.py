"""Puts sentences and names together, with the punctuation of the player's language."""

from collections.abc import Iterable

from game.locales import tr

_FULL_WIDTH_STOPS = ("\N{IDEOGRAPHIC FULL STOP}", "\N{FULLWIDTH EXCLAMATION MARK}")


def paragraph(*sentences: str) -> str:
    """Joins the sentences that are not empty. Chinese and Japanese need no space for it."""
    spaced = (s if s.endswith(_FULL_WIDTH_STOPS) else f"{s} " for s in sentences if s)
    return "".join(map(capitalised, spaced)).rstrip()


def sentence(clause: str) -> str:
    # Translators: ends a sentence.
    return tr("{clause}.", clause=clause)


def listed(names: Iterable[str]) -> str:
    # Translators: stands between the items of a list, such as cards. Mind the space.
    return tr(", ").join(names)


def capitalised(words: str) -> str:
    """Capitalises words that start with a name."""
    return words[:1].upper() + words[1:]
