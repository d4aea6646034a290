import pytest

from app.view import attributes, panels, statistics
from app.view.activities.review import chart
from engine.moves import STOCK, read_line
from engine.progress import is_dead_end
from engine.rules import Scoring
from solver.coach.jobs import SendMostHome, Solve
from solver.most_home import MostHome
from solver.solving import Solution, Verdict
from tests.rig import Rig, answer_to, kept
from tests.tables import CHOICE_DECK, VEGAS_LOST, link


def shown(rig, names):
    return [panels.fields(rig.state)[name] for name in names.split()]


def follow_hints(rig):
    while not rig.game.won and (move := rig.hint()):
        rig.play([move])
    rig.do("finish-skip")
    rig.let_solver_finish()


@pytest.mark.parametrize("draw", [1, 3])
def test_a_winnable_deal_is_dealt_at_once_and_counts_under_its_own_rules(draw):
    rig = Rig()
    rig.choose("difficulty", "hard")
    rig.choose("draw", str(draw))
    rig.choose("scoring", "vegas")
    assert shown(rig, "deal-label deal-note score") == [
        f"Vegas Draw {draw}",
        "Winnable deal",
        "-52",
    ]
    follow_hints(rig)
    rig = rig.reopened()
    assert shown(rig, "score total points") == ["208", "208", str(draw // 2 + 1)]
    assert (rig.record(draw, Scoring.VEGAS).wins, rig.record(draw).played) == (1, 0)


def test_the_total_runs_from_each_first_move_and_can_be_reset():
    rig, deal = Rig(), f"{link(CHOICE_DECK)}&rules=vegas"
    rig.open_link(deal)
    assert shown(rig, "total") == ["0"]
    rig.play("AH>F")
    rig.do("restart")
    rig.play("AH>F D AC>F")
    assert shown(rig, "score total") == shown(rig.reopened(), "score total") == ["-42", "-89"]
    rig.do("reset-vegas-total")
    rig.play("D AD>F")
    assert kept(rig.reopened().state) == kept(rig.state)
    rig.open_link(f"{deal}&moves=AH>F")
    rig.do("draw")
    assert shown(rig, "total") == ["5"]


def test_the_stock_shows_its_passes_and_then_looks_spent():
    rig = Rig("#draw=3&rules=vegas&deal=5")
    seen = [shown(rig, "stock-note")[0] for _ in range(30) if not rig.do("draw")]
    assert list(dict.fromkeys(seen)) == ["↻2", "↻1", "↻0", ""]
    assert (rig.game.cursor, attributes.descriptions(rig.state)[STOCK, "data-spent"]) == (
        26,
        "passes",
    )


def test_hints_in_a_lost_game_send_the_most_cards_home_and_the_result_says_so():
    rig = Rig(VEGAS_LOST)
    rig.hint()
    most = rig.state.cues.hint.cards_home
    assert f"{most} cards can reach the foundations" in shown(rig, "coach-words")[0]
    follow_hints(rig)
    assert shown(rig, "coach-aside coach-words") == [
        f"On the foundations: {most} of 52",
        f"Your score is {5 * most - 52}. You came out ahead. "
        f"The most that anyone could get is {most}.",
    ]


def test_the_result_does_not_wait_for_pointless_moves():
    rig = Rig("#draw=3&rules=vegas&deal=2904744840")
    rig.play("D " * 26 + "AS>F 9S>5")
    rig.let_solver_finish()
    assert not rig.shows("lost")
    rig.play(rig.state.findings.most_home.moves)
    rig.let_solver_finish()
    assert (rig.shows("lost"), is_dead_end(rig.game.position)) == (True, False)
    rig.play("8H>5")
    rig.let_solver_finish()
    assert rig.shows("lost")


def test_statistics_give_the_average_return_and_the_total_over_time():
    rig, deal = Rig(), f"{link(CHOICE_DECK)}&rules=vegas"
    for moves in ("AH>F D D D D", "AH>F D AC>F D AD>F"):
        rig.open_link(deal)
        rig.play(moves)
    rig.do("new")
    figures = statistics.fields(1, rig.record(1, Scoring.VEGAS))
    assert (figures["average-return-1"], figures["broke-even-1"]) == ("-42", "0 of 2")
    chart = statistics.vegas_chart(rig.rows)
    assert (chart.scale, chart.points) == (("84", "0", "-84"), "0.0,50.0 50.0,78.0 100.0,100.0")


def test_the_solver_finds_the_losing_move_but_the_fair_coach_is_off_and_says_why():
    rig = Rig()
    rig.choose("scoring", "vegas")
    rig.do(*["draw"] * 24, "review")
    rig.let_solver_finish()
    summary, possible = rig.field("coach-words"), rig.activity.report.possible
    assert summary.startswith("Tapping the stock lost the game.")
    assert [arrow.brush for arrow in rig.state.shown_by_activity.arrows] == ["played"]
    assert chart(rig.activity).line.count("M") == 24
    for made in (rig.game.cursor + 1, 18, 24):
        most = answer_to(SendMostHome(rig.activity.whole.position_at(made)))
        assert possible[made] == (most.cards, True)
    rig.seek(24)
    assert rig.field("coach-title").endswith(f"Cards that could go home: {most.cards}")
    assert "not judged under Vegas rules" in shown(rig, "coach-words")[0]
    rig.do("done", "rewind")
    rig.let_solver_finish()
    rig.choose("coach", "fair")
    assert (rig.hint(), rig.notice[:41]) == (None, "Never peek has no hints under Vegas rules")
    rig.do("show-me-confirmed", "show-key-move")
    while not rig.game.won:
        rig.do("show-next")


def test_the_result_waits_while_a_card_from_a_foundation_can_still_lead_to_more():
    code = "001377V8TX1TSE7QV3KV3NZ7WB9598EPQV8PBMRN36TVEK011101214251625E1"
    rig = Rig(f"#draw=3&rules=vegas&deal={code}")
    rig.do("dismiss")
    rig.let_solver_finish()
    assert rig.notice == ""
    rig.do("show-me")
    rig.let_solver_finish()
    assert (rig.notice[-31:], rig.offers) == ("you may still raise your score.", ["new"])
    follow_hints(rig)
    assert rig.field("coach-aside") == "On the foundations: 14 of 52"


def test_the_end_of_an_unproved_line_is_searched_again():
    rig = Rig(f"{link(CHOICE_DECK)}&rules=vegas")
    rig.known.learn(Solve(rig.game.position, 1), Solution(Verdict.UNWINNABLE))
    rig.known.learn(SendMostHome(rig.game.position), MostHome(read_line("AH>F"), 1, False))
    rig.play([rig.hint()])
    assert rig.hint()
