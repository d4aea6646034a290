"""Everything that a player has, as one file."""

import json
from collections import Counter
from collections.abc import Mapping

from engine.causes import Cause
from engine.errors import ReadError, quoted
from game.history.tries import lines_of
from game.state import Save, State
from game.storage.damage import GAMES, TRIES, Damage
from game.storage.forms import VERSION, Data, decode, field
from game.storage.parts import GAME, HISTORY, PARTS, SETTINGS
from game.storage.saves import read_save

FORMAT = "klondike-export"
# Browsers store about 5 million characters for a site, so this leaves room to spare.
LONGEST_EXPORT = 12_000_000
_LAST_MOMENT = 10**15
_PLACES = {part.key: Cause.IN_THE_SETTINGS for part in PARTS} | {
    GAME.key: Cause.IN_THE_GAME,
    HISTORY.key: Cause.IN_THE_RECORDS,
    GAMES: Cause.IN_THE_RECORDS,
}


def write_export(state: State, set_aside: Mapping[str, str | None]) -> str:
    """From the state and not the storage, so that it works when nothing can be saved."""
    data: Data = {"format": FORMAT, "version": VERSION, "exported": state.date_ms}
    data |= {part.key: part.write(part.of(state)) for part in PARTS}
    data[HISTORY.key]["games"] = [line for page in state.history.pages for line in page.lines]
    data[HISTORY.key][TRIES] = lines_of(state.log.sheets)
    with_aside = json.dumps({**data, "unreadable": set_aside}, indent=1)
    return with_aside if len(with_aside) <= LONGEST_EXPORT else json.dumps(data, indent=1)


def read_export(text: str) -> Save:
    """All of the file must be sound."""
    if len(text) > LONGEST_EXPORT:
        raise ReadError(Cause.EXPORT_TOO_LARGE(megabytes=LONGEST_EXPORT // 10**6))
    if FORMAT not in text:
        raise ReadError(Cause.NOT_AN_EXPORT())
    data, damage = decode(text), Damage()
    save = read_save({HISTORY.key: None} | data, damage)
    for part in (SETTINGS, GAME):  # Every release has exported these.
        with damage.noted(part.key):
            field(data, part.key, dict)
    for key, error, _ in damage:
        raise ReadError(*error.args, _PLACES.get(key, Cause.IN_THE_RECORDS)())
    for id, times in Counter([row.id for row in save.log.rows() if row.id]).most_common(1):
        if times > 1:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(id)), Cause.IN_THE_RECORDS())
    when = data.get("exported")
    is_dated = type(when) is int and 0 < when < _LAST_MOMENT
    return save._replace(exported=when if is_dated else None, set_aside=data.get("unreadable"))
