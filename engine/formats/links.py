"""Links that open a deal: `#draw=3&deal=123456&moves=D,AH>F`, or `deck=` in place of `deal=`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote_plus

from engine.causes import Cause
from engine.deals import Deal, Kind, Result
from engine.errors import IllegalMoveError, ReadError, quoted
from engine.formats.cards import read_deck
from engine.game import Actor, Game
from engine.moves import Line, read_line
from engine.position import Position, read_draw, read_passes
from engine.rules import USUAL_RULES, Rules, Scoring

LONGEST_LINK = 50_000
_MOST_MOVES_SHARED = 300
_NO_LIMIT = "any"
# Digits that go on after a gap are a deck, in three digits a card.
_NUMBERED = re.compile(r"\bdeal:\s*#?(\d{1,10}|(?!\d+\b)[01][0-9a-z]{45,62})(?!\w|[ ,.]*\d)", re.I)
_FIELDS = ("draw", "deal", "deck", "moves", "rules", "passes", "scoring", "open", "beat", "lang")
_IN_PROSE = re.compile(
    rf"(?:^|(?:https?://[^\s#]{{1,300}})?#)((?:{'|'.join(_FIELDS)})=\S*)(?=([\s>]*\S*))", re.M
)
_HAS_A_LINK = re.compile(r"(^|[#&])(deal|deck)=")
PUNCTUATION = ".,;:!?)]>\"'\u201d\u3002"  # Of the sentence that a link stands in.
_REST_OF_A_LINK = re.compile(r"\s+([&,%]|D$|D[,%]|\w\w(>|%3E))|\n[> ]*\d+(\W?$|&)")


class OwnDeal(NamedTuple):
    fragment: str  # As `read_link` takes it.
    words: str  # The rest of its line.
    id: str = ""


def read_link(fragment: str, rules: Rules = USUAL_RULES[0]) -> Game:
    """The game that a link's fragment describes. `rules` apply only if it gives no draw mode."""
    fields = read_fields(fragment)
    deal = _read_deal(fields, rules_in(fields, rules))
    if "beat" in fields:
        deal = replace(deal, to_beat=Result.parse(fields["beat"]))
    moves = checked_moves(deal.start, read_line(fields.get("moves", "")))
    return Game.of(deal).play(moves, Actor.LINK)


def rules_in(fields: dict[str, str], rules: Rules) -> Rules:
    """The rules of a link. A draw mode alone means the standard ones, whatever `rules` are."""
    if fields.keys() & {"draw", "rules"}:
        usual = Scoring(_one_of(fields, "rules", Scoring.STANDARD, Scoring.VEGAS))
        rules = Rules.of(read_draw(fields.get("draw", rules.draw)), usual)
    passes = fields.get("passes", rules.passes)
    return Rules(
        rules.draw,
        read_passes(None if passes == _NO_LIMIT else passes),
        Scoring(_one_of(fields, "scoring", rules.scoring, *Scoring)),
        _one_of(fields, "open", str(int(rules.is_open)), "0", "1") == "1",
    )


def _one_of(fields: dict[str, str], name: str, default: str, *others: str) -> str:
    if (value := fields.get(name, default).lower()) not in (default, *others):
        raise ReadError(Cause.RULE_NOT_OFFERED(text=quoted(f"{name}={fields[name]}")))
    return value


def checked_moves(position: Position, moves: Line) -> Line:
    for number, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            raise ReadError(Cause.ILLEGAL_MOVE(number=number, move=move), error.objection) from None
    return moves


def split_language(fragment: str) -> tuple[str | None, str]:
    """The language that a fragment asks for, if it asks for just one, and the rest of it."""
    parts = fragment.removeprefix("#").split("&")
    asked = [part for part in parts if part.startswith("lang=")]
    if len(asked) != 1:
        return None, fragment
    parts.remove(asked[0])
    return unquote_plus(asked[0].removeprefix("lang=")).rstrip(PUNCTUATION), "&".join(parts)


def find_link(text: str) -> tuple[str, str] | None:
    """The fragment of a link in a pasted message, and the other words."""
    if not (found := _IN_PROSE.findall(text.strip())):
        return None
    if len({fragment.rstrip(PUNCTUATION) for fragment, _ in found}) > 1:
        raise ReadError(Cause.SEVERAL_LINKS())
    fragment, next_word = found[0]
    if _REST_OF_A_LINK.match(next_word):  # A mail program has wrapped it.
        raise ReadError(Cause.LINK_BROKEN(text=quoted(next_word.strip("> \n"))))
    return fragment, _IN_PROSE.sub(" ", text.strip())


def find_own_deal(text: str) -> OwnDeal | None:
    """One of this game's links in a line of text, or a deal written as `deal:N`."""
    if _HAS_A_LINK.search(text):
        fragment, words = find_link(text) or (text, "")
        return OwnDeal(fragment, words)
    if not (match := _NUMBERED.search(text)):
        return None
    return OwnDeal(f"deal={match[1]}", text.replace(match[0], " ", 1), match[0])


def write_link(game: Game, *, with_moves: bool) -> str:
    """The fragment that opens a game's deal, or its position."""
    rules = game.deal.rules
    start = f"#draw={rules.draw}{''.join(_fields_of(rules))}&deal="
    if not (with_moves and game.cursor):
        return start + game.deal.name
    if game.cursor > _MOST_MOVES_SHARED:
        return start + Deal.of_position(game.position, rules, Kind.SHARED).name
    # Chat programs end a link at a bare ">".
    moves = ",".join(str(entry.move) for entry in game.entries[: game.cursor]).replace(">", "%3E")
    return f"{start}{game.deal.name}&moves={moves}"


def _fields_of(rules: Rules) -> Iterator[str]:
    """None that a draw mode alone already means."""
    if rules.is_usual:
        yield "" if rules.is_standard else f"&rules={rules.scoring}"
    else:
        yield f"&passes={rules.passes}" if rules.passes else ""
        yield "" if rules.scoring is Scoring.STANDARD else f"&scoring={rules.scoring}"
        yield "&open=1" if rules.is_open else ""


def write_challenge(game: Game, result: Result) -> str:
    return f"{write_link(game, with_moves=False)}&beat={result}"


def read_fields(fragment: str) -> dict[str, str]:
    if len(text := fragment.removeprefix("#")) > LONGEST_LINK:
        raise ReadError(Cause.LINK_TOO_LONG(most=LONGEST_LINK))
    fields = {}
    for part in filter(None, text.split("&")):
        key, _, value = unquote_plus(part).partition("=")
        if key not in _FIELDS:
            raise ReadError(Cause.LINK_FIELD(text=quoted(key), names=", ".join(_FIELDS)))
        if key in fields:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(key)))
        has_unknowns = key == "deck" and "??" in value.rstrip(PUNCTUATION)
        fields[key] = value.rstrip(PUNCTUATION.replace("?", "") if has_unknowns else PUNCTUATION)
    return fields


def _read_deal(fields: dict[str, str], rules: Rules) -> Deal:
    if "deal" in fields and "deck" in fields:
        raise ReadError(Cause.GIVEN_BOTH(first=quoted("deal"), second=quoted("deck")))
    if "deal" in fields:
        return Deal.named(fields["deal"], rules, Kind.SHARED)
    if numbered := _NUMBERED.fullmatch(fields.get("deck", "")):
        return Deal.named(numbered[1], rules, Kind.SHARED)
    if "deck" in fields:
        return Deal.of_deck(read_deck(fields["deck"]), rules, Kind.SHARED)
    raise ReadError(Cause.LINK_WITHOUT_DEAL())
