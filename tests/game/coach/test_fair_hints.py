from dataclasses import replace
from random import Random

import pytest

from app.view import panels
from engine.deals import Deal, Kind
from engine.formats.entry import Entered
from engine.game import Game
from engine.progress import is_dead_end
from engine.rules import Rules, Scoring
from game.commands import Command
from game.state.dialogs import Dialog
from solver import Verdict, advise, solve
from solver.coach.gate import InSight
from solver.coach.jobs import Solve
from solver.coach.knowledge import Knowledge
from solver.solving import Solution
from tests.rig import Rig, fair_plan, page_of, win
from tests.tables import DEAD_END, table
from tools.players import reshuffled


def shown(rig, *names):
    return [panels.fields(rig.state)[name] for name in names]


def test_a_hint_is_the_fair_plan_unless_that_loses_and_then_it_says_that_it_peeks():
    rig, kinds = Rig("#deal=10"), set()
    while rig.game.position.face_down > 1:
        position, unseen = rig.game.position, rig.game.unseen_stock
        plan = fair_plan(position, unseen)
        fair_wins = solve(position.after(plan), 60).verdict is Verdict.WINNABLE
        assert rig.hint() == plan[0] or not fair_wins
        assert shown(rig, "coach-words")[0].endswith("relies on a hidden card.") != fair_wins
        kinds.add(fair_wins)
        while (rig.game.position.hidden, rig.game.unseen_stock) == (position.hidden, unseen):
            rig.play([rig.hint()])
    assert kinds == {True, False}


def seen_with_never_peek(deal):
    """The page before and after a hint. The solver has first found out all that it can."""
    rig = Rig()
    rig.choose("coach", "light")
    rig.session.do(Command.OPEN_ENTERED, Entered(Game.of(deal)))
    rig.session.do(Command.OPEN_DIALOG, Dialog.ENTER)
    rig.session.do(Command.PREVIEW, deal.start)
    rig.let_background_finish()
    peeking = page_of(rig.state)
    rig.choose("coach", "chance")
    rig.let_background_finish()
    before = page_of(rig.state)
    rig.hint()
    return peeking, before, page_of(rig.state)


@pytest.mark.parametrize("kind", [Kind.SHARED, Kind.SHUFFLE])
@pytest.mark.parametrize("scoring", Scoring)
def test_with_never_peek_the_page_is_the_same_whatever_has_not_been_shown(kind, scoring):
    deal = Deal.named("1", Rules.of(1, scoring), kind)
    starts = (reshuffled(deal.start, Random(seed), deal.start.stock) for seed in range(3))
    deals = [replace(deal, start=start) for start in starts]
    peeking, before, after = zip(*map(seen_with_never_peek, [deal, *deals]), strict=True)
    assert any(page != peeking[0] for page in peeking) or kind is Kind.SHUFFLE
    assert all(page == pages[0] for pages in (before, after) for page in pages)


def test_with_never_peek_a_lost_game_gives_its_chance_as_one_that_can_be_won_does():
    lost = Rig(DEAD_END).game.position_at(27)
    tables = [lost, *(reshuffled(lost, Random(seed)) for seed in range(3))]
    assert {solve(start, 60).verdict for start in tables} == {Verdict.WINNABLE, Verdict.UNWINNABLE}
    chance = f"{advise(lost, unseen=lost.stock).chance:.0%}"
    for start in tables:
        _, _, page = seen_with_never_peek(Deal(Rules(start.draw), Kind.SHARED, "1", start))
        assert page["light"] == f"{chance} of tables like this are won"
        assert page["coach-words"].endswith(f"{chance} of tables like this are won.")


@pytest.mark.parametrize(("home", "is_told"), [("", True), ("6S", False)])
def test_under_vegas_rules_a_loss_stays_hidden_while_a_card_could_come_down_to_turn_one(
    home, is_told
):
    position = replace(table("7H", "AD 2D | 5H", waste="9C", home=home), passes=1)
    known = Knowledge()
    known.learn(Solve(position, 1), Solution(Verdict.UNWINNABLE))
    while job := InSight(known, position, frozenset()).to_solve(position):
        known.work_out(job)
    assert is_dead_end(position)
    assert (
        InSight(known, position, frozenset()).verdict(position) is Verdict.UNWINNABLE
    ) == is_told


@pytest.mark.parametrize("command", ["finish-skip", "review"])
def test_with_never_peek_an_entered_deal_gets_no_verdict_even_beside_a_win_or_a_review(command):
    rig = Rig()
    win(rig)
    rig.do(command)
    rig.session.do(Command.OPEN_DIALOG, Dialog.ENTER)
    rig.session.do(Command.PREVIEW, Rig(DEAD_END).game.position)
    rig.let_solver_finish()
    assert rig.field("entered-verdict") == "This cannot be won."
    rig.choose("coach", "fair")
    assert rig.field("entered-verdict") == ""


def test_with_never_peek_a_loss_is_told_once_it_can_be_seen():
    rig = Rig(DEAD_END)
    rig.choose("coach", "fair")
    assert rig.hint() is None
    assert rig.field("coach-title") == "This game is lost"


def test_a_default_hint_that_counts_taps_to_an_unseen_card_says_that_it_peeks():
    counted = 0
    for fragment in ("#deal=1000034", "#draw=3&deal=2"):
        rig = Rig(fragment)
        while unseen := rig.game.unseen_stock:
            move, hint = rig.hint(), rig.state.cues.hint
            if unseen & {*rig.game.position.after(hint.line[:-1]).waste}:
                counted += 1
                assert rig.field("coach-words").endswith("This relies on a hidden card.")
            rig.play([move])
    assert counted
