"""This game's own deals, as a link or as `deal:N`, in the place of a record's deck."""

from typing import Any

from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.json_positions import position_to_data
from engine.formats.links import find_own_deal, read_fields, read_link, rules_in
from engine.position import read_draw, read_passes
from engine.rules import Rules


def with_own_deal_laid_out(record: Any, draw: int, *, as_game: bool) -> Any:
    """The record with cards in place of such a `deck`. Unless `as_game`, its moves are made."""
    deck = record.get("deck") if isinstance(record, dict) else None
    if not (isinstance(deck, str) and (own := find_own_deal(deck)) and not own.words.strip()):
        return record
    given = {name: value for name, value in record.items() if value not in (None, "")}
    fields, rules = read_fields(own.fragment), Rules(read_draw(given.get("draw", draw)))
    if "??" in fields.get("deck", "") and not fields.keys() & {"deal", "moves"}:
        rules = rules_in(fields, rules)
        linked = {"deck": fields["deck"], "draw": rules.draw, "passes": rules.passes}
    else:
        game = read_link(own.fragment, rules)
        linked = position_to_data(game.deal.start if as_game else game.position)
        linked["moves"] = [str(entry.move) for entry in game.entries if as_game]
    del given["deck"]
    for name in filter(linked.get, given):
        read = {"draw": read_draw, "passes": read_passes}.get(name)
        if not read or read(given[name]) != linked[name]:
            raise ReadError(
                Cause.GIVEN_BOTH(first=quoted(deck), second=quoted(f"{name} {given[name]}"))
            )
    return linked | given
