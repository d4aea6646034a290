"""The one thing that the solver should work on next, if it is about the game on the table."""

from app.coach import analysis, hints, rating
from app.coach.fair_knowledge import FairKnowledge, Stretch
from app.coach.jobs import Job, Task
from app.coach.knowledge import Knowledge
from app.coach.progress import is_dead_end
from app.state import State
from app.state.advice import Blame
from app.state.dialogs import Dialog
from app.state.modes import Playing, Request, Reviewing
from app.state.notices import Lost
from engine.deals import Kind
from engine.game import Game, Help
from solver.solving import Polish, Verdict

ASKED_SECONDS = 4.0  # For what the player is waiting for.
PROBE_SECONDS = 2.0
PLAN_SECONDS = 0.5  # To prove that a fair plan still wins.


class Agenda:
    def __init__(self, state: State, known: Knowledge, fair: FairKnowledge) -> None:
        self._state, self._known, self._fair = state, known, fair
        self._game, self._findings = state.game, state.findings

    def for_request(self) -> Job | None:
        """None once it can be granted."""
        match self._state.playing.request:
            case Request.HINT:
                return self._for_hint()
            case Request.SHOW_ME:
                return self._for_position()
            case Request.REWIND:
                return self._for_turning_point()
        return None

    def next_job(self) -> Job | None:
        if job := self.for_request() or self._for_what_is_on_show():
            return job
        job = self._for_later()
        return job and job._replace(is_background=True)

    def _for_what_is_on_show(self) -> Job | None:
        state, game, findings = self._state, self._game, self._findings
        if state.entered and Dialog.ENTER in state.dialogs and not findings.entered_verdict:
            return Job(Task.SOLVE, state.entered, ASKED_SECONDS)
        if isinstance(state.mode, Reviewing):
            return self._for_turning_point() or self._for_deal() or self._for_judge()
        if isinstance(state.mode, Playing) and (state.settings.light or is_dead_end(game.position)):
            is_decided = findings.bounds.verdict(game.cursor) is not Verdict.UNKNOWN
            if state.settings.never_peek and (job := self._for_hint()):
                return job
            if not (state.settings.never_peek or is_decided) and (job := self._for_position()):
                return job
        made = state.second_try
        if made is not None and not all(findings.analysis.judgements[made : game.cursor]):
            return self._for_judge(first_at=made)
        # The deal's own verdict labels it and words a loss, and a win is set beside its line.
        is_decided = findings.bounds.first_lost is not None or game.won
        if (is_decided or game.deal.kind is Kind.SHARED) and (job := self._for_deal()):
            return job
        return self._for_result() if game.deal.rules.has_pass_limit else None

    def _for_result(self) -> Job | None:
        """Whether a lost Vegas game is over, and then how many cards were possible."""
        state, game, findings = self._state, self._game, self._findings
        is_told = isinstance(state.notice, Lost)
        is_stuck = hints.is_lost(state) and is_dead_end(game.position)
        if (is_told or is_stuck) and not findings.most_home:
            return Job(Task.MOST_HOME, game.position, PROBE_SECONDS)
        if is_told and findings.bounds.last_won < 0 and not findings.most_possible:
            return Job(Task.MOST_HOME, game.deal.start, ASKED_SECONDS)
        return None

    def _for_later(self) -> Job | None:
        game = self._game
        may_ask = Help.HINT in game.help or not game.touched
        if isinstance(self._state.mode, Playing) and may_ask and (job := self._for_hint()):
            return job
        if stretch := rating.next_to_judge(self._state, self._fair):
            return _judging(stretch)
        return self._for_grade() if game.deal.is_fresh and game.deal.rules.stock_is_known else None

    def _for_grade(self) -> Job | None:
        start = self._game.deal.start
        if position := self._fair.play_on(start):
            return Job(Task.ADVISE, position)
        is_wanted = self._findings.needs_no_luck and not self._findings.grade
        return Job(Task.RATE, start) if is_wanted else None

    def _for_hint(self) -> Job | None:
        game, advice = self._game, self._findings.advice
        never_peek = self._state.is_advised_fairly
        if game.deal.rules.has_pass_limit:
            if not never_peek:
                return self._for_vegas_hint()
            return self._for_position() if is_dead_end(game.position) else None
        if not never_peek and self._findings.bounds.verdict(game.cursor) is Verdict.UNWINNABLE:
            return None
        if not advice:
            return Job(Task.ADVISE, game.position)
        if not advice.moves:
            return self._for_position()  # A loss is told only on the solver's proof.
        if never_peek:
            return None
        end = game.position.after(advice.moves)
        if self._known.worth_asking(end, PLAN_SECONDS):
            old_line = self._known.nearest_line(game, game.cursor)
            return Job(Task.SOLVE, end, PLAN_SECONDS, old_line)
        return None if self._known.verdict(end) is Verdict.WINNABLE else self._for_position()

    def _for_vegas_hint(self) -> Job | None:
        position = self._game.position
        if self._findings.most_home or self._known.verdict(position) is Verdict.WINNABLE:
            return None
        return self._for_position() or Job(Task.MOST_HOME, position, PROBE_SECONDS)

    def _for_position(self) -> Job | None:
        is_untried = self._findings.position_untried
        return self._solving(self._game, self._game.cursor, ASKED_SECONDS) if is_untried else None

    def _for_deal(self) -> Job | None:
        is_untried = self._findings.deal_untried
        return Job(Task.SOLVE, self._game.deal.start, ASKED_SECONDS) if is_untried else None

    def _for_turning_point(self) -> Job | None:
        game, point = self._game, self._findings.analysis.turning_point
        if self._findings.probe is not None:
            probe = self._solving(game, self._findings.probe, PROBE_SECONDS)
            return probe._replace(polish=Polish.TIDY)
        if not (point and point.blame is Blame.PENDING):
            return None
        if not point.judgement:
            return self._for_judge(first_at=point.moves)
        end = game.position_at(point.moves).after(point.judgement.better)
        old_line = self._known.nearest_line(game, point.moves)
        return Job(Task.SOLVE, end, analysis.BETTER_PLAN_SECONDS, old_line)

    def _for_judge(self, first_at: int = 0) -> Job | None:
        stretch = analysis.next_to_judge(self._game, self._fair, first_at)
        return _judging(stretch) if stretch else None

    def _solving(self, game: Game, moves: int, seconds: float) -> Job:
        return Job(
            Task.SOLVE, game.position_at(moves), seconds, self._known.nearest_line(game, moves)
        )


def _judging(stretch: Stretch) -> Job:
    return Job(Task.JUDGE, stretch.start, moves=stretch.moves, unseen=stretch.unseen)
