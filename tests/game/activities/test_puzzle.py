from datetime import date
from itertools import chain
from random import Random

import pytest

from app.view import coaching, learn, statistics
from engine.moves import DRAW, read_line
from game.history.tries import TryResult
from game.learn import serving
from game.learn.course import EXERCISES
from game.learn.puzzles import Puzzle, Task
from game.learn.serving import puzzle_of
from game.state.dialogs import Dialog
from game.words.names import short_name
from solver.coach.jobs import SendMostHome
from solver.fair.ideas import Idea
from solver.fair.turning import short_way
from tests.rig import PUZZLE_FILE, MemoryStorage, Rig, answer_to, kept, page_of
from tests.tables import SLIP

PUZZLES = list(map(Puzzle.parse, PUZZLE_FILE.splitlines()))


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


def answer(rig, *, rightly=True):
    """Wrongly, it takes the worse choice, or makes any moves until no way is left."""
    attempt, random = rig.activity, Random(0)
    if attempt.puzzle.choice:
        better = attempt.lines.index(attempt.puzzle.solution)
        rig.give("choose-move", better if rightly else 1 - better)
    elif rightly:
        rig.play(attempt.puzzle.solution)
    while rig.state.takes_moves:
        position = rig.game.position
        moves = [
            m for m in position.legal_moves() if not attempt.puzzle.is_solved_at(position.play(m))
        ]
        rig.play([random.choice(moves)])
        rig.let_solver_finish()
    rig.wait(1)


def first(task, is_rated=True):
    numbers = (n for n, each in enumerate(PUZZLES, 1) if each.task is task)
    return next(n for n in numbers if serving.is_rated(str(n), []) == is_rated)


def solve_by_hints(rig):
    while rig.state.takes_moves:
        rig.play(filter(None, [rig.hint()]))
        rig.let_solver_finish()


def test_a_clean_solution_is_praised_named_and_logged():
    rig = posed(90)
    assert said(rig)[::3] == ["Turn a card.", ""]
    play(rig, "TC>1 9D>1")
    assert said(rig) == ["Well found!", "", "You turned a card by playing 10♣, 9♦.", "Find the way"]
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
    answer(rig := posed(number := first(Task.TURN)), rightly=False)
    rating = learn.fields(rig.state)["rating"]
    assert said(rig)[1] == f"Your rating: {rating} (\N{MINUS SIGN}{900 - int(rating)})"
    rig.do("try-again")
    answer(rig)
    assert said(rig)[0] == "That is the way."
    answer(posed(number, rig))
    assert [result for _, result in results(rig)] == ["m", "s", "c"]
    assert learn.fields(rig.state)["rating"] == rating


def test_exercises_puzzles_of_the_day_and_rated_ones_are_kept_apart():
    rig, days = Rig(), (date.fromordinal(740_000 + n) for n in range(800))
    daily, exercises = set(map(puzzle_of, days)), {*chain(*EXERCISES.values())}
    rig.give("rated-puzzle", 1)
    for _ in range(300):
        assert int(rig.activity.posed.name) not in daily | exercises
        rig.do("skip-puzzle")
    assert not daily & exercises
    for number in (324, min(daily)):
        answer(posed(number, rig))
    assert {each.rating for each in rig.state.log.tries} == {0}


@pytest.mark.parametrize("seen_by", ["skipping", "practice"])
def test_a_puzzle_that_has_been_seen_is_never_rated(seen_by):
    rig = Rig()
    rig.give(*(("rated-puzzle", 1) if seen_by == "skipping" else ("practise", "step-aside")))
    name = rig.activity.posed.name
    rig.do("skip-puzzle") if seen_by == "skipping" else answer(rig)
    answer(posed(name, rig))
    assert (learn.fields(rig.state)["rating"], said(rig)[1]) == ("900", "")


@pytest.mark.parametrize(
    ("task", "title", "ending"),
    [(Task.WIN, "Win it.", "From here, every card"), (Task.CASH, "Cash in.", "No more cards")],
)
def test_a_finish_shows_every_card_and_the_solver_judges_each_move(task, title, ending):
    rig = posed(first(task))
    assert (said(rig)[0], rig.state.is_open) == (title, True)
    answer(rig, rightly=False)
    before, after = (rig.game.position_at(rig.game.cursor - n) for n in (1, 0))
    wanted = 52 if task is Task.WIN else rig.activity.puzzle.cards_wanted
    most = [answer_to(SendMostHome(each, 60)).cards for each in (before, after)]
    assert (said(rig)[0], most[0], most[1] < wanted) == ("No way is left.", wanted, True)
    rig.do("attempt-undo")
    solve_by_hints(rig)
    assert said(rig)[2].startswith(ending)


@pytest.mark.parametrize("way_in", [("rated-puzzle", 3), ("puzzle-run", 1), ("exercise", "1")])
def test_it_survives_a_reload_with_its_moves_and_its_hint(way_in):
    rig = Rig()
    rig.give(*way_in)
    rig.hint()
    rig.play(rig.activity.puzzle.solution[:1])
    again = rig.reopened()
    assert (said(again)[2:], again.game.position) == (said(rig)[2:], rig.game.position)
    assert again.activity.posed == rig.activity.posed._replace(rating=0)  # Its try has been made.
    assert again.state.shown_by_activity == rig.state.shown_by_activity
    assert again.state.log == rig.state.log
    again.do("done")
    assert not again.reopened().activity


@pytest.mark.parametrize("text", ["", "[]", '{"version":4,"series":"exercise","name":"9999"}'])
def test_a_damaged_note_of_the_puzzle_on_the_table_is_passed_over(text):
    assert not Rig(storage=MemoryStorage(puzzle=text)).activity


def run(rig, length):
    rig.give("puzzle-run", 3)
    ratings = []
    for made in range(length + 1):
        assert not rig.shows("can-hint")
        assert not rig.shows("can-skip-puzzle")
        ratings.append(rig.activity.puzzle.rating)
        if made < length:
            answer(rig)
            rig.do("next-puzzle")
    rig.do("give-up")
    return ratings


def test_a_run_gets_harder_until_the_first_miss_and_its_best_merges():
    home, phone = Rig(), Rig(seed=5)
    ratings = run(home, 12)
    assert (ratings, ratings[-1] > ratings[0] + 500) == (sorted(ratings), True)
    assert (said(home)[1], home.shows("run-over")) == ("Run: 12 · Best: 12", True)
    home.do("next-puzzle")
    assert said(home)[1] == "Run: 0 · Best: 12"
    run(phone, 2)
    phone.do("done")
    assert learn.fields(phone.state)["run"] == "Best: 2"
    shown = learn.fields(phone.add(home.export()).state)
    assert (shown["run"], shown["rating"]) == ("Best: 12", "900")


def test_a_run_mixes_the_kinds_and_counts_a_puzzle_once_in_two_tabs():
    rig, tasks = Rig(), set()
    rig.give("puzzle-run", 1)
    other = rig.reopened()
    answer(other)
    for _ in range(10):
        tasks.add(rig.activity.puzzle.task)
        answer(rig)
        rig.do("next-puzzle")
    assert (len(tasks) >= 3, said(rig)[1]) == (True, "Run: 10 · Best: 10")


def test_a_run_ends_when_another_tab_gives_up_whatever_the_clock_says():
    rig = Rig()
    rig.give("puzzle-run", 1)
    answer(rig)
    rig.do("next-puzzle")
    other = rig.reopened()
    other.date -= 3_600_000
    other.do("give-up")
    answer(rig)
    assert learn.fields(rig.state)["run"] == "Best: 1"


def test_practice_of_a_choice_does_not_give_its_answer_away():
    rig, ideas = Rig(), set()
    rig.give("practise", Idea.DIG_DEEPEST)
    for _ in range(4):
        assert said(rig)[3] == ""
        ideas.add(rig.activity.puzzle.idea)
        answer(rig)
        rig.do("next-puzzle")
    assert ideas == {Idea.DIG_DEEPEST, Idea.SHORTEST_WAY}


def test_practice_stays_in_the_draw_mode_of_the_games_that_led_to_it():
    rig, draws = Rig(), set()
    rig.give("practise", Idea.DIG_DEEPEST, 3)
    for _ in range(6):
        draws.add(rig.game.position.draw)
        answer(rig)
        rig.do("next-puzzle")
    assert draws == {3}


def test_a_visit_by_a_link_puts_the_last_puzzle_away():
    storage = posed(90).storage
    Rig("#deal=9", storage=storage)
    assert not Rig(storage=storage).activity


def test_a_card_that_a_tap_has_cost_is_named():
    number, puzzle = next(
        (number, each)
        for number, each in enumerate(PUZZLES, 1)
        if each.idea is Idea.TAKE_IT_NOW
        and each.deal.start.waste[-1:] == (each.solution[0].card,)
        and answer_to(SendMostHome(each.deal.start.play(DRAW))).cards < each.cards_wanted
    )
    (rig := posed(number)).do("draw")
    rig.let_solver_finish()
    assert said(rig)[2].count(f"plays {short_name(puzzle.solution[0].card)} before a tap") == 1


def test_statistics_chart_the_rating_and_open_a_recent_puzzle_again():
    rig, names = Rig(), []
    rig.give("rated-puzzle", 1)
    for made in range(6):
        names.append(rig.activity.posed.name)
        if made == 2:
            rig.hint()
        answer(rig)
        rig.do("next-puzzle")
    tries = rig.state.log.tries
    assert len(statistics.rating_chart(tries).points.split()) == 7
    recent = [(each.number, each.is_solved, each.is_clean) for each in learn.recent_puzzles(tries)]
    assert recent == [(name, True, name != names[2]) for name in names]
    assert learn.fields(rig.state)["solved"] == "5"
    rig.give("open-puzzle", names[2])
    assert (rig.activity.posed.name, rig.activity.posed.rating) == (names[2], 0)
    answer(rig)
    assert learn.fields(rig.state)["solved"] == "5"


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
    for number in random.sample(range(1, len(PUZZLES)), 30):
        posed(number, rig)
        for _ in range(12):
            rig.play(random.sample(moves := rig.game.position.legal_moves(), bool(moves)))
        rig.let_solver_finish()
        solve_by_hints(rig)
        page_of(rig.state)
        game = rig.game
        outcomes.append(rig.state.shown_by_activity.outcome)
        if outcomes[-1] == "missed" and rig.activity.puzzle.task is Task.TURN:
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
        answer(rig)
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
        answer(rig)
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
    answer(rig)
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
    answer(posed(puzzle_of(rig.today), rig))
    assert learn.fields(rig.state)["today"] == ""
    rig.do("daily-puzzle")
    assert rig.activity.posed.name == str(puzzle_of(rig.today))
    answer(rig)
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


@pytest.mark.parametrize("text", ["0", "9178", "-1", "", "1e3", "٣", "9" * 5000, "<b>"])
def test_a_bad_number_gets_its_cause(text):
    rig = Rig(f"#puzzle={text}")
    assert not rig.activity
    assert rig.notice.startswith("This link cannot be opened. Puzzles are numbered from 1 to 2")


@pytest.mark.parametrize(
    "link", ["#puzzle=1&deal=2", "#deal=2&puzzle=1", "#puzzle=1&lang=de&deal=2"]
)
def test_a_link_cannot_name_a_deal_too(link):
    assert "cannot both be given" in Rig(link).notice


def test_practice_keeps_to_its_idea():
    rig, ideas = Rig(), []
    rig.give("practise", "step-aside")
    for _ in range(60):
        ideas.append(rig.activity.puzzle.idea)
        answer(rig)
        rig.do("next-puzzle")
    assert ideas == [Idea.STEP_ASIDE] * len(dict(results(rig)))
    assert {result for _, result in results(rig)} == {TryResult.CLEAN}
