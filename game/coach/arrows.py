"""The arrows that show a lesson on the table, and the moves that show why it is one."""

from engine import Line, Position
from engine.moves import HOME
from game.state.activity import Arrow, Brush
from solver.coach.advice import Blame, Lesson, Loss
from solver.coach.reasons import up_to_goal
from solver.coach.report import Stop, plan_at
from solver.fair.replay import Replay, blind, replayed_after


def at_the_choice(stop: Stop) -> tuple[Arrow, ...]:
    """The player's move, and the step that it shut out, or else the plan's first and last."""
    if isinstance(stop, Loss):
        played = [Arrow(stop.move, Brush.PLAYED)]
    else:
        played = [] if stop.mistake.is_a_miss else [Arrow(stop.played[0], Brush.PLAYED)]
    is_compared = isinstance(stop, Lesson) or stop.blame is not Blame.UNJUDGED
    plan = up_to_goal(stop.position, plan_at(stop)) if is_compared else ()
    steps = [_step_of(stop.position, plan, n, Brush.BETTER) for n, m in enumerate(plan) if m.card]
    steps = steps or [Arrow(move, Brush.BETTER) for move in plan[:1]]  # It only taps the stock.
    shut = stop.diagnosis.shut if isinstance(stop, Lesson) else None
    clear = [step for step in steps if _lands_in_sight(step, stop.position)]
    if spoilt := [step for step in clear if shut and step.move.card == shut.card]:
        return (*played, spoilt[0])
    return (*played, *steps[:1], *(step for step in steps[1:][-1:] if step in clear))


def _lands_in_sight(step: Arrow, position: Position) -> bool:
    """Whether its place is already on the table. If not, its arrow would look like a wrong move."""
    if step.onto:
        return any(step.onto in column.up for column in position.columns)
    return step.move.to == HOME or not position.pile(step.move.to)


def after_the_move(stop: Stop) -> tuple[Arrow, ...]:
    """The step of the better plan that can no longer be made."""
    if not (isinstance(stop, Lesson) and (stuck := _replay(stop).stuck)):
        return ()
    plan = stop.mistake.better
    return (_step_of(stop.position, plan, plan.index(stuck), Brush.BLOCKED),)


def showing_why(lesson: Lesson) -> Line:
    """The player's move, and the plan as far as it then goes. For a missed way, that way."""
    if lesson.mistake.is_a_miss:
        return lesson.mistake.better
    replay = _replay(lesson)
    return replay.made if replay.stuck else lesson.played[:1]


def _replay(lesson: Lesson) -> Replay:
    """With no step stuck, unless the move was found to be in that step's way."""
    if not lesson.diagnosis.shut or lesson.mistake.is_a_miss:
        return Replay((), lesson.position, None)
    position = lesson.position if lesson.position.is_open else blind(lesson.position)
    return replayed_after(position, lesson.played[0], lesson.mistake.better)


def _step_of(position: Position, plan: Line, index: int, brush: Brush) -> Arrow:
    move = plan[index]
    under = () if move.to == HOME else position.after(plan[:index]).playable(move.to)[-1:]
    return Arrow(move, brush, *(card for card in under if card not in position.hidden))
