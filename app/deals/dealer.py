"""Where new deals come from: those proved on this device first, and else the shipped bank."""

from contextlib import suppress
from pkgutil import get_data

from app.deals.proofs import Dealt, Proof
from app.solving.jobs import VetDeal, Vetted
from app.state.settings import Deals, Settings
from app.storage.forms import decode, encode
from app.storage.journal import Storage
from engine.deals import Deal, Kind, RandomBelow, random_number, shuffled_deck
from engine.position import DRAW_MODES
from engine.rules import Rules
from solver.grading import GRADES

READY_OF_A_KIND = 3


def shipped_bank() -> list[str]:
    return (get_data("app.deals", "bank.txt") or b"").decode().splitlines()


class Dealer:
    def __init__(self, storage: Storage, bank: list[str], random_below: RandomBelow) -> None:
        self._storage = storage
        self._bank = bank
        self._random_below = random_below
        self._candidate: Deal | None = None
        self._ready: list[Proof] = []
        self._used: list[str] = []  # The numbers of the bank's deals that have been dealt.
        self._stored: str | None = None

    def deal(self, settings: Settings) -> Dealt:
        """A new deal, at once."""
        if settings.deals is Deals.SHUFFLE:
            deck = shuffled_deck(self._random_below)
            return Dealt(Deal.of_deck(deck, settings.rules, Kind.SHUFFLE))
        dealt = self._proved_deal(settings.rules, settings.grade)
        self._save()
        return dealt

    def next_job(self, settings: Settings) -> VetDeal | None:
        """A deal for the solver to try, while too few are ready."""
        if not self._candidate:
            self._load()
            for draw in sorted(DRAW_MODES, key=lambda draw: draw != settings.draw):
                rules = Rules.of(draw, settings.scoring)
                if len(_suiting(self._ready, rules, settings.grade)) < READY_OF_A_KIND:
                    number = str(random_number(self._random_below))
                    self._candidate = Deal.named(number, rules, Kind.SHARED)
                    break
        if not (deal := self._candidate):
            return None
        wanted = tuple(grade for grade in GRADES if settings.grade in (None, grade))
        return VetDeal(deal.start, wanted if deal.rules.stock_is_known else ())

    def hear(self, vetted: Vetted) -> None:
        deal, self._candidate = self._candidate, None
        self._load()
        is_wanted = deal and len(_suiting(self._ready, deal.rules, vetted.grade)) < READY_OF_A_KIND
        if deal and vetted.line and is_wanted:
            self._ready.append(Proof.of(deal, *vetted))
            self._save()

    def _proved_deal(self, rules: Rules, grade: str | None) -> Dealt:
        self._load()
        for proof in _suiting(self._ready, rules, grade):
            self._ready.remove(proof)
            with suppress(ValueError):  # Stored text may have been damaged.
                return proof.replay()
        bank = {p.number: p for p in _suiting(list(map(Proof.parse, self._bank)), rules, grade)}
        if bank.keys() <= set(self._used):
            self._used = [number for number in self._used if number not in bank]
        unused = sorted(bank.keys() - set(self._used))
        self._used.append(unused[self._random_below(len(unused))])
        return bank[self._used[-1]].replay()

    def _load(self) -> None:
        """Another tab may have dealt meanwhile."""
        stored = self._storage.get("deals")
        if stored and stored != self._stored:
            self._stored = stored
            with suppress(ValueError, KeyError, TypeError):  # It may have been damaged.
                data = decode(stored)
                self._used = list(map(str, data["used"]))
                self._ready = [Proof.parse(str(proof)) for proof in data["ready"]]

    def _save(self) -> None:
        written = encode({"ready": list(map(str, self._ready)), "used": self._used})
        if self._storage.set("deals", written):
            self._stored = written


def _suiting(proofs: list[Proof], rules: Rules, grade: str | None) -> list[Proof]:
    return [p for p in proofs if p.rules == str(rules) and grade in (None, p.grade)]
