"""The review's words and its chart, as plain data."""

from typing import NamedTuple

from app.coach.review import better_plan_on_show, fault_on_show
from app.locales import tr
from app.state import State
from app.state.advice import Blame
from app.view.words import coach, reasons
from app.view.words import review as words
from app.view.words.coach import Light
from app.view.words.joining import paragraph
from app.view.words.names import chance
from solver.fair.judge import Mark


class Chart(NamedTuple):
    """In a box of 100 by 100, with the top as a sure win."""

    line: str  # A path, with gaps where moves are yet to be judged.
    area: str
    marks: tuple[tuple[str, float, float], ...]
    won: float  # How far along it is proved winnable,
    lost: float  # and from where it is proved lost.


def fields(state: State) -> dict[str, str]:
    accuracy = state.findings.analysis.accuracy
    return {
        "review-position": words.place(
            state.shown.cursor, len(state.game.entries), _outlook(state)
        ),
        "review-summary": _summary(state),
        "review-accuracy": "" if accuracy is None else words.accuracy(accuracy),
    }


def chart(state: State) -> Chart:
    (judgements, _, point), (last_won, first_lost) = state.findings.analysis, state.findings.bounds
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


def _outlook(state: State) -> str:
    made, findings = state.shown.cursor, state.findings
    if state.shown.won:
        return tr("Won")
    light = Light.of(findings.bounds.verdict(made), searching=findings.probe is not None)
    judged = findings.analysis.judgements[max(made - 1, 0)]
    if light is Light.UNWINNABLE or not judged:
        return coach.light(light, findings.bounds)
    # Translators: of winning. Keep it short.
    return tr("{chance} chance", chance=chance(judged.after if made else judged.before))


def _summary(state: State) -> str:
    game, findings, made = state.game, state.findings, state.shown.cursor
    if plan := better_plan_on_show(state):
        return tr("Better: {plan}", plan=reasons.reason(plan))
    if fault := fault_on_show(state):
        return words.fault(fault)
    judged = findings.analysis.judgements[made - 1] if made else None
    if judged and (said := words.marked(game.entries[made - 1].move, judged)):
        return said
    if game.deal.rules.has_pass_limit:
        return tr("Moves are not judged under Vegas rules, where nobody can know the stock.")
    sentences = [words.mistakes(findings.analysis)]
    if findings.bounds.never_winnable:
        sentences.insert(
            0, tr("Unlucky: you could not have known that no moves can win this deal.")
        )
    elif game.position_at(len(game.entries)).won and findings.solver_moves:
        sentences.append(words.lengths(len(game.entries), findings.solver_moves))
    return paragraph(*sentences)
