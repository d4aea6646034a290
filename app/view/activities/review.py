"""The review's words and its chart, as plain data."""

from typing import NamedTuple

from app.activities.review import Review
from app.coach.analysis import accuracy
from app.coach.reasons import reason_in
from app.locales import tr
from app.state.advice import Blame, Light
from app.view.words import coach, reasons
from app.view.words import review as words
from app.view.words.joining import paragraph
from app.view.words.names import chance
from engine.game import Actor
from solver.fair.judge import Mark


class Chart(NamedTuple):
    """In a box of 100 by 100, with the top as a sure win."""

    line: str  # A path, with gaps where moves are yet to be judged.
    area: str
    marks: tuple[tuple[str, float, float], ...]
    won: float  # How far along it is proved winnable,
    lost: float  # and from where it is proved lost.


def fields(review: Review) -> dict[str, str]:
    game, percent = review.game, accuracy(review.analysis.judgements)
    is_rated = percent is not None and _made_by_solver(review) < len(game.entries)
    return {
        "review-position": words.place(game.cursor, len(game.entries), _outlook(review)),
        "review-summary": _summary(review),
        "review-accuracy": words.accuracy(percent or 0) if is_rated else "",
    }


def chart(review: Review) -> Chart:
    (last_won, first_lost), judgements, point, *_ = review.analysis
    step = 100 / len(judgements)
    line, area, marks = [], [], []
    for made, judged in enumerate(judgements):
        if judged:
            x, start, end = made * step, 100 - 100 * judged.before, 100 - 100 * judged.after
            segment = f"M{x:.1f} {start:.0f}L{x + step:.1f} {end:.0f}"
            line.append(segment)
            area.append(f"{segment}V100H{x:.1f}Z")
            if point and point.moves == made and point.blame is Blame.UNLUCKY:
                marks.append(("unlucky", x, start))
            elif judged.mark:
                at = (x, start) if judged.mark is Mark.MISTAKE else (x + step, end)
                marks.append((judged.mark.replace("_", "-"), *at))
    lost = 100 if first_lost is None else (first_lost - 0.5) * step
    return Chart("".join(line), "".join(area), tuple(marks), (last_won + 0.5) * step, lost)


def _outlook(review: Review) -> str:
    made, analysis = review.game.cursor, review.analysis
    if review.game.won:
        return tr("Won")
    light = Light.of(analysis.bounds.verdict(made), searching=analysis.is_hunting)
    judged = analysis.judgements[max(made - 1, 0)]
    if light is Light.UNWINNABLE or not judged:
        return coach.light(light, analysis.bounds)
    # Translators: of winning. Keep it short.
    return tr("{chance} chance", chance=chance(judged.after if made else judged.before))


def _summary(review: Review) -> str:
    game, analysis, made = review.game, review.analysis, review.game.cursor
    if review.shows_plan and review.better_plan:
        return tr("Better: {plan}", plan=reasons.reason(reason_in(game, review.better_plan)))
    if review.fault:
        return words.fault(review.fault)
    judged = analysis.judgements[made - 1] if made else None
    if judged and (said := words.marked(game.entries[made - 1].move, judged)):
        return said
    by_solver, whose = _made_by_solver(review), ""
    if by_solver == len(game.entries):
        return tr("The solver made all of these moves.")
    if by_solver:
        whose = tr("The solver made {number} of these moves, and you the rest.", number=by_solver)
    if not game.deal.rules.stock_is_known:
        return paragraph(
            whose, tr("Moves are not judged under Vegas rules, where nobody can know the stock.")
        )
    mistakes = words.mistakes(analysis.judgements)
    if analysis.bounds.never_winnable:
        unlucky = tr("Unlucky: you could not have known that no moves can win this deal.")
        return paragraph(unlucky, mistakes)
    if game.position_at(len(game.entries)).won and review.solver_moves and not by_solver:
        return paragraph(mistakes, words.lengths(len(game.entries), review.solver_moves))
    return paragraph(whose, mistakes)


def _made_by_solver(review: Review) -> int:
    return sum(entry.by is Actor.SOLVER for entry in review.game.entries)
