"""The ways into a puzzle: by the player's rating, the day, a link, a lesson or a mistake."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from itertools import pairwise
from typing import Any

from engine import Cause, Game, ReadError
from engine.errors import quoted
from game.activities.attempt import Attempt, Posed
from game.activities.own_mistake import OwnMistake
from game.activities.puzzle import ChooseAMove, TurnACard
from game.learn import mistakes, rating
from game.learn.course import EXERCISES, LESSONS
from game.learn.puzzles import Puzzle, index
from game.play import copies, dialogs
from game.state import Dialog, State, Step, WayBack
from game.state.commands import Action, Commands
from game.state.dialogs import LEADING_TO_PUZZLES
from game.state.events import PuzzlesWanted
from game.state.notices import Unreadable
from solver.fair.ideas import TAUGHT, Idea

_Opening = Callable[..., Step]
_index = lru_cache(maxsize=1)(index)


def _once_fetched(opening: _Opening) -> _Opening:
    @wraps(opening)
    def when_ready(state: State, *arguments: object) -> Step:
        if state.puzzles:
            return opening(state, *arguments)
        return Step(state, PuzzlesWanted(lambda later: opening(later, *arguments)))

    return when_ready


@_once_fetched
def open_by_number(state: State, text: str) -> Step:
    last = len(state.puzzles)
    if text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= last:
        return _pose(state, int(text), _open_another)
    error = ReadError(Cause.NO_SUCH_PUZZLE(last=str(last), text=quoted(text)))
    return Step(replace(state, notice=Unreadable("link", error), dialogs=()))


@_once_fetched
def _open_rated(state: State, draw: int) -> Step:
    number = rating.next_puzzle(_index(state.puzzles), state.log.tries, draw)
    return _pose(state, number, _open_another)


def _open_another(state: State) -> Step:
    return _open_rated(state, state.game.position.draw)


@_once_fetched
def _practise(state: State, idea: str) -> Step:
    draw = mistakes.usual_draw(state.log, Idea(idea))
    number = rating.next_puzzle(_index(state.puzzles), state.log.tries, draw, Idea(idea))
    return _pose(state, number, lambda later: _practise(later, idea), names_its_idea=True)


@_once_fetched
def _open_exercise(state: State, place: str) -> Step:
    """Opens an exercise of the lesson on show or, after its last, the next lesson."""
    idea, n = state.idea, int(place)
    next_lesson = dict(pairwise(LESSONS)).get(idea)

    def next_exercise(later: State) -> Step:
        return _open_exercise(replace(later, idea=idea), n + 1)

    def on_in_the_course(later: State) -> Step:
        return copies.done(later).then(_open_lesson, str(next_lesson))

    after_the_last = on_in_the_course if next_lesson else None
    following = next_exercise if EXERCISES[idea][n + 1 :] else after_the_last
    hides = idea is Idea.LOOK_FIRST
    return _pose(state, EXERCISES[idea][n], following, True, exercise=n, hides_the_stock=hides)


def _pose(
    state: State, number: int, following: _Opening | None, names_its_idea: bool = False, **more: Any
) -> Step:
    """An exercise is not rated, so that a learner need not fear a hint."""
    puzzle = Puzzle.parse(state.puzzles[number - 1])
    its_rating = 0 if "exercise" in more else puzzle.rating
    posed = Posed(str(number), puzzle.idea, following, its_rating, names_its_idea)
    kind = ChooseAMove if puzzle.choice else TurnACard
    attempt = kind(Game(puzzle.deal), _way_back(state), posed=posed, puzzle=puzzle, **more)
    return Step(copies.begin(state, attempt))


def _open_mistake(state: State) -> Step:
    waiting = mistakes.to_try(state.log, state.game_in_play, state.date_ms)
    for place, mistake in enumerate(waiting, 1):
        try:
            game = mistake.game()
        except ReadError:  # Its row has moves that cannot be made.
            continue
        following = _open_mistake if waiting[place:] else None
        posed = Posed(mistake.name, Idea(mistake.lapse.idea), following)
        attempt = OwnMistake(
            game, _way_back(state), start=game.cursor, posed=posed, played=mistake.row.begun
        )
        return Step(copies.begin(state, attempt))
    return Step(state)


def _way_back(state: State) -> WayBack:
    """One puzzle takes the place of another."""
    if Attempt.is_on(state) and Attempt.of(state).posed:
        return Attempt.of(state).way_back
    return WayBack(
        tuple(each for each in state.dialogs if each in LEADING_TO_PUZZLES), state.activity
    )


def _following(state: State) -> _Opening | None:
    attempt = Attempt.of(state) if Attempt.is_on(state) else None
    return attempt.posed.following if attempt and attempt.posed and attempt.is_over else None


def _go_on(state: State) -> Step:
    following = _following(state)
    assert following
    return following(state)


def idea_on_show(state: State) -> Idea | None:
    """The idea whose lesson in the course is on offer."""
    idea = state.findings.moral.idea if state.has_ended_in_loss else state.shown_by_activity.idea
    return idea if idea in TAUGHT else None


def _open_lesson(state: State, idea: str) -> Step:
    return dialogs.open_dialog(replace(state, idea=Idea(idea)), Dialog.LESSON)


def _learn_this(state: State) -> Step:
    return _open_lesson(state, str(idea_on_show(state)))


def _take_puzzles(state: State, text: str, then: _Opening = Step) -> Step:
    return then(replace(state, puzzles=tuple(text.splitlines())))


class LearnCommand(Commands):
    RATED_PUZZLE = Action(_open_rated)
    DAILY_PUZZLE = Action(lambda s: open_by_number(s, str(rating.puzzle_of(s.today))))
    OWN_PUZZLE = Action(_open_mistake)
    PRACTISE = Action(_practise)
    EXERCISE = Action(_open_exercise)
    NEXT_PUZZLE = Action(_go_on, lambda s: bool(_following(s)))
    OPEN_LESSON = Action(_open_lesson)
    LEARN_THIS = Action(_learn_this, lambda s: bool(idea_on_show(s)))
    TAKE_PUZZLES = Action(_take_puzzles)
