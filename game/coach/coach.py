"""Says what the solver should work on, and brings its answers to the player."""

from dataclasses import replace

from engine import Game, Position
from engine.moves import DRAW
from game.coach import hints, judging, label, losses
from game.state import Dialog, State, Step
from game.state.events import Moved, QuietTap
from game.state.findings import Findings, Light
from solver import Verdict
from solver.coach.gate import InSight
from solver.coach.jobs import FindPar, Job, SendMostHome
from solver.coach.knowledge import Knowledge
from solver.coach.lessons import Study, studied


class Coach:
    def __init__(self) -> None:
        self.known = Knowledge()
        self._trusted: Position | None = None

    def trust(self, game: Game) -> None:
        """Takes the word of this device's own save that a game is lost, to show that at once."""
        self._trusted = None if game.lost_at is None else _where_lost(game)

    def start_afresh(self) -> None:
        self.known = self.known.afresh()

    def attend(self, step: Step) -> Step:
        """Learn from the step's moves, grant what can be, and bring the findings up to date."""
        unseen = step.state.unseen_stock
        for event in step.events:
            if isinstance(event, Moved):
                self.known.follow(event.before, event.move, event.after, unseen)
            elif isinstance(event, QuietTap):
                self.known.follow(event.before, DRAW, event.after, unseen)
        self.known.learn_from_plan(step.state.game.position, unseen)
        step = step.then(self._grant)
        state = judging.with_judgements(self._without_a_false_loss(step.state), self.known)
        activity = state.activity and state.activity.followed(self.known)
        state = activity.noted(replace(state, activity=activity)) if activity else state
        found = replace(state, findings=self._findings(state))
        state = losses.watch(label.with_grade(found, self.known), self._allowed(found))
        if state.own is not found.own:  # A grade and an ending bring findings of their own.
            state = replace(state, findings=self._findings(state))
        return Step(state, *step.events)

    def awaited_job(self, state: State) -> Job[object] | None:
        """What the player has asked for comes first, and then what is on show."""
        if isinstance(job := self._decided(state), Job):
            return job
        known, entered = self._allowed(state), self._entered(state)
        return (
            (known.to_solve(entered) if entered else None)
            or self._proof_of_loss(state.own.game)
            or (state.activity.next_job(self.known) if state.activity else None)
            or losses.for_verdict(state, known)
            or label.for_verdict(state, known)
            or losses.for_result(state, known)
            or self._study_of_loss(state).job
        )

    def background_job(self, state: State) -> Job[object] | None:
        known = self._allowed(state)
        return (
            hints.for_next_hint(state, known)
            or label.for_grade(state, self.known)
            or judging.next_job(state, self.known)
        )

    def _proof_of_loss(self, game: Game) -> Job[object] | None:
        """A game from a link, a file or the log may say that it is lost. That is proved again."""
        if game.lost_at is None or (position := _where_lost(game)) == self._trusted:
            return None
        is_proved = self.known.bounds(game).is_lost(game.lost_at)
        return None if is_proved else self.known.to_solve(position)

    def _without_a_false_loss(self, state: State) -> State:
        game = state.own.game
        if game.lost_at is None or self._proof_of_loss(game):
            return state
        verdict = self.known.bounds(game).verdict(game.lost_at)
        is_trusted = verdict is Verdict.UNKNOWN and _where_lost(game) == self._trusted
        if verdict is Verdict.UNWINNABLE or is_trusted:
            self.trust(game)
            return state
        return state.with_own_game(replace(game, lost_at=None))

    def _is_over(self, game: Game, known: Knowledge) -> bool:
        return losses.is_over(game, known) and not self._proof_of_loss(game)

    def _grant(self, state: State) -> Step:
        return answer if isinstance(answer := self._decided(state), Step) else Step(state)

    def _decided(self, state: State) -> Job[object] | Step | None:
        if not (request := state.cues.request):
            return None
        known = self._gate(state, request.peeks)
        return request.decide(state.with_cues(request=None), known)

    def _gate(self, state: State, peeks: bool | None = None) -> Knowledge:
        """What may be known of the table. An open one has nothing to peek at."""
        peeks = state.is_open or (_may_peek(state) if peeks is None else peeks)
        return self.known if peeks else InSight(self.known, state.game.position, state.unseen_stock)

    def _allowed(self, state: State) -> Knowledge:
        """What may be used for the game on the table. A win leaves nothing to hide."""
        is_open = state.activity.opens_the_gate if state.activity else state.own.game.won
        return self._gate(state, is_open or None)

    def _entered(self, state: State) -> Position | None:
        """What Enter a deal is showing, if its verdict may be shown too."""
        entered = state.entered if Dialog.ENTER in state.dialogs else None
        return entered if _may_peek(state) else None

    def _study_of_loss(self, state: State) -> Study:
        """Which lesson counts depends on where the game was lost, and so on hidden cards."""
        is_over = state.is_in_play and self._is_over(state.game, self.known)
        game, end = state.game, state.game.lost_at
        if not (is_over and self._allowed(state).peeks) or game.deal.rules.pays_by_the_card:
            return Study()
        if end:  # Later taps must not make the lesson blink.
            game = game.as_it_was(end)
        return studied(game, self.known)

    def _findings(self, state: State) -> Findings:
        game, known, entered = state.game, self._allowed(state), self._entered(state)
        position, start, bounds = game.position, game.deal.start, known.bounds(game)
        advice, is_checking = (
            known.advice(position, state.unseen_stock),
            bool(entered and known.to_solve(entered)),
        )
        return Findings(
            known.peeks,
            bounds,
            Light.of(bounds.verdict(game.cursor), bool(known.to_solve(position))),
            chance=advice.chance if advice.moves and not known.peeks else None,
            cards=advice.cards if game.deal.rules.pays_by_the_card else None,
            label=label.label_of(game.deal, known, bounds),
            todays_grades=label.todays_grades(state, self.known),
            is_over=state.cues.is_ended or self._is_over(game, known),
            moral=self._study_of_loss(state).moral,
            entered=Light.of(known.verdict(entered), is_checking) if entered else None,
            most_home=known.answer(SendMostHome(position)),
            most_possible=known.answer(SendMostHome(start)),
            par=known.answer(FindPar(start)),
        )


def _may_peek(state: State) -> bool:
    """The only place that reads Never peek."""
    return not state.settings.never_peek


def _where_lost(game: Game) -> Position:
    return game.position_at(min(game.lost_at or 0, len(game.entries)))
