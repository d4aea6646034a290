"""The review's words, its strip and its chart, as plain data."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from app.view import strip
from app.view.coach_panel import Panel, Sign
from engine.cards import FULL_DECK
from game.activities.review import Review
from game.locales import tr
from game.state.findings import Light
from game.words import coach, lessons, reasons
from game.words import review as words
from game.words.joining import paragraph
from game.words.names import cards_named_in, tables_won
from solver import Verdict
from solver.coach.advice import Lesson
from solver.coach.reasons import reason_for
from solver.fair.ideas import Idea


def panel(review: Review) -> Panel:
    stop, report, lesson = review.stop, review.report, review.lesson
    aside = tr("Move {number}", number=review.made + 1)
    if not stop:
        said = words.fall(report, review.made) or _mark(review) or words.summary(report)
        sign = Sign.WORKING if report.study.job and report.study.all_lessons is None else Sign.NONE
        return Panel(place(review), said, words.good_decisions(report), sign=sign)
    if review.plays_plan:
        return Panel(words.plan_name(stop), _of_plan(review), aside)
    title, said, why, rule = words.of_stop(report, stop)
    if lesson and not review.is_explained:
        return Panel(title, said, aside, lessons.in_vain(lesson), Sign.MISTAKE)
    return Panel(title, said, aside, paragraph(why, rule), Sign.MISTAKE if lesson else Sign.LOSS)


def strip_rows(review: Review) -> list[strip.StripRow]:
    if not (stop := review.stop):
        return []
    position, played = stop.position, stop.played if isinstance(stop, Lesson) else (stop.move,)
    if review.plays_plan:
        made = review.game.cursor - review.made
        return [
            strip.plays(tr("You played"), played),
            strip.plays(words.plan_name(stop), review.plan, made),
        ]
    wanted = cards_named_in("".join(panel(review)[:4]))
    wanted |= {arrow.move.card for arrow in review.shown().arrows if arrow.move.card}
    if position.draw == 3 and review.lesson:
        wanted |= {move.card for move in review.plan if move.card}
    is_of_threes = review.lesson and review.lesson.diagnosis.idea is Idea.COUNT_IN_THREES
    if not (is_of_threes or wanted & {*position.stock, *position.waste[:-1]}):
        return []
    return [strip.stock(review.game.position, strip.key_to_colours(position))]


def place(review: Review) -> str:
    return words.place(review.made, len(review.whole.entries), _outlook(review))


def _of_plan(review: Review) -> str:
    game, lesson = review.game, review.lesson
    if rest := review.rest_to_play:
        return reasons.reason(reason_for(game.position, rest, is_open=game.deal.rules.is_open))
    if game.won:
        return tr("Won")
    turns = game.position.has_turned_since(game.position_at(review.made))
    turns = turns and not game.deal.rules.is_open
    verdict = lessons.on_this_deal(lesson.better_wins if lesson else True)
    return paragraph(tr("That turns a card.") if turns else "", verdict)


def _outlook(review: Review) -> str:
    made, study = review.made, review.study
    if review.whole.position_at(made).won:
        return tr("Won")
    if review.report.possible and (possible := review.report.possible[made]):
        return words.possible(possible)
    light = Light.of(study.bounds.verdict(made), searching=study.is_hunting)
    judged = study.judgements[max(made - 1, 0)]
    if light is Light.UNWINNABLE or not judged:
        return coach.light(light, study.bounds)
    return tables_won(judged.after if made else judged.before)


def _mark(review: Review) -> str:
    made = review.made
    judged = review.study.judgements[made - 1] if made else None
    if not judged or review.study.bounds.is_lost(made):
        return ""
    return words.marked(judged)


class ChanceChart(NamedTuple):
    """The chart's shapes in a box of 100 by 100, with the top as a sure win."""

    line: str  # A path, with gaps where moves are yet to be judged.
    area: str
    marks: tuple[tuple[str, float, float], ...]
    won: float  # How far along it is proved winnable,
    lost: float  # and from where it is proved lost.
    label: str


def chart(review: Review) -> ChanceChart:
    (last_won, first_lost), shares = review.study.bounds, _shares(review)
    step = 100 / len(review.whole.entries)
    ends = {made: [100 - 100 * share for share in pair] for made, pair in shares.items()}
    segments = {
        made: f"M{made * step:.1f} {start:.0f}L{(made + 1) * step:.1f} {end:.0f}"
        for made, (start, end) in ends.items()
    }
    area = "".join(f"{segment}V100H{made * step:.1f}Z" for made, segment in segments.items())
    marks = tuple(
        (kind, (made + is_after) * step, ends[made][is_after])
        for kind, made, is_after in _marks(review)
        if made in ends
    )
    lost = 100 if first_lost is None else (first_lost - 0.5) * step
    label = tr("Cards that could go home") if review.report.possible else tr("Your chances")
    return ChanceChart(
        "".join(segments.values()), area, marks, (last_won + 0.5) * step, lost, label
    )


def _shares(review: Review) -> dict[int, tuple[float, float]]:
    """Before and after each move that has been worked out."""
    whole = len(FULL_DECK)
    pairs = enumerate(pairwise(review.report.possible))
    by_cards = {made: (a.cards / whole, b.cards / whole) for made, (a, b) in pairs if a and b}
    if review.whole.deal.rules.is_open:
        return by_cards or _verdicts(review)
    judged = enumerate(review.study.judgements)
    return by_cards or {made: (each.before, each.after) for made, each in judged if each}


def _verdicts(review: Review) -> dict[int, tuple[float, float]]:
    """With no luck in the game, a chance is all or nothing."""
    verdicts = map(review.study.bounds.verdict, range(len(review.whole.entries) + 1))
    return {
        made: (before is Verdict.WINNABLE, after is Verdict.WINNABLE)
        for made, (before, after) in enumerate(pairwise(verdicts))
        if Verdict.UNKNOWN not in (before, after)
    }


def _marks(review: Review) -> Iterator[tuple[str, int, bool]]:
    """A fault stands before its move, and any other mark after it."""
    study = review.study
    for made, judged in enumerate(study.judgements):
        if judged and judged.mark and not study.bounds.is_lost(made + 1):
            yield judged.mark.replace("_", "-"), made, True
    lessons = sorted({lesson.made for lesson in study.all_lessons or study.lessons})
    yield from (("mistake", made, False) for made in lessons)
    if study.loss and study.loss.made not in lessons:
        yield "loss", study.loss.made, False
