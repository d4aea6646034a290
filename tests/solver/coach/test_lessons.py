"""Each claim of a lesson is checked again here, on the engine, in games of a simulated person."""

from dataclasses import replace
from functools import cache

import pytest

from app.view.activities import review as view
from engine import Position, numbered_deck
from engine.moves import DRAW, HOME, read_line
from engine.stock import reachable_by_taps
from game.activities.review import Review
from game.state.activity import WayBack
from solver import Verdict, review
from solver.coach.advice import Blame
from solver.coach.report import game_of, worked_out
from solver.fair.ideas import Harm, Idea
from solver.fair.luck import swapped
from solver.solving import Polish, solve_with
from tools.bench.lessons import careful_game

GAMES = [(1, 8), (1, 11), (1, 13), (1, 18), (1, 21), (1, 40), (3, 4), (3, 8), (3, 16), (3, 121)]


def reviewed(start, moves, whole=True):
    """As the page would open it."""
    report = worked_out(game := game_of(start, moves), only_lessons=not whole)
    review = Review(game, WayBack(), report, game.cursor)
    return review.at(report.stops[0].made) if report.stops else review


@cache
def review_of(draw, number):
    return reviewed(*careful_game(draw, number), whole=False)


def wins(position):
    return solve_with(Polish.NONE, position, 60).verdict is Verdict.WINNABLE


def after_any_taps(position, card, goes_home):
    """Each way to play the card."""
    found = set()
    for _ in range(60):
        moves = [move for move in position.moves_of(card) if (move.to == HOME) == goes_home]
        found |= set(map(position.play, moves))
        position = position.play(DRAW) if position.allows(DRAW) else position
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_claim_holds(game):
    review = review_of(*game)
    study, whole = review.study, review.whole
    assert len(study.lessons) <= 3
    for lesson in study.all_lessons:
        position, better, shut = lesson.position, lesson.mistake.better, lesson.diagnosis.shut
        assert position == whole.position_at(lesson.made)
        assert not study.bounds.is_lost(lesson.made)
        assert lesson.better_wins in (None, wins(position.after(better)))
        assert position.after(better).face_down < position.face_down or position.after(better).won
        assert ("the better plan loses" in view.panel(review.at(lesson.made)).why) == (
            lesson.better_wins is False
        )
        if lesson.lost_the_game:
            assert (wins(position), wins(position.play(lesson.played[0]))) == (True, False)
        if shut and shut.harm is Harm.OUT_OF_REACH:
            assert shut.card not in reachable_by_taps(position.play(lesson.played[0]))
        if shut:
            tables = {position.play(made := lesson.played[0])}
            for card, to in (move for move in better if move.card not in (None, made.card)):
                tables = {after for t in tables for after in after_any_taps(t, card, to == HOME)}
                if card == shut.card and not tables:
                    break
            assert (card, tables) == (shut.card, set())


def test_those_games_have_lessons_of_many_ideas():
    ideas = {each.diagnosis.idea for game in GAMES for each in review_of(*game).study.all_lessons}
    assert len(ideas) >= 6


def test_bad_luck_names_a_hidden_card_that_matters_and_a_plan_that_wins():
    review = reviewed(*careful_game(1, 2))
    loss, card = review.study.loss, review.study.unlucky_card
    hidden = [each for column in loss.position.columns for each in column.down]
    assert (loss.blame, card in hidden, review.shown().revealed) == (Blame.LUCK, True, card)
    assert any(wins(swapped(loss.position, card, other).play(loss.move)) for other in hidden)
    assert wins(loss.position.after(loss.winning.line))


def test_an_ace_that_regroups_the_stock_is_called_that():
    start = Position.deal(numbered_deck(57), 3)
    review = reviewed(start, read_line("6S>2 D D TD>4 D AH>F AC>F"))
    lesson = review.study.lessons[0]
    assert lesson.diagnosis.idea in (Idea.LOOK_FIRST, Idea.COUNT_IN_THREES)
    assert " reach" in view.panel(review).words
    (before,) = view.strip_rows(review)
    (after,) = view.strip_rows(replace(review, game=review.game.play(lesson.played[:1])))
    lit = [
        {chip.card for group in row.groups for chip in group if chip.is_lit}
        for row in (before, after)
    ]
    assert lit[0] != lit[1]


@pytest.mark.parametrize(("taps", "ideas"), [(10, []), (18, ["find-the-way"])])
def test_to_look_through_the_stock_is_no_mistake_but_to_give_up_is(taps, ideas):
    review = reviewed(Position.deal(numbered_deck(5), 3), (DRAW,) * taps, whole=False)
    assert [lesson.diagnosis.idea for lesson in review.study.lessons] == ideas


def test_a_way_that_a_hurried_count_misses_on_every_table_makes_no_lesson():
    assert [lesson.move for lesson in review(*careful_game(3, 502)).lessons] == [79, 47]


def test_luck_is_marked_only_where_the_chance_on_show_moves_with_it():
    judgements = worked_out(game_of(*careful_game(1, 503))).study.judgements
    marked = [number for number, each in enumerate(judgements, 1) if each and each.mark]
    assert (marked, judgements[63].after < judgements[63].before) == ([11, 41], True)
