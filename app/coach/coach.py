"""Decides what the solver should work on, and what its answers mean for the player."""

from contextlib import suppress
from dataclasses import replace

from app.coach import hints as coaching
from app.coach.jobs import Answer, Question
from app.coach.knowledge import Knowledge
from app.coach.progress import is_dead_end
from app.deals.dealer import Dealer
from app.state import Outlook, State
from app.state.settings import Settings
from app.storage import saves
from app.storage.store import Storage
from engine.deals import Kind
from engine.formats.json_positions import position_from_data, position_to_data
from engine.game import Game
from engine.moves import read_line, write_line
from solver.solving import Verdict

ASKED_SECONDS = 4.0  # For what the player is waiting for.
PROBE_SECONDS = 2.0
DEAL_SECONDS = 1.0


class Coach:
    def __init__(self, storage: Storage, dealer: Dealer) -> None:
        self.knowledge = Knowledge()
        self._storage = storage
        self._dealer = dealer
        self._solver_works = True

    def deal(self, settings: Settings) -> Game:
        self.knowledge = Knowledge()
        return Game(self._dealer.deal(settings, self.knowledge))

    def follow(self, before: State, after: State) -> None:
        """Learn from the moves between two states."""
        game = after.game
        if game.deal is before.game.deal:
            for index in range(before.game.cursor, game.cursor):
                entry = game.entries[index]
                self.knowledge.follow(game.position_at(index), entry.move, entry.position)
        if after.wanted and not before.wanted and not self._solver_works:
            self.knowledge.forget_failures()  # They may have been the worker's, so try it again.

    def question(self, state: State) -> Question | None:
        """What the player is waiting for comes first, and laying in new deals last."""
        if question := self._about_game(state):
            return question
        deal = self._dealer.candidate(state.settings) if self._solver_works else None
        return Question(deal.start, DEAL_SECONDS, graded=True) if deal else None

    def hear(self, question: Question, answer: Answer | None) -> None:
        """There is no answer when the worker is broken."""
        self._solver_works = answer is not None
        verdict, moves, grade = answer or Answer(Verdict.UNKNOWN)
        if question.graded:
            self._dealer.candidate_tried(moves, grade)
        elif verdict is Verdict.WINNABLE:
            self.knowledge.learn_win(question.position, moves)
        elif verdict is Verdict.UNWINNABLE:
            self.knowledge.learn_loss(question.position)
        else:
            self.knowledge.learn_nothing(question.position, question.seconds)

    def advise(self, state: State) -> State:
        """Bring the state up to date with what is known, and meet what wishes can be met."""
        game, knowledge = state.game, self.knowledge
        bounds = knowledge.bounds(game)
        lost = bounds.verdict(game.cursor) is Verdict.UNWINNABLE
        hunting = state.wanted == "rewind" or state.review is not None
        outlook = Outlook(
            bounds,
            pending=not lost and knowledge.worth_asking(game.position, ASKED_SECONDS),
            deal_pending=knowledge.worth_asking(game.deal.start, ASKED_SECONDS),
            probe=knowledge.next_probe(game, PROBE_SECONDS) if hunting else None,
            solver_moves=len(knowledge.line(game.deal.start)),
        )
        return coaching.advised(replace(state, outlook=outlook), knowledge)

    def _about_game(self, state: State) -> Question | None:
        game = state.game
        undecided = state.outlook.bounds.verdict(game.cursor) is Verdict.UNKNOWN
        watching = state.settings.light or (undecided and is_dead_end(game.position))
        if state.outlook.pending and (state.wanted in ("hint", "demo") or (watching and undecided)):
            return self._ask(game, game.cursor, ASKED_SECONDS)
        if (probe := state.outlook.probe) is not None:
            return self._ask(game, probe, PROBE_SECONDS)._replace(short=False)
        # The deal's own verdict labels it, words a loss, and gives a review its yardstick.
        lost = state.outlook.bounds.first_lost is not None
        if state.outlook.deal_pending and (
            lost or state.review is not None or game.deal.kind is Kind.SHARED
        ):
            return Question(game.deal.start, ASKED_SECONDS)
        return None

    def _ask(self, game: Game, moves: int, seconds: float) -> Question:
        return Question(game.position_at(moves), seconds, self.knowledge.nearest_line(game, moves))

    def keep_line(self, game: Game) -> None:
        """So that hints keep to the same line after a reload."""
        if line := self.knowledge.line(game.position):
            data = {**position_to_data(game.position), "moves": write_line(line)}
            self._storage.set("line", saves.encode(data))

    def recall_line(self) -> None:
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # Only a cache.
            data = saves.decode(self._storage.get("line") or "")
            position = position_from_data(data)
            if not self.knowledge.line(position):
                self.knowledge.check_win(position, read_line(data["moves"]))
