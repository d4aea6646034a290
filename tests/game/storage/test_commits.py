"""Nothing is lost, wherever storage fails or the page is closed."""

from itertools import count

import pytest

from game.commands import Command
from game.history.families import covers
from tests.rig import MemoryStorage, Rig, fill, kept, nearly_win, sample_save, win
from tests.tables import SLIP


class Killed(BaseException):
    pass


class DyingStorage(MemoryStorage):
    """After so many changes, the page is gone, or every write is refused, or the room is gone."""

    def __init__(self, content, changes, trouble):
        super().__init__(content)
        self.changes_left, self._trouble = changes, trouble

    def _works(self):
        self.changes_left -= 1
        if self.changes_left < 0 and self._trouble == "killed":
            raise Killed
        return self.changes_left >= 0

    def set(self, key, value):
        if self._trouble == "full" and self.changes_left == 0:
            fill(self)
        return (self._works() or self._trouble == "full") and super().set(key, value)

    def remove(self, key):
        self._works()
        super().remove(key)


def outcomes(content, action, trouble):
    """What opens afterwards, for trouble at each change in turn, and lastly for none."""
    for changes in count():
        storage = DyingStorage(content, changes, trouble)
        try:
            said_saved = action(storage).state.saving
        except Killed:
            said_saved = None
        reopened = Rig(storage=MemoryStorage(storage))
        assert reopened.state.notice is None
        yield reopened, said_saved
        if storage.changes_left >= 0:
            return


def played_storage():
    rig = Rig()
    win(rig)
    rig.do("new", "draw")
    nearly_win(rig)
    return rig.storage


def doing(command, *arguments):
    def action(storage):
        rig = Rig(storage=storage)
        rig.session.do(command, *arguments)
        return rig

    return action


def an_export():
    return Rig(storage=sample_save("3-resets")).export()


def has_all_of(rig, earlier):
    log = rig.state.history
    return all(covers(log.covering(row), row) for row in earlier.rows)


TROUBLES = ["killed", "refused", "full"]


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("command", [Command.FINISH, Command.RESTART, Command.PREVIOUS])
def test_a_win_or_a_change_of_game_that_is_cut_short_loses_no_move(command, trouble):
    content = played_storage()
    *cut_short, (after, _) = outcomes(content, doing(command), trouble)
    before = Rig(storage=content)
    assert len(cut_short) >= 3
    for opened, said_saved in cut_short:
        assert has_all_of(opened, after if said_saved else before)
        assert (len(opened.rows), opened.game in (before.game, after.game)) == (3, True)


@pytest.mark.parametrize("trouble", TROUBLES)
def test_an_import_that_is_cut_short_loses_nothing_and_can_be_repeated(trouble):
    content, text = played_storage(), an_export()
    *cut_short, (after, _) = outcomes(content, lambda s: Rig(storage=s).add(text), trouble)
    before = Rig(storage=content)
    assert len(cut_short) >= 3
    for opened, _ in cut_short:
        assert has_all_of(opened, before)
        assert opened.add(text).record() == after.record()


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("version", [1, "2-long", "3-resets"])
def test_an_upgrade_that_is_cut_short_loses_nothing(version, trouble):
    *cut_short, (after, _) = outcomes(sample_save(version), lambda s: Rig(storage=s), trouble)
    assert len(cut_short) > 3
    assert all(kept(opened.state) == kept(after.state) for opened, _ in cut_short)


@pytest.mark.parametrize("version", ["2-long", "3-resets"])
def test_an_upgrade_without_room_leaves_the_old_save_and_goes_through_later(version):
    fill(storage := sample_save(version), leaving=2000)
    rig = Rig(storage=storage)
    storage.remove("day")
    assert (storage, rig.state.saving) == (sample_save(version), False)
    storage.room = 10**6
    rig.do("draw")
    assert kept(rig.reopened().state) == kept(rig.state)
    assert not [key for key in storage if key.startswith(("records", "log:"))]


@pytest.mark.parametrize("free", range(3, 2400, 168))
def test_a_win_with_little_room_counts_once(free):
    rig = Rig()
    nearly_win(rig)
    fill(rig.storage, leaving=free)
    rig.do("finish")
    rig.storage.room = 10**6
    rig = rig.reopened()
    rig.do("finish")
    assert (rig.game.won, rig.figures("played wins"), rig.state.log.points) == (True, ["1", "1"], 1)


def test_an_import_without_room_says_so_and_changes_nothing():
    rig = Rig(storage=played_storage())
    fill(rig.storage, leaving=100)
    state, stored = kept(rig.state), dict(rig.storage)
    rig.add(an_export())
    assert rig.notice.startswith("This file cannot be imported. ")
    assert rig.notice.endswith(" Nothing has changed.")
    assert (kept(rig.state), rig.storage) == (state, stored)


def test_a_second_tab_does_not_undo_an_import():
    first = Rig(storage=played_storage())
    second = first.reopened()
    first.add(an_export())
    second.session.set_visible(False)
    assert kept(first.reopened().state) == kept(first.state)


def test_a_tab_that_could_not_save_adds_its_games_to_those_of_another():
    first = Rig()
    second = first.reopened()
    first.storage.room = 0
    win(first)
    first.do("new", "draw")
    first.storage.room = 10**6
    second.do("new", "draw", "draw")
    first.do("new")
    assert sorted(row.moves for row in second.reopened().rows) == [1, 2, 76]


def test_a_tab_that_could_not_save_keeps_its_moves_when_another_leaves_the_game():
    first = Rig()
    first.do("draw")
    second = first.reopened()
    first.storage.room = 0
    first.wait(9)
    first.do("draw", "draw")
    first.storage.room = 10**6
    second.do("new")
    first.do("draw")
    assert first.reopened().game.cursor == 4


def test_a_tab_that_could_not_save_keeps_its_moves_when_another_is_opened_for_a_second():
    first = Rig("#deal=5")
    first.play("D " * 7)
    first.wait(2)
    first.session.set_visible(True)
    first.storage.pop("deals", None)
    fill(first.storage)
    first.play("D " * 27)
    second = Rig(storage=first.storage, seed=1)
    second.wait(1)
    second.session.set_visible(False)
    first.session.catch_up()
    assert (first.game.cursor, first.state.saving, second.game.cursor) == (34, False, 7)
    first.storage.room = 10**6
    first.do("draw")
    assert [row.moves for row in first.reopened().rows] == [35]


def test_moves_that_are_undone_in_one_tab_do_not_come_back_from_another():
    first = Rig("#deal=9")
    first.play("D D")
    first.do("new", "previous")
    second = first.reopened()
    first.do("undo", "undo")
    first.play(SLIP[:1])
    first.do("new")
    second.do("new")
    assert [row.move_text for row in second.rows] == [str(SLIP[0])]


def test_of_two_tabs_that_save_in_the_same_instant_neither_loses_a_game():
    """Each has written over what it had not yet seen."""
    first = Rig(storage=played_storage())
    second = Rig(storage=MemoryStorage(first.storage), seed=5)
    first.do("finish")
    second.do("new", "draw", "draw")
    first.storage.update(second.storage)
    first.do("new")
    assert [(row.moves, row.won) for row in first.reopened().rows] == [
        (76, True),
        (1, False),
        (76, True),
        (2, False),
    ]
