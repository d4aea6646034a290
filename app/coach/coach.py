"""Keeps what the solver has found out, and works out what that means for the player."""

from contextlib import suppress
from dataclasses import replace

from app.coach import going_back, hints, rating, review, second_try, show_me
from app.coach.agenda import ASKED_SECONDS, PROBE_SECONDS, Agenda
from app.coach.analysis import analysed
from app.coach.fair_knowledge import FairKnowledge, Stretch
from app.coach.jobs import Answer, Job, Task
from app.coach.knowledge import Knowledge
from app.deals.dealer import Dealer
from app.state import State, Step
from app.state.advice import Analysis, Bounds, Findings
from app.state.events import Moved
from app.state.modes import Request, Reviewing
from app.state.settings import Settings
from app.storage.forms import decode, encode
from app.storage.journal import Storage
from engine.deals import Kind
from engine.formats.json_positions import position_from_data, position_to_data
from engine.game import Game
from engine.moves import read_line, write_line
from solver import Advice, Verdict
from solver.grading import Grade

DEAL_SECONDS = 1.0


class Coach:
    def __init__(self, storage: Storage, dealer: Dealer) -> None:
        self.knowledge, self.fair = Knowledge(), FairKnowledge()
        self._storage = storage
        self._dealer = dealer

    def deal(self, settings: Settings) -> Game:
        deal, line, needs_no_luck = self._dealer.deal(settings)
        self.knowledge, self.fair = Knowledge(), FairKnowledge()
        if line:
            self.knowledge.learn_win(deal.start, line)
            self.fair.wins[deal.start] = needs_no_luck
        return Game(deal)

    def advise(self, step: Step) -> Step:
        """Learn from the step's moves, bring the findings up to date, and grant what can be."""
        for event in step.events:
            if isinstance(event, Moved):
                self.knowledge.follow(event.before, event.move, event.after)
                self.fair.follow(event.before, event.move, event.after)
        step = step.then(self._update_findings).then(self._grant)
        for watch in (hints.watch_for_dead_end, review.open_at_turning_point, second_try.watch):
            step = step.then(watch)
        return step

    def next_job(self, state: State) -> Job | None:
        """What the player is waiting for comes first, and preparing new deals last."""
        if job := Agenda(state, self.knowledge, self.fair).next_job():
            return job
        if not (deal := self._dealer.candidate(state.settings)):
            return None
        return Job(
            Task.GRADE, deal.start, DEAL_SECONDS, grade=state.settings.grade, is_background=True
        )

    def hear(self, job: Job, answer: Answer) -> None:
        if job.task is Task.GRADE:
            self._dealer.candidate_tried(answer.moves, answer.grade, answer.needs_no_luck)
        elif job.task is Task.ADVISE:
            self.fair.advice.setdefault(job.position, Advice(answer.moves, answer.chance))
        elif job.task is Task.RATE:
            self.fair.grades[job.position] = answer.grade
        elif job.task is Task.JUDGE:
            self.fair.judgements[Stretch(job.position, job.moves, job.unseen)] = answer.judgements
        elif job.task is Task.MOST_HOME:
            self.knowledge.learn_most_home(job.position, answer.moves, is_proved=answer.is_proved)
        elif answer.verdict is Verdict.WINNABLE:
            self.knowledge.learn_win(job.position, answer.moves)
        elif answer.verdict is Verdict.UNWINNABLE:
            self.knowledge.learn_loss(job.position)
        else:
            self.knowledge.learn_nothing(job.position, job.seconds)

    def rate(self, state: State) -> Step:
        return Step(rating.with_accuracies(state, self.fair))

    def keep_line(self, game: Game) -> None:
        """So that hints keep to the same line after a reload, and the deal keeps its label."""
        position, advice = game.position, self.fair.advice.get(game.position, Advice())
        rest = self.knowledge.line(position.after(advice.moves))
        data = {
            **position_to_data(position),
            "moves": write_line(advice.moves + rest if rest else self.knowledge.line(position)),
            "plan": [write_line(advice.moves), advice.chance],
            "needs_no_luck": self.fair.wins.get(game.deal.start),
            "grade": self.fair.grades.get(game.deal.start),
        }
        if data["moves"] or advice.moves or data["needs_no_luck"] is not None:
            self._storage.set("line", encode(data))

    def recall_line(self, game: Game) -> None:
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # Only a cache.
            data = decode(self._storage.get("line") or "")
            position, line = position_from_data(data), read_line(data["moves"])
            plan, chance = read_line(data["plan"][0]), float(data["plan"][1])
            if line and position.after(line).won:
                self.knowledge.learn_win(position, line)
                if line[: len(plan)] == plan:
                    self.knowledge.learn_win(position.after(plan), line[len(plan) :])
            if plan and plan[-1].card and 0 <= chance <= 1:
                position.after(plan)  # This refuses a plan that is not legal.
                self.fair.advice[position] = Advice(plan, chance)
            if position == game.position and isinstance(data["needs_no_luck"], bool):
                self.fair.wins[game.deal.start] = data["needs_no_luck"]
                self.fair.grades[game.deal.start] = Grade(data["grade"])

    def _update_findings(self, state: State) -> Step:
        game, known = state.game, self.knowledge
        advice = self.fair.advice.get(game.position)
        if advice and advice.moves and not state.is_advised_fairly:
            known.learn_from(game.position, advice.moves)
        bounds = known.bounds(game)
        lost = bounds.verdict(game.cursor) is Verdict.UNWINNABLE
        hunting = state.playing.request is Request.REWIND or isinstance(state.mode, Reviewing)
        judging = hunting or state.second_try is not None
        self.fair.play_on(game.deal.start)
        entered = state.entered
        is_decided = entered and not known.worth_asking(entered, ASKED_SECONDS)
        findings = Findings(
            bounds,
            last_winning_line=known.line(game.position_at(max(bounds.last_won, 0))),
            solver_moves=len(known.line(game.deal.start)),
            position_untried=not lost and known.worth_asking(game.position, ASKED_SECONDS),
            deal_untried=known.worth_asking(game.deal.start, ASKED_SECONDS),
            probe=known.next_probe(game, PROBE_SECONDS) if hunting else None,
            advice=advice,
            analysis=analysed(game, bounds, known, self.fair) if judging else Analysis(),
            needs_no_luck=game.deal.is_fresh and self.fair.wins.get(game.deal.start, False),
            grade=game.deal.grade or self._grade(state, bounds),
            most_home=known.most_home.get(game.position),
            most_possible=known.most_home.get(game.deal.start),
            entered_verdict=known.verdict(entered) if entered and is_decided else None,
        )
        return Step(replace(state, findings=findings))

    def _grade(self, state: State, bounds: Bounds) -> str:
        """A winnable deal that the fair player loses is Expert. A shuffle keeps that secret."""
        deal = state.game.deal
        is_told = (
            deal.kind is Kind.SHARED and bounds.last_won >= 0 and not state.settings.never_peek
        )
        if self.fair.wins.get(deal.start) is False and deal.rules.stock_is_known:
            return Grade.EXPERT if is_told or deal.kind in (Kind.DAILY, Kind.WINNABLE) else ""
        return self.fair.grades.get(deal.start, "")

    def _grant(self, state: State) -> Step:
        request = state.playing.request
        if request is None or Agenda(state, self.knowledge, self.fair).for_request():
            return Step(state)
        state = replace(state, mode=replace(state.playing, request=None))
        match request:
            case Request.HINT:
                return hints.give_hint(state, self.knowledge)
            case Request.SHOW_ME:
                return show_me.start(state, self.knowledge.line(state.game.position))
            case Request.REWIND:
                return going_back.go_back(state).then(self._update_findings)
