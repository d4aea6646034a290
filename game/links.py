"""Follows a link to what it names: a deal, a game from another device, a puzzle or the helper."""

import re
from dataclasses import replace
from urllib.parse import unquote_plus

from engine import Cause, ReadError
from engine.errors import quoted
from engine.formats.entry import Entered, read_any_link
from engine.formats.links import PUNCTUATION
from game.activities import helper, learning
from game.deals import opening
from game.state import State, Step
from game.state.notices import Unreadable
from game.storage import handover, importing

_PUZZLE = re.compile(r"(?:^|#)((?:[^\s#&]{0,99}&){0,9}puzzle=\S*)")


def opens_no_deal(text: str) -> bool:
    """Whether it holds one of the links that Enter a deal has no table to show for."""
    return handover.is_link(text) or _PUZZLE.search(text.strip()) is not None


def follow(state: State, text: str) -> Step:
    if not text.removeprefix("#"):
        return Step(state)
    if handover.is_link(text):
        return importing.offer_link(state, text)
    try:
        if puzzle := _PUZZLE.search(text.strip()):
            return learning.open_by_number(state, _number_in(puzzle))
        return open_entered(state, read_any_link(text))
    except ReadError as error:
        return Step(replace(state, notice=Unreadable("link", error), dialogs=()))


def open_entered(state: State, entered: Entered) -> Step:
    if entered.unknown:
        return helper.open_table(state, entered.game.position, entered.unknown)
    return opening.open_game(state, entered.game)


def _number_in(link: re.Match[str]) -> str:
    fields = dict(unquote_plus(part).partition("=")[::2] for part in link[1].split("&") if part)
    for other in sorted(fields.keys() - {"puzzle", "lang"}):
        raise ReadError(Cause.GIVEN_BOTH(first=quoted("puzzle"), second=quoted(other)))
    return fields["puzzle"].rstrip(PUNCTUATION).strip()
