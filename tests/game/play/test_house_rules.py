import re
from dataclasses import replace

import pytest

from app.view import attributes, coaching, statistics
from app.view.activities.review import chart
from app.view.layout import lay_out
from engine import Card, Kind, ReadError, Rules, Scoring
from engine.formats.entry import read_any_link, read_entry
from engine.formats.links import write_link
from engine.moves import DRAW
from engine.rules import OFFERED_RULES
from game.history.records import mode_record, rules_played
from game.history.rows import Purse
from game.play.taps import sending_move
from game.state.findings import Light
from game.storage import handover
from game.words import history
from solver import solve
from solver.coach.advice import Blame
from tests.rig import MemoryStorage, Rig, kept, nearly_win, page_of, win
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, SLIP, link, table
from tools.claims import Scene, false_sentences


def under(rules, seed=0):
    rig = Rig(seed=seed)
    for name, value in zip(("draw", "passes", "scoring", "open_table"), rules, strict=True):
        rig.choose(name, str(value))
    rig.choose("deals", "winnable")
    return rig


def win_by_hints(rig):
    while not rig.game.won:
        move, game = rig.hint(), rig.game
        scene = Scene(game.position, move, rig.state.cues.hint.line, game.unseen_stock)
        words = rig.field("coach-words")
        assert not [*false_sentences(words, scene)]
        assert not (game.deal.rules.is_open and ("hidden" in words or "turn" in words))
        rig.play([move])
    rig.do("finish-skip")


def lose(rig):
    """Taps through the stock, and ends the game as soon as it can."""
    rig.do(*["draw"] * 80)
    rig.let_solver_finish()
    rig.do("end-here")
    rig.let_solver_finish()


@pytest.mark.parametrize("rules", OFFERED_RULES, ids=str)
def test_every_combination_is_dealt_coached_ended_stored_and_merged(rules):
    rig = under(rules)
    deal = rig.game.deal
    assert (deal.rules, deal.kind, bool(deal.grade)) == (rules, Kind.WINNABLE, rules.is_graded)
    assert rig.state.findings.label.verdict is Light.WINNABLE
    label = f"{rig.field('deal-label')} · Winnable deal #{deal.name}"
    entered = read_any_link(write_link(rig.game, with_moves=False)), read_entry(label, Rules(1))
    assert [(each.game.deal.rules, each.game.position) for each in entered] == 2 * [
        (rules, deal.start)
    ]

    win_by_hints(rig)
    rig.do("review")
    rig.let_solver_finish()
    assert (rig.activity.report.stops, bool(chart(rig.activity).line)) == ((), True)
    rig.do("done", "new")
    rig.choose("coach", "chance")
    assert rig.hint()
    assert "hidden" not in rig.field("coach-words")
    lose(rig)
    assert rig.state.has_ended_in_loss == bool(rules.passes)
    if rig.field("coach-title") == "This game is lost":
        assert solve(rig.game.position, 60).verdict == "unwinnable"

    assert kept(rig.reopened().state) == kept(rig.state)
    other = Rig(seed=5)
    win(other)
    other.add(rig.export())
    assert [(row.rules, row.won) for row in other.rows] == [
        (rules, True),
        (rules, False),
        (Rules(1), True),
    ]
    record = mode_record(other.state.history, rules)
    assert record.wins == 1 + (rules == Rules(1))
    assert set(rules_played(other.state.history)) == {Rules(1), rules.kin[0]}
    assert history.deal(other.rows[0]).startswith(label.split(" · ")[0])
    third = Rig(handover.write_link(rig.state), seed=6)
    third.do("import")
    assert (third.game.deal.rules, third.game.position) == (rules, rig.game.position)


@pytest.mark.parametrize(
    ("scoring", "after_a_card", "after_40_seconds", "won"),
    [
        ("standard", "10", "2", "18117"),
        ("untimed", "10", "10", "625"),
        ("vegas", "-47", "-47", "208"),
        ("none", "", "", ""),
    ],
)
def test_each_scoring(scoring, after_a_card, after_40_seconds, won):
    rig = Rig(f"{link(EASY_DECK)}&scoring={scoring}")
    rig.play(EASY_OPENING[:1])
    assert rig.field("score") == after_a_card
    rig.wait(40)
    assert (rig.field("score"), rig.game.position.passes) == (after_40_seconds, None)
    rig.play(EASY_OPENING[1:])
    rig.do("finish", "finish-skip")
    assert rig.field("won-score") == won


def test_standard_and_vegas_end_house_rules_and_only_vegas_ties_the_passes_to_the_draw():
    rig, chosen = Rig(), []
    for choice in (
        "scoring vegas",
        "draw 3",
        "rules vegas",
        "draw 1",
        "passes 3",
        "rules standard",
    ):
        rig.choose(*choice.split())
        chosen.append(str(rig.game.deal.rules))
    assert chosen == ["1//vegas", "3//vegas", "3/3/vegas", "1/1/vegas", "1/3/vegas", "1"]


def test_an_easier_rule_sets_no_standard_best_and_adds_nothing_to_the_vegas_total():
    rig = Rig()
    for rules in ("&open=1", "&scoring=vegas", "&rules=vegas&open=1"):
        rig.open_link(link(EASY_DECK) + rules)
        rig.play(EASY_OPENING)
        rig.do("finish", "finish-skip")
    log = rig.reopened().state.history
    assert (rig.record(1).bests, log.vegas_total(), log.points) == ((None, None, None), 0, 3)
    assert list(map(statistics.kin_name, rules_played(log))) == [
        "Draw 1 · Open table",
        "Draw 1 · Vegas scoring",
        "Draw 1 · 1 pass · Vegas scoring · Open table",
    ]
    purses = [Purse(rules) for rules in rules_played(log)[1:]]
    rig.give("reset-vegas-total", str(purses[0]))
    assert [rig.state.history.vegas_total(None, purse) for purse in purses] == [0, 208]


def test_a_deal_that_was_seen_open_is_no_first_attempt():
    rig = Rig(f"{link(EASY_DECK)}&open=1")
    nearly_win(rig)
    rig.do("finish")
    assert not rig.rows[0].unaided


def test_my_level_follows_untimed_games_too():
    rig = under(Rules(1, scoring=Scoring.UNTIMED))
    for _ in range(2):
        assert rig.game.deal.grade == "easy"
        rig.play(solve(rig.game.position, 60).moves)
        rig.do("finish-skip", "new")
    assert rig.game.deal.grade == "medium"


@pytest.mark.parametrize("rule", ["passes=4", "scoring=golf", "open=2", "rules=untimed"])
def test_a_link_with_a_rule_that_we_do_not_have_is_refused_by_name(rule):
    with pytest.raises(ReadError, match=f'does not have the rule "{rule}"'):
        read_any_link(f"#draw=1&deal=5&{rule}")


def test_an_open_table_shows_and_names_every_card_and_only_free_ones_can_be_played():
    rig = Rig("#deal=9&open=1")
    rig.choose("coach", "fair")
    position, places = rig.game.position, lay_out(rig.game)
    assert {card for card in places if "not-free" in places[card].classes} == {*position.hidden}
    assert all(places[card].face for card in position.hidden)
    assert [chip.card for chip in coaching.strip_rows(rig.state)[0].groups[0]] == [*position.stock]
    assert "Not yet free: " in attributes.descriptions(rig.state)["7", "aria-label"]
    rig.tap("7", str(position.hidden[-1]))
    assert rig.game.cursor == 0


def test_the_review_of_an_open_table_names_the_move_that_threw_the_win_away():
    rig = Rig("#deal=9&open=1")
    rig.play(SLIP)
    rig.do("review")
    rig.let_solver_finish()
    (loss,) = rig.activity.report.stops
    assert (loss.made, loss.blame, rig.activity.made) == (len(SLIP) - 1, Blame.MISTAKE, loss.made)
    assert rig.field("coach-words") == "7♦ onto 8♠ was a mistake, and lost the game."
    assert solve(loss.position.after(loss.winning.line), 60).verdict == "winnable"
    assert {arrow.brush for arrow in rig.state.shown_by_activity.arrows} == {"played", "better"}


def test_under_a_limit_with_standard_scoring_the_coach_speaks_of_winning_and_not_of_cards():
    rig = Rig("#deal=9&passes=3")
    rig.choose("coach", "chance")
    rig.hint()
    assert rig.field("coach-words").endswith("of tables like this are won.")
    assert "Cards" not in str(page_of(rig.state))


def test_a_game_that_is_ended_with_never_peek_is_not_called_lost():
    rig = Rig(f"{link(CHOICE_DECK)}&passes=1")
    rig.choose("coach", "fair")
    rig.play([DRAW] * 24)
    rig.do("end-here")
    assert (rig.field("coach-title"), rig.game.lost) == ("Game over", False)


@pytest.mark.parametrize(
    ("home", "columns_first", "to"),
    [("4H", False, "F"), ("4H", True, "1"), ("4H 4C 4S 4D", True, "F")],
)
def test_a_tap_can_prefer_a_column_while_the_card_is_not_safe(home, columns_first, to):
    position = table("6S", waste="5H", home=home)
    assert sending_move(position, Card.parse("5H"), columns_first=columns_first).to == to
    alone = replace(position, columns=table().columns)
    assert sending_move(alone, Card.parse("5H"), columns_first=columns_first).to == "F"


def test_rows_with_house_rules_are_stored_where_release_1_0_0_does_not_look():
    rig = Rig()
    for rules in ("", "&passes=3", "&rules=vegas", "&scoring=none&open=1"):
        rig.open_link(link(EASY_DECK) + rules)
        rig.do("draw")
    stored = {key: re.findall(",r([^,]+)", text) for key, text in rig.storage.items()}
    assert stored["games:0"] == ["1", "1/1/vegas"]
    assert stored["house:0"] == ["1/3/standard", "1//none/open"]
    del rig.storage["history"]  # As that release does, when it sets the index aside.
    assert rig.reopened().rows == rig.rows


def test_vegas_settings_of_version_4_get_their_passes():
    storage = MemoryStorage(settings='{"version":4,"draw":3,"scoring":"vegas"}')
    assert Rig(storage=storage).game.deal.rules == Rules(3, 3, Scoring.VEGAS)


def test_columns_first_does_not_swap_a_card_between_twins():
    position = table("6S 5H", "6C", home="4H")
    assert sending_move(position, Card.parse("5H"), columns_first=True).to == "F"


@pytest.mark.parametrize("rules", ["1/4/standard", "1/2/golf"])
def test_a_file_with_a_rule_that_we_do_not_have_is_refused_by_name(rules):
    rig = Rig("#deal=9&passes=2")
    rig.begin_a_game()
    rig.offer(rig.export().replace("1/2/standard", rules))
    assert f'does not have the rule "{rules}"' in rig.notice


def test_an_import_says_that_it_changes_a_total_of_house_rules():
    rig, other = Rig("#deal=9&passes=2&scoring=vegas"), Rig(seed=3)
    rig.begin_a_game()
    other.offer(rig.export())
    assert "A running total of other deals or rules will change." in other.asked[1]


def test_settings_that_release_1_0_0_has_set_aside_come_back():
    rig = under(Rules(3, 2, Scoring.NONE))
    rig.storage.update({"unreadable:settings:1": rig.storage["settings"]}, settings='{"version":4}')
    rig.do("draw")
    assert rig.reopened().state.settings.rules == Rules(3, 2, Scoring.NONE)
