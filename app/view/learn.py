"""Learn, a lesson and the player's progress, as plain data."""

from typing import NamedTuple

from game.learn import mistakes, progress, rating
from game.learn.course import ASIDES, EXERCISES, LESSONS, next_exercise
from game.locales import formats, tr, tr_plural
from game.state import State
from game.words import course, lessons
from game.words.joining import paragraph
from solver.fair.ideas import Idea


class Button(NamedTuple):
    argument: str
    name: str
    note: str = ""
    done: float = 0  # A share, from 0 to 1.


def fields(state: State) -> dict[str, str]:
    """The text of each `data-learn` element."""
    tries, idea, games = state.log.tries, state.idea, mistakes.recent_games(state.log)
    solved = rating.solved(tries)
    return {
        "rating": str(rating.rating(tries)),
        "solved": formats().number(sum(map(str.isdigit, solved))),
        "today": tr("Solved") if str(rating.puzzle_of(state.today)) in solved else "",
        "mistakes": _mistakes(state),
        "lesson": lessons.name(idea),
        "rule": lessons.rule(idea),
        "example": course.example(idea),
        "games": _of_games(len(games), bool(progress.weaknesses(games))),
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
    found = progress.weaknesses(games) if len(games) >= progress.FEWEST_GAMES else []
    return [
        Button(each.idea, lessons.name(each.idea), _weakness(each), each.share) for each in found
    ]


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
    return tr("None waiting")


def _of_games(count: int, has_lessons: bool) -> str:
    if count < progress.FEWEST_GAMES:
        return tr(
            "Too few games so far: {number} of {total}. Then this page shows which ideas cost "
            "you most. A game is judged after you leave it, unless it is very short or under "
            "Vegas rules.",
            number=count,
            total=progress.FEWEST_GAMES,
        )
    if not has_lessons:
        return tr("No lesson was found in your recent games.")
    return tr_plural(
        "What cost you most in your last {count} game:",
        "What cost you most in your last {count} games:",
        count,
    )


def _weakness(weakness: progress.Weakness) -> str:
    better, worse = tr("Improving."), tr("Getting worse.")
    return paragraph(
        tr("{chance} of what your lessons cost.", chance=formats().percent(weakness.share)),
        better if weakness.trend > 0 else worse if weakness.trend else tr("No clear change."),
        tr(
            "It came up in {later} of your latest {half} games, and in {earlier} of the {half} "
            "before.",
            later=weakness.later,
            earlier=weakness.earlier,
            half=weakness.half,
        ),
    )
