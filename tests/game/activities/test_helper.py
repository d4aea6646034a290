import json
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest

from app.view.activities.helper import places_on_show
from engine import Card, Deal, Game, Kind, Move, Position, Rules, numbered_deck
from engine.cards import FULL_DECK, UNKNOWN
from engine.formats.entry import Entered, read_entry
from engine.formats.json_positions import position_to_data
from engine.formats.unknown import unnamed_cards
from engine.moves import COLUMNS, DRAW, STOCK, WASTE, Pile
from engine.position import Column
from game.commands import Command
from game.helper.draft import Place
from game.state.dialogs import Dialog
from game.words.names import card_name, cards_named_in
from game.words.speech import announcement
from solver import solve
from solver.fair.replay import blind
from solver.fair.sight import Sight
from tests.rig import Rig, kept, page_of
from tests.tables import LINKS, SLIP, UNKNOWN_LINK, UNSEEN_LINK, with_unknowns
from tools.bench.lessons import careful_game

DEAL = Position.deal(numbered_deck(5), 3)


def pick(rig, *names):
    for name in map(str, names):
        assert name in rig.activity.offered
        rig.give("pick", name)


def said(rig):
    rig.let_solver_finish()
    return rig.field("coach-title"), rig.field("coach-words")


def point_at(rig, pile, depth=0):
    rig.give("point-at", rig.activity.draft.places().index(Place(Pile(pile), depth)))


def new_deal(position=DEAL, rig=None):
    rig = rig or Rig()
    rig.do("helper")
    rig.give("set-up-as", position.draw, True, position.passes)
    pick(rig, *(up[0] for _, up in position.columns))
    return rig


def with_its_stock(position=DEAL):
    rig = new_deal(position)
    point_at(rig, STOCK)
    pick(rig, *position.stock)
    return rig


def in_progress(position):
    """As a player would, who is led by the cursor and tells only what is on the screen."""
    rig = Rig()
    rig.do("helper")
    rig.give("set-up-as", position.draw, False, position.passes)
    while place := rig.activity.cursor:
        pile, depth = place
        cards = position.playable(pile)
        if depth < 0:
            pick(rig, len(position.pile(pile)) - len(cards))
        elif pile == STOCK:
            pick(rig, position.waste[-1])
        else:
            pick(rig, cards[depth]) if cards[depth:] else rig.do("skip-place")
    return rig


def midway(draw, number, moves=50):
    start, line = careful_game(draw, number)
    return start.after(line[:moves])


def on_screen(position):
    return Sight.of(position, {*position.waste[:-1], *position.stock})


def sight(rig):
    return Sight.of(rig.game.position, rig.activity.unseen_stock)


def board_link(position):
    return f"#deck={quote(json.dumps(position_to_data(position)))}"


def answer(rig, real):
    """Names the card that is asked for. `real` is the player's table, with the move made."""
    asked = rig.activity.asked
    cards = real.waste[-real.draw :] if asked.pile == WASTE else real.playable(asked.pile)
    pick(rig, next(card for card in cards[:: 1 - 2 * asked.is_on_top] if is_new(rig, card)))


def is_new(rig, card):
    return str(card) in rig.activity.offered


def play_along(rig, real, move):
    """Gives the real table after the move."""
    after = real.play(move)
    rig.play([move])
    while rig.activity.asked:
        answer(rig, after)
    return after


def test_a_new_deal_takes_seven_picks_and_asks_for_each_stock_card_as_it_comes_up():
    rig = new_deal()
    assert said(rig)[0] == "That is all that is needed."
    rig.do("start-helper")
    assert sight(rig) == on_screen(DEAL)
    rig.do("draw")
    assert said(rig)[0] == "Which cards turned up?"
    pick(rig, *DEAL.stock[:2])
    assert said(rig)[0] == "Which card is on top of the waste?"
    assert (said(rig)[1][:15], "Tap" in said(rig)[1]) == ("So far: 3♦, 2♥.", False)
    pick(rig, DEAL.stock[2])
    assert (rig.game.position.waste, rig.activity.asked) == (DEAL.stock[:3], None)


def test_whoever_knows_the_whole_stock_can_give_it():
    rig = with_its_stock()
    rig.do("start-helper")
    assert blind(rig.game.position) == blind(DEAL)
    assert said(rig) == ("44% of tables like this are won.", "5♠ onto 6♦, to turn a card.")


@pytest.mark.parametrize(
    ("draw", "number", "moves"), [(1, 1, 50), (3, 2, 40), (1, 3, 130), (3, 9, 0)]
)
def test_a_game_in_progress_needs_only_what_is_on_the_screen(draw, number, moves):
    rig = in_progress(position := midway(draw, number, moves))
    rig.do("start-helper")
    assert sight(rig) == on_screen(position)


def test_a_waste_that_no_taps_could_give_back_is_kept_as_it_lies():
    """To turn this one over before anything else loses the game."""
    real = Rig(LINKS["L9"]).game.position
    turned_over = replace(real, stock=real.waste + real.stock, waste=())
    assert [solve(each).verdict for each in (real, turned_over)] == ["winnable", "unwinnable"]
    rig = in_progress(real)
    rig.do("start-helper")
    assert (sight(rig), len(real.waste)) == (on_screen(real), 11)


@pytest.mark.parametrize("change", ["erase-place erase-place", "insert-place"])
def test_a_change_under_the_top_of_the_waste_leaves_that_card_on_top(change):
    rig = Rig(UNKNOWN_LINK)
    rig.play("D D")
    rig.do("edit-table")
    point_at(rig, STOCK, 2)
    rig.do(*change.split())
    assert rig.activity.draft.position().waste[-1] == DEAL.stock[5]


@pytest.mark.parametrize("by", [-1, 1])
def test_to_correct_a_count_leaves_the_stock_as_it_was_given(by):
    rig = in_progress(real := Rig(LINKS["L9"]).game.position)
    for count in (len(real.columns[5].down) + by, len(real.columns[5].down)):
        point_at(rig, "6", -1)
        pick(rig, count)
        entered = rig.activity.draft.position()
        assert (len(entered.stock), entered.waste[-1]) == (len(real.stock), real.waste[-1])
    rig.give("point-at", 99)
    assert said(rig)[1].startswith("Waste, 11 cards.")


def test_a_count_that_is_changed_and_changed_back_leaves_a_known_waste_alone():
    rig = Rig(UNSEEN_LINK)
    play_along(rig, DEAL, DRAW)
    rig.do("edit-table")
    draft = rig.activity.draft
    for count in (3, 2, 1, 2):
        point_at(rig, "3", -1)
        pick(rig, count)
        assert rig.activity.draft.position().waste == DEAL.stock[:3]
    assert rig.activity.draft == draft


def test_a_miscount_that_sends_the_cursor_back_says_why():
    columns = (*DEAL.columns[:6], Column(DEAL.columns[6].down[1:], DEAL.columns[6].up))
    rig = Rig()
    rig.do("helper")
    rig.give("set-up-as", 3, False)
    rig.do(*["skip-place"] * 4)
    for down, up in columns:
        pick(rig, len(down), *up)
        rig.do("skip-place")
    assert said(rig)[1].startswith("Cards missing from the table: 1.")


def test_erase_leaves_a_gap_in_a_run_and_a_new_deal_keeps_no_run():
    rig = Rig(UNKNOWN_LINK)
    play_along(rig, DEAL, Move.parse("5S>2"))
    rig.do("edit-table")
    point_at(rig, "2")
    rig.do("erase-place")
    assert rig.activity.draft.column("2").up == (UNKNOWN, Card.parse("5S"))
    assert rig.reopened().activity.draft == rig.activity.draft
    rig.give("set-up-as", 3, True)
    assert not [up for _, up in rig.activity.draft.columns if up]


def test_used_cards_are_not_offered_and_a_run_offers_two():
    rig = Rig()
    rig.do("helper")
    rig.give("set-up-as", 1, False)
    pick(rig, "2C")
    rig.do("skip-place", "skip-place", "skip-place")
    pick(rig, 0)
    assert set(map(str, FULL_DECK)) - set(rig.activity.offered) == {"AC", "2C"}
    pick(rig, "8S")
    assert rig.activity.offered == ["7D", "7H"]
    point_at(rig, "S")
    assert rig.activity.offered[-1] == "7S"


def test_cards_can_be_typed():
    rig = Rig()
    rig.do("helper")
    for key in "".join(["7h", "10s", "td", "9qc", "7h", "h", "as"]):
        rig.give("type", key)
    assert [str(up[0]) for _, up in rig.activity.draft.columns if up] == [
        "7H",
        "TS",
        "TD",
        "QC",
        "AS",
    ]


def test_any_pick_can_be_corrected_and_a_skipped_card_put_in():
    rig = with_its_stock(replace(DEAL, stock=DEAL.stock[:3] + DEAL.stock[4:]))
    wrong = DEAL.columns[6].down[0]
    point_at(rig, "2")
    pick(rig, wrong)
    point_at(rig, "2")
    pick(rig, DEAL.columns[1].up[0])
    point_at(rig, STOCK, 3)
    rig.do("insert-place")
    pick(rig, DEAL.stock[3])
    rig.do("clear-table", "helper-undo", "start-helper")
    assert blind(rig.game.position) == blind(DEAL)


@pytest.mark.parametrize(
    ("place", "change", "title", "words"),
    [
        (("3", 0), "erase-place", "Column 3, card 1", "A card is missing here."),
        (("7", -1), "5", "Clubs foundation", "Cards missing from the table: 1. Check the"),
        (("1", -1), "2", "Stock, card 24", "The cards add up to 54, not 52. Check the"),
    ],
)
def test_an_impossible_table_says_what_is_wrong_where_it_is(place, change, title, words):
    rig = with_its_stock()
    point_at(rig, *place)
    pick(rig, change) if change.isdigit() else rig.do(change)
    draft = rig.activity.draft
    rig.do("start-helper")
    assert (said(rig)[0], said(rig)[1][: len(words)], rig.activity.draft) == (title, words, draft)
    assert [spot.place for spot in places_on_show(rig.activity) if spot.is_wrong] == [
        rig.activity.cursor
    ]


def test_a_correction_that_breaks_a_run_keeps_its_cards_and_says_so():
    rig = in_progress(position := midway(1, 1))
    pile, up = next(
        (pile, c.up) for pile, c in zip(COLUMNS, position.columns, strict=True) if c.up[1:]
    )
    point_at(rig, pile)
    pick(rig, next(n for n in rig.activity.offered if not up[1].fits_on(Card.parse(n))))
    assert (rig.activity.cursor, "cannot lie on" in said(rig)[1]) == ((pile, 1), True)
    assert rig.activity.draft.column(pile).up[1:] == up[1:]


def test_it_asks_for_a_card_that_turns_and_undo_corrects_it():
    rig = Rig(UNKNOWN_LINK)
    rig.play("5S>2")
    hidden = {str(card) for column in DEAL.columns for card in column.down}
    assert said(rig)[1].startswith("In your game too: 5♠ onto 6♦.")
    assert (set(rig.activity.offered), rig.state.takes_moves) == (hidden, False)
    for name in sorted(hidden)[:2]:
        pick(rig, name)
        assert rig.game.position.playable("4") == (Card.parse(name),)
        rig.do("helper-undo")
    rig.do("helper-undo")
    assert blind(rig.game.position) == blind(DEAL)


@pytest.mark.parametrize(
    ("draw", "passes", "number", "end"),
    [(1, None, 1, "Won"), (3, None, 2, "This game is lost"), (3, 2, 5, "On the foundations")],
)
def test_its_moves_can_be_made_on_the_real_table_and_it_claims_only_what_is_proved(
    draw, passes, number, end
):
    real = replace(Position.deal(numbered_deck(number), draw), passes=passes)
    rig = new_deal(real)
    rig.do("start-helper")
    while said(rig) and rig.activity.hint:
        assert "can be won" not in said(rig)[0] or solve(real).verdict == "winnable"
        real = play_along(rig, real, rig.activity.hint.move)
    assert (said(rig)[0].partition(":")[0], real.won) == (end, end == "Won")
    assert end != "This game is lost" or solve(real).verdict == "unwinnable"
    rig = rig.reopened()
    assert (rig.game.position.passes, sight(rig).face_up) == (real.passes, on_screen(real).face_up)


@pytest.mark.parametrize("seed", range(4))
def test_it_never_shows_or_acts_on_a_card_that_the_player_did_not_give(seed, monkeypatch):
    """The page is the same, whatever stands in for those cards."""

    def reversed_stand_ins(position):
        cards = iter(unnamed_cards(position)[::-1])

        def named(pile):
            return tuple(next(cards) if card == UNKNOWN else card for card in pile)

        columns = tuple(Column(named(down), up) for down, up in position.columns)
        stock, waste = named(position.stock), named(position.waste)
        return replace(position, columns=columns, stock=stock, waste=waste)

    def pages():
        random, real = Random(seed), midway((1, 3)[seed % 2], seed + 1, 20 * seed)
        rig = in_progress(real := replace(real, passes=(None, 2)[seed // 2]))
        rig.do("start-helper")
        rig.choose("coach", "light")
        for _ in range(40):
            rig.let_solver_finish()
            helper, page = rig.activity, page_of(rig.state)
            spoken = " ".join([announcement(step) for step in rig.steps[-3:]])
            shown = cards_named_in(str(page)) | {
                Card.parse(p.face) for p in page["faces"] if p.face
            }
            assert not shown & set(helper.unknown)
            assert not [
                c for c in helper.unknown if card_name(c) in f"{spoken} {page['attributes']}"
            ]
            yield page, spoken
            if helper.asked:
                answer(rig, real)
            elif real.face_down > 2 and real.legal_moves():
                is_led = helper.hint and random.random() < 0.8
                move = helper.hint.move if is_led else random.choice(real.legal_moves())
                real = real.play(move)
                rig.play([move])

    usual = list(pages())
    monkeypatch.setattr("game.helper.copied.with_stand_ins", reversed_stand_ins)
    assert list(pages()) == usual


def test_a_board_whose_hidden_cards_are_given_is_solved_without_asking():
    unknown = DEAL.columns[6].down[0]
    rig = Rig(board_link(DEAL).replace(quote(f'"{unknown}"'), quote('"??"')))
    assert said(rig)[0] == "Every card is known, and this game can be won."
    rig.play("5S>2")
    assert rig.game.position == DEAL.after([rig.game.entries[0].move])


def test_it_survives_a_reload_at_every_step_and_leaves_the_game_alone():
    rig = Rig("#deal=9")
    rig.play(SLIP[:5])
    before = kept(rig.state)
    rig.do("helper")
    rig.give("set-up-as", 3, True)
    steps = [("pick", str(up[0])) for _, up in DEAL.columns] + [("start-helper",), ("play", DRAW)]
    steps += [("pick", str(card)) for card in DEAL.stock[:3]]
    steps += [("play", DEAL.legal_moves()[0]), ("pick", "KS")]
    for step in [*steps, ("helper-undo",)]:
        rig.give(*step)
        rig.wait(5)
        again = rig.reopened()
        assert (again.activity.copied, again.game.position) == (
            rig.activity.copied,
            rig.game.position,
        )
    rig.do("done")
    again = rig.reopened()
    assert (again.activity, kept(again.state) | {"helper": None}) == (None, before)
    again.do("helper")
    assert again.activity.asked.pile == "4"


def test_edit_corrects_the_table_as_it_stands_and_unchanged_it_keeps_the_moves():
    rig = Rig(UNKNOWN_LINK)
    rig.play("D D")
    rig.do("edit-table", "point-on", "skip-place")
    rig = rig.reopened()
    rig.do("start-helper")
    assert rig.game.cursor == 2
    rig.do("edit-table")
    point_at(rig, STOCK, 5)
    pick(rig, other := rig.activity.offered[0])
    rig.do("start-helper")
    assert str(rig.game.position.waste[-1]) == other


def test_a_table_that_is_cleared_or_replaced_can_be_brought_back():
    rig = new_deal()
    draft = rig.activity.draft
    rig.open_link(UNKNOWN_LINK)
    rig.do("helper-undo")
    assert rig.activity.draft == draft
    rig.do("clear-table", "clear-table")
    rig = rig.reopened()
    rig.do("helper-undo")
    assert rig.activity.draft == draft


def test_an_older_tab_takes_over_what_another_has_entered():
    older = Rig()
    older.do("helper")
    newer = new_deal(rig=Rig(storage=older.storage, seed=1))
    older.session.set_visible(True)
    assert older.activity.draft == older.reopened().activity.draft == newer.activity.draft


def test_a_correction_skips_no_question_of_a_game_in_progress():
    rig = Rig()
    rig.do("helper")
    rig.give("set-up-as", 1, False)
    point_at(rig, "1")
    pick(rig, "8S")
    point_at(rig, "1")
    pick(rig, "9S")
    assert rig.activity.cursor == ("1", 1)


def test_columns_alone_or_a_link_in_a_sentence_are_enough():
    columns = [
        f"Column {n}: {'?? ' * len(down)}{up[0]}" for n, (down, up) in enumerate(DEAL.columns, 1)
    ]
    for text in ("\n".join(columns), f"Help: http://a.test/{UNSEEN_LINK}."):
        rig = Rig()
        rig.give("open-entered", read_entry(text, Rules(3)))
        assert (sight(rig), said(rig)[1]) == (on_screen(DEAL), "5♠ onto 6♦, to turn a card.")


def test_enter_a_deal_opens_it_and_uses_the_stock_as_far_as_it_is_known():
    rig = Rig()
    rig.give("open-dialog", Dialog.ENTER)
    rig.give("open-entered", read_entry(with_unknowns(DEAL)[:-4] + "????", Rules(3)))
    assert (rig.state.activity_name, sight(rig)) == ("helper", Sight.of(DEAL, {*DEAL.stock[-2:]}))
    rig.do("done")
    assert (rig.state.dialogs, rig.rows) == ((), [])


def test_a_link_under_vegas_rules_brings_its_limit_on_passes():
    rig = Rig(f"{UNSEEN_LINK}&rules=vegas")
    assert rig.game.position.passes == 3
    assert said(rig)[0].startswith("Cards home on tables like this: about")


@pytest.mark.parametrize(
    "change",
    [
        {"foundations": [0, 0, 0, 14]},
        {"stock": "JC"},
        {"columns": ["/"]},
        {"told": "X"},
        {"draw": 2},
    ],
)
def test_a_damaged_save_of_it_is_set_aside(change):
    storage = Rig(UNKNOWN_LINK).storage
    storage["helper"] = json.dumps(json.loads(storage["helper"]) | change)
    rig = Rig(storage=storage)
    assert (rig.activity, "unreadable:helper:1" in storage) == (None, True)


def test_random_picks_never_break_the_setup():
    rig, random = Rig(), Random(0)
    rig.do("helper")
    slugs = ["skip-place", "erase-place", "insert-place", "helper-undo", "point-on", "start-helper"]
    for _ in range(1500):
        if (roll := random.random()) < 0.7 and rig.activity.offered:
            pick(rig, random.choice(rig.activity.offered))
        elif roll < 0.8:
            rig.give("point-at", random.randrange(60))
        elif roll < 0.82:
            rig.give("set-up-as", random.choice((1, 3)), random.random() < 0.5)
        else:
            rig.do(random.choice(slugs), "edit-table")
        page_of(rig.state), places_on_show(rig.activity)
        assert rig.activity.cursor in (None, *rig.activity.draft.places())
    assert rig.reopened().activity.draft == rig.activity.draft


def test_a_plan_is_kept_to_through_its_taps():
    runs = 0
    for number in (2003144, 5, 6, 7):
        deal, rig = Position.deal(numbered_deck(number), 3), Rig()
        rig.session.do(
            Command.OPEN_ENTERED,
            Entered(Game.of(Deal.of_position(deal, Rules(3), Kind.SHARED)), unknown=deal.hidden),
        )
        rig.let_solver_finish()
        while hint := rig.activity.hint:
            rig.do("helper-next")
            while rig.activity.asked:
                rig.give("pick", rig.activity.offered[0])
            rig.let_solver_finish()
            if hint.taps:
                runs += hint.taps > 1
                assert rig.activity.hint.line == hint.line[hint.taps :]
    assert runs > 10
