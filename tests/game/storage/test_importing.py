from datetime import date

import pytest

from app.view import your_games
from app.view.your_games import Filter
from engine.game import Help
from engine.rules import Scoring
from game.commands import Command
from game.deals.calendar import Daily, calendar
from game.state.dialogs import Dialog
from game.state.notices import News
from game.words.history import daily_streak
from tests.rig import Rig, kept, nearly_win, win
from tests.tables import EASY_DECK, EASY_OPENING, link

VEGAS = "#draw=3&rules=vegas&deal=12"


def with_games(count, seed=0):
    rig = Rig(seed=seed * 1000)
    for _ in range(count):
        rig.do("new")
        rig.begin_a_game()
        rig.wait(1)
    return rig


def two_devices(fragment="#deal=9", moves="D D"):
    """Both have one game on the table."""
    phone = Rig(fragment)
    phone.play(moves)
    return phone, Rig(seed=1000).add(phone.export())


def both_ways(phone, laptop):
    files = phone.export(), laptop.export()
    return phone.add(files[1]).reopened(), laptop.add(files[0]).reopened()


def listed(rig):
    return list(your_games.rows(rig.state.history, Filter.ALL))


def test_eleven_games_and_three_make_fourteen_either_way():
    phone, laptop = with_games(11), with_games(3, seed=1)
    laptop.choose("felt", "blue")
    table, settings = laptop.game, laptop.state.settings
    laptop.offer(phone.export())
    assert laptop.asked == [
        "Games: 11. Win points: 0. Played from 1800000000000 to 1800000010000. "
        "Exported on 1800000011000.",
        "New games: 11.",
        "Your settings and your game on the table stay.",
    ]
    for rig in both_ways(phone, laptop):
        assert (len(listed(rig)), rig.figures("played")) == (14, ["14"])
    assert (laptop.game, laptop.state.settings, laptop.notice) == (table, settings, "Imported.")
    laptop.offer(phone.export())
    assert laptop.asked[1] == "Nothing: you have all of it already."


def test_an_import_that_is_declined_changes_nothing():
    laptop = with_games(3, seed=1)
    before = kept(laptop.state)
    laptop.offer(with_games(2).export())
    laptop.session.do(Command.CLOSE_DIALOG, Dialog.CONFIRM_IMPORT)
    laptop.do("import")
    assert (kept(laptop.state), laptop.state.offer) == (before, None)


def test_a_browser_with_no_games_takes_the_settings_and_the_table_too():
    phone, laptop = with_games(2), Rig(seed=1)
    phone.choose("felt", "blue")
    laptop.offer(phone.export())
    assert laptop.asked[2].startswith("You have no games here")
    laptop.do("import")
    assert (laptop.game, laptop.state.settings) == (phone.game, phone.state.settings)
    assert laptop.state.log.previous == phone.state.log.previous


def test_different_games_that_were_begun_in_the_same_instant_are_both_kept():
    phone, laptop = Rig("#deal=5"), Rig("#deal=6")
    for rig in (phone, laptop):
        rig.do("draw")
    for rig in both_ways(phone, laptop):
        assert [(row.name, row.begun) for row in rig.rows] == [
            ("5", rig.date - 1000),
            ("6", rig.date - 1000),
        ]


def test_a_longer_line_beats_its_beginning_on_the_table_too():
    phone, laptop = two_devices()
    laptop.play("D D D")
    phone.offer(laptop.export())
    assert phone.asked[1:] == [
        "New games: 0.\nGames of yours that were played further: 1.",
        "Your settings stay. Your game on the table will stand as it does in the file.",
    ]
    for rig in both_ways(phone, laptop):
        assert ([row.moves for row in rig.rows], rig.game.cursor) == ([5], 5)


def test_a_win_beats_an_unfinished_copy_and_stays_unaided():
    phone, laptop = two_devices(link(EASY_DECK), EASY_OPENING)
    phone.do("undo", "draw")
    laptop.do("finish")
    for rig in both_ways(phone, laptop):
        assert ([row.won for row in rig.rows], rig.game.won) == ([True], True)
        assert rig.figures("played wins unaided points") == ["1"] * 4


def test_lines_that_have_parted_are_both_kept_and_count_as_one():
    phone, laptop = two_devices(link(EASY_DECK), EASY_OPENING[:-1])
    phone.do("draw")
    laptop.play(EASY_OPENING[-1:])
    laptop.offer(phone.export())
    assert laptop.asked[1].endswith("kept but not counted twice: 1.")
    tables = phone.game.entries, laptop.game.entries
    phone, laptop = both_ways(phone, laptop)
    assert (phone.game.entries, laptop.game.entries) == tables
    for rig in (phone, laptop):
        assert (len(listed(rig)), rig.figures("played")) == (2, ["1"])
    laptop.do("finish")
    for rig in both_ways(phone, laptop):
        assert (len(listed(rig)), rig.figures("played wins points")) == (1, ["1"] * 3)


def test_a_game_that_was_won_on_both_devices_earns_once():
    phone, laptop = two_devices(link(EASY_DECK), EASY_OPENING)
    for rig, seconds in ((phone, 90), (laptop, 60)):
        rig.wait(seconds)
        rig.do("finish")
    for rig in both_ways(phone, laptop):
        assert (len(rig.rows), rig.state.log.points) == (2, 1)
        assert rig.figures("played wins best-time") == ["1", "1", "1:00"]


def test_a_game_and_its_copy_count_once_when_each_is_won_on_another_device():
    phone, laptop = two_devices(link(EASY_DECK), EASY_OPENING)
    phone.do("review")
    phone.seek(len(EASY_OPENING) - 1)
    phone.do("play-from-here")
    phone.play(EASY_OPENING[-1:])
    for rig in (phone, laptop):
        rig.do("finish")
    for rig in both_ways(phone, laptop):
        assert ([row.won for row in rig.rows], rig.state.log.points) == ([True, True], 1)


def test_help_on_one_device_counts_on_the_other():
    phone, laptop = two_devices()
    phone.hint()
    laptop.do("draw")
    assert Help.HINT in both_ways(phone, laptop)[1].game.help


def test_the_star_that_was_changed_last_stands():
    phone, laptop = two_devices()
    phone.on_game("star-game", phone.game)
    starred = phone.export()
    assert laptop.add(starred).rows[0].starred
    laptop.on_game("star-game", laptop.game)
    assert [rig.add(starred).rows[0].starred for rig in both_ways(phone, laptop)] == [False] * 2


@pytest.mark.parametrize(("played_there", "is_kept"), [("", False), ("D D", True)])
def test_a_deletion_holds_for_the_moves_that_were_deleted(played_there, is_kept):
    phone, laptop = two_devices(moves="D " * 5)
    old_file = phone.export()
    phone.do("draw")
    phone.on_game("delete-game", phone.game)
    laptop.play(played_there)
    laptop.do("new")
    laptop.offer(phone.export())
    assert ("deleted there, and will be deleted here too: 1." in laptop.asked[1]) != is_kept
    for rig in both_ways(phone, laptop):
        assert (len(listed(rig.add(old_file))), rig.figures("played")) == (is_kept, ["1"])


def test_a_deletion_that_was_undone_is_undone_everywhere():
    phone, laptop = two_devices()
    game = phone.game
    phone.on_game("delete-game", game)
    laptop.do("new")
    assert not listed(laptop.add(phone.export()))
    phone.on_game("restore-game", game)
    assert [row.move_text for row in listed(laptop.add(phone.export()))] == ["DD"]


def test_a_reset_holds_for_the_games_that_it_was_made_on():
    phone = Rig()
    win(phone)
    laptop = Rig(seed=1000).add(old_file := phone.export())
    win(laptop)
    phone.wait(5000)
    phone.do("reset-statistics", "new", "draw")
    laptop.offer(phone.export())
    assert laptop.asked[1].endswith("takes out of your statistics: 1.")
    for rig in both_ways(phone, laptop):
        assert rig.add(old_file).figures("played wins points") == ["2", "1", "2"]


def test_vegas_totals_add_up_and_one_that_was_set_to_0_stays_so():
    phone, laptop = two_devices(VEGAS, "D " * 5)
    old_file = phone.export()
    phone.do("reset-vegas-total")
    for rig in (phone, laptop):
        rig.wait(1)
        rig.open_link(VEGAS)
        rig.do("draw")
    phone.offer(laptop.export())
    assert phone.asked[1] == "New games: 1.\nYour Vegas total will be -104."
    for rig in both_ways(phone, laptop):
        assert (rig.add(old_file).field("total"), rig.record(3, Scoring.VEGAS).played) == (
            "-104",
            3,
        )


def test_daily_wins_on_two_devices_make_one_streak():
    phone, laptop = Rig(), Rig(seed=1000)
    for rig, day in ((phone, 14), (laptop, 15)):
        rig.play_daily(date(2027, 1, day), 1)
        while not rig.game.won:
            rig.play([rig.hint()])
    for rig in both_ways(phone, laptop):
        assert (daily_streak(rig.state), set(calendar(rig.state.log).values())) == (
            "2-day streak",
            {Daily.WON},
        )


def test_what_another_tab_plays_while_the_player_is_being_asked_is_kept():
    laptop = with_games(1, seed=1)
    laptop.offer(with_games(2).export())
    nearly_win(laptop.reopened())
    laptop.do("import")
    assert (len(laptop.reopened().rows), laptop.state.notice) == (4, News.IMPORTED)


def test_the_game_on_the_table_is_not_deleted_with_its_copy_on_another_device():
    phone, laptop = two_devices()
    phone.on_game("delete-game", phone.game)
    laptop.add(phone.export()).do("new", "previous")
    assert (laptop.game.cursor, len(listed(laptop))) == (2, 1)


def test_a_backup_says_that_deleted_games_stay_deleted():
    rig = with_games(2)
    backup = rig.export()
    rig.on_game("delete-game", rig.rows[0])
    rig.offer(backup)
    assert rig.asked[1] == "New games: 0.\nGames that you have deleted, which stay deleted: 1."


def test_a_streak_that_the_other_devices_games_would_cut_is_foretold():
    phone, laptop = Rig(), Rig("#deal=5", seed=1)
    laptop.begin_a_game()
    for _ in range(2):
        win(phone)
        phone.wait(5)
    assert phone.add(laptop.export()).figures("best-streak") == ["2"], "it is still being played"
    laptop.do("new")
    phone.offer(laptop.export())
    assert phone.asked[1].endswith("a streak of yours will be shorter.")
    assert phone.add(laptop.export()).figures("best-streak") == ["1"]


def test_a_game_that_went_on_as_practice_is_neither_new_nor_reset():
    phone = Rig()
    nearly_win(phone)
    original = phone.game
    phone.do("review")
    phone.seek(len(EASY_OPENING) - 1)
    phone.do("play-from-here")
    laptop = Rig(seed=1000).add(phone.export())
    phone.play(EASY_OPENING[-1:])
    phone.do("finish")
    phone.on_game("continue-game", original)
    phone.do("draw")
    laptop.offer(phone.export())
    assert laptop.asked[1] == "New games: 0.\nGames of yours that were played further: 2."
