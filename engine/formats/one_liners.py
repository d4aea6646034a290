"""Another program's deal on one line: its number, its link, or the command that would solve it."""

import re

from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.peer_deals import peer_deck

_GREEN_FELT = re.compile(r"greenfelt\.net/klondike(3?)/?\?game=(\d+)[.,)>\"']*(\s|$)", re.I | re.A)
_LABELLED = re.compile(r"\s*(?:game\s*:\s*(-?\d+)|deal\s*:\s*(\d{99,}))\s*", re.I | re.A)
_COMMAND = re.compile(r"klondike-?solver(?:\.exe)?\"?(\s+[/-].*)", re.I | re.A)
_FLAG = re.compile(r"\s+[/-]([a-z]+)(?:\s+\"?(-?\d+)\"?)?", re.I | re.A)
_FIELD_OF_FLAG = {
    "d": "deck",
    "deck": "deck",
    "g": "game",
    "game": "game",
    "dc": "draw",
    "draw": "draw",
}
_ABOUT_THE_SEARCH = re.compile("r|mvs|moves|m|multi|o|out|s|states|f|fast")


def names_a_deal(text: str) -> bool:
    try:
        return one_liner(text) is not None
    except ReadError:
        return True


def one_liner(text: str) -> dict[str, str] | None:
    """Its `deck`, and its `draw` if it says. None if the line is none of these."""
    if peer_deck(name := text.partition("#")[0].strip(" \t\"',;")):
        return {"deck": name, "id": name}
    if link := _GREEN_FELT.search(text):
        return {"deck": f"greenfelt:{link[2]}", "draw": link[1] or "1"}
    if labelled := _LABELLED.fullmatch(text):
        return {"deck": labelled[2] or f"klondike-solver:{labelled[1]}"}
    command = _COMMAND.search(text)
    return _from_flags(command[1]) if command else None


def _from_flags(flags: str) -> dict[str, str]:
    if rest := _FLAG.sub("", flags).strip():
        raise ReadError(Cause.UNKNOWN_OPTION(text=quoted(rest)))
    fields: dict[str, str] = {}
    for flag, value in _FLAG.findall(flags):
        if (name := _FIELD_OF_FLAG.get(flag.lower())) and value:
            if name in fields:
                raise ReadError(Cause.GIVEN_TWICE(text=quoted(flag)))
            fields[name] = value
        elif not _ABOUT_THE_SEARCH.fullmatch(flag.lower()):
            raise ReadError(Cause.UNKNOWN_OPTION(text=quoted(flag)))
    if "game" in fields and fields.setdefault("deck", "") == "":
        fields["deck"] = f"klondike-solver:{fields.pop('game')}"
    if "game" in fields:
        raise ReadError(Cause.GIVEN_BOTH(first=quoted("/D"), second=quoted("/G")))
    if "deck" not in fields:
        raise ReadError(Cause.NO_DEAL())
    return fields
