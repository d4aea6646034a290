import json
from random import Random

import pytest

from app.deals.dealer import Dealer, shipped_bank
from app.deals.proofs import Proof
from app.state.settings import Settings
from tests.app.rig import BANK, MemoryStorage


@pytest.mark.parametrize(("rules", "size"), [("1", 220), ("3", 220), ("1v", 120), ("3v", 120)])
def test_the_bank_has_deals_for_all_rules_and_each_replays(rules, size):
    deals = [p.replay().deal for p in map(Proof.parse, shipped_bank()) if p.rules == rules]
    assert len({deal.name for deal in deals if str(deal.rules) == rules}) == size


def test_the_bank_does_not_repeat_until_it_is_used_up():
    storage, random = MemoryStorage(), Random(0)
    names = [
        Dealer(storage, BANK[:8], random.randrange).deal(Settings())[0].name for _ in range(16)
    ]
    assert len(set(names[:8])) == len(set(names[8:])) == 8


def test_a_stored_deal_whose_line_does_not_win_is_not_dealt():
    storage = MemoryStorage(
        deals=json.dumps({"version": 1, "ready": ["1 77 easy fair D D"], "used": []})
    )
    assert Dealer(storage, BANK, Random(0).randrange).deal(Settings())[0].name != "77"
