"""Where new deals come from."""

from collections.abc import Iterator
from contextlib import suppress

from app import saves
from app.settings import Settings
from app.store import Storage
from engine.deals import Deal, Kind, RandomBelow, random_number, shuffled_deck
from engine.moves import Line
from engine.position import DRAW_MODES
from solver.advice import Knowledge
from solver.proofs import Proof, replay_proof, write_proof

READY_A_MODE = 3


class Dealer:
    """Deals proved on this device come first; the shipped bank fills any gap."""

    def __init__(self, storage: Storage, bank: list[Proof], random_below: RandomBelow) -> None:
        self._storage = storage
        self._bank = bank
        self._random_below = random_below
        self._candidate: Deal | None = None
        self._ready: list[Proof] = []
        self._used: list[str] = []  # The names of the bank's deals that have been dealt.
        with suppress(ValueError, KeyError, TypeError):  # Only a cache: start it anew.
            data = saves.decode(storage.get("deals") or "")
            self._ready, self._used = list(map(str, data["ready"])), list(map(str, data["used"]))

    def deal(self, settings: Settings, knowledge: Knowledge) -> Deal:
        """A new deal, at once. `knowledge` learns the line that wins it."""
        if settings.deals == "shuffle":
            return Deal.of_deck(shuffled_deck(self._random_below), settings.draw, Kind.SHUFFLE)
        for proof in self._take_ready(settings.draw):
            with suppress(ValueError):  # Stored text may have been damaged.
                return replay_proof(proof, knowledge)
        return replay_proof(self._take_from_bank(settings.draw), knowledge)

    def candidate(self, settings: Settings) -> Deal | None:
        """A deal for the solver to try, while too few are ready."""
        modes = sorted(DRAW_MODES, key=lambda draw: draw != settings.draw)
        short = [draw for draw in modes if len(_of_mode(self._ready, draw)) < READY_A_MODE]
        if short and not self._candidate:
            number = random_number(self._random_below)
            self._candidate = Deal.named(str(number), short[0], Kind.SHARED)
        return self._candidate

    def candidate_tried(self, line: Line) -> None:
        """The solver's line for the candidate, or none if it found no win."""
        if self._candidate and line:
            self._ready.append(write_proof(self._candidate, line))
            self._save()
        self._candidate = None

    def _take_ready(self, draw: int) -> Iterator[Proof]:
        for proof in _of_mode(self._ready, draw):
            self._ready.remove(proof)
            self._save()
            yield proof

    def _take_from_bank(self, draw: int) -> Proof:
        by_name = {" ".join(proof.split(" ", 2)[:2]): proof for proof in _of_mode(self._bank, draw)}
        if by_name.keys() <= set(self._used):
            self._used = [name for name in self._used if name not in by_name]
        unused = sorted(by_name.keys() - set(self._used))
        name = unused[self._random_below(len(unused))]
        self._used.append(name)
        self._save()
        return by_name[name]

    def _save(self) -> None:
        self._storage.set("deals", saves.encode({"ready": self._ready, "used": self._used}))


def _of_mode(proofs: list[Proof], draw: int) -> list[Proof]:
    return [proof for proof in proofs if proof.startswith(f"{draw} ")]
