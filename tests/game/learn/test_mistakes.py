from app.view import learn
from engine.game import Help
from game.history.log import Log
from game.history.rows import Lapse
from game.learn.mistakes import DAY_MS
from game.state import State
from tests.rig import Rig
from tests.tables import SLIP
from tools.long_history import long_history

DAY = DAY_MS // 1000


def after_a_lost_game():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do("new")
    rig.let_background_finish()
    return rig


def waiting(rig):
    rig.session.catch_up()
    return learn.fields(rig.state)["mistakes"]


def attempt(rig, move):
    rig.do("own-puzzle")
    rig.play(move)
    rig.let_solver_finish()
    words = rig.field("coach-words")
    rig.do("done")
    return words[words.index("It will") :]


def test_a_game_that_was_never_reviewed_is_judged_once_and_then_the_solver_rests():
    rig = after_a_lost_game().reopened()
    assert [each[:2] for each in rig.rows[0].lapses] == [(54, "which-twin")]
    rig.play("D")
    rig.let_solver_finish()
    assert rig.job is None


def test_it_comes_back_after_a_day_a_week_and_a_month_until_it_is_solved_cleanly():
    rig = after_a_lost_game()
    assert (waiting(rig), attempt(rig, "7H>2")) == ("New: 1", "It will come back in 1 day.")
    for days, next_wait in ((1, 7), (7, 30), (30, 30)):
        rig.wait(days * DAY - DAY // 2)
        assert waiting(rig).startswith("Next: ")
        rig.wait(DAY // 2)
        assert waiting(rig) == "Due now: 1"
        assert attempt(rig, SLIP[-1:]) == f"It will come back in {next_wait} days."
    rig.wait(30 * DAY)
    assert (attempt(rig, "7H>2"), waiting(rig)) == ("It will not come back.", "None waiting")


def test_a_hint_is_not_clean():
    rig = after_a_lost_game()
    rig.wait(DAY)
    rig.do("own-puzzle", "attempt-hint")
    rig.play("7H>2")
    rig.let_solver_finish()
    assert rig.field("coach-words").endswith("It will come back in 7 days.")


def test_it_gives_no_hidden_card_away_and_changes_no_game():
    rig = after_a_lost_game()
    rows, real = rig.rows, rig.rows[0].game().position_at(54)
    rig.do("own-puzzle")
    shown = rig.game.position
    hidden = [card for column in shown.columns for card in column.down]
    assert hidden == sorted(card for column in real.columns for card in column.down)
    assert [up for _, up in shown.columns] == [up for _, up in real.columns]
    rig.play([rig.hint() or rig.hint()])
    assert rig.reopened().rows == rows


def test_a_game_that_is_continued_after_its_puzzle_has_had_help():
    rig = after_a_lost_game()
    rig.do("own-puzzle", "attempt-hint", "done", "previous")
    assert rig.game.help == {Help.REVIEW}


def test_the_game_in_progress_and_a_deleted_one_give_no_puzzle():
    rig = after_a_lost_game()
    rig.do("previous")
    assert waiting(rig) == "None waiting"
    rig.do("new")
    assert waiting(rig) == "New: 1"
    rig.on_game("delete-game", rig.rows[0])
    assert waiting(rig) == "None waiting"


def test_moves_that_came_in_a_link_are_not_the_players_mistakes():
    rig = Rig("#deal=9&moves=" + ",".join(map(str, SLIP)))
    rig.do("draw", "new")
    rig.let_background_finish()
    assert rig.rows[0].lapses == ()


def test_ratings_and_due_dates_merge_across_devices_in_either_order():
    home, phone = after_a_lost_game(), Rig(seed=5)
    phone.add(home.export())
    for rig, number in ((home, 90), (phone, 324)):
        rig.wait(DAY)
        rig.open_link(f"#puzzle={number}")
        rig.play(rig.activity.puzzle.solution)
        rig.do("done")
    attempt(phone, SLIP[-1:])
    from_home = home.export()
    home.offer(phone.export())
    assert "New tries at puzzles: 2." in home.asked[1]
    home.do("import")
    phone.add(from_home).add(from_home)
    shown = [learn.fields(rig.reopened().state) for rig in (home, phone)]
    assert shown[0] == shown[1]
    assert (shown[0]["solved"], shown[0]["mistakes"][:5]) == ("2", "Next:")


def with_lessons(ideas):
    """The oldest first."""
    rows = long_history(len(ideas)).rows()
    lapses = [tuple(Lapse(3, *each) for each in game) for game in ideas]
    log = Log().with_rows(new=[r._replace(lapses=x) for r, x in zip(rows, lapses, strict=True)])
    return State(Rig().state.own, log=log)


def test_progress_counts_the_ideas_of_the_last_30_games_and_gives_a_clear_trend():
    twin, king = ("which-twin", 10), ("which-king", 30)
    games = [[("step-aside", 99)]] * 5 + [[twin]] * 12 + [[twin, king]] * 5 + [[]] * 13
    assert [(each.name, each.note) for each in learn.weakness_buttons(with_lessons(games))] == [
        ("Which twin?", "In 17 of your last 30 games. Improving."),
        ("Which king?", "In 5 of your last 30 games."),
    ]


def test_progress_waits_for_enough_cases():
    state = with_lessons([[("which-twin", 99)]] * 4 + [[]] * 20)
    assert learn.fields(state)["games"].startswith(
        "An idea shows here once it has been a lesson in 5"
    )
    assert learn.weakness_buttons(state) == []


def test_a_lost_game_that_is_still_on_the_table_gives_its_puzzle_at_once():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.hint()
    assert waiting(rig) in ("Judging your moves…", "New: 1")
    rig.let_background_finish()
    assert (rig.game.lost, waiting(rig)) == (True, "New: 1")
    rig.do("own-puzzle")
    assert rig.reopened().activity.posed == rig.activity.posed
    assert Help.REVIEW in rig.state.own.game.help
