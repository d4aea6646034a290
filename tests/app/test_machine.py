"""Random lives of a session: commands, reloads, a second tab, and storage failing at any write."""

from dataclasses import replace
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from app.coach.jobs import Answer
from app.commands import Command
from app.play.keys import tab_stops
from app.state.dialogs import Dialog
from app.state.modes import Finishing, Paused, Playing, Reviewing, Showing, Won
from app.state.notices import Lost
from app.state.settings import CHOICES
from app.storage import export
from app.storage.store import SET_ASIDE
from app.view import attributes, panels
from app.view.first_paint import picture_of
from app.view.sounds import sound_of
from app.view.speech import announcement
from engine.moves import DRAW
from solver import Verdict
from solver.solving import Solving
from tests.app.rig import MemoryStorage, Rig, kept
from tests.tables import CHOICE_DECK, DEAD_END, EASY_DECK, EASY_OPENING, LOST_DEAL, link

WITH_ARGUMENTS = "TAP SELECT PLAY OPEN_GAME OPEN_LINK REVIEW_SEEK OPEN_DIALOG CLOSE_DIALOG NOTIFY"
BARE = [c for c in Command if c.name not in (*WITH_ARGUMENTS.split(), "CHOOSE", "IMPORT")]
LINKS = [
    link(CHOICE_DECK),
    link(EASY_DECK, moves=EASY_OPENING),
    link(EASY_DECK, moves=EASY_OPENING + (DRAW,) * 23),
    DEAD_END,
    LOST_DEAL,
    "#deal=0",
]
TABS = st.sampled_from([0, 0, 0, 1])
PICKS = st.integers(0, 10**6)


class FailingStorage(MemoryStorage):
    failing = range(0)  # Which of the coming writes fail, counted from the next.

    def set(self, key, value):
        fails = 0 in self.failing
        self.failing = range(self.failing.start - 1, self.failing.stop - 1)
        return not fails and super().set(key, value)


class Tab(Rig):
    def show(self, step):
        """Everything that the page would work out must be possible to work out."""
        state = step.state
        for view in (panels.fields, panels.visible, attributes.descriptions, attributes.rings):
            view(state)
        picture_of(state), announcement(step), sound_of(step)
        if isinstance(state.mode, Reviewing):
            panels.timeline(state)


def pick(choices, number):
    return choices[number % len(choices)]


class Lives(RuleBasedStateMachine):
    @initialize(nearly_won=st.booleans())
    def open_two_tabs(self, nearly_won):
        self.storage = FailingStorage()
        first = Tab(link(EASY_DECK) if nearly_won else "", self.storage)
        first.play(EASY_OPENING if nearly_won else ())
        self.tabs = [first, Tab(storage=self.storage, seed=1)]

    def do(self, tab, command, *arguments):
        """A tab that says it is saving has saved all of its state."""
        rig = self.tabs[tab]
        rig.session.do(command, *arguments)
        if rig.state.saving:
            copy = Rig(storage=MemoryStorage(self.storage))
            assert kept(copy.state) == kept(rig.state)

    @rule(tab=TABS, command=st.sampled_from(BARE))
    def give_any_command(self, tab, command):
        self.do(tab, command)

    @rule(tab=TABS, numbers=st.lists(PICKS, min_size=1, max_size=4))
    def give_allowed_commands(self, tab, numbers):
        for number in numbers:
            self.do(tab, pick([c for c in BARE if c.allowed(self.tabs[tab].state)], number))

    @rule(tab=TABS, number=PICKS)
    def tap_what_this_tab_shows(self, tab, number):
        self.do(tab, Command.TAP, pick([*tab_stops(self.tabs[tab].state), None], number))

    @rule(tab=TABS, number=PICKS)
    def drop_a_card(self, tab, number):
        self.do(
            tab, Command.PLAY, pick([*self.tabs[tab].game.position.legal_moves(), DRAW], number)
        )

    @rule(tab=TABS, moves=st.integers(-1, 200))
    def seek(self, tab, moves):
        self.do(tab, Command.REVIEW_SEEK, moves)

    @rule(tab=TABS, fragment=st.sampled_from(LINKS))
    def follow_a_link(self, tab, fragment):
        self.do(tab, Command.OPEN_LINK, fragment)

    @rule(tab=TABS, name=st.sampled_from(["draw", "deals", "tap", "light", "auto_home"]), n=PICKS)
    def choose(self, tab, name, n):
        self.do(tab, Command.CHOOSE, name, str(pick(CHOICES[name], n)))

    @rule(tab=TABS, dialog=st.sampled_from(Dialog), seconds=st.integers(0, 100))
    def wait_and_then_look_at_a_dialog(self, tab, dialog, seconds):
        self.tabs[tab].wait(seconds)
        self.do(tab, Command.OPEN_DIALOG, dialog)
        clock_ms = self.tabs[tab].game.clock_ms
        self.tabs[tab].wait(seconds)
        assert self.tabs[tab].game.clock_ms == clock_ms
        self.do(tab, Command.CLOSE_DIALOG, dialog)

    @rule(tab=TABS, gives_up=st.booleans())
    def let_the_solver_answer(self, tab, gives_up):
        rig = self.tabs[tab]
        while rig.job and not rig.job.is_candidate:
            # Slices are counted in place of seconds, so that every run is the same.
            found = Solving(rig.job.position, 40, count().__next__, short=False).finish()
            rig.answer(Answer(Verdict.UNKNOWN) if gives_up else Answer(found.verdict, found.moves))

    @rule(tab=TABS, visible=st.booleans())
    def hide_or_show(self, tab, visible):
        self.tabs[tab].session.set_visible(visible)

    @rule(tab=TABS)
    def hear_of_the_other_tab(self, tab):
        before = dict(self.storage)
        self.tabs[tab].session.catch_up()
        assert self.storage == before

    @rule(tab=TABS, fragment=st.sampled_from(["", "", *LINKS]))
    def reload(self, tab, fragment):
        self.tabs[tab] = Tab(fragment, self.storage, seed=2)

    @rule(tab=TABS)
    def import_the_other_tabs_export(self, tab):
        theirs = self.tabs[1 - tab].state
        self.do(tab, Command.IMPORT, export.write_export(theirs, self.storage))
        assert kept(self.tabs[tab].state) == kept(theirs)

    @rule(after=st.integers(0, 4), writes=st.sampled_from([0, 1, 2, 3, 20]))
    def let_writes_fail(self, after, writes):
        self.storage.failing = range(after, after + writes)

    @rule(
        tab=TABS,
        command=st.sampled_from([Command.FINISH, Command.NEW, Command.PREVIOUS, Command.DRAW]),
        after=st.integers(0, 2),
    )
    def run_out_of_room_during_a_command(self, tab, command, after):
        self.let_writes_fail(after, writes=20)
        self.do(tab, command)
        self.let_writes_fail(0, writes=0)

    @invariant()
    def nothing_that_was_written_is_unreadable(self):
        copy = Rig(storage=MemoryStorage(self.storage))
        assert not [key for key in copy.storage if key.startswith(SET_ASIDE)]

    @invariant()
    def each_mode_suits_its_game(self):
        for rig in self.tabs:
            game, position = rig.game, rig.game.position
            match rig.state.mode:
                case Playing(selected, hint):
                    assert not game.won
                    assert not selected or position.lift(selected)[0]
                    assert not hint or position.allows(hint.move)
                case Paused():
                    assert not game.won
                case Won():
                    assert game.won
                case Finishing(moves_left):
                    assert game.won
                    assert 0 < moves_left <= game.cursor
                case Reviewing(moves):
                    assert 0 <= moves <= len(game.entries)
                case Showing(line):
                    assert position.after(line).won

    @invariant()
    def nothing_is_owed_and_no_record_is_impossible(self):
        for rig in self.tabs:
            assert replace(rig.game, time_charged=rig.game.time_charged - 1).score > rig.game.bonus
            assert all(mode.wins <= mode.played for mode in rig.state.records.modes.values())

    @invariant()
    def a_loss_is_told_only_on_proof(self):
        for rig in self.tabs:
            if isinstance(rig.state.notice, Lost):
                assert rig.state.findings.bounds.verdict(rig.game.cursor) is Verdict.UNWINNABLE


TestLives = Lives.TestCase
TestLives.settings = settings(max_examples=60, stateful_step_count=40)
