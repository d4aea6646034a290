"""Whether lost games get lessons, and whether those are real."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from random import Random
from statistics import mean

from engine import Line, Position, numbered_deck
from engine.moves import read_line, write_line
from engine.position import DRAW_MODES
from solver.coach.advice import Lesson
from solver.coach.report import game_of, worked_out
from solver.fair.player import cards_sent_home
from solver.solving import result_of
from tools.bench.checkpoints import resumable
from tools.players import careful, fair_wins, hasty, reshuffled

_FIRST_DEAL = 10_001  # The judge was tuned on lower numbers.
_DEALS = {1: 900, 3: 200}
_VEGAS_DEALS = 100
_LESSONS_A_MODE = 50
_SHUFFLES = 100

_Lesson = tuple[int, int, int, str, str]  # The draw, deal and moves before; its idea and plan.


def coverage() -> Iterator[str]:
    for draw in DRAW_MODES:
        lost = _lost_games(draw)
        ideas = Counter(lesson[3] for game in lost for lesson in game)
        yield (
            f"Draw {draw}: {mean(map(bool, lost)):.0%} of {len(lost)} lost games have a lesson. "
            + ", ".join(f"{idea} {count}" for idea, count in ideas.most_common())
        )


def played_out() -> Iterator[str]:
    """The first lost games' lessons, but for missed ways, each played out both ways."""
    lessons = [
        lesson
        for draw in DRAW_MODES
        for lesson in islice(filter(itemgetter(4), chain(*_lost_games(draw))), _LESSONS_A_MODE)
    ]
    rates = resumable("played-out", partial(_both_ways, lessons), len(lessons))
    for idea in (None, *sorted({lesson[3] for lesson in lessons})):
        found = [
            rate for lesson, rate in zip(lessons, rates, strict=True) if idea in (None, lesson[3])
        ]
        better, made = map(mean, zip(*found, strict=True))
        yield (
            f"{idea or 'All'}: the better plan won more often in {sum(b > m for b, m in found)} of "
            f"{len(found)}, and less often in {sum(b < m for b, m in found)}: "
            f"{better:.0%} against {made:.0%}"
        )


def in_cards() -> Iterator[str]:
    """The lessons of careful and hasty Vegas games, each played out both ways."""
    for draw in DRAW_MODES:
        games = resumable(f"in-cards-{draw}", partial(_gains_in_cards, draw), _VEGAS_DEALS)
        gains = [*chain(*games)]
        yield (
            f"Draw {draw}: {mean(map(bool, games)):.0%} of {len(games)} games have a lesson. The "
            f"better plan sent more home in {sum(gain > 0 for gain in gains)} of {len(gains)}, "
            f"by {mean(gains):.1f} cards"
        )


def careful_game(draw: int, number: int) -> tuple[Position, Line]:
    start = Position.deal(numbered_deck(number), draw)
    return start, careful(start, Random(number))


def _lost_games(draw: int) -> list[list[_Lesson]]:
    games = resumable(f"lessons-{draw}", partial(_lessons_if_thrown_away, draw), _DEALS[draw])
    return [game for game in games if game is not None]


def _lessons_if_thrown_away(draw: int, index: int) -> list[_Lesson] | None:
    start, moves = careful_game(draw, number := _FIRST_DEAL + index)
    if start.after(moves).won:
        return None
    study = worked_out(game_of(start, moves), only_lessons=True).study
    if study.bounds.last_won < 0:
        return None
    return [
        (
            draw,
            number,
            each.made,
            each.diagnosis.idea,
            "" if each.mistake.is_a_miss else write_line(each.mistake.better),
        )
        for each in study.lessons
    ]


def _both_ways(lessons: list[_Lesson], index: int) -> list[float]:
    draw, number, made, _, better = lessons[index]
    start, moves = careful_game(draw, number)
    tables = [reshuffled(start.after(moves[:made]), Random(seed)) for seed in range(_SHUFFLES)]
    with_plan = mean(fair_wins(table.after(read_line(better))) for table in tables)
    return [with_plan, mean(fair_wins(table.play(moves[made])) for table in tables)]


def _gains_in_cards(draw: int, index: int) -> list[float]:
    start = replace(Position.deal(numbered_deck(_FIRST_DEAL + index), draw), passes=draw)
    game = game_of(start, (careful, hasty)[index % 2](start, Random(index)))

    def gain(lesson: Lesson, seed: int) -> int:
        unseen = game.as_it_was(lesson.made).unseen_stock
        table = reshuffled(lesson.position, Random(f"played out {seed}"), unseen)
        to_come = {*table.stock[len(table.stock) - len(unseen) :]}
        better, made = (
            result_of(cards_sent_home(after, to_come - {*after.waste}))
            for after in (table.after(lesson.mistake.better), table.play(lesson.played[0]))
        )
        return better - made

    lessons = worked_out(game, only_lessons=True).study.lessons
    return [mean(gain(lesson, seed) for seed in range(_SHUFFLES)) for lesson in lessons]
