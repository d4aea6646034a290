"""Writes app/bank.txt, the proved deals that ship with the game: `python -m klondike.bank`."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from engine.deals import Deal, Kind, random_number
from engine.position import DRAW_MODES
from klondike.workspace import ROOT
from solver import solve
from solver.proofs import Proof, write_proof

DEALS_A_MODE = 200
_SECONDS_A_DEAL = 1.0


def proofs(draw: int) -> Iterator[Proof]:
    random = Random(draw)
    while True:
        deal = Deal.named(str(random_number(random.randrange)), draw, Kind.SHARED)
        if line := solve(deal.start, _SECONDS_A_DEAL).moves:
            yield write_proof(deal, line)


if __name__ == "__main__":
    bank = [proof for draw in DRAW_MODES for proof in islice(proofs(draw), DEALS_A_MODE)]
    (ROOT / "app" / "bank.txt").write_text("\n".join(bank) + "\n", newline="\n")
