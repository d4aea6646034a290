"""How a game was played, as text: "2 5020 0 D AH>F+2 AC>Fa".

The cursor, the clock in milliseconds and the score that time has taken come first. Each move then
has the seconds since the one before, any score that it cost, and who made it, if not the player.
"""

import re
from dataclasses import replace
from functools import lru_cache
from string import ascii_letters

from engine import Actor, Cause, Deal, Game, IllegalMoveError, Move, Position, ReadError
from engine.cards import FULL_DECK
from engine.game import Entry, make_entry

_LETTERS = {actor: "" if actor is Actor.PLAYER else actor[0] for actor in Actor}
_ACTORS = {letter: actor for actor, letter in _LETTERS.items()}
MOVE = re.compile("D|[2-9TJQKA][CDHS]>[1-7F]")
_ENTRY = re.compile(rf"({MOVE.pattern})([+-]\d{{1,9}})?(?:~(\d{{1,3}}))?([afhls]?)")
FORM = rf"\d{{1,9}} \d{{1,12}} \d{{1,9}}(?: {_ENTRY.pattern})*+"
_LONGEST_CLOCK_MS = 10**12 - 1  # Some 31 years: what FORM has room for.

_LETTER_OF = {"D": "-", **dict(zip(map(str, FULL_DECK), ascii_letters, strict=True))}
OUTLINE = "[-A-Za-z]+"
MOST_MOVES = 50_000  # In a game that is imported. A link has room for half as many.
LONGEST_OUTLINE = 10_000


def write_play(game: Game) -> str:
    clock_ms = min(game.clock_ms, _LONGEST_CLOCK_MS)
    words, before = [f"{game.cursor} {clock_ms} {game.time_charged}"], 0
    for move, seconds, points, by, _ in game.entries:
        if seconds > _LONGEST_CLOCK_MS // 1000:
            seconds = _LONGEST_CLOCK_MS // 1000
        words.append(_word(move, seconds - before, points, by))
        before = seconds
    return " ".join(words)


def read_play(game: Game, text: str) -> Game:
    """Puts a play into an unplayed game. Each move is replayed, so the result is legal."""
    cursor, clock_ms, time_charged, *words = text.split()
    entries: list[Entry] = []
    seconds = 0
    for word in words:
        move, later, cost, by = _parts(word)
        seconds += later
        entries.append(replayed(game.deal, entries, move, by, seconds, cost))
    return with_play(game, entries, int(cursor), int(clock_ms), int(time_charged))


def with_rest_of(text: str, longer: str) -> str:
    """A play with the further moves of one that starts the same way, and with the later clock."""
    cursor, _, *rest = words = text.split()
    clock_ms = max(clock_of(text), clock_of(longer))
    return " ".join([cursor, str(clock_ms), *rest, *longer.split()[len(words) :]])


def clock_of(text: str) -> int:
    return int(text.split(" ", 2)[1])


@lru_cache(maxsize=128)  # A merge compares each branch of a game with all the others.
def moves_of(text: str) -> str:
    return "".join(MOVE.findall(text))


@lru_cache(maxsize=128)
def outline_of(text: str) -> str:
    """A letter for the card of each move. It tells branches apart in a sixth of the room."""
    return "".join([_LETTER_OF[name[:2]] for name in MOVE.findall(text)])


def position_after(start: Position, text: str) -> Position:
    """The position alone, which is quicker than `read_play`. It stops at an illegal move."""
    cursor, _, _, *words = text.split()
    for word in words[: int(cursor)]:
        try:
            start = start.play(_parts(word)[0])
        except IllegalMoveError:
            break
    return start


def replayed(
    deal: Deal, earlier: list[Entry], move: Move, by: Actor, seconds: int, cost: int
) -> Entry:
    before, number = earlier[-1].position if earlier else deal.start, len(earlier) + 1
    try:
        # At this balance a cost meets the floor exactly where it did when it was played.
        return make_entry(deal.rules, before, move, by, max(seconds, 0), balance=cost)
    except IllegalMoveError as error:
        raise ReadError(Cause.ILLEGAL_MOVE(number=number, move=move), error.objection) from None


def with_play(game: Game, entries: list[Entry], cursor: int, clock_ms: int, charged: int) -> Game:
    if cursor > len(entries):
        raise ReadError(Cause.MOVE_DAMAGED(number=len(entries) + 1))
    game = replace(
        game, entries=tuple(entries), cursor=cursor, clock_ms=clock_ms, time_charged=charged
    )
    return game.go_to(cursor)  # A save may have more time charged than its moves have earned.


@lru_cache(maxsize=4096)  # All of a game is saved after every move.
def _word(move: Move, later: int, points: int, by: Actor) -> str:
    pause, cost = f"{later:+}" if later else "", f"~{-points}" if points < 0 else ""
    return f"{move}{pause}{cost}{_LETTERS[by]}"


@lru_cache(maxsize=4096)
def _parts(word: str) -> tuple[Move, int, int, Actor]:
    move, later, cost, letter = _ENTRY.findall(word)[0]
    return Move.parse(move), int(later or 0), int(cost or 0), _ACTORS[letter]
