"""Says what the solver should work on, and brings its answers to the player."""

from dataclasses import replace
from typing import Any

from app.coach import hints, label, losses, rating
from app.deals.proofs import Dealt
from app.solving.gate import InSight
from app.solving.jobs import Job, SendMostHome
from app.solving.knowledge import Knowledge
from app.state import State, Step
from app.state.advice import Findings, Light
from app.state.cues import Request
from app.state.dialogs import Dialog
from app.state.events import Moved


class Coach:
    def __init__(self) -> None:
        self.known = Knowledge()

    def start_afresh(self, dealt: Dealt) -> None:
        self.known = Knowledge()
        if dealt.line:
            self.known.learn_win(dealt.deal.start, dealt.line)
            self.known.fair_wins[dealt.deal.start] = dealt.needs_no_luck

    def attend(self, step: Step) -> Step:
        """Learn from the step's moves, grant what can be, and bring the findings up to date."""
        for event in step.events:
            if isinstance(event, Moved):
                self.known.follow(event.before, event.move, event.after)
        self.known.learn_from_plan(step.state.game.position)
        if request := step.state.cues.request:
            answer = self._decided(step.state, request)
            step = (
                Step(answer.state, *step.events, *answer.events)
                if isinstance(answer, Step)
                else step
            )
        state = rating.with_accuracies(step.state, self.known)
        activity = state.activity and state.activity.followed(self.known)
        state = replace(state, activity=activity)
        state = replace(state, findings=_findings(state, self._allowed(state)))
        return Step(losses.watch_for_dead_end(state), *step.events)

    def awaited_job(self, state: State) -> Job[Any] | None:
        """What the player has asked for comes first, and then what is on show."""
        known, request = self._allowed(state), state.cues.request
        if request and isinstance(job := self._decided(state, request), Job):
            return job
        return (
            (
                known.to_solve(state.entered)
                if state.entered and Dialog.ENTER in state.dialogs
                else None
            )
            or (state.activity.next_job(self.known) if state.activity else None)
            or losses.for_verdict(state, known)
            or label.for_verdict(state, known)
            or losses.for_result(state, known)
        )

    def background_job(self, state: State) -> Job[Any] | None:
        known = self._allowed(state)
        return (
            hints.for_next_hint(state, known)
            or rating.next_job(state, self.known)
            or label.for_grade(state.game.deal, known)
        )

    def _decided(self, state: State, request: Request) -> Job[Any] | Step:
        known = self.known if request.always_peeks else self._allowed(state)
        return request.decide(state.with_cues(request=None), known)

    def _allowed(self, state: State) -> Knowledge:
        """The only place that reads Never peek. A win leaves nothing to hide."""
        peeks = state.own.game.won or not state.settings.never_peek
        peeks = state.activity.peeks if state.activity else peeks
        return self.known if peeks else InSight(self.known, state.game.position)


def _findings(state: State, known: Knowledge) -> Findings:
    game, entered, bounds = state.game, state.entered, known.bounds(state.game)
    position, start = game.position, game.deal.start
    advice = known.advice(position)
    return Findings(
        known.peeks,
        bounds,
        Light.of(bounds.verdict(game.cursor), searching=known.to_solve(position)),
        chance=advice.chance if advice.moves and not known.peeks else None,
        label=label.label_of(game.deal, known, bounds),
        solver_moves=len(known.line(start)),
        entered=Light.of(known.verdict(entered), searching=known.to_solve(entered))
        if entered and known.peeks
        else None,
        most_home=known.answer(SendMostHome(position)),
        most_possible=known.answer(SendMostHome(start)),
    )
