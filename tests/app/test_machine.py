"""Random lives of a session: commands, reloads, a second tab, and storage failing at any write."""

from dataclasses import replace
from datetime import date
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from app.coach.jobs import Answer, Task
from app.commands import Command
from app.deals import daily
from app.history.records import calendar
from app.history.rows import Flag, Outcome
from app.play.keys import tab_stops
from app.state.dialogs import Dialog
from app.state.modes import Finishing, Paused, Playing, Reviewing, Showing, Won
from app.state.notices import BadImport, Lost
from app.state.settings import CHOICES
from app.storage import export
from app.storage.set_aside import SET_ASIDE
from app.view import attributes, panels, review, your_games
from app.view.first_paint import picture_of
from app.view.sounds import sound_of
from app.view.speech import announcement
from engine.game import Help
from engine.moves import DRAW
from engine.rules import Rules
from solver import Verdict
from solver.solving import Polish, Solving
from tests.app.rig import MemoryStorage, Rig, kept, nearly_win
from tests.tables import (
    CHOICE_DECK,
    DEAD_END,
    EASY_DECK,
    EASY_OPENING,
    LOST_DEAL,
    SLIPPED,
    VEGAS_LOST,
    link,
)

ON_A_GAME = [
    Command[f"{verb}_GAME"] for verb in ["CONTINUE", "REVIEW", "REPLAY", "SHARE", "STAR", "DELETE"]
]
WITH_ARGUMENTS = """TAP SELECT PLAY OPEN_GAME OPEN_LINK PLAY_DAILY RESTORE_GAME REVIEW_SEEK
OPEN_DIALOG CLOSE_DIALOG NOTIFY PREVIEW CHOOSE CHOOSE_LANGUAGE IMPORT"""
BARE = [c for c in Command if c.name not in WITH_ARGUMENTS.split() and c not in ON_A_GAME]
LINKS = [
    link(CHOICE_DECK),
    link(EASY_DECK, moves=EASY_OPENING),
    link(EASY_DECK, moves=EASY_OPENING + (DRAW,) * 23),
    DEAD_END,
    LOST_DEAL,
    SLIPPED,
    VEGAS_LOST,
    "#deal=0",
]
TABS = st.sampled_from([0, 0, 0, 1])
PICKS = st.integers(0, 10**6)


class FailingStorage(MemoryStorage):
    failing = range(0)  # Which of the coming writes fail, counted from the next.

    def __init__(self):
        self.played = set()  # The games that a tab has had since they were last looked at here.

    def set(self, key, value):
        fails = 0 in self.failing
        self.failing = range(self.failing.start - 1, self.failing.stop - 1)
        return not fails and super().set(key, value)


class Tab(Rig):
    def show(self, step):
        """Everything that the page would work out must be possible to work out."""
        state = step.state
        self.storage.played.add(state.own.game.id)
        for view in (panels.fields, panels.visible, attributes.descriptions, attributes.rings):
            view(state)
        picture_of(state, "en"), announcement(step), sound_of(step)
        if isinstance(state.mode, Reviewing):
            review.chart(state)


def pick(choices, number):
    return choices[number % len(choices)]


class Lives(RuleBasedStateMachine):
    @initialize(nearly_won=st.booleans())
    def open_two_tabs(self, nearly_won):
        self.storage = FailingStorage()
        first = Tab(link(EASY_DECK) if nearly_won else "", self.storage)
        first.play(EASY_OPENING if nearly_won else ())
        self.tabs = [first, Tab(storage=self.storage, seed=1)]
        self.saved_games = {}  # The moves that each had when it was last looked at, by id.
        self.deleted = set()
        self.saved_points = 0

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

    @rule(
        tab=TABS,
        name=st.sampled_from(
            ["draw", "scoring", "deals", "tap", "light", "auto_home", "never_peek"]
        ),
        n=PICKS,
    )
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
        while rig.job and not rig.job.is_background:
            if rig.job.task is not Task.SOLVE:
                rig.let_solver_answer()
                continue
            # Slices are counted in place of seconds, so that every run is the same.
            found = Solving(rig.job.position, 40, count().__next__, polish=Polish.TIDY).finish()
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
        before, rig = dict(self.storage), self.tabs[tab]
        rig.session.do(
            Command.IMPORT, export.decode_export(export.write_export(theirs, self.storage))
        )
        if isinstance(rig.state.notice, BadImport):
            assert self.storage.items() <= before.items()
        else:
            lineage = rig.state.log.lineage
            assert kept(rig.state) == kept(
                replace(theirs, log=replace(theirs.log, lineage=lineage))
            )
            self.saved_games, self.saved_points = {}, 0

    @rule(tab=TABS, command=st.sampled_from(ON_A_GAME), number=PICKS, regrets=st.booleans())
    def use_the_list(self, tab, command, number, regrets):
        if rows := self.tabs[tab].rows:
            row = pick(rows, number)
            if command is Command.DELETE_GAME:
                self.deleted.add(row.id)
            self.do(tab, command, row.id)
            if regrets:
                self.do(tab, Command.RESTORE_GAME, row)

    @rule(tab=TABS, draw=st.sampled_from([1, 3]))
    def play_a_daily_deal(self, tab, draw):
        self.do(tab, Command.PLAY_DAILY, daily.deal_of(date(2026, 3, 4), draw))

    @rule(tab=TABS, finishes=st.booleans())
    def play_an_easy_deal(self, tab, finishes):
        nearly_win(self.tabs[tab])
        self.do(tab, Command.FINISH if finishes else Command.DRAW)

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
    def no_saved_game_or_point_is_lost(self):
        copy = Rig(storage=MemoryStorage(self.storage))
        assert not [key for key in copy.storage if key.startswith(SET_ASIDE)]
        assert copy.state.log.points >= self.saved_points
        self.saved_points = copy.state.log.points
        played = self.storage.played
        saved = {row.id: row.play.split()[3:] for row in copy.rows}
        for id, moves in self.saved_games.items():
            assert saved[id] == moves or id in self.deleted or (saved[id] and id in played)
        self.saved_games = saved
        if all(rig.state.saving for rig in self.tabs):
            played.intersection_update(rig.state.own.game.id for rig in self.tabs)

    @invariant()
    def the_records_equal_a_plain_recount(self):
        for rig, draw in zip(self.tabs * 2, (1, 1, 3, 3), strict=True):
            log, record = rig.state.history, rig.record(draw)
            games = [
                (row, row.outcome is Outcome.WON) for row in rig.rows if row.rules == Rules(draw)
            ]
            assert log.points == sum(
                r.rules.draw // 2 + 1 for r in rig.rows if r.outcome is Outcome.WON
            )
            assert not [row for row, won in games if won and Flag.PRACTICE in row.flags]
            counted = [row for row, _ in games if row.era == log.era]
            wins = "".join("w" if row.outcome is Outcome.WON else " " for row in counted)
            assert (record.played, record.wins) == (len(wins), wins.count("w"))
            assert record.best_streak == max(map(len, wins.split(" ")))
            if wins.endswith(" ") and counted[-1].id == rig.state.own.game.id:
                wins = wins if Help.SHOW_ME in counted[-1].help else wins[:-1]
            assert record.streak == len(wins.split(" ")[-1])
            calendar(log)
            for row in rig.rows[-2:]:
                your_games.listed(row, rig.state)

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
                case Showing() as showing:
                    assert position.after(showing.rest).won

    @invariant()
    def nothing_is_owed(self):
        for rig in self.tabs:
            assert (
                rig.game.deal.rules.pays_by_the_card
                or replace(rig.game, time_charged=rig.game.time_charged - 1).score > rig.game.bonus
            )

    @invariant()
    def a_loss_is_told_only_on_proof(self):
        for rig in self.tabs:
            if isinstance(rig.state.notice, Lost):
                assert rig.state.findings.bounds.verdict(rig.game.cursor) is Verdict.UNWINNABLE


TestLives = Lives.TestCase
TestLives.settings = settings(max_examples=40, stateful_step_count=40, phases=[Phase.generate])
