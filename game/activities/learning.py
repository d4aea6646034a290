"""The ways into a puzzle: by the player's rating, the day, a run, a link, a lesson or a mistake."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, wraps
from itertools import pairwise

from engine import Cause, Game, ReadError
from engine.errors import quoted
from game.activities.attempt import Attempt, Posed, Series
from game.activities.own_mistake import OwnMistake
from game.activities.puzzle import ChooseAMove, FindAWay
from game.history.tries import Try, TryResult
from game.learn import mistakes, serving
from game.learn.course import EXERCISES, LESSONS
from game.learn.puzzles import Puzzle, index
from game.learn.rating import RUN
from game.play import copies, dialogs
from game.state import Dialog, State, Step, WayBack
from game.state.commands import Action, Commands
from game.state.dialogs import LEADING_TO_PUZZLES
from game.state.events import PuzzlesWanted
from game.state.notices import Unreadable
from solver.fair.ideas import Idea

_Opening = Callable[..., Step]
_index = lru_cache(maxsize=1)(index)
_NEXT_LESSON = dict(pairwise(LESSONS))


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
        return pose(state, str(int(text)), Series.RATED)
    error = ReadError(Cause.NO_SUCH_PUZZLE(last=str(last), text=quoted(text)))
    return Step(replace(state, notice=Unreadable("link", error), dialogs=()))


@_once_fetched
def _open_rated(state: State, draw: int) -> Step:
    return pose(
        state, serving.next_rated(_index(state.puzzles), state.log.tries, draw), Series.RATED
    )


def _open_daily(state: State) -> Step:
    return pose(state, str(serving.puzzle_of(state.today)), Series.DAILY, str(state.today))


@_once_fetched
def _run(state: State, draw: int, run: str = "") -> Step:
    run = run or f"{RUN}{state.date_ms}"
    name = serving.next_in_run(_index(state.puzzles), state.log.tries, draw, run)
    return pose(state, name, Series.RUN, run)


@_once_fetched
def _practise(state: State, idea: str, draw: int = 0) -> Step:
    draw = draw or mistakes.usual_draw(state.log, Idea(idea))
    name = serving.next_to_practise(_index(state.puzzles), state.log.tries, draw, Idea(idea))
    return pose(state, name, Series.PRACTICE)


def _open_exercise(state: State, place: str) -> Step:
    return pose(state, str(EXERCISES[state.idea][int(place)]), Series.EXERCISE)


def pose(state: State, name: str, series: Series, occasion: str = "") -> Step:
    if series is Series.OWN:
        return _pose_mistake(state, name)
    return _pose_shipped(state, name, series, occasion)


@_once_fetched
def _pose_shipped(state: State, name: str, series: Series, occasion: str) -> Step:
    """Only the rated series is rated, so that a learner need not fear a hint."""
    puzzle = Puzzle.parse(state.puzzles[int(name) - 1])
    is_rated = series is Series.RATED and serving.is_rated(name, state.log.tries)
    is_last = int(name) == EXERCISES[puzzle.idea][-1] and puzzle.idea not in _NEXT_LESSON
    posed = Posed(
        name,
        puzzle.idea,
        series,
        occasion,
        rating=puzzle.rating if is_rated else 0,
        has_next=not (series is Series.EXERCISE and is_last),
        names_its_idea=series is Series.EXERCISE
        or (series is Series.PRACTICE and not puzzle.choice),
    )
    kind = ChooseAMove if puzzle.choice else FindAWay
    attempt = kind(Game(puzzle.deal), _way_back(state), posed=posed, puzzle=puzzle)
    return Step(copies.begin(state, attempt.with_run(state.log)))


def _pose_mistake(state: State, name: str = "") -> Step:
    """Poses that one, or else the first that is waiting."""
    waiting = mistakes.to_try(state.log, state.game_in_play, state.date_ms)
    wanted = waiting
    if name:
        wanted = [m for m in mistakes.unmended(state.log, state.game_in_play) if m.name == name]
    for mistake in wanted:
        with suppress(ReadError):  # Its row has moves that cannot be made.
            game, has_next = mistake.game(), any(each != mistake for each in waiting)
            posed = Posed(mistake.name, Idea(mistake.lapse.idea), Series.OWN, has_next=has_next)
            attempt = OwnMistake(
                game, _way_back(state), start=game.cursor, posed=posed, played=mistake.row.begun
            )
            return Step(copies.begin(copies.note_lesson(state, mistake.row.id), attempt))
    return Step(state)


def _way_back(state: State) -> WayBack:
    """One puzzle takes the place of another."""
    if Attempt.is_on(state) and Attempt.of(state).posed:
        return Attempt.of(state).way_back
    return WayBack(
        tuple(each for each in state.dialogs if each in LEADING_TO_PUZZLES), state.activity
    )


def _posed(state: State) -> Posed | None:
    return Attempt.of(state).posed if Attempt.is_on(state) else None


def _can_go_on(state: State) -> bool:
    posed = _posed(state)
    return bool(posed and posed.has_next and (Attempt.of(state).is_over or posed.has_ended_a_run))


def _go_on(state: State) -> Step:
    posed, draw = _posed(state), state.game.position.draw
    assert posed
    match posed.series:
        case Series.OWN:
            return _pose_mistake(state)
        case Series.PRACTICE:
            return _practise(state, posed.idea, draw)
        case Series.RUN:
            return _run(state, draw, posed.occasion if posed.logged is TryResult.CLEAN else "")
        case Series.EXERCISE if number := dict(pairwise(EXERCISES[posed.idea])).get(
            int(posed.name)
        ):
            return pose(state, str(number), Series.EXERCISE)
        case Series.EXERCISE:
            return copies.done(state).then(_open_lesson, _NEXT_LESSON[posed.idea])
    return _open_rated(state, draw)


def _skip(state: State) -> Step:
    """It costs nothing. But the puzzle has been seen, and so is never rated."""
    posed = _posed(state)
    assert posed
    skipped = Try(
        state.log.time_of_a_try(posed.name, state.date_ms), posed.name, TryResult.SKIPPED, 0
    )
    return _go_on(state if posed.logged else copies.note_try(state, skipped))


def idea_on_show(state: State) -> Idea | None:
    """The idea whose lesson in the course is on offer."""
    return state.findings.moral.idea if state.has_ended_in_loss else state.shown_by_activity.idea


def _open_lesson(state: State, idea: str) -> Step:
    return dialogs.open_dialog(replace(state, idea=Idea(idea)), Dialog.LESSON)


def _learn_this(state: State) -> Step:
    return _open_lesson(state, str(idea_on_show(state)))


def _take_puzzles(state: State, text: str, then: _Opening = Step) -> Step:
    return then(replace(state, puzzles=tuple(text.splitlines())))


class LearnCommand(Commands):
    RATED_PUZZLE = Action(_open_rated)
    DAILY_PUZZLE = Action(_open_daily)
    PUZZLE_RUN = Action(_run)
    OPEN_PUZZLE = Action(open_by_number)
    OWN_PUZZLE = Action(_pose_mistake)
    PRACTISE = Action(_practise)
    EXERCISE = Action(_open_exercise)
    NEXT_PUZZLE = Action(_go_on, _can_go_on)
    SKIP_PUZZLE = Action(_skip, lambda s: "can-skip-puzzle" in s.shown_by_activity.parts)
    OPEN_LESSON = Action(_open_lesson)
    LEARN_THIS = Action(_learn_this, lambda s: bool(idea_on_show(s)))
    TAKE_PUZZLES = Action(_take_puzzles)
