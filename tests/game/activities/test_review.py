import pytest

from app.view import coaching
from app.view.activities.review import chart
from app.view.attributes import rings
from engine.moves import DRAW, read_line
from game.commands import BY_SLUG
from tests.rig import Rig, nearly_win, win
from tests.tables import DEAD_END, EASY_DECK, EASY_OPENING, LINKS, LOST_DEAL, SLIP, SLIPPED, link

THE_SLIP = "7♦ onto 8♠ took the place that 7♥ needed."


def reviewing(fragment, *before):
    rig = Rig(fragment)
    rig.do(*before, "review")
    rig.let_solver_finish()
    return rig


def summary(rig):
    return rig.field("coach-words")


def arrows(rig):
    return [f"{arrow.brush} {arrow.move}" for arrow in rig.state.shown_by_activity.arrows]


def play_through(rig):
    while timed := rig.state.shown_by_activity.timed:
        rig.session.do(timed[0])


def ringed(rig, name):
    return sorted(str(owner) for owner, attribute in rings(rig.state) if attribute == name)


def test_a_sound_move_that_lost_is_shown_with_the_hidden_card_and_the_way_to_win():
    rig = reviewing(DEAD_END)
    game = rig.state.own.game
    while rig.activity.lesson:
        rig.do("next-stop")
    assert (rig.state.game.cursor, arrows(rig)[0]) == (26, "played 5D>2")
    assert summary(rig) == "5♦ onto 6♣ lost the game."
    assert str(rig.state.shown_by_activity.revealed) in ringed(rig, "data-named")
    assert arrows(rig)[1].startswith("better TH>")
    rig.do("review-on", "draw", "hint")
    assert rig.field("coach-title") == "Move 27 of 70 · No longer winnable"
    assert not BY_SLUG["show-me"].allowed(rig.state)
    for made in range(27, 71):
        rig.seek(made)
        assert (rig.shows("lesson"), "chance" in summary(rig)) == (False, False)
    rig.do("escape")
    assert (rig.game.entries, rig.game.cursor) == (game.entries, game.cursor)


@pytest.mark.parametrize("undone", [0, 20])
def test_it_opens_on_the_lesson_that_lost_and_plays_the_better_plan_only_when_asked(undone):
    rig = reviewing(SLIPPED, *["undo"] * undone)
    assert (rig.state.game.cursor, ringed(rig, "data-hint")) == (len(SLIP) - 1, [])
    assert (rig.field("coach-title").endswith("Which twin?"), summary(rig)) == (True, THE_SLIP)
    assert ringed(rig, "data-named") == ["7D", "7H", "8S"]
    rig.do("better-plan")
    assert (summary(rig), ringed(rig, "data-hint")) == ("7♥ onto 8♠, to turn a card.", ["2", "7H"])
    play_through(rig)
    assert summary(rig) == "That turns a card. The game can still be won."
    assert [row.spoken for row in coaching.strip_rows(rig.state)] == [
        "7 of diamonds",
        "7 of hearts",
    ]
    rig.do("play-from-here")
    assert [entry.move for entry in rig.game.entries[: rig.game.cursor]] == [
        *SLIP[:-1],
        *read_line("7H>2"),
    ]


def test_next_leads_through_the_stops_and_round_again():
    rig = reviewing(LINKS["L2"])
    stops = rig.activity.report.stops
    assert [rig.do("next-stop") or rig.activity.stop for _ in stops] == [*stops[1:], stops[0]]


@pytest.mark.parametrize("link", [SLIPPED, LINKS["L6"], LINKS["L8"]])
def test_the_blunder_that_lost_has_one_page_which_comes_first_with_try_again(link):
    rig = reviewing(link)
    made = rig.activity.study.loss.made
    assert [stop.made for stop in rig.activity.report.stops].count(made) == 1
    assert (rig.game.cursor, BY_SLUG["try-again"].allowed(rig.state)) == (made, True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("L1", "9♣ to its foundation buried 8♣, which had to come down."),
        ("L2", "4♥ to its foundation buried 3♥, which had to come down."),
        ("L6", "Tapping the stock put 4♣ out of reach. Tapping the stock lost the game."),
        ("L8", "10♥ onto J♣ took the place that 10♦ needed. Taking 10♦ lets taps reach 9♣."),
    ],
)
def test_a_lesson_names_what_is_really_in_the_way(name, words):
    rig = reviewing(LINKS[name])
    rig.do("why")
    assert f"{summary(rig)} {rig.field('coach-why')}".startswith(words)


def test_why_plays_the_move_and_marks_the_step_that_then_fails():
    rig = reviewing(SLIPPED)
    assert (arrows(rig), rig.field("coach-why")) == (["played 7D>2", "better 7H>2"], "")
    rig.do("why")
    play_through(rig)
    assert (rig.game.entries[rig.game.cursor - 1].move, arrows(rig)) == (SLIP[-1], ["blocked 7H>2"])
    assert rig.field("coach-why").startswith("7♦ onto 8♠ lost the game. When two cards want")
    rig.do("try-again")
    assert rig.game.cursor == len(SLIP) - 1


def test_a_player_who_has_gone_elsewhere_is_not_taken_to_the_first_lesson():
    rig = Rig(SLIPPED)
    rig.do("review")
    rig.seek(3)
    rig.let_solver_finish()
    assert rig.state.game.cursor == 3
    rig.do("next-stop")
    assert summary(rig) == THE_SLIP


def test_the_first_lesson_does_not_wait_for_the_chart_which_fills_in():
    rig, drawn = Rig(SLIPPED), {}
    rig.do("review")
    while rig.is_awaited:
        rig.let_solver_answer()
        drawn.setdefault(chart(rig.activity).line.count("M"), []).append(rig.shows("lesson"))
    assert (min(drawn), max(drawn), any(drawn[sorted(drawn)[1]])) == (0, len(SLIP), True)
    assert "mistake" in [kind for kind, _, _ in chart(rig.activity).marks]


def test_going_back_says_which_it_was():
    rig = Rig(SLIPPED)
    rig.do("rewind")
    rig.let_solver_finish()
    assert rig.notice.startswith(f"Back before move {len(SLIP)}. 7♦ onto 8♠ was a mistake")
    assert str(rig.state.cues.hint.move) == "7H>2"


def test_a_deal_that_could_not_be_won_has_no_lesson():
    rig = reviewing(f"{LOST_DEAL}&moves=D")
    assert (summary(rig), rig.activity.report.stops) == ("No moves could have won this deal.", ())


def test_decisions_are_kept_for_a_game_that_is_left_and_dropped_if_it_goes_on():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do("new")
    rig.let_background_finish()
    good, real = rig.reopened().rows[0].decisions
    assert 0 < good < real
    assert rig.figures("decisions") == [f"{good / real:.0%}"]
    rig.do("previous", "new")
    assert rig.rows[0].decisions
    rig.do("previous", "draw", "new")
    assert not rig.rows[0].decisions


def test_a_win_is_judged_though_the_next_deal_comes_at_once():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    win(rig)
    rig.do("new")
    rig.let_background_finish()
    assert [bool(row.decisions) for row in rig.reopened().rows] == [True, True]


def test_an_old_game_that_is_continued_and_won_is_judged_too():
    rig = Rig()
    nearly_win(rig)
    old = rig.game
    rig.do(*["new", "draw"] * 12)
    rig.on_game("continue-game", old)
    rig.do("finish", "new")
    rig.let_background_finish()
    assert rig.rows[0].decisions


def test_each_draw_is_spoken_with_its_own_cost():
    rig, said = Rig(link(EASY_DECK)), []
    rig.play([*EASY_OPENING[:12], *[DRAW] * 25])
    rig.do("review")
    for moves in (13, 36, 37):
        rig.seek(moves)
        said.append(rig.said.partition("That cost ")[2])
    assert said == ["", "", "100."]
