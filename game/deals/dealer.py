"""Deals a new game at once: a shuffle, or the next of the bank's deals of the grade that is due."""

from contextlib import suppress
from dataclasses import replace

from engine import Deal, Kind, Rules
from engine.deals import RandomBelow, shuffled_deck
from game.deals import bank
from game.deals.level import grade_for, recent_games
from game.history.log import Log
from game.state import Settings
from game.state.settings import Deals, Difficulty
from game.storage.forms import decode, encode
from game.storage.journal import Storage
from solver.grading import GRADES

_NOT_DEALT_AGAIN = 1950  # About so many of the latest deals, which is fewer than a shelf has.


class Dealer:
    def __init__(self, storage: Storage, random_below: RandomBelow) -> None:
        self._storage, self._random_below = storage, random_below
        self._places: dict[str, int] = {}  # How far each shelf of the bank has been dealt.
        self._stored: str | None = None

    def deal(self, settings: Settings, log: Log) -> Deal:
        rules = settings.rules
        if settings.kind_of_deal is Deals.SHUFFLE:
            return Deal.of_deck(shuffled_deck(self._random_below), rules, Kind.SHUFFLE)
        grade: str | None = settings.difficulty.value
        if not settings.is_graded:
            grade = None
        elif grade == Difficulty.MINE:
            grade = grade_for(rules, recent_games(log)).value
        elif grade == Difficulty.ANY:
            grade = GRADES[self._random_below(len(GRADES))].value
        self._load()
        deal = self._next_proved(rules, grade, log.latest_deals(_NOT_DEALT_AGAIN))
        if self._storage.set("deals", written := encode({"places": self._places})):
            self._stored = written
        return deal

    def _next_proved(self, rules: Rules, grade: str | None, played: set[str]) -> Deal:
        """A deal is called winnable only here, once its win has been replayed."""
        numbers = bank.numbers(shelf := bank.shelf_name(rules, grade))
        place = self._places.get(shelf, self._random_below(len(numbers)))
        for number in map(str, (numbers * 2)[place % len(numbers) :]):
            self._places[shelf] = place = (place + 1) % len(numbers)
            if number not in played:
                deal = Deal.named(number, rules, Kind.WINNABLE)
                if bank.quick_win(deal.start):
                    return replace(deal, grade=grade)
        raise AssertionError(shelf)

    def _load(self) -> None:
        """Another tab may have dealt meanwhile."""
        if (stored := self._storage.get("deals")) and stored != self._stored:
            with suppress(ValueError, KeyError, TypeError, AttributeError, OverflowError):
                self._places = {name: int(n) for name, n in decode(stored)["places"].items()}
