"""How likely each option is to win, were the unseen cards in a random order."""

from collections.abc import Generator
from typing import NamedTuple

from solver.bits import each
from solver.fair.features import features
from solver.fair.options import BlindModel, BlindTable, End, Option, face_down
from solver.fair.weights import Skill, learnt, phase_of, secured
from solver.model import Packed

_OPTIONS_A_SLICE = 12


class Rated(NamedTuple):
    chance: float
    option: Option


def chance_of(model: BlindModel, table: BlindTable, option: Option) -> float:
    """Of a win or, under a limit, that a card of the deck ends up at home."""
    sure = secured(model, option)
    if option.end is End.STOP:
        return sure
    weights = learnt(model.per_tap, Skill.of(model))
    share = weights.share(features(model, table, option), phase_of(model, option))
    return sure + (1 - sure) * share if model.is_limited else weights.chance(share)


def rated(model: BlindModel, table: BlindTable) -> Generator[None, None, list[Rated]]:
    """The best first. Of equals, the one with the fewest plays."""
    found = []
    for count, option in enumerate(model.options(table)):
        if count % _OPTIONS_A_SLICE == 0:
            yield
        found.append(Rated(chance_of(model, table, option), option))
    return sorted(found, key=lambda each: -each.chance)


class Foresight:
    """Looks a card further. That is slow, so one of these remembers it until a card turns."""

    def __init__(self) -> None:
        self._next_chances: dict[Packed, float] = {}

    def of(
        self, model: BlindModel, table: BlindTable, first: Rated
    ) -> Generator[None, None, float]:
        """Its own chance, averaged with the next."""
        return (first.chance + (yield from self.next_chance(model, table, first.option))) / 2

    def next_chance(
        self, model: BlindModel, table: BlindTable, option: Option
    ) -> Generator[None, None, float]:
        """Of the best next option, over each card that may turn up."""
        if option.state not in self._next_chances:
            cards, total, model = list(each(face_down(option.state))), 0.0, model.hurried()
            for card in cards:
                options = yield from rated(model, model.turned(table, option, card))
                total += options[0].chance if options else 0
            self._next_chances[option.state] = total / len(cards)
        return self._next_chances[option.state]
