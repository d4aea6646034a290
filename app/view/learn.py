"""Learn, a lesson and the player's progress, as plain data."""

from typing import NamedTuple

from game.coach import judging
from game.history.tries import Try, TryResult
from game.learn import mistakes, progress, rating
from game.learn.course import ASIDES, EXERCISES, LESSONS, next_exercise
from game.locales import formats, tr
from game.state import State
from game.words import course, lessons
from game.words.joining import paragraph
from solver.fair.ideas import Idea

_RECENT_PUZZLES = 20


class Button(NamedTuple):
    argument: str
    name: str
    note: str = ""
    done: float = 0  # A share, from 0 to 1.


class Square(NamedTuple):
    number: str
    label: str
    is_solved: bool
    is_clean: bool


def fields(state: State) -> dict[str, str]:
    """The text of each `data-learn` element."""
    tries, idea, games = state.log.tries, state.idea, mistakes.recent_games(state.log)
    of_today = rating.solved(each for each in tries if each.occasion == str(state.today))
    return {
        "rating": str(rating.rating(tries)),
        "solved": formats().number(len(rating.solved_cleanly(tries))),
        "today": tr("Solved") if of_today else "",
        "run": tr("Best: {number}", number=best) if (best := rating.best_run(tries)) else "",
        "mistakes": _mistakes(state),
        "lesson": lessons.name(idea),
        "rule": lessons.rule(idea),
        "example": course.example(idea),
        "games": "" if progress.weaknesses(games) else _too_few_cases(),
    }


def lesson_buttons(state: State) -> list[Button]:
    solved = rating.solved(state.log.tries)
    return [_lesson_button(idea, solved) for idea in LESSONS]


def aside_buttons(state: State) -> list[Button]:
    asides = ASIDES if state.idea is Idea.HAVE_A_REASON else ()
    return [Button(idea, lessons.name(idea)) for idea in asides]


def exercise_buttons(state: State) -> tuple[list[Button], int]:
    """A lesson's buttons, with the place of the exercise to try next."""
    solved = rating.solved(state.log.tries)
    # Translators: the three puzzles of a lesson. They share one line.
    names = tr("To start"), tr("Harder"), tr("Hardest")
    is_solved = [str(number) in solved for number in EXERCISES[state.idea]]
    buttons = [
        Button(str(place), names[place], tr("Solved") if done else "", done)
        for place, done in enumerate(is_solved)
    ]
    return buttons, next_exercise(state.idea, solved)


def weakness_buttons(state: State) -> list[Button]:
    games = mistakes.recent_games(state.log)
    return [
        Button(each.idea, lessons.name(each.idea), _weakness(each), sum(each.cases) / len(games))
        for each in progress.weaknesses(games)
    ]


def recent_puzzles(tries: list[Try]) -> list[Square]:
    """The newest last. A skipped one has none."""
    tries = [each for each in tries if each.puzzle.isdigit() and each.result != TryResult.SKIPPED]
    solved, clean = rating.solved(tries), rating.solved_cleanly(tries)
    squares = []
    for number in [*dict.fromkeys(each.puzzle for each in reversed(tries))][:_RECENT_PUZZLES]:
        name = tr("Puzzle {number}", number=number)
        label = f"{name} · {tr('Solved')}" if number in solved else name
        squares.append(Square(number, label, number in solved, number in clean))
    return squares[::-1]


def _lesson_button(idea: Idea, solved: set[str]) -> Button:
    done, total = sum(str(number) in solved for number in EXERCISES[idea]), len(EXERCISES[idea])
    note = tr("{number} of {total}", number=done, total=total)
    return Button(idea, lessons.name(idea), note, done / total)


def _mistakes(state: State) -> str:
    found = mistakes.unmended(state.log, state.game_in_play)
    if due := sum(each.due <= state.date_ms for each in found):
        return tr("Due now: {number}", number=due)
    if new := sum(not each.is_tried for each in found):
        return tr("New: {number}", number=new)
    if found:
        return tr("Next: {when}", when=formats().moment(found[0].due))
    return tr("Judging your moves…") if judging.is_judging(state) else tr("None waiting")


def _too_few_cases() -> str:
    return tr(
        "An idea shows here once it has been a lesson in {number} of your last {games} games.",
        number=progress.FEWEST_CASES,
        games=mistakes.RECENT_GAMES,
    )


def _weakness(weakness: progress.Weakness) -> str:
    cases, trend = weakness.cases, weakness.trend
    return paragraph(
        tr("In {number} of your last {games} games.", number=sum(cases), games=len(cases)),
        tr("Improving.") if trend > 0 else tr("Getting worse.") if trend else "",
    )
