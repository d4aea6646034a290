import re

import pytest

from app.view import coaching
from app.view.attributes import rings
from engine import Position, numbered_deck
from engine.game import Actor, Help
from engine.moves import DRAW
from game.coach import hints
from tests.rig import Rig, fair_plan
from tests.tables import LINKS
from tools.bench.lessons import careful_game
from tools.claims import Scene, false_sentences


def test_a_move_that_turns_a_card_and_wins_comes_before_a_long_way_through_the_stock():
    rig = Rig("#deal=3194298829&moves=JC>3,QS>5")
    rig.hint()
    assert len(rig.state.cues.hint.line) == 1


@pytest.mark.parametrize("link", ["#draw=3&deal=2", "#draw=1&deal=30"])
def test_each_hint_has_a_reason_keeps_its_goal_and_is_never_a_mistake(link):
    rig, goals, waits = Rig(link), {}, 0
    while not rig.game.won:
        move, position, hint = rig.hint(), rig.game.position, rig.state.cues.hint
        words = rig.field("coach-words")
        assert not [
            *false_sentences(words, Scene(position, move, hint.line, rig.game.unseen_stock))
        ]
        assert position.is_open or re.search(", (to|so|for|since) |relies on", words), words
        if (unshown := position.face_down + len(rig.game.unseen_stock)) > 1:
            assert goals.setdefault(unshown, hint.line[-1]) == hint.line[-1]
        if hint.passes_up:
            waits += 1
            assert position.play(hint.passes_up).face_down < position.face_down
            assert re.search("would turn a card|would shut out", words)
        rig.play([move])
    rig.do("finish-skip", "review")
    rig.let_solver_finish()
    assert (rig.activity.report.stops, rig.field("coach-aside")) == ((), "")
    assert rig.reopened().rows[0].decisions == (0, 0)
    assert waits or "draw=1" in link


def at_a_long_way_through_the_stock():
    rig = Rig("#draw=3&deal=2")
    while rig.hint() and rig.state.cues.hint.taps < 3:
        rig.play([rig.state.cues.hint.move])
    return rig, rig.state.cues.hint


def test_the_stock_runs_to_the_wanted_card_in_one_press_and_a_tap_is_still_one_draw():
    rig, hint = at_a_long_way_through_the_stock()
    made, wanted = rig.game.cursor, hint.line[hint.taps]
    rig.tap("stock")
    assert (rig.game.cursor, rig.state.cues.hint) == (made + 1, None)
    assert rig.field("coach-words").startswith(f"Tap the stock {hint.taps - 1} times")
    rig.do("run-stock")
    assert [entry.move for entry in rig.game.entries[made:]] == [DRAW] * hint.taps
    assert (rig.state.cues.hint.move, rig.shows("can-run")) == (wanted, False)
    assert rings(rig.state)[wanted.card, "data-hint"] == "from"
    assert rig.reopened().game.entries[-1].by is Actor.HINT


def test_a_plan_ends_when_the_player_leaves_it():
    rig, _ = at_a_long_way_through_the_stock()
    rig.do("draw", "undo", "draw", "draw")
    assert (hints.in_words(rig.state), rig.game.entries[-1].by) == (None, Actor.PLAYER)


def test_the_strip_shows_only_what_was_seen_lights_what_is_in_reach_and_counts_as_help():
    rig = Rig("#draw=3&deal=2")
    rig.do("draw")
    assert (coaching.strip_rows(rig.state), rig.game.help) == ([], set())
    rig.choose("stock_strip", "True")
    rig.do("draw")
    (row,) = coaching.strip_rows(rig.state)
    chips = [chip for group in row.groups for chip in group]
    assert [chip.card for chip in chips] == [*rig.game.position.waste, *[None] * 18]
    assert [chip.is_lit for chip in chips] == [False, False, True] * 8
    assert rig.game.help == {Help.STRIP}


def test_a_hinted_move_is_still_the_hints_after_escape_or_an_undo():
    rig = Rig("#draw=3&deal=2")
    move = rig.hint()
    rig.do("escape", "draw", "undo")
    rig.play([move])
    assert rig.game.entries[0].by is Actor.HINT


@pytest.mark.parametrize("name", ["L3", "L4"])
def test_a_move_that_turns_a_card_at_once_is_given_if_it_spoils_nothing(name):
    rig = Rig(LINKS[name])
    assert rig.game.position.turned_by(rig.hint())


def test_going_back_says_when_its_move_relies_on_a_hidden_card():
    peeks = []
    for number in (2, 3, 4, 6, 7, 8, 11):
        rig = Rig(f"#deal={number}")
        rig.play(careful_game(1, number)[1])
        rig.do("rewind")
        rig.let_solver_finish()
        if (hint := rig.state.cues.hint) and not rig.activity and not rig.state.log.points:
            position = rig.game.position
            peeks.append(rig.field("coach-words").endswith("This relies on a hidden card."))
            assert peeks[-1] == (hint.line != fair_plan(position, rig.game.unseen_stock))
    assert any(peeks)


def test_fair_hints_keep_the_rules_of_the_course():
    """Each plan turns a card, and a deeper pile waits only if both moves want the same place."""
    choices = 0
    for number in range(1, 9):
        position = Position.deal(numbered_deck(number), 1)
        while not position.is_open and (plan := fair_plan(position)):
            assert position.after(plan).face_down < position.face_down
            depths = {up[0]: len(down) for down, up in position.columns if down}
            for other in filter(position.turned_by, position.legal_moves()):
                if len(plan) == 1 and position.play(other).allows(plan[0]):
                    choices += 1
                    assert depths[other.card] <= depths[plan[0].card]
            position = position.after(plan)
    assert choices > 20
