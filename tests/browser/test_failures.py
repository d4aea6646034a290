import pytest
from playwright.sync_api import expect

from engine.moves import DRAW
from tests.browser.test_nothing_lost import FILL_STORAGE
from tests.tables import CHOICE_DECK, link


def test_a_failed_download_says_so_and_can_be_tried_again(new_table, host):
    file = host.runtime_file("stdlib.zip")
    whole, another = file.read_bytes(), host.runtime_file("game.zip").read_bytes()
    file.unlink()
    table = new_table(host.address).visit()
    for content in (whole[:-99], another, whole):
        table.expect_state("failed")
        expect(table.page.get_by_role("alert")).to_contain_text("could not be downloaded")
        file.write_bytes(content)
        with table.page.expect_navigation(wait_until="commit"):
            table.button("Try again").click()
    table.expect_state("playing")
    table.page.close()
    table.problems.clear()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError())",
        "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError())",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(new_table, lack):
    table = new_table()
    table.page.add_init_script(lack)
    table.visit().expect_state("failed")
    expect(table.page.get_by_role("alert")).to_contain_text("cannot run the game")
    table.page.close()
    table.problems.clear()


def test_a_python_exception_in_play_or_at_start_up_offers_a_way_forward(new_table):
    table = new_table().visit(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    sabotage = "Element.prototype.removeAttribute = () => { throw new Error('sabotage') }"
    table.page.evaluate(f"() => {{ {sabotage} }}")
    table.page.keyboard.press("d")
    table.expect_state("failed")
    expect(table.page.get_by_role("alert")).to_contain_text("Something went wrong")
    in_this_game = """localStorage["klondike:game"]?.includes(',ke,')"""
    table.page.add_init_script(f"if ({in_this_game}) {sabotage}")
    with table.page.expect_navigation():
        table.button("Reload").click()
    table.expect_state("failed")
    assert table.game().cursor == 2
    table.button("Set this game aside and deal another").click()
    table.expect_state("playing")
    assert table.saved().record().played == 1

    # With no room to set it aside, the game is handed over as a file.
    table.by_mouse(DRAW)
    table.page.evaluate(f"() => {{ {sabotage} }}")
    table.page.keyboard.press("d")
    table.expect_state("failed")
    table.page.evaluate("localStorage.removeItem('klondike:reserve')")
    table.page.evaluate(FILL_STORAGE)
    game = table.stored("game")
    with table.page.expect_download() as download:
        table.button("Set this game aside and deal another").click()
    assert download.value.path().read_text() == game
    table.expect_state("playing")
    assert all("sabotage" in problem for problem in table.problems)
    table.problems.clear()


def test_a_page_that_breaks_off_says_so_and_can_be_tried_again(new_table, host):
    table = new_table(host.address)
    table.page.clock.install()
    for place in (b"function paintTable", b'end-of-page"></template>'):
        host.page_breaks_off_at = (host.folder / "index.html").read_bytes().index(place) - 1000
        host.connection_may_drop.clear()
        table.page.goto(host.address, wait_until="commit")
        table.until("window.klondikeSupported")
        host.connection_may_drop.set()
        table.page.clock.run_for(15_000)
        expect(table.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.page_breaks_off_at = None
    table.button("Try again").click()
    table.expect_state("playing")
    table.page.close()
    table.problems.clear()


@pytest.mark.parametrize(
    "worker",
    [
        "class { constructor() { throw new DOMException('', 'SecurityError') } }",
        "class { postMessage() {} terminate() {} }",
    ],
    ids=["it cannot be made", "it never answers"],
)
def test_without_a_worker_the_page_proves_its_own_hints(new_table, worker):
    table = new_table(worker=True)
    table.page.add_init_script(f"window.Worker = {worker}")
    table.visit("#draw=3&deal=5").hint()
    expect(table.field("coach-words")).to_be_visible()
    expect(table.field("deal-note")).to_contain_text("Winnable deal")


def test_play_goes_on_without_the_coachs_weights_and_hints_begin_once_they_come(new_table, host):
    file = host.runtime_file("weights")
    whole = file.read_bytes()
    file.unlink()
    table = new_table(host.address).visit(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.button("Hint").click()
    expect(table.field("notice")).to_contain_text("coach")
    file.write_bytes(whole)
    table.button("Hint").click()
    expect(table.page.locator("[data-hint=from]")).to_be_attached()
    table.problems.clear()
