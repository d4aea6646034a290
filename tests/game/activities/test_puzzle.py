from random import Random

import pytest

from app.view import coaching, learn
from engine.moves import read_line
from game.history.tries import TryResult
from game.learn.course import EXERCISES
from game.learn.rating import puzzle_of
from game.state.dialogs import Dialog
from solver.fair.ideas import Idea
from solver.fair.turning import short_way
from tests.rig import Rig, kept, page_of
from tests.tables import SLIP


def posed(number, rig=None):
    rig = rig or Rig()
    rig.open_link(f"#puzzle={number}")
    return rig


def play(rig, moves):
    """By the cards of the strip, as a player may."""
    for move in read_line(moves):
        rig.give("draw-to", str(move.card))
        rig.play([move])
    rig.let_solver_finish()


def said(rig):
    title, aside, words, why = (rig.field(f"coach-{n}") for n in ("title", "aside", "words", "why"))
    return [title, aside, words, why.partition(" · ")[0]]


def results(rig):
    return [(each.puzzle, each.result) for each in rig.reopened().state.log.tries]


def solve_by_hints(rig):
    while rig.state.takes_moves:
        rig.play(filter(None, [rig.hint()]))
        rig.let_solver_finish()


def test_a_clean_solution_is_praised_named_rated_and_logged():
    rig = posed(90)
    assert said(rig)[::3] == ["Turn a card.", ""]
    play(rig, "TC>1 9D>1")
    assert said(rig) == [
        *("Well found!", "Your rating: 925 (+25)"),
        *("You turned a card by playing 10♣, 9♦.", "Find the way"),
    ]
    assert (rig.state.shown_by_activity.outcome, results(rig)) == ("solved", [("90", "c")])


def test_every_way_that_works_is_accepted():
    rig = posed(90)
    play(rig, "5D>F TC>1 9D>1")
    assert rig.state.shown_by_activity.outcome == "solved"


@pytest.mark.parametrize(
    ("number", "moves", "why"),
    [
        (235, "KC>5", "K♣ to an empty column took the place that K♦ needed."),
        (579, "4H>F", "4♥ to its foundation left no place for 3♠."),
        (840, "6D>7", "After 6♦ onto 7♣, 3♥ no longer comes up when it is needed."),
    ],
)
def test_it_says_when_and_why_no_way_is_left(number, moves, why):
    rig = posed(number)
    play(rig, moves)
    assert (said(rig)[::2], results(rig)) == (["No way is left.", why], [(str(number), "m")])


def test_moves_made_before_the_verdict_arrives_are_taken_back():
    rig = posed(235)
    rig.play("KC>5 D D")
    rig.let_solver_finish()
    assert (rig.state.shown_by_activity.outcome, rig.game.cursor) == ("missed", 1)


def test_only_the_first_try_moves_the_rating():
    rig = posed(235)
    play(rig, "KC>5")
    rating = learn.fields(rig.state)["rating"]
    rig.wait(1)
    rig.do("try-again")
    play(rig, "KD>5 QS>5")
    assert said(rig)[0] == "That is the way."
    rig.wait(1)
    play(posed(235, rig), "KD>5 QS>5")
    assert [result for _, result in results(rig)] == ["m", "s", "c"]
    assert int(learn.fields(rig.state)["rating"]) == int(rating) < 900


def test_hint_names_the_idea_first_and_then_the_moves():
    rig = posed(204)
    assert (rig.hint(), said(rig)[3], results(rig)) == (None, "Count in threes", [("204", "h")])
    rig.hint()
    assert (
        rig.field("coach-words")
        == "Tap the stock 7 times, for 10♥. The goal: turn the card under 9♠."
    )


@pytest.mark.parametrize("coach", ["fair", "light"])
def test_after_any_moves_hints_solve_it_or_it_is_missed_at_the_move_that_spoilt_it(coach):
    rig, random, outcomes = Rig(), Random(coach), []
    rig.choose("coach", coach)
    rig.choose("auto_home", "True")
    for number in random.sample(range(1, 1177), 30):
        posed(number, rig)
        for _ in range(12):
            rig.play([random.choice(rig.game.position.legal_moves())])
        rig.let_solver_finish()
        solve_by_hints(rig)
        page_of(rig.state)
        game = rig.game
        outcomes.append(rig.state.shown_by_activity.outcome)
        if outcomes[-1] == "missed" and not rig.activity.puzzle.choice:
            assert short_way(game.position_at(game.cursor - 1))
            assert not short_way(game.position)
    assert set(outcomes) == {"solved", "missed"}


def test_a_choice_takes_only_its_two_moves_and_gives_its_figures():
    rig = posed(47)
    rig.play("KS>2 D")
    assert (rig.game.cursor, rig.notice) == (0, "Here, choose one of the two moves.")
    assert rig.field("choice-1") == "K♦ to an empty column"
    rig.give("choose-move", "1")
    assert said(rig)[::2] == [
        "The other is better.",
        "K♣ lay on more hidden cards: 5 against 0. In 100 reshuffles of the hidden cards, "
        "the coach won 83 with K♣ and 32 with K♦.",
    ]


def test_puzzles_leave_the_game_its_clock_and_its_records_alone():
    rig = Rig("#deal=9")
    rig.play(SLIP[:10])
    before = kept(rig.state)
    rig.give("open-dialog", Dialog.LEARN)
    rig.give("rated-puzzle", 3)
    numbers = []
    for _ in range(6):
        numbers.append(rig.activity.posed.name)
        assert rig.game.position.draw == 3
        rig.wait(60)
        solve_by_hints(rig)
        rig.do("next-puzzle")
    rig.do("done")
    after = kept(rig.reopened().state)
    assert (len(set(numbers)), rig.state.dialogs) == (6, (Dialog.LEARN,))
    assert (after["game"], after["history"].pages) == (before["game"], before["history"].pages)


def test_the_next_puzzle_follows_the_rating():
    rig, ratings = Rig(), []
    rig.give("rated-puzzle", 1)
    for _ in range(12):
        ratings.append(rig.activity.puzzle.rating)
        rig.play(rig.activity.puzzle.solution)
        rig.do("next-puzzle")
    assert ratings[-1] > ratings[0] + 250


def test_a_lesson_has_three_exercises_that_are_not_rated():
    rig, numbers = Rig(), []
    rig.give("open-dialog", Dialog.LEARN)
    rig.give("open-lesson", "look-first")
    rig.give("exercise", "0")
    chips = [chip.card for group in coaching.strip_rows(rig.state)[0].groups for chip in group]
    assert (said(rig)[1::2], set(chips)) == (["1 of 3", "Look first"], {None})
    while not numbers[2:]:
        numbers.append(int(rig.activity.posed.name))
        rig.play(rig.activity.puzzle.solution)
        rig.do("next-puzzle")
    assert (tuple(numbers), learn.fields(rig.state)["rating"]) == (
        EXERCISES[Idea.LOOK_FIRST],
        "900",
    )
    assert [each.note for each in learn.lesson_buttons(rig.state)][-2:] == ["0 of 3", "3 of 3"]


def test_a_lessons_last_exercise_leads_to_the_next_lesson():
    rig = Rig()
    rig.give("open-lesson", "find-the-way")
    rig.give("exercise", "2")
    rig.play(rig.activity.puzzle.solution)
    rig.do("attempt-undo")
    assert rig.shows("next-in-course")
    rig.do("next-puzzle")
    assert (rig.state.dialogs, rig.state.idea) == ((Dialog.LESSON,), Idea.HAVE_A_REASON)


def test_a_lesson_in_a_review_leads_to_its_idea_and_back():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do("review")
    rig.let_solver_finish()
    rig.do("why", "learn-this")
    assert learn.fields(rig.state)["lesson"] == rig.field("coach-title") == "Which twin?"
    rig.give("exercise", "0")
    rig.do("done")
    assert (rig.state.activity_name, rig.state.dialogs) == ("review", (Dialog.LESSON,))


def test_the_puzzle_of_the_day_is_the_same_for_all_and_does_not_come_back_within_a_year():
    rig = Rig()
    rig.do("daily-puzzle")
    assert rig.activity.posed.name == str(puzzle_of(rig.today))
    rig.play(rig.activity.puzzle.solution)
    assert learn.fields(rig.state)["today"] == "Solved"
    days = (rig.today.fromordinal(rig.today.toordinal() + n) for n in range(366))
    assert len(set(map(puzzle_of, days))) == 366


@pytest.mark.parametrize(
    "link", ["#puzzle=7", "puzzle=007.", "See http://a.test/#lang=de&puzzle=7!"]
)
def test_a_link_opens_it_even_on_a_first_visit(link):
    rig = Rig(link)
    assert (rig.field("deal-label"), rig.state.shown_by_activity.link) == ("Puzzle 7", "#puzzle=7")
    rig.do("done")
    assert rig.game.deal.is_fresh


@pytest.mark.parametrize("text", ["0", "1178", "-1", "", "1e3", "٣", "9" * 5000, "<b>"])
def test_a_bad_number_gets_its_cause(text):
    rig = Rig(f"#puzzle={text}")
    assert not rig.activity
    assert rig.notice.startswith("This link cannot be opened. Puzzles are numbered from 1 to 1177")


@pytest.mark.parametrize(
    "link", ["#puzzle=1&deal=2", "#deal=2&puzzle=1", "#puzzle=1&lang=de&deal=2"]
)
def test_a_link_cannot_name_a_deal_too(link):
    assert "cannot both be given" in Rig(link).notice


def test_practice_keeps_to_its_idea_while_there_are_puzzles_of_it():
    rig, ideas = Rig(), []
    rig.give("practise", "dig-deepest")
    for _ in range(5):
        ideas.append(rig.activity.puzzle.idea)
        rig.play(rig.activity.puzzle.solution)
        rig.do("next-puzzle")
    assert ideas == [*[Idea.DIG_DEEPEST] * 4, Idea.WHICH_TWIN]
    assert {result for _, result in results(rig)} == {TryResult.CLEAN}
