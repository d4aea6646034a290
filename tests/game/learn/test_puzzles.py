"""The puzzles that ship."""

from collections import Counter
from random import Random
from zlib import crc32

import pytest

from engine import IllegalMoveError
from engine.finish import finishing_line
from engine.moves import DRAW, HOME
from game.learn.course import ASIDES, EXERCISES, LESSONS
from game.learn.puzzles import RESHUFFLES, Puzzle, Task
from solver.fair.ideas import Idea
from solver.fair.replay import plays_in
from solver.fair.turning import short_way
from tests.rig import PUZZLE_FILE
from tools.bench import puzzles as bench
from tools.plain_search import most_cards_home
from tools.players import careful, fair_wins, hasty, reshuffled
from tools.puzzles.choices import choice_in
from tools.puzzles.finishes import cash_in, win_in
from tools.puzzles.ratings import rating_of
from tools.puzzles.traps import way_in

LINES = PUZZLE_FILE.splitlines()
PUZZLES = list(map(Puzzle.parse, LINES))
WAYS = [puzzle for puzzle in PUZZLES if puzzle.task is Task.TURN]
CHOICES = [puzzle for puzzle in PUZZLES if puzzle.choice]


def test_a_number_names_the_same_puzzle_in_every_release():
    assert crc32(" ".join(each.deal.name for each in PUZZLES[:1177]).encode()) == 884304926


def test_each_solution_turns_a_card_with_its_last_move_whatever_the_hidden_cards():
    for puzzle in WAYS:
        start = reshuffled(puzzle.deal.start, Random(0))
        before = start.after(puzzle.solution[:-1])
        assert start.face_down == before.face_down > before.play(puzzle.solution[-1]).face_down
        assert not any(start.moves_of(up[0]) for down, up in start.columns if down)


def test_each_choice_has_two_legal_lines_that_are_15_points_apart():
    for *_, deal, better, choice in CHOICES:
        assert deal.start.after(better) != deal.start.after(choice.worse)
        assert choice.wins - choice.worse_wins >= 0.15 * RESHUFFLES


def test_the_wins_of_a_choice_are_those_of_the_fair_player():
    *_, deal, _, choice = min(CHOICES, key=lambda each: each.choice.worse_wins)
    tables = (reshuffled(deal.start, Random(seed)) for seed in range(1, RESHUFFLES + 1))
    assert sum(fair_wins(table.after(choice.worse)) for table in tables) == choice.worse_wins


def test_they_cover_both_draw_modes_every_idea_and_two_plays_to_eight():
    assert (len(WAYS) >= 1000, list(map(str, PUZZLES))) == (True, LINES)
    assert {each.idea for each in PUZZLES} == set(Idea)
    kinds = {(each.deal.rules.draw, plays_in(each.solution)) for each in WAYS}
    assert kinds >= {(draw, plays) for draw in (1, 3) for plays in range(2, 9)}


def test_a_hasty_player_solves_few_and_fewer_of_the_harder_ones():
    def solved(puzzles):
        starts = [each.deal.start for each in puzzles]
        ends = [start.after(hasty(start, Random(n))) for n, start in enumerate(starts)]
        return sum(end.face_down < start.face_down for start, end in zip(starts, ends, strict=True))

    ranked = sorted(WAYS, key=lambda each: each.rating)
    easy, hard = solved(ranked[:300:3]), solved(ranked[-300::3])
    assert 35 > easy > 3 * hard


@pytest.mark.parametrize("puzzle", PUZZLES[1177::60], ids=lambda each: each.task)
def test_the_miner_still_gives_them(puzzle):
    finder = {Task.TURN: way_in, Task.CHOOSE: choice_in, Task.WIN: win_in, Task.CASH: cash_in}
    assert finder[puzzle.task](puzzle.deal.start)[:2] == (puzzle.idea, puzzle.solution)
    assert rating_of(puzzle) == puzzle.rating


def test_every_idea_has_60_in_each_draw_mode_where_it_applies():
    counts = Counter((each.idea, each.deal.rules.draw) for each in PUZZLES)
    short = {(idea, draw) for idea in Idea for draw in (1, 3) if counts[idea, draw] < 60}
    assert short == {(Idea.LOOK_FIRST, 1), (Idea.COUNT_IN_THREES, 1)}


def test_each_finish_is_solved_by_its_last_play_and_not_by_a_careful_player():
    finishes = [each for each in PUZZLES if each.task in (Task.WIN, Task.CASH)]
    for each in finishes:
        start = each.deal.start
        end, natural = start.after(each.solution), start.after(careful(start, Random(1)))
        assert not each.is_solved_at(start.after(each.solution[:-1]))
        if each.task is Task.WIN:
            assert (end.after(finishing_line(end)).won, natural.won) == (True, False)
        else:
            assert (start.passes, sum(natural.foundations) < sum(end.foundations)) == (1, True)
    assert len(finishes) > 500


def test_a_way_to_cash_in_has_no_play_that_it_could_do_without():
    for each in (each for each in PUZZLES if each.task is Task.CASH):
        for place in (n for n, move in enumerate(each.solution) if move.card and move.to != HOME):
            with pytest.raises(IllegalMoveError):
                each.deal.start.after(each.solution[:place] + each.solution[place + 1 :])


def test_no_more_cards_can_be_cashed_in_by_a_plain_search():
    cashed = [each for each in PUZZLES if each.task is Task.CASH][::10]
    most = {each: most_cards_home(each.deal.start, 1500) for each in cashed}
    assert all(found in (None, each.cards_wanted) for each, found in most.items())
    assert any(most.values())


def test_what_is_served_is_varied_and_no_rule_of_thumb_answers_its_choices():
    every = bench.served()
    for tasks in bench.tasks_by_band(every).values():
        assert max(tasks.values()) <= 0.6 * tasks.total()
    *single_rules, _ = bench.THUMB_RULES
    assert all(0.4 <= bench.answered_by(rule, every) <= 0.6 for rule in single_rules)


def test_every_idea_has_three_exercises_each_harder_than_the_last():
    assert {*LESSONS, *ASIDES, Idea.TAKE_IT_NOW} == set(EXERCISES) == set(Idea)
    for idea, numbers in EXERCISES.items():
        first, second, third = (PUZZLES[number - 1] for number in numbers)
        assert {first.idea, second.idea, third.idea} == {idea}
        assert first.rating < second.rating < third.rating, idea


def can_turn(start, most_positions=1500):
    """By the engine alone. None if there are too many positions to tell."""
    seen, waiting = {start}, [start]
    for position in waiting:
        for after in map(position.play, position.legal_moves()):
            if after.face_down < start.face_down:
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > most_positions:
            return None
    return False


def test_no_way_is_left_only_when_the_engine_finds_none():
    random, answers = Random(1), []
    for puzzle in random.sample(WAYS, 60):
        position = puzzle.deal.start
        for _ in range(40):
            moves = [
                m
                for m in position.legal_moves()
                if m == DRAW or not position.play(m).face_down < position.face_down
            ]
            position = position.play(random.choice(moves))
        if (truth := can_turn(position)) is not None:
            answers.append(truth)
            assert bool(short_way(position)) == truth
    assert min(answers.count(True), answers.count(False)) >= 5
