import pytest
from playwright.sync_api import expect

from solver import solve
from tests.browser.table import PHONE


def win(table, make_move, next_move=None):
    """Play until the game finishes by itself, and check that it then counts."""
    points, game = table.saved().state.log.points, table.game()
    moves = iter(solve(game.position, 60).moves)
    made = 0
    while table.playing():
        make_move(next_move() if next_move else next(moves))
        made += 1
        assert made < 400
        assert int(table.field("moves").text_content()) >= made
    table.expect_state("won")
    table.check_screen_equals_model()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(table.field("won-score")).to_have_text(str(table.game().score))
    expect(table.field("points")).to_have_text(str(points + (1 if game.deal.draw == 1 else 2)))


def test_by_mouse(table):
    table.open("#draw=1&deal=5")
    win(table, table.by_mouse)


def test_by_touch_on_a_phone(new_table):
    table = new_table(viewport=PHONE, is_mobile=True).visit("#draw=3&deal=5")
    win(table, table.by_touch)


def test_by_keyboard_alone(table):
    table.open("#draw=3&deal=5")
    win(table, table.by_keys)


@pytest.mark.parametrize("deal", ["a new one", "one from a link"])
def test_by_hints_alone(table, deal):
    if deal == "a new one":
        table.choose("Draw 3")
        table.button("New game").click()
    else:
        table.open("#draw=1&deal=123456")
    win(table, table.by_mouse, table.hint)
