"""A change to several keys is all or nothing, wherever storage fails or the page is closed."""

from itertools import count

import pytest

from app.commands import Command
from app.storage import export
from tests.app.rig import MemoryStorage, Rig, kept, nearly_win, sample_save, win


class Killed(BaseException):
    pass


class DyingStorage(MemoryStorage):
    """After so many changes, either every write is refused or the page is gone."""

    def __init__(self, content, changes, trouble):
        super().__init__(content)
        self.changes_left, self._trouble = changes, trouble

    def _works(self):
        self.changes_left -= 1
        if self.changes_left < 0 and self._trouble == "killed":
            raise Killed
        return self.changes_left >= 0

    def set(self, key, value):
        return self._works() and super().set(key, value)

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
        yield kept(reopened.state), said_saved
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
    state = Rig(storage=sample_save("2-long")).state
    return export.decode_export(export.write_export(state, MemoryStorage()))


@pytest.mark.parametrize("trouble", ["refused", "killed"])
@pytest.mark.parametrize("command", [Command.FINISH, Command.RESTART, Command.PREVIOUS])
def test_a_win_or_a_change_of_game_is_saved_whole_or_not_at_all(command, trouble):
    content = played_storage()
    *cut_short, (after, _) = outcomes(content, doing(command), trouble)
    before = kept(Rig(storage=content).state)
    assert {opened == after for opened, _ in cut_short} == {False, True}
    for opened, said_saved in cut_short:
        assert opened in {True: [after], False: [before], None: [before, after]}[said_saved]


@pytest.mark.parametrize("trouble", ["refused", "killed"])
def test_an_import_is_all_or_nothing(trouble):
    content = played_storage()
    *cut_short, (after, _) = outcomes(content, doing(Command.IMPORT, an_export()), trouble)
    before = kept(Rig(storage=content).state)
    assert {opened == after for opened, _ in cut_short} == {False, True}
    assert all(opened in (before, after) for opened, _ in cut_short)


@pytest.mark.parametrize("trouble", ["refused", "killed"])
@pytest.mark.parametrize("version", [1, "2-long"])
def test_a_migration_that_is_cut_short_loses_nothing(version, trouble):
    *cut_short, (after, _) = outcomes(sample_save(version), lambda s: Rig(storage=s), trouble)
    assert len(cut_short) > 3
    assert all(opened == after for opened, _ in cut_short)


def test_a_migration_without_room_leaves_the_old_save_and_goes_through_later():
    storage = sample_save("2-long")
    storage.room = sum(map(len, storage.values())) + 50
    rig = Rig(storage=storage)
    assert (storage, rig.state.saving) == (sample_save("2-long"), False)
    storage.room = 10**6
    rig.do("draw")
    assert kept(rig.reopened().state) == kept(rig.state)
    assert "records" not in storage


@pytest.mark.parametrize("free", range(3, 2400, 168))
def test_a_win_with_little_room_counts_once(free):
    rig = Rig()
    nearly_win(rig)
    rig.storage.room = sum(map(len, rig.storage.values())) + free
    rig.do("finish")
    rig.storage.room = 10**6
    rig = rig.reopened()
    rig.do("finish")
    assert (rig.game.won, rig.figures("played wins"), rig.state.log.points) == (True, ["1", "1"], 1)


def test_an_import_without_room_says_so_and_changes_nothing():
    rig = Rig(storage=played_storage())
    state, stored = kept(rig.state), dict(rig.storage)
    rig.storage.room = sum(map(len, stored.values())) + 100
    rig.session.do(Command.IMPORT, an_export())
    assert rig.notice.startswith("This file cannot be imported. ")
    assert rig.notice.endswith(" Nothing has changed.")
    assert (kept(rig.state), rig.storage) == (state, stored)


def test_a_second_tab_does_not_undo_an_import():
    first = Rig(storage=played_storage())
    second = first.reopened()
    first.session.do(Command.IMPORT, an_export())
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
    first.do("previous")
    assert first.game.cursor == 3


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
