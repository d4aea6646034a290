"""Links that open a deal: `#draw=3&deal=123456&moves=D,AH>F`, or `deck=` in place of `deal=`."""

from urllib.parse import unquote_plus

from engine.deals import Deal, Kind
from engine.errors import IllegalMoveError, ReadError, quoted
from engine.formats.typed_cards import read_cards
from engine.game import Actor, Game
from engine.moves import read_line
from engine.position import read_draw

LONGEST_LINK = 50_000
_MOST_MOVES_SHARED = 300
_FIELDS = ("draw", "deal", "deck", "moves")


def read_link(fragment: str) -> Game:
    """The game that a link's fragment describes."""
    fields = _read_fields(fragment.removeprefix("#"))
    deal = _read_deal(fields)
    moves = read_line(fields.get("moves", ""))
    position = deal.start
    for number, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            raise ReadError(f"at move {number}, {error}") from error
    return Game.of(deal).play(moves, Actor.LINK)


def write_link(game: Game, *, with_moves: bool) -> str:
    """The fragment that opens a game's deal, or its position."""
    start = f"#draw={game.deal.draw}&deal="
    if not (with_moves and game.cursor):
        return start + game.deal.name
    if game.cursor > _MOST_MOVES_SHARED:
        return start + Deal.of_position(game.position, Kind.SHARED).name
    # Chat programs end a link at a bare ">".
    moves = ",".join(str(entry.move) for entry in game.entries[: game.cursor]).replace(">", "%3E")
    return f"{start}{game.deal.name}&moves={moves}"


def _read_fields(text: str) -> dict[str, str]:
    if len(text) > LONGEST_LINK:
        raise ReadError(f"it is longer than {LONGEST_LINK} characters")
    fields = {}
    for part in filter(None, text.split("&")):
        key, _, value = unquote_plus(part).partition("=")
        if key not in _FIELDS:
            raise ReadError(f"{quoted(key)} is not one of {', '.join(_FIELDS)}")
        if key in fields:
            raise ReadError(f"it gives {quoted(key)} twice")
        fields[key] = value
    return fields


def _read_deal(fields: dict[str, str]) -> Deal:
    draw = read_draw(fields.get("draw", "1"))
    if "deal" in fields and "deck" in fields:
        raise ReadError("it gives both a deal and a deck")
    if "deal" in fields:
        return Deal.named(fields["deal"], draw, Kind.SHARED)
    if "deck" in fields:
        return Deal.of_deck(read_cards(fields["deck"]), draw, Kind.SHARED)
    raise ReadError("it gives no deal and no deck")
