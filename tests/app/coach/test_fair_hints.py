from random import Random

import pytest

from app.commands import Command
from app.view import panels
from engine.deals import Deal, Kind
from engine.game import Game
from engine.rules import Rules
from solver import Verdict, advise, solve
from tests.app.rig import Rig
from tests.tables import DEAD_END
from tools.bench.judge import reshuffled


def shown(rig, *names):
    return [panels.fields(rig.state)[name] for name in names]


def test_a_hint_is_the_fair_plan_unless_that_loses_and_then_it_says_that_it_peeks():
    rig, kinds = Rig("#deal=10"), set()
    while rig.game.position.face_down > 1:
        position, face_down = rig.game.position, rig.game.position.face_down
        plan = advise(position).moves
        fair_wins = solve(position.after(plan), 60).verdict is Verdict.WINNABLE
        assert rig.hint() == plan[0] or not fair_wins
        assert shown(rig, "reason")[0].endswith("relies on a hidden card.") != fair_wins
        kinds.add(fair_wins)
        while rig.game.position.face_down == face_down:
            rig.play([rig.hint()])
    assert kinds == {True, False}


def test_with_never_peek_hints_and_the_light_are_the_same_whatever_lies_face_down():
    def seen_by_the_player(position):
        rig = Rig()
        rig.session.do(
            Command.OPEN_GAME, Game.of(Deal.of_position(position, Rules(1), Kind.SHARED))
        )
        rig.choose("never_peek", "True")
        rig.choose("light", "True")
        rig.let_solver_finish()
        return rig.hint(), panels.light(rig.state), rig.notice, *shown(rig, "reason", "light")

    lost = Rig(DEAD_END).game.position_at(27)
    tables = [lost, *(reshuffled(lost, Random(seed)) for seed in range(3))]
    assert {solve(table, 60).verdict for table in tables} == {Verdict.WINNABLE, Verdict.UNWINNABLE}
    ((_, light, _, reason, words),) = set(map(seen_by_the_player, tables))
    chance = f"{advise(lost).chance:.0%}"
    assert (light, words) == ("unknown", f"{chance} chance of winning")
    assert reason.endswith(f"Chance of winning: {chance}.")


def test_with_never_peek_a_loss_is_told_once_it_can_be_seen():
    rig = Rig(DEAD_END)
    rig.choose("never_peek", "True")
    assert rig.hint() is None
    assert rig.notice == "No useful moves are left. This game is lost."


@pytest.mark.parametrize(("number", "label"), [(1, "No luck needed"), (10, "Winnable deal")])
def test_a_deal_that_the_fair_player_wins_is_labelled_and_its_hints_win_it(number, label):
    rig = Rig(f"#deal={number}")
    rig.let_background_finish()
    assert shown(rig, "deal-note") == [label]
    rig.choose("never_peek", "True")
    assert "Winnable" not in shown(rig, "deal-note")[0]
    while not rig.game.won and (move := rig.hint()):
        rig.play([move])
    assert rig.game.won == (number == 1)


def test_the_label_outlasts_a_reload():
    rig = Rig()
    rig.choose("difficulty", "easy")
    rig.do("draw")
    assert shown(rig.reopened(), "deal-note") == ["No luck needed"]
