import pytest

from app.view import attributes, panels, statistics
from app.view.activities.review import chart
from engine import Deal, Kind, Rules
from engine.moves import STOCK, read_line
from engine.progress import is_dead_end
from engine.rules import Scoring
from game.activities.attempt import Stage
from game.deals import bank
from game.history.rows import MAIN_PURSE, Purse
from solver.coach.jobs import FindPar, SendMostHome, Solve
from solver.fair.ideas import Idea
from solver.most_home import MostHome
from solver.solving import Solution, Verdict
from tests.rig import Rig, answer_to, fair_plan, kept
from tests.tables import CHOICE_DECK, VEGAS_LOST, link
from tools.claims import Scene, false_sentences

ANY_SHUFFLE = "Any shuffle · No promises"


def shown(rig, names):
    return [panels.fields(rig.state)[name] for name in names.split()]


def follow_hints(rig):
    while not rig.game.won and (move := rig.hint()):
        rig.play([move])
    rig.do("finish-skip")
    rig.let_solver_finish()


@pytest.mark.parametrize("draw", [1, 3])
def test_it_deals_shuffles_and_winnable_deals_count_in_a_total_of_their_own(draw):
    rig = Rig()
    rig.choose("difficulty", "hard")
    rig.choose("draw", str(draw))
    rig.choose("rules", "vegas")
    assert (rig.field("deal-note"), rig.state.settings.deals) == (ANY_SHUFFLE, "winnable")
    rig.choose("vegas_deals", "winnable")
    assert shown(rig, "deal-label deal-note score") == [
        f"Vegas Draw {draw}",
        "Winnable deal",
        "-52",
    ]
    follow_hints(rig)
    rig = rig.reopened()
    assert shown(rig, "score total points") == ["208", "208", str(draw // 2 + 1)]
    assert (rig.record(draw, Scoring.VEGAS).wins, rig.record(draw).played) == (1, 0)
    rig.choose("vegas_deals", "shuffle")
    rig.do("new")
    assert shown(rig, "deal-note total") == [ANY_SHUFFLE, "0"]
    rig.do("reset-vegas-total")
    assert rig.state.log.vegas_total(None, MAIN_PURSE._replace(is_of_winnable_deals=True)) == 208
    figures = statistics.fields(draw, rig.record(draw, Scoring.VEGAS))
    assert figures[f"average-return-{draw}"] == statistics.NO_RECORD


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


def test_hints_in_a_lost_game_have_reasons_and_the_result_sets_the_cards_beside_par():
    rig = Rig(VEGAS_LOST)
    start = rig.game.position
    while move := rig.hint():
        scene = Scene(rig.game.position, move, rig.state.cues.hint.line, rig.game.unseen_stock)
        assert not [*false_sentences(rig.field("coach-words"), scene)]
        rig.play([move])
    rig.let_solver_finish()
    home, most = sum(rig.game.position.foundations), answer_to(SendMostHome(start)).cards
    assert shown(rig, "coach-title coach-aside") == [
        "No more cards can go up",
        f"You: {home} · Par: {par_of(start)}",
    ]
    assert rig.field("coach-words").startswith(f"Your score is {5 * home - 52}.")
    assert rig.field("coach-words").endswith(f"The most that anyone could get is {most}.")


def par_of(position):
    unseen = {*position.stock}
    while moves := fair_plan(position, frozenset(unseen)):
        position = position.after(moves)
        unseen -= {*position.waste}
    return sum(position.foundations)


@pytest.mark.parametrize("coach", ["hints", "fair"])
def test_a_spent_stock_is_told_at_once_and_the_game_can_be_ended_there(coach):
    rig = Rig("#draw=3&rules=vegas&deal=2904744840")
    rig.choose("coach", coach)
    rig.play("D " * 25)
    assert not rig.shows("spent")
    rig.play("D")
    assert rig.field("spent") == "The stock is spent."
    rig.let_solver_finish()
    more = answer_to(SendMostHome(rig.game.position)).cards
    assert rig.field("spent").endswith(f"{more} more cards can go up.") == (coach == "hints")
    rig.do("end-here")
    rig.let_solver_finish()
    seconds = rig.game.seconds
    rig.wait(5)
    assert (rig.field("coach-title"), rig.shows("spent")) == ("Game over", False)
    assert ("Par" in rig.field("coach-aside"), rig.game.seconds) == (coach == "hints", seconds)
    rig.play("AS>F")
    assert (rig.shows("lost"), rig.field("score")) == (False, "-47")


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


def test_a_review_has_lessons_counted_in_cards_and_each_can_be_tried_again():
    rig = Rig()
    rig.choose("vegas_deals", "winnable")
    rig.choose("rules", "vegas")
    rig.do(*["draw"] * 24, "review")
    rig.let_background_finish()
    report = rig.activity.report
    assert chart(rig.activity).line.count("M") == 24
    for made in (18, 24):
        most = answer_to(SendMostHome(rig.activity.whole.position_at(made)))
        assert report.possible[made] == (most.cards, True)
    assert report.study.all_lessons
    for lesson in report.study.all_lessons:
        assert lesson.diagnosis.idea is Idea.TAKE_IT_NOW
        assert lesson.mistake.tally.by_plan > lesson.mistake.tally.by_move
    rig.seek(lesson.made)
    assert {arrow.brush for arrow in rig.state.shown_by_activity.arrows} == {"played", "better"}
    assert not rig.shows("idea")
    rig.do("try-again")
    rig.play(lesson.mistake.better)
    rig.let_solver_finish()
    assert rig.activity.stage is Stage.SOLVED


@pytest.mark.parametrize("deal", ["draw=3&deal=103", "deal=122", "deal=108", "deal=116"])
def test_par_is_what_hints_send_home_with_never_peek(deal):
    rig = Rig(f"#rules=vegas&{deal}")
    rig.choose("coach", "fair")
    while not rig.game.won and (move := rig.hint()):
        assert "hidden card" not in rig.field("coach-words")
        rig.play([move])
    assert sum(rig.game.position.foundations) == answer_to(FindPar(rig.game.deal.start))


def test_the_result_waits_while_a_card_from_a_foundation_can_still_lead_to_more():
    code = "001377V8TX1TSE7QV3KV3NZ7WB9598EPQV8PBMRN36TVEK011101214251625E1"
    rig = Rig(f"#draw=3&rules=vegas&deal={code}")
    rig.do("dismiss")
    rig.let_solver_finish()
    assert rig.notice == ""
    rig.do("show-me")
    rig.let_solver_finish()
    assert (rig.notice[-31:], rig.offers) == ("you may still raise your score.", ["end-here"])
    follow_hints(rig)
    assert rig.field("coach-aside").startswith("You: 14 · ")


def test_the_end_of_an_unproved_line_is_searched_again():
    rig = Rig(f"{link(CHOICE_DECK)}&rules=vegas")
    rig.known.learn(Solve(rig.game.position, 1), Solution(Verdict.UNWINNABLE))
    rig.known.learn(SendMostHome(rig.game.position), MostHome(read_line("AH>F"), 1, False))
    rig.play([rig.hint()])
    assert rig.hint()


@pytest.mark.parametrize(("draw", "of_1_0_0"), [(1, 3000002), (3, 4000141)])
def test_the_winnable_deals_of_earlier_releases_stay_in_the_total_that_they_were_in(draw, of_1_0_0):
    rules = Rules.of(draw, Scoring.VEGAS)
    numbers = [of_1_0_0, *bank.numbers(bank.shelf_name(rules, None))]
    deals = [Deal(rules, Kind.WINNABLE, str(number), None) for number in numbers]
    assert [Purse.of(deal).is_of_winnable_deals for deal in deals] == [False] + [True] * 2000
