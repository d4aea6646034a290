"""How likely each option is to win, were the unseen cards in a random order."""

from collections.abc import Generator
from typing import NamedTuple

from solver.bits import each
from solver.fair.features import features
from solver.fair.options import BlindModel, BlindTable, Option, unseen
from solver.fair.weights import learnt
from solver.model import Packed

MOST_RIVALS = 3  # Options that get a further look,
RIVALRY = 0.1  # if they are this close to the best.
_OPTIONS_A_SLICE = 12


class Rated(NamedTuple):
    chance: float
    option: Option


def chance_of(model: BlindModel, table: BlindTable, option: Option) -> float:
    return learnt(model.draw).chance(features(model, table, option))


def rated(model: BlindModel, table: BlindTable) -> Generator[None, None, list[Rated]]:
    """The best first. Of equals, the one with the fewest plays."""
    found = []
    for count, option in enumerate(model.options(table)):
        if count % _OPTIONS_A_SLICE == 0:
            yield
        found.append(Rated(chance_of(model, table, option), option))
    return sorted(found, key=lambda each: -each.chance)


def rivals(options: list[Rated]) -> list[Rated]:
    return [each for each in options[:MOST_RIVALS] if each.chance >= options[0].chance - RIVALRY]


class Foresight:
    """Looks a card further. That is slow, so one of these remembers it until a card turns."""

    def __init__(self) -> None:
        self._next_chances: dict[Packed, float] = {}

    def of(
        self, model: BlindModel, table: BlindTable, first: Rated
    ) -> Generator[None, None, Rated]:
        """Its own chance, averaged with the best next option's for each card that may turn up."""
        state = first.option.state
        if state not in self._next_chances:
            cards, total = list(each(unseen(state))), 0.0
            for card in cards:
                options = yield from rated(model, model.turned(table, first.option, card))
                total += options[0].chance if options else 0
            self._next_chances[state] = total / len(cards)
        return Rated((first.chance + self._next_chances[state]) / 2, first.option)

    def of_all(
        self, model: BlindModel, table: BlindTable, options: list[Rated]
    ) -> Generator[None, None, list[Rated]]:
        found = []
        for option in options:
            found.append((yield from self.of(model, table, option)))
        return sorted(found, key=lambda each: -each.chance)
