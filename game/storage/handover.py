"""The link that carries the game in progress to another device: `#continue=` and its row, packed.

The packing has a checksum and marks its own end, so damage shows and words after it do no harm.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

from engine import Cause, Help, ReadError
from engine.formats.links import LONGEST_LINK
from game.history.log import Log
from game.history.rows import Outcome, Row
from game.play.recording import is_first_attempt
from game.state import Own, Save, State
from game.storage.damage import Damage
from game.storage.forms import decode, encode
from game.storage.parts import HISTORY
from game.storage.saves import read_save

_FIELD = "continue="
_LINK = re.compile(rf"(?:^|#){_FIELD}([\w\s>-]*)", re.ASCII)  # Mail may wrap it, and quote it.
_LONGEST_UNPACKED = 60_000  # Some 8,000 moves, all of which are replayed.


def is_link(text: str) -> bool:
    return _LINK.search(text.strip()) is not None


def write_link(state: State) -> str:
    log, game = state.history, state.own.game
    row = log.find(game.id)
    row = row if row and row.play else Row.of(game)
    if not (row.won or is_first_attempt(log, game)):  # The other device cannot know.
        row = row._replace(help=row.help | {Help.RETRY})
    index = HISTORY.write(Log()) | {"games": [str(row)]}
    text = encode({HISTORY.key: index})
    if len(text) > _LONGEST_UNPACKED:
        raise ReadError(Cause.GAME_TOO_LONG())
    return f"#{_FIELD}{urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip('=')}"


def read_link(text: str) -> Save:
    if len(text) > LONGEST_LINK:
        raise ReadError(Cause.LINK_TOO_LONG(most=LONGEST_LINK))
    damage = Damage()
    rows = read_save(decode(_unpacked(text)), damage).log.rows()
    for flaw in damage:
        raise flaw.error
    if len(rows) != 1:
        raise ReadError(Cause.LINK_DAMAGED())
    # Anyone can make a link, so its figures are those that its moves give.
    row, game = rows[0], rows[0].game()
    if not (game.id and game.started):
        return Save(Log(), Own(replace(game, id=0, started=False)), {})
    if row.outcome is not Outcome.WON_EARLIER:  # That earns nothing by itself.
        row = row.played_as(game)
    restored = row._replace(deletions=row.deletions - row.deleted)
    return Save(Log().with_rows(new=[restored]), Own(game), {})


def _unpacked(text: str) -> str:
    packed = re.sub(r"[\s>]", "", _LINK.findall(text.strip())[0])
    unpacker = zlib.decompressobj()
    try:
        content = urlsafe_b64decode(packed + "A" * (-len(packed) % 4))
        unpacked = unpacker.decompress(content, _LONGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise ReadError(Cause.LINK_DAMAGED()) from None
    if len(unpacked) > _LONGEST_UNPACKED:
        raise ReadError(Cause.GAME_TOO_LONG())
    if not unpacker.eof:
        raise ReadError(Cause.LINK_DAMAGED())
    return unpacked.decode(errors="replace")
