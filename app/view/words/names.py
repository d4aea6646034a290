"""Every sentence that Python shows to a player. The fixed ones are in index.html and help.html."""

from datetime import date
from typing import NamedTuple

from app.history.records import Records
from engine.cards import Card
from engine.deals import Kind
from engine.game import Game
from engine.moves import COLUMNS, FOUNDATIONS, HOME, Move


class Query(NamedTuple):
    title: str
    body: str
    yes: str


_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_KINDS = {
    Kind.WINNABLE: "Winnable",
    Kind.SHUFFLE: "Any shuffle, may not be winnable",
    Kind.DAILY: "Daily",
}
_VERDICTS = {
    "thinking": "Checking…",
    "winnable": "Winnable deal",
    "unwinnable": "Unwinnable deal",
    "unknown": "Not sure if winnable",
}
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

ACTIONS = {
    "undo": "Undo",
    "restart": "Restart",
    "rewind": "Back to last winnable position",
    "review": "Review",
    "review-previous": "Review it",
    "new": "New game",
    "previous": "Back to previous game",
    "reload": "Reload",
    "update": "Update now",
    "export": "Export",
}
NO_RECORD = "\N{EN DASH}"

NEW_GAME_BEGUN = "New game dealt."
RESTARTED = "Same deal, from the start."
DEAL_OPENED = "Your last game has been kept."
COPIED = "Copied."
COPY_BY_HAND = "The link is selected: please copy it yourself."
CONFIRM_RESET = Query(
    "Reset the statistics?",
    "This erases the figures for both draw modes, and cannot be undone. Your points in all and "
    "your daily calendar stay.",
    "Reset",
)
CONFIRM_SHOW_ME = Query(
    "Let the solver play?",
    "It will play a winning line from here. This game then becomes practice, and earns no points "
    "or records. You can take over at any time.",
    "Show me",
)
NOT_SAVING = "Your game is not being saved: this browser's storage is full or blocked."
SAVED_ELSEWHERE = "Another tab has saved something that this one cannot read, so it is not saving."
UPDATE_READY = "A new version is ready. Your game will be kept."
FILE_UNREADABLE = "the browser could not read it"
IMPORTED = "Imported."
PRACTICE = "This game was begun elsewhere, so it is practice and earns no points or records."


def bad_link(cause: str) -> str:
    return f"This link cannot be opened: {cause}."


def saves_set_aside(causes: dict[str, str]) -> str:
    """From each part that could not be read to the reason."""
    parts: dict[str, list[str]] = {}
    for part, cause in causes.items():
        parts.setdefault(cause, []).append("previous game" if part == "previous" else part)
    told = [
        f"Your saved {' and '.join(names)} could not be opened: {cause}."
        for cause, names in parts.items()
    ]
    return " ".join([*told, "The data has been kept aside."])


def bad_import(cause: str) -> str:
    return f"This file cannot be imported: {cause}. Nothing has changed."


def confirm_import(there: tuple[Records, Game], here: tuple[Records, Game]) -> Query:
    body = f"The file has {_summary(*there)}. It will replace what is here: {_summary(*here)}."
    return Query("Replace your games, records and settings?", body, "Replace")


def _summary(records: Records, game: Game) -> str:
    played = sum(mode.played for mode in records.modes.values())
    points = count(records.points, "point")
    return f"{count(played, 'game')} played, {points} and a game at move {game.cursor}"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def card_name(card: Card) -> str:
    return f"{_RANKS[card.rank - 1]} of {_SUITS[card.suit]}"


def pile_name(pile: str) -> str:
    if pile in COLUMNS:
        return f"column {pile}"
    return f"{_SUITS[pile]} foundation" if pile in FOUNDATIONS else pile


def move_name(move: Move) -> str:
    if move.card is None:
        return "tapping the stock"
    return (
        f"{card_name(move.card)} to {'its foundation' if move.to == HOME else pile_name(move.to)}"
    )


def deal_label(game: Game, verdict: str) -> str:
    """`verdict` is the deal's own, which is shown only for one that came from outside."""
    deal = game.deal
    parts = [f"Draw {deal.draw}"]
    if game.practice:
        parts.append("Practice")
    if deal.kind is Kind.SHARED:
        parts.append(_VERDICTS[verdict])
    elif not game.practice:
        parts += [_KINDS[deal.kind], deal.grade.capitalize(), deal.day]
    return " · ".join(filter(None, parts))


def month_name(month: date) -> str:
    return f"{_MONTHS[month.month - 1]} {month.year}"


def day_name(day: date, *, won: bool) -> str:
    return f"{day.day} {month_name(day)}{', won' if won else ''}"


def daily_streak(days: int) -> str:
    return f"Streak: {count(days, 'day')}"


def recent_games(games: int, wins: int) -> str:
    return f"won {wins} of the last {games}" if games else "no games yet"


def bad_entry(cause: str) -> str:
    return f"This cannot be read: {cause}."


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def win_note(game: Game, points: int) -> str:
    if game.practice:
        return "A practice game earns no points or records."
    bonus = f"The score includes a time bonus of {game.bonus}. " if game.bonus else ""
    return f"{bonus}You have {count(points, 'point')} in all."
