"""Everything that a player has, as one file."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from engine import Cause, ReadError
from engine.errors import quoted
from game.history.merge import merged
from game.history.tries import lines_of
from game.state import Save, State
from game.storage.damage import GAMES, TRIES, Damage
from game.storage.forms import VERSION, Data, decode, field
from game.storage.limits import LONGEST_EXPORT, check_data, check_rows, check_text
from game.storage.parts import GAME, HISTORY, PARTS, SETTINGS
from game.storage.saves import read_save

FORMAT = "klondike-export"
_LAST_MOMENT = 10**15
_PLACES = {part.key: Cause.IN_THE_SETTINGS for part in PARTS} | {
    GAME.key: Cause.IN_THE_GAME,
    HISTORY.key: Cause.IN_THE_RECORDS,
    GAMES: Cause.IN_THE_RECORDS,
}


def write_export(state: State, set_aside: Mapping[str, str | None]) -> str:
    """Writes from the state and not the storage, so that it works when nothing can be saved."""
    log = merged(state.history, state.folded) if state.folded else state.history
    data: Data = {"format": FORMAT, "version": VERSION, "exported": state.date_ms}
    data |= {part.key: part.write(part.of(state)) for part in PARTS}
    data[HISTORY.key]["games"] = [line for page in log.pages for line in page.lines]
    data[HISTORY.key][TRIES] = lines_of(state.log.sheets)
    with_aside = json.dumps({**data, "unreadable": set_aside}, indent=1)
    with suppress(ReadError):
        check_text(with_aside)
        check_data({"unreadable": set_aside})
        return with_aside
    return json.dumps(data, indent=1)


def read_export(text: str) -> Save:
    """Reads a file, all of which must be sound and within the limits."""
    if FORMAT not in text and len(text) <= LONGEST_EXPORT:
        raise ReadError(Cause.NOT_AN_EXPORT())
    check_text(text)
    check_data(data := decode(text))
    damage = Damage()
    save = read_save({HISTORY.key: None} | data, damage)
    for part in (SETTINGS, GAME):  # Every release has exported these.
        with damage.noted(part.key):
            field(data, part.key, dict)
    for key, error, _ in damage:
        raise ReadError(*error.args, _PLACES.get(key, Cause.IN_THE_RECORDS)())
    for id, times in Counter([row.id for row in save.log.rows() if row.id]).most_common(1):
        if times > 1:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(id)), Cause.IN_THE_RECORDS())
    check_rows(save.log.rows())
    when = data.get("exported")
    is_dated = type(when) is int and 0 < when < _LAST_MOMENT
    return save._replace(exported=when if is_dated else None, set_aside=data.get("unreadable"))
