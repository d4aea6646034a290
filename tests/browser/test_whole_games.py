import pytest
from playwright.sync_api import expect

from solver import solve
from tests.browser.table import PHONE
from tests.tables import EASY_DECK, link


def win(table, make_move, next_move=None):
    """Play until the game finishes by itself, and check that it then counts."""
    points, game = table.saved().state.log.points, table.game()
    moves, made = iter(solve(game.position, 60).moves), 0
    while table.playing():
        make_move(next_move() if next_move else next(moves))
        made += 1
        assert made < 400
        assert int(table.field("moves").text_content()) >= made
    assert made > 60 or not next_move
    table.expect_state("won")
    table.check_screen_equals_model()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(table.field("won-score")).to_have_text(str(table.game().score))
    expect(table.field("points")).to_have_text(
        str(points + (1 if game.deal.rules.draw == 1 else 2))
    )


def test_by_hints_alone_with_a_finger_and_then_shared(new_table):
    table = new_table(viewport=PHONE, is_mobile=True, worker=True).visit("#draw=3&deal=5")
    win(table, table.by_touch, table.hint)
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#won").get_by_role("listitem").first).to_have_text("First win")
    table.button("Share").tap()
    table.open("#" + table.page.get_by_role("textbox").input_value().partition("#")[2])
    expect(table.field("to-beat")).to_contain_text("moves")


@pytest.mark.parametrize("way", ["by_keys", "by_mouse"])
def test_by_keyboard_or_mouse_alone(table, way):
    table.page.set_viewport_size(PHONE)  # There is less to paint.
    table.open(link(EASY_DECK))
    win(table, getattr(table, way))
