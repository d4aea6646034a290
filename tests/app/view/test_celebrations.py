from itertools import islice
from random import Random

import pytest

from app.view.celebrations import FLIGHTS
from game.state.milestones import MILESTONES
from game.state.settings import CHOICES, Settings


def test_only_new_looks_wait_for_points_and_every_animation_has_its_flights():
    assert tuple(FLIGHTS) == CHOICES["celebration"]
    for _, setting, choice in MILESTONES:
        assert choice in CHOICES[setting]
        assert choice not in (getattr(Settings(), setting), "blue", "plum", "black")


@pytest.mark.parametrize("size", [7.5 + 14j, 12 + 5j])
@pytest.mark.parametrize("name", FLIGHTS)
def test_a_card_crosses_the_table_and_leaves_it_within_seconds(name, size):
    def is_on_the_table(at):
        return 0 < at.real < size.real and 0 < at.imag < size.imag

    for seed in range(20):
        flight = [at for at, _ in islice(FLIGHTS[name].of_a_card(2 + 1j, size, Random(seed)), 500)]
        assert 20 < sum(map(is_on_the_table, flight)) < len(flight) < 500
        assert not is_on_the_table(flight[-1])
