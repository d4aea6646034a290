"""Random lives of a session: commands, reloads, a second tab, and storage failing at any write."""

from dataclasses import replace
from datetime import date
from itertools import count, product
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from app.view import learn, your_games
from app.view.activities.helper import places_on_show
from app.view.activities.review import chart
from app.view.first_paint import picture_of
from app.view.sounds import sound_of
from engine import numbered_deck
from engine.formats.entry import read_any_link
from engine.game import Help
from engine.moves import DRAW
from engine.rules import Rules
from game.activities.helper import SettingUp
from game.activities.review import Review
from game.activities.show_me import ShowMe
from game.coach.coach import Coach
from game.commands import BY_SLUG, Command
from game.deals.calendar import calendar
from game.deals.daily import Tier
from game.history.families import covers
from game.history.folding import folded
from game.history.rows import Outcome
from game.keyboard import meaning_of
from game.play.keys import tab_stops
from game.state import Step
from game.state.dialogs import Dialog
from game.state.notices import News, Unreadable
from game.state.settings import CHOICES
from game.storage import handover
from game.storage.set_aside import SET_ASIDE
from game.words.speech import announcement
from solver import Solution, Verdict, solve
from solver.coach.jobs import Advise, Solve
from solver.fair.ideas import Idea
from tests.game.activities.test_helper import point_at
from tests.rig import PUZZLE_FILE, MemoryStorage, Rig, answer_to, kept, nearly_win, page_of, win
from tests.tables import (
    CHOICE_DECK,
    DEAD_END,
    EASY_DECK,
    EASY_OPENING,
    LOST_DEAL,
    SLIP,
    SLIPPED,
    UNKNOWN_LINK,
    UNSEEN_LINK,
    VEGAS_LOST,
    link,
)
from tools.bench.lessons import careful_game

LINKS = [
    link(CHOICE_DECK),
    link(EASY_DECK, moves=EASY_OPENING),
    link(EASY_DECK, moves=EASY_OPENING + (DRAW,) * 23),
    DEAD_END,
    LOST_DEAL,
    SLIPPED,
    VEGAS_LOST,
    "#deal=0",
    "#puzzle=235",
    UNKNOWN_LINK,
    UNSEEN_LINK,
    "#draw=3&rules=vegas&deal=4000141",
    f"{SLIPPED}&open=1&scoring=none",
    f"{link(CHOICE_DECK)}&passes=2",
    f"{DEAD_END}&scoring=vegas",
    "#deal=2026100416&beat=120",
]
ON_A_GAME = [BY_SLUG[f"{verb}-game"] for verb in ("continue", "review", "replay", "share", "star")]
ON_A_GAME += [Command.DELETE_GAME, Command.RESTORE_GAME]
SETTINGS = [
    "draw",
    "passes",
    "scoring",
    "open_table",
    "columns_first",
    "deals",
    "tap",
    "coach",
    "auto_home",
    "stock_strip",
]
DAYS = [*product([date(2026, 3, 4)], (1, 3), Tier), (date(2026, 12, 29), 1, Tier.CHALLENGE)]
COMMANDS = list(BY_SLUG.values())
WAYS_IN = ["review better-plan", "review try-again", "review try-again draw", "show-me-confirmed"]
MOVES = {Command.TAP, Command.PLAY, Command.DRAW}
IN_AN_ACTIVITY = [c for c in COMMANDS if c in (*MOVES, Command.DONE) or not isinstance(c, Command)]
win(ELSEWHERE := Rig(seed=1000))
GIVEN = set()  # The commands that have been given while they were allowed.
FOLDED = set()  # The games that a full storage has asked for, in this life.
KEYS = [*"0123456789abcdefghijklmnopqrstuvwxyz? ", "enter", "escape", "backspace", "delete"]
KEYS += ["insert", "ctrl+z", "ctrl+y", *(f"arrow{way}" for way in ("left", "right", "up", "down"))]
# Each is a link, and then the commands that lead to one kind of activity or of question.
SCENES = [
    *(("", way_in) for way_in in WAYS_IN),
    *((f"#puzzle={number}", "") for number in (47, 90, 579)),
    (UNKNOWN_LINK, ""),
    (UNKNOWN_LINK, "helper-next"),
    (UNSEEN_LINK, "draw"),
    (UNKNOWN_LINK, "edit-table"),
    (UNKNOWN_LINK, "clear-table"),
    (UNKNOWN_LINK, "edit-table point-on skip-place skip-place skip-place skip-place"),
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
        page_of(state), picture_of(state, "en"), announcement(step), sound_of(step)
        if Review.is_on(state):
            chart(state.activity)
        if SettingUp.is_on(state):
            places_on_show(state.activity)
        if Dialog.LEARN in state.dialogs:
            learn.fields(state)
        self.fetch_puzzles(step)


def pick(choices, number):
    return choices[number % len(choices)]


def arguments_for(command, rig):
    """Those that it could be given in this tab, which may be out of date."""
    game = rig.game
    if command in ON_A_GAME:
        return [(row.id,) for row in rig.rows] or [(1,)]
    return {
        "tap": [(spot,) for spot in (*tab_stops(rig.state), None)],
        "select": [(spot.card,) for spot in tab_stops(rig.state)] or [(None,)],
        "play": [(move,) for move in (*game.position.legal_moves(), DRAW)],
        "review-seek": [(moves,) for moves in range(-1, len(game.entries) + 2)],
        "open-link": [(fragment,) for fragment in (*LINKS, handover.write_link(rig.state))],
        "offer-file": [("hello",), (rig.session.export(),)],
        "open-entered": [(read_any_link(each),) for each in (LINKS[0], UNKNOWN_LINK)],
        "pick": [(name,) for name in getattr(rig.activity, "offered", ())] or [("AS",)],
        "type": [(key,) for key in KEYS if len(key) == 1],
        "point-at": [(str(number),) for number in range(0, 50, 7)],
        "set-up-as": [(1, True), (3, False), (3, True, 2)],
        "play-daily": DAYS,
        "resume-daily": DAYS,
        "open-dialog": [(Dialog.ENTER,)],
        "close-dialog": [(dialog,) for dialog in (*rig.state.dialogs, Dialog.MENU)],
        "notify": [(News.UPDATE_READY,)],
        "preview": [(game.position,), (game.deal.start,)],
        "choose": [(name, str(value)) for name in SETTINGS for value in CHOICES[name]],
        "switch": [("sound",), ("large_print",)],
        "play-today-as-chosen": [(tier.value,) for tier in Tier],
        "draw-to": [(str(card),) for card in game.position.stock] or [("AS",)],
        "choose-move": [("0",), ("1",)],
        "rated-puzzle": [(1,), (3,)],
        "puzzle-run": [(1,), (3,)],
        "open-puzzle": [(str(number),) for number in range(1, 2000, 97)],
        "practise": [(idea,) for idea in Idea],
        "open-lesson": [(idea,) for idea in Idea],
        "exercise": [("0",), ("2",)],
        "take-puzzles": [(PUZZLE_FILE,)],
        "choose-language": [("de",), ("",)],
    }.get(command.slug, [()])


def check_that_no_activity_changed_a_saved_game(command, before, after):
    """It may note that help was had, and its good decisions."""
    if not (before.activity or after.activity) or command in ON_A_GAME[-2:]:
        return
    old, new = (
        {r.id: r for r in state.history.rows() if r.id not in FOLDED} for state in (before, after)
    )
    for id, row in old.items():
        assert new[id].move_text == row.move_text
        assert new[id].moves >= row.moves
    is_move = command in MOVES and not ShowMe.is_on(before)
    if after.activity or is_move or command in (Command.DONE, Command.ESCAPE):
        assert [row.play for row in new.values()] == [row.play for row in old.values()]
        help = after.own.game.help
        assert after.own == before.own._replace(game=replace(before.own.game, help=help))


def with_unshown_cards_shuffled(game):
    """Those of the columns and the stock together."""
    unshown = [*game.position_at(len(game.entries)).hidden, *sorted(game.unseen_stock)]
    swapped = dict(zip(unshown, Random(0).sample(unshown, len(unshown)), strict=True))

    def shuffled(position):
        cards = (*position.hidden, *position.stock)
        return position.with_unseen(position.stock, (swapped.get(card, card) for card in cards))

    entries = tuple(entry._replace(position=shuffled(entry.position)) for entry in game.entries)
    return replace(game, deal=replace(game.deal, start=shuffled(game.deal.start)), entries=entries)


def settled_page(coach, state):
    state = coach.attend(Step(state)).state
    while job := coach.awaited_job(state):
        coach.known.learn(job, answer_to(job))
        state = coach.attend(Step(state)).state
    return page_of(state)


class Lives(RuleBasedStateMachine):
    @initialize(nearly_won=st.booleans(), never_peek=st.booleans())
    def open_two_tabs(self, nearly_won, never_peek):
        self.storage = FailingStorage()
        FOLDED.clear()
        first = Tab(link(EASY_DECK) if nearly_won else "", self.storage)
        first.play(EASY_OPENING if nearly_won else ())
        first.choose("coach", "chance" if never_peek else "hints")
        self.tabs = [first, Tab(storage=self.storage, seed=1)]
        self.saved_games = {}  # The moves that each had when it was last looked at, by id.
        self.deleted = set()
        self.saved_points = 0
        self.commands = count()

    def do(self, tab, command, *arguments):
        """A tab that says it is saving has saved all of its state."""
        rig, before = self.tabs[tab], []

        def run(state):
            before.append(state)
            GIVEN.update([command] if command.allowed(state) else [])
            return command.run(state, *arguments)

        if command is Command.DELETE_GAME:
            self.deleted.update(arguments)
        rig.session.do(SimpleNamespace(run=run))
        check_that_no_activity_changed_a_saved_game(command, before[0], rig.state)
        if rig.state.saving:
            stored, held = kept(Rig(storage=MemoryStorage(self.storage)).state), kept(rig.state)
            if not all(each.state.saving for each in self.tabs):  # It may have got a page in.
                ids = [{row.id for row in each.pop("history").rows()} for each in (stored, held)]
                assert ids[0] >= ids[1]
            assert stored == held

    def give_one_of(self, tab, commands, seed):
        """Hypothesis likes to repeat a seed, so the command's number is mixed in."""
        random = Random(f"{seed} {next(self.commands)} {len(str(self.storage))}")
        allowed = [command for command in commands if command.allowed(self.tabs[tab].state)]
        self.give(tab, random.choice(allowed), random.randrange(1000))

    def give(self, tab, command, number):
        self.do(tab, command, *pick(arguments_for(command, self.tabs[tab]), number))

    @rule(tab=TABS, command=st.sampled_from(COMMANDS), number=PICKS)
    def give_any_command(self, tab, command, number):
        self.give(tab, command, number)

    @rule(tab=TABS, seed=PICKS, times=st.integers(4, 12))
    def give_allowed_commands(self, tab, seed, times):
        for _ in range(times):
            self.give_one_of(tab, COMMANDS, seed)

    @rule(tab=TABS, command=st.sampled_from([Command.TAP, Command.PLAY, Command.CHOOSE]), n=PICKS)
    def play_or_choose(self, tab, command, n):
        self.give(tab, command, n)

    @rule(tab=TABS, fragment=st.sampled_from(LINKS))
    def follow_a_link(self, tab, fragment):
        self.do(tab, Command.OPEN_LINK, fragment)

    def enter(self, tab, way_in):
        rig = self.tabs[tab]
        rig.open_link("#deal=9")
        rig.play(SLIP if "review" in way_in else SLIP[:5])
        for slug in way_in.split():
            self.give(tab, BY_SLUG[slug], 1)
            rig.let_solver_finish()

    @rule(tab=TABS, way_in=st.sampled_from(WAYS_IN), seed=PICKS)
    def do_things_in_an_activity(self, tab, way_in, seed):
        self.enter(tab, way_in)
        for _ in range(6):
            if self.tabs[tab].activity:
                self.give_one_of(tab, IN_AN_ACTIVITY, seed)

    @rule(tab=TABS, scene=st.sampled_from([None, *SCENES]), seed=PICKS)
    def type_anything(self, tab, scene, seed):
        if scene:
            self.set_scene(tab, *scene)
        random = Random(f"{seed} {next(self.commands)}")
        for key in random.choices([*KEYS, *"0123456789cdhs"], k=12):
            spot = random.choice([None, *tab_stops(self.tabs[tab].state)])
            self.press(tab, key, spot, is_held=random.random() < 0.1)

    def set_scene(self, tab, fragment, slugs):
        if not fragment:
            return self.enter(tab, slugs)
        self.tabs[tab].open_link(fragment)
        for slug in slugs.split():
            self.tabs[tab].let_solver_finish()
            self.give(tab, BY_SLUG[slug], 0)
        return None

    def press(self, tab, key, spot=None, is_held=False):
        meaning = meaning_of(key, self.tabs[tab].state, spot, is_held=is_held)
        if meaning and meaning.command:
            self.do(tab, meaning.command, *meaning.arguments)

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
        while rig.is_awaited:
            is_given_up = gives_up and isinstance(rig.job, Solve)
            rig.let_solver_give_up() if is_given_up else rig.let_solver_answer()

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

    @rule(tab=TABS, is_own=st.booleans())
    def import_an_export(self, tab, is_own):
        rig, theirs = self.tabs[tab], self.tabs[1 - tab] if is_own else ELSEWHERE
        self.do(tab, Command.OFFER_FILE, theirs.session.export())
        self.do(tab, Command.IMPORT)
        if not isinstance(rig.state.notice, Unreadable):
            assert all(covers(rig.state.history.covering(row), row) for row in theirs.rows)

    @rule(tab=TABS, command=st.sampled_from(ON_A_GAME), number=PICKS, regrets=st.booleans())
    def use_the_list(self, tab, command, number, regrets):
        self.give(tab, command, number)
        if regrets:
            self.give(tab, Command.RESTORE_GAME, number)

    @rule(tab=TABS, slugs=st.sampled_from(["pause resume", "undo redo", "finish finish-next"]))
    def go_there_and_back(self, tab, slugs):
        for slug in slugs.split():
            self.do(tab, BY_SLUG[slug])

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
            assert saved[id] == moves or id in self.deleted | FOLDED or (saved[id] and id in played)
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
                r.rules.draw // 2 + 1 for r in rig.rows if r.outcome is Outcome.WON and not r.spare
            )
            assert not [row for row, won in games if won and row.practice]
            counted = [row for row, _ in games if row.counts]
            ended = [
                r
                for r in counted
                if r.lost or r.won or r.sittings % 2 == 0 or Help.SHOW_ME in r.help
            ]
            wins = "".join("w" if row.outcome is Outcome.WON else " " for row in ended)
            assert (record.played, record.wins) == (len(counted), wins.count("w"))
            assert record.best_streak == max(map(len, wins.split(" ")))
            assert record.streak == len(wins.split(" ")[-1])
            calendar(log)
            for row in rig.rows[-2:]:
                your_games.listed(row, rig.state)

    @invariant()
    def the_cues_and_the_activity_suit_the_game_on_the_table(self):
        for rig in self.tabs:
            state, position = rig.state, rig.game.position
            assert not state.cues.selected or position.lift(state.cues.selected)[0]
            assert not state.cues.hint or position.allows(state.cues.hint.move)
            assert not (state.own.paused and state.own.game.won)
            assert not state.finish_moves_left or (state.own.game.won and not state.activity)
            assert 0 <= rig.game.cursor <= len(rig.game.entries)
            assert not ShowMe.is_on(state) or position.after(state.activity.rest).won

    @invariant()
    def with_never_peek_the_page_does_not_depend_on_hidden_cards(self):
        """The tab's coach may have peeked. Its twin's knows nothing, and has other cards."""
        for rig in self.tabs:
            state = replace(rig.state, entered=None).with_cues(request=None)
            is_blind = state.settings.never_peek and not state.is_open
            if is_blind and not (state.activity or state.own.game.won):
                twin, blind = state.with_game(with_unshown_cards_shuffled(state.game)), Coach()
                blind.trust(twin.game)
                if plan := rig.known.answer(Advise(state.game.position, state.unseen_stock)):
                    blind.known.learn(Advise(twin.game.position, twin.unseen_stock), plan)
                is_undecided = rig.known.verdict(state.game.position) is Verdict.UNKNOWN
                if is_undecided and not rig.known.to_solve(state.game.position):  # It gave up.
                    blind.known.learn(Solve(twin.game.position, 60), Solution(Verdict.UNKNOWN))
                assert settled_page(rig.session.coach, state) == settled_page(blind, twin)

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
            if rig.state.has_ended_in_loss and not rig.state.cues.is_ended:
                assert solve(rig.game.position, 60).verdict is Verdict.UNWINNABLE


def noting_what_is_folded(log, *how):
    shorter, games = folded(log, *how)
    FOLDED.update(row.id for row in set(log.rows()) - set(shorter.rows()))
    return shorter, games


@pytest.mark.long
def test_random_lives_keep_every_invariant_and_give_every_command(monkeypatch):
    monkeypatch.setattr("game.storage.store.folded", noting_what_is_folded)
    lives = settings(max_examples=40, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(Lives, settings=lives)
    for way_in in (
        *WAYS_IN,
        "show-me-confirmed show-step",
        "pause",
        "undo",
        "previous",
        "previous finish",
        "offer-file",
    ):
        for command in set(COMMANDS) - GIVEN:  # Any that chance has left out.
            life = Lives()
            life.open_two_tabs(nearly_won=True, never_peek=False)
            life.enter(0, way_in)
            life.give(0, command, 0)
    for fragment, before, command in (
        (f"#draw=3&deal=1&moves={','.join('D' * 9)}", "hint", "run-stock"),
        (UNKNOWN_LINK, "escape helper", "helper-next helper-undo edit-table start-helper"),
        (UNKNOWN_LINK, "edit-table", "point-back erase-place skip-place point-on"),
        (UNKNOWN_LINK, "edit-table", "point-at set-up-as type pick clear-table"),
        (UNKNOWN_LINK, "", "reopen"),
        (f"{VEGAS_LOST}&moves={','.join('D' * 24)}", "", "end-here"),
        ("#puzzle=47", "", "choose-move"),
        ("#puzzle=47", "", "skip-puzzle puzzle-run give-up"),
        ("#puzzle=579", "attempt-hint", "learn-this"),
        ("#puzzle=1", "", "choose-move next-puzzle"),
        (link(numbered_deck(13), 1, careful_game(1, 13)[1]), "review", "next-stop"),
        (link(numbered_deck(13), 1, careful_game(1, 13)[1]), "review try-again", "next-lesson"),
    ):
        life = Lives()
        life.open_two_tabs(nearly_won=False, never_peek=False)
        life.tabs[0].open_link(fragment)
        for slug in before.split():
            life.tabs[0].do(slug)
            life.tabs[0].let_solver_finish()
        for slug in command.split():
            life.give(0, BY_SLUG[slug], 0)
    life = Lives()
    life.open_two_tabs(nearly_won=False, never_peek=False)
    rig = life.tabs[0]
    for _ in range(20):
        rig.open_link(link(EASY_DECK))
        rig.play(EASY_OPENING)
        rig.do("finish", "finish-skip")
        life.give(0, Command.USE_REWARD, 0)
    rig.open_link(UNKNOWN_LINK)
    rig.do("edit-table")
    point_at(rig, "stock")
    life.give(0, BY_SLUG["insert-place"], 0)
    assert [command.slug for command in COMMANDS if command not in GIVEN] == []


@pytest.mark.long
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: f"{scene[0][:11]} {scene[1][:30]}")
def test_no_two_keys_in_a_row_break_any_activity(scene):
    life = Lives()
    life.open_two_tabs(nearly_won=False, never_peek=False)
    life.set_scene(0, *scene)

    def after(state, key):
        meaning = meaning_of(key, state, next(iter(tab_stops(state)[1:]), None), is_held=False)
        step = (
            meaning.command.run(state, *meaning.arguments) if meaning and meaning.command else None
        )
        if step and step.state != state:
            life.tabs[0].show(step := life.tabs[0].session.coach.attend(step))
            return step.state
        return None

    assert life.tabs[0].activity
    firsts = list(filter(None, (after(life.tabs[0].state, key) for key in KEYS)))
    assert [state for first in firsts for key in KEYS if (state := after(first, key))]
