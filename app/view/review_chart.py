"""The chart under a review's slider: the chance of winning, or the cards that could go home."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.cards import FULL_DECK
from game.activities.review import Review


class ChanceChart(NamedTuple):
    """In a box of 100 by 100, with the top as a sure win."""

    line: str  # A path, with gaps where moves are yet to be judged.
    area: str
    marks: tuple[tuple[str, float, float], ...]
    won: float  # How far along it is proved winnable,
    lost: float  # and from where it is proved lost.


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
    return ChanceChart("".join(segments.values()), area, marks, (last_won + 0.5) * step, lost)


def _shares(review: Review) -> dict[int, tuple[float, float]]:
    """Before and after each move that has been worked out."""
    whole = len(FULL_DECK)
    pairs = enumerate(pairwise(review.report.possible))
    by_cards = {made: (a.cards / whole, b.cards / whole) for made, (a, b) in pairs if a and b}
    judged = enumerate(review.study.judgements)
    return by_cards or {made: (each.before, each.after) for made, each in judged if each}


def _marks(review: Review) -> Iterator[tuple[str, int, bool]]:
    """A fault stands before its move, and any other mark after it."""
    study = review.study
    for made, judged in enumerate(study.judgements):
        if judged and judged.mark and not study.bounds.is_lost(made + 1):
            yield judged.mark.replace("_", "-"), made, True
    serious = (lesson for lesson in study.all_lessons or () if lesson.mistake.is_serious)
    lessons = sorted({lesson.made for lesson in (*study.lessons, *serious)})
    yield from (("mistake", made, False) for made in lessons)
    if study.loss and study.loss.made not in lessons:
        yield "loss", study.loss.made, False
