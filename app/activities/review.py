"""Review: stepping through a copy of a game, beside the judgement of its moves."""

from dataclasses import dataclass, replace
from typing import Self

from app.coach.analysis import Analysis, analysed, mistake, next_to_judge
from app.play import copies, moves, your_games
from app.play.keys import REDO_KEYS, UNDO_KEYS
from app.solving.jobs import Job
from app.solving.knowledge import Bounds, Knowledge
from app.state import Phase, State, Step
from app.state.activity import Activity, Shown
from app.state.advice import Blame, TurningPoint
from app.state.commands import Action, Commands
from engine.game import Game, Help
from engine.moves import Line
from engine.scoring import time_charge
from solver.fair.judge import Mark


@dataclass(frozen=True)
class Review(Activity):
    name, opens_the_gate = "review", True

    whole: Game  # As it was left. `game` is the same, at the move on show.
    analysis: Analysis
    is_opening: bool = False  # It is still to go to the turning point.
    shows_plan: bool = False
    solver_moves: int = 0  # In its own line from the deal.

    def followed(self, known: Knowledge) -> Self:
        solver_moves = len(known.line(self.game.deal.start))
        review = replace(self, analysis=analysed(self.whole, known), solver_moves=solver_moves)
        point = None if review.analysis.is_hunting else review.analysis.turning_point
        return review.at(point.moves) if self.is_opening and point else review

    def next_job(self, known: Knowledge) -> Job[object] | None:
        job = self.analysis.job or known.to_solve(self.game.deal.start)
        return job or next_to_judge(self.game, self.analysis.judgements)

    def shown(self) -> Shown:
        fault, plan = self.fault, self.better_plan
        parts = frozenset({"fault" if plan else "no-fault"})
        return Shown(parts, plan[0] if plan and self.shows_plan else None, fault and fault.move)

    def at(self, moves: int) -> Self:
        clock_ms = 1000 * self.whole.entries[moves - 1].seconds if moves else 0
        charged = min(self.whole.time_charged, time_charge(0, clock_ms))
        game = replace(self.whole, cursor=moves, clock_ms=clock_ms, time_charged=charged)
        return replace(self, game=game, is_opening=False, shows_plan=False)

    @property
    def fault(self) -> TurningPoint | None:
        """The next move, if it is the turning point or another mistake."""
        made, (bounds, judgements, point, *_) = self.game.cursor, self.analysis
        if point and point.moves == made:
            return point
        is_mistake = any(j and j.mark is Mark.MISTAKE for j in judgements[made : made + 1])
        return mistake(self.game, made, judgements, bounds) if is_mistake else None

    @property
    def better_plan(self) -> Line:
        fault = self.fault
        is_settled = fault and fault.blame is not Blame.PENDING
        return fault.judgement.better if fault and is_settled and fault.judgement else ()

    @property
    def key_moments(self) -> list[int]:
        """A fault is shown before its move, and any other mark after it."""
        _, judgements, point, *_ = self.analysis
        marked = [(made, j.mark) for made, j in enumerate(judgements) if j and j.mark]
        moments = {made if mark is Mark.MISTAKE else made + 1 for made, mark in marked}
        return sorted(moments | {point.moves} if point else moments)


def has_better_plan(state: State) -> bool:
    return Review.is_on(state) and bool(Review.of(state).better_plan)


def _begin(state: State, game: Game) -> Step:
    if not game.entries:
        return Step(state)
    game, unjudged = game.helped_by(Help.REVIEW), Analysis(Bounds(), [], None, True, None)
    review = Review(game, copies.way_back(state), game, unjudged, is_opening=not game.won)
    return Step(copies.begin(copies.note_help(state, game, Help.REVIEW), review))


def _begin_on_table(state: State) -> Step:
    return Step(state) if Review.is_on(state) else _begin(state, state.cleared().game)


def _seek(state: State, wanted: int) -> Step:
    game = state.game
    made = min(max(wanted, 0), len(game.entries))
    events = moves.events_of_move(game, made - 1) if made not in (0, game.cursor) else ()
    return Step(replace(state.cleared(), activity=Review.of(state).at(made)), *events)


def _seek_key_moment(state: State) -> Step:
    """The next one, and after the last the first."""
    moments = Review.of(state).key_moments
    return _seek(state, next((n for n in moments if n > state.game.cursor), moments[0]))


class ReviewCommand(Commands):
    REVIEW = Action(_begin_on_table, lambda s: bool(s.game.entries) and s.phase is not Phase.PAUSED)
    REVIEW_GAME = Action(your_games.by_id(_begin))
    REVIEW_PREVIOUS = Action(your_games.on_previous(_begin), your_games.has_previous)
    REVIEW_SEEK = Action(_seek, Review.is_on)
    REVIEW_BACK = Action(lambda s: _seek(s, s.game.cursor - 1), Review.is_on, UNDO_KEYS)
    REVIEW_ON = Action(lambda s: _seek(s, s.game.cursor + 1), Review.is_on, REDO_KEYS)
    KEY_MOMENT = Action(
        _seek_key_moment, lambda s: Review.is_on(s) and bool(Review.of(s).key_moments)
    )
    BETTER_PLAN = Action(lambda s: Step(Review.changed(s, shows_plan=True)), has_better_plan)
    PLAY_FROM_HERE = Action(
        lambda s: copies.play_on(s, Review.of(s).whole, s.game.cursor),
        lambda s: Review.is_on(s) and not s.game.won,
    )
