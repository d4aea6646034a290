"""A session with the browser's parts swapped for plain ones. The solver is the real one."""

import json
import time
from random import Random

from app.coach.coach import Coach
from app.coach.jobs import Worker, read_answer, write_question
from app.deals.dealer import Dealer
from app.play import moves as intents
from app.play import taps
from app.play.taps import Spot
from app.session import Session
from engine import Card
from engine.moves import read_line
from klondike.workspace import ROOT

BANK = (ROOT / "app/deals/bank.txt").read_text().splitlines()


class MemoryStorage(dict):
    room = 10**9

    def set(self, key, value):
        fits = sum(len(v) for k, v in self.items() if k != key) + len(value) <= self.room
        if fits:
            self[key] = value
        return fits

    def names(self):
        return list(self)

    def remove(self, key):
        self.pop(key, None)


def sample_save(version=1):
    stored = json.loads((ROOT / f"tests/fixtures/save-v{version}.json").read_text())
    return MemoryStorage({key.removeprefix("klondike:"): value for key, value in stored.items()})


class Rig:
    def __init__(self, fragment="", storage=None, seed=0):
        self.storage = MemoryStorage() if storage is None else storage
        self.now = 0
        self.question = None
        self.coach = Coach(self.storage, Dealer(self.storage, BANK, Random(seed).randrange))
        self.session = Session(self.storage, self.coach, self, lambda: self.now, lambda state: None)
        self.session.start(fragment)
        self.coach.recall_line()

    def ask(self, question, hear):
        self.question, self._hear = question, hear

    def answer(self, answer):
        self._hear(self.question, answer)

    def let_solver_finish(self):
        """All but laying in new deals."""
        while self.question and not self.question.graded:
            self.let_solver_answer()

    def let_solver_answer(self):
        worker = Worker(time.process_time)
        worker.ask(write_question(self.question))
        while not (answer := worker.work()):
            pass
        worker.ask("")
        self.answer(read_answer(answer))

    @property
    def state(self):
        return self.session.state

    @property
    def game(self):
        return self.state.game

    def reopened(self, fragment=""):
        self.coach.keep_line(self.game)
        return Rig(fragment, self.storage, seed=1)

    def do(self, *commands):
        for command in commands:
            self.session.command(command)

    def play(self, moves):
        for move in read_line(moves) if isinstance(moves, str) else moves:
            self.session.apply(lambda state, move=move: intents.play(state, move))

    def tap(self, pile, card=None):
        self.session.apply(lambda state: taps.tap(state, Spot(pile, card and Card.parse(card))))

    def wait(self, seconds):
        self.now += seconds * 1000
        self.session.tick()

    def hint(self):
        self.do("hint")
        while self.state.wanted:
            self.let_solver_answer()
        return self.state.hint
