"""A session with the browser's parts swapped for plain ones. The solver is the real one."""

import json
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from app.view import attributes, coaching, panels, statistics
from app.view.layout import lay_out
from engine import Card
from engine.deals import Deal, Kind
from engine.moves import Pile, read_line
from engine.rules import Rules, Scoring
from game.commands import BY_SLUG, Command
from game.deals import bank
from game.deals.daily import Tier
from game.deals.dealer import Dealer
from game.history.records import mode_record
from game.history.rows import LEAST_MOVES, Outcome
from game.keyboard import meaning_of
from game.play.taps import Spot
from game.session import Session
from game.state import Host
from game.state.events import PuzzlesWanted
from game.storage.parts import PARTS
from game.storage.store import RESERVE
from game.words import notices
from game.words.speech import announcement
from klondike.site.builder import PUZZLES
from solver import Verdict, advise, solve
from solver.coach.runner import Runner, packed, unpacked
from solver.fair.plain import plainest
from solver.fair.sight import Sight
from solver.grading import GRADES
from solver.solving import Solution
from tests.tables import EASY_DECK, EASY_OPENING, link

_SECONDS_A_READING = 0.0005  # The clock is read twice for each slice of about a millisecond.
FIXTURES = Path(__file__).parent / "fixtures"
PUZZLE_FILE = PUZZLES.read_text()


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


def fill(storage, leaving=0):
    """So full that the reserve has been used up too."""
    storage.remove(RESERVE)
    storage.room = sum(map(len, storage.values())) + leaving


def sample_save(version=1):
    stored = json.loads((FIXTURES / f"save-v{version}.json").read_text())
    return MemoryStorage({key.removeprefix("klondike:"): value for key, value in stored.items()})


def kept(state):
    """All of a state that is saved."""
    if not state.own.game.started:  # A link's own moves are proved lost again after a reload.
        state = state.with_own_game(replace(state.own.game, lost_at=None))
    return {part.key: part.of(state) for part in PARTS}


def page_of(state):
    """All that the page shows of a state."""
    return panels.fields(state) | {
        "verdict": state.settings.light and state.findings.light,
        "parts": panels.visible(state),
        "enabled": [slug for slug, command in BY_SLUG.items() if command.allowed(state)],
        "offers": notices.offers(state),
        "attributes": attributes.descriptions(state) | attributes.rings(state),
        "strip": coaching.strip_rows(state),
        "faces": set(lay_out(state.game, None, state.unseen_stock).values()),
    }


@cache
def solved(draw, index):
    """A deal of the bank, and its line."""
    number = bank.numbers(bank.shelf_name(Rules(draw), GRADES[index % len(GRADES)]))[index]
    deal = Deal.named(str(number), Rules(draw), Kind.SHARED)
    return deal, solve(deal.start, 60).moves


def nearly_win(rig):
    rig.open_link(link(EASY_DECK))
    rig.play(EASY_OPENING)


def win(rig):
    nearly_win(rig)
    rig.do("finish")


def answer_to(job):
    return unpacked(_answer(packed(job)))


@cache
def _answer(job):
    """Slices are counted in place of seconds, so that no test depends on the machine's speed."""
    runner = Runner(count(step=_SECONDS_A_READING).__next__)
    runner.take(job)
    while not (answer := runner.work()):
        pass
    runner.take("")
    return answer


class Rig:
    def __init__(self, fragment="", storage=None, seed=0, host=Host.BROWSER):
        self.storage = MemoryStorage() if storage is None else storage
        self.now = 0
        self.date = 1_800_000_000_000 + seed * 1000
        self.today = date(2027, 1, 15)
        self.job = None
        self.steps = []
        self.session = Session(
            self.storage,
            Dealer(self.storage, Random(seed).randrange),
            self,
            lambda: self.now,
            lambda: self.date,
            lambda: self.today,
            self.show,
            host,
        )
        self.session.start(fragment)
        self.session.recall_line()

    def show(self, step):
        self.steps.append(step)
        self.fetch_puzzles(step)

    def fetch_puzzles(self, step):
        for event in step.events:
            if isinstance(event, PuzzlesWanted):
                self.session.do(BY_SLUG["take-puzzles"], PUZZLE_FILE, event.then)

    def work_on(self, job, hear, *, is_awaited):
        self.job, self._hear, self.is_awaited = job, hear, is_awaited

    def let_solver_give_up(self):
        self._hear(self.job, Solution(Verdict.UNKNOWN))

    def let_solver_finish(self):
        """All that anyone is waiting for."""
        while self.is_awaited:
            self.let_solver_answer()

    def let_background_finish(self):
        while self.job:
            self.let_solver_answer()

    def let_solver_answer(self):
        self._hear(self.job, answer_to(self.job))

    @property
    def known(self):
        return self.session.coach.known

    @property
    def activity(self):
        return self.state.activity

    @property
    def state(self):
        return self.session.state

    @property
    def game(self):
        """On the table, with all of a finish that is still being shown."""
        return self.activity.game if self.activity else self.state.own.game

    @property
    def rows(self):
        """Of the games that the player has moved in."""
        return [row for row in self.state.history.rows() if row.outcome is not Outcome.SEEN]

    def record(self, draw=1, scoring=Scoring.STANDARD):
        return mode_record(self.state.history, Rules.of(draw, scoring))

    def figures(self, names, draw=1):
        shown = statistics.fields(draw, self.record(draw))
        return [shown[f"{name}-{draw}"] for name in names.split()]

    @property
    def notice(self):
        return panels.fields(self.state)["notice"]

    @property
    def offers(self):
        return [command.slug for command in notices.offers(self.state)]

    @property
    def said(self):
        return announcement(self.steps[-1])

    def reopened(self, fragment=""):
        self.session.keep_line()
        return Rig(fragment, self.storage, seed=1, host=self.state.host)

    def export(self):
        self.session.catch_up()
        return self.session.export()

    def offer(self, text):
        self.session.do(Command.OFFER_FILE, text)

    def add(self, text):
        self.offer(text)
        self.do("import")
        return self

    @property
    def asked(self):
        """What is said of the file or the link on offer."""
        return [self.field(f"offer-{name}") for name in ("holds", "changes", "table")]

    def field(self, name):
        return panels.fields(self.state)[name]

    def shows(self, part):
        return part in panels.visible(self.state)

    def seek(self, moves):
        self.session.do(BY_SLUG["review-seek"], moves)

    def play_daily(self, day, draw=1, tier=Tier.CHALLENGE):
        self.session.do(Command.PLAY_DAILY, day, draw, tier)

    def do(self, *slugs):
        for slug in slugs:
            self.session.do(BY_SLUG[slug])

    def give(self, slug, *arguments):
        self.session.do(BY_SLUG[slug], *arguments)

    def begin_a_game(self):
        """With enough moves for it to be no slip."""
        self.do(*["draw"] * LEAST_MOVES)

    def on_game(self, slug, game):
        self.session.do(BY_SLUG[slug], game.id)

    def choose(self, name, value):
        self.session.do(Command.CHOOSE, name, value)

    def open_link(self, fragment):
        self.session.do(Command.OPEN_LINK, fragment)

    def play(self, moves):
        for move in read_line(moves) if isinstance(moves, str) else moves:
            self.session.do(Command.PLAY, move)

    def tap(self, pile, card=None):
        self.session.do(Command.TAP, Spot(Pile(pile), card and Card.parse(card)))

    def press(self, *keys, spot=None, is_held=False):
        for key in keys:
            meaning = meaning_of(key, self.state, spot, is_held=is_held)
            if meaning and meaning.command:
                self.session.do(meaning.command, *meaning.arguments)

    def wait(self, seconds):
        self.now += seconds * 1000
        self.date += seconds * 1000
        self.session.tick()

    def hint(self):
        self.do("attempt-hint" if self.activity else "hint")
        while self.state.cues.request:
            self.let_solver_answer()
        return self.state.cues.hint and self.state.cues.hint.move


def fair_plan(position, unseen=frozenset()):
    """What a hint gives, unless it peeks."""
    return plainest(Sight.of(position, unseen), advise(position, unseen=unseen)).moves
