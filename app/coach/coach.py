"""Decides what the solver should work on, and what its answers mean for the player."""

from contextlib import suppress
from dataclasses import replace

from app.coach import going_back, hints, show_me
from app.coach.jobs import Answer, Job
from app.coach.knowledge import Knowledge
from app.coach.progress import is_dead_end
from app.deals.dealer import Dealer
from app.state import State, Step
from app.state.advice import Findings
from app.state.events import Moved
from app.state.modes import Request, Reviewing
from app.state.settings import Settings
from app.storage.forms import decode, encode
from app.storage.journal import Storage
from engine.deals import Kind
from engine.formats.json_positions import position_from_data, position_to_data
from engine.game import Game
from engine.moves import read_line, write_line
from solver import Verdict

ASKED_SECONDS = 4.0  # For what the player is waiting for.
PROBE_SECONDS = 2.0
DEAL_SECONDS = 1.0


class Coach:
    def __init__(self, storage: Storage, dealer: Dealer) -> None:
        self.knowledge = Knowledge()
        self._storage = storage
        self._dealer = dealer

    def deal(self, settings: Settings) -> Game:
        deal, line = self._dealer.deal(settings)
        self.knowledge = Knowledge()
        if line:
            self.knowledge.learn_win(deal.start, line)
        return Game(deal)

    def advise(self, step: Step) -> Step:
        """Learn from the step's moves, bring the findings up to date, and grant what can be."""
        for event in step.events:
            if isinstance(event, Moved):
                self.knowledge.follow(event.before, event.move, event.after)
        return step.then(self._update_findings).then(self._grant).then(hints.watch_for_dead_end)

    def next_job(self, state: State) -> Job | None:
        """What the player is waiting for comes first, and preparing new deals last."""
        if job := self._job_about_game(state):
            return job
        deal = self._dealer.candidate(state.settings)
        return Job(deal.start, DEAL_SECONDS, is_candidate=True) if deal else None

    def hear(self, job: Job, answer: Answer) -> None:
        if job.is_candidate:
            self._dealer.candidate_tried(answer.moves, answer.grade)
        elif answer.verdict is Verdict.WINNABLE:
            self.knowledge.learn_win(job.position, answer.moves)
        elif answer.verdict is Verdict.UNWINNABLE:
            self.knowledge.learn_loss(job.position)
        else:
            self.knowledge.learn_nothing(job.position, job.seconds)

    def keep_line(self, game: Game) -> None:
        """So that hints keep to the same line after a reload."""
        if line := self.knowledge.line(game.position):
            data = {**position_to_data(game.position), "moves": write_line(line)}
            self._storage.set("line", encode(data))

    def recall_line(self) -> None:
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # Only a cache.
            data = decode(self._storage.get("line") or "")
            position, line = position_from_data(data), read_line(data["moves"])
            if not self.knowledge.line(position) and position.after(line).won:
                self.knowledge.learn_win(position, line)

    def _update_findings(self, state: State) -> Step:
        game, known = state.game, self.knowledge
        bounds = known.bounds(game)
        lost = bounds.verdict(game.cursor) is Verdict.UNWINNABLE
        hunting = state.playing.request is Request.REWIND or isinstance(state.mode, Reviewing)
        findings = Findings(
            bounds,
            last_winning_move=known.winning_move(game.position_at(max(bounds.last_won, 0))),
            solver_moves=len(known.line(game.deal.start)),
            position_untried=not lost and known.worth_asking(game.position, ASKED_SECONDS),
            deal_untried=known.worth_asking(game.deal.start, ASKED_SECONDS),
            probe=known.next_probe(game, PROBE_SECONDS) if hunting else None,
        )
        return Step(replace(state, findings=findings))

    def _grant(self, state: State) -> Step:
        request, findings = state.playing.request, state.findings
        busy = (
            findings.probe is not None if request is Request.REWIND else findings.position_untried
        )
        if request is None or busy:
            return Step(state)
        state = replace(state, mode=replace(state.playing, request=None))
        line = self.knowledge.line(state.game.position)
        match request:
            case Request.HINT:
                return hints.give_hint(state, line)
            case Request.SHOW_ME:
                return show_me.start(state, line)
            case Request.REWIND:
                return going_back.go_back(state)

    def _job_about_game(self, state: State) -> Job | None:
        game, findings = state.game, state.findings
        awaited = state.playing.request in (Request.HINT, Request.SHOW_ME)
        undecided = findings.bounds.verdict(game.cursor) is Verdict.UNKNOWN
        watched = undecided and (state.settings.light or is_dead_end(game.position))
        if findings.position_untried and (awaited or watched):
            return self._job(game, game.cursor, ASKED_SECONDS)
        if findings.probe is not None:
            return self._job(game, findings.probe, PROBE_SECONDS)._replace(short=False)
        # The deal's own verdict labels it, words a loss, and gives a review its yardstick.
        lost = findings.bounds.first_lost is not None
        wanted = lost or isinstance(state.mode, Reviewing) or game.deal.kind is Kind.SHARED
        return Job(game.deal.start, ASKED_SECONDS) if findings.deal_untried and wanted else None

    def _job(self, game: Game, moves: int, seconds: float) -> Job:
        return Job(game.position_at(moves), seconds, self.knowledge.nearest_line(game, moves))
