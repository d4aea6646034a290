import json

import pytest
from playwright.sync_api import expect

from engine.moves import DRAW
from tests.app.rig import Rig, sample_save
from tests.browser.table import Table
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, link


def with_storage(table, **stored):
    """Only before the first load."""
    table.page.add_init_script(f"""if (!localStorage.length)
      for (const [key, value] of Object.entries({json.dumps(stored)}))
        localStorage[`klondike:${{key}}`] = value""")
    return table


def test_an_old_save_opens_whole_while_a_damaged_and_a_newer_one_are_kept_aside(new_table):
    table = with_storage(new_table(), **sample_save(), picture="[{").visit()
    table.expect_state("paused")
    expect(table.field("moves")).to_have_text("30")
    table.page.goto(f"{table.address}NOTICES.txt")
    table.page.evaluate("""() => {
      localStorage["klondike:game"] = '{"version":1,"dra';
      localStorage["klondike:previous"] = '{"version":99}';
    }""")
    table.visit().expect_state("playing")
    expect(table.field("notice")).to_contain_text("cut short")
    expect(table.field("notice")).to_contain_text("newer version")
    assert table.stored("unreadable:game:1") == '{"version":1,"dra'
    assert table.stored("unreadable:previous:1") == '{"version":99}'
    expect(table.field("points")).to_have_text("1")
    expect(table.field("deal-label")).to_contain_text("Draw 3")
    table.problems = [problem for problem in table.problems if "404" not in problem]  # A favicon.


def test_a_full_storage_plays_on_and_says_so(table):
    table.open(link(CHOICE_DECK))
    table.page.evaluate("""() => {
      for (const cache of ["picture", "line", "deals"])
        localStorage.removeItem(`klondike:${cache}`);
      localStorage.filler = "";
      for (let size = 2 ** 22; size >= 1; size /= 2)
        try { localStorage.filler += "x".repeat(size) } catch {}
    }""")
    table.by_mouse(DRAW)
    table.expect_in("AC", "waste")
    expect(table.page.get_by_text("Not saving", exact=True)).to_be_visible()
    table.page.evaluate("localStorage.removeItem('filler')")
    table.by_mouse(DRAW)
    expect(table.page.get_by_text("Not saving", exact=True)).to_be_hidden()
    assert table.game().cursor == 2


def test_a_blocked_storage_plays_on_and_a_killed_worker_is_restarted(new_table):
    table = new_table()
    table.page.add_init_script("""
      for (const name of ["localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {
          get() { throw new DOMException(name, "SecurityError") },
        });""")
    table.visit("#draw=3&deal=5")
    expect(table.field("notice")).to_contain_text("not being saved")
    table.hint()
    (worker,) = table.page.workers
    table.page.context.set_offline(True)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    table.open("#draw=1&deal=6")
    table.hint()
    expect(table.field("notice")).to_be_hidden()


def test_two_tabs_share_one_game_and_one_win_which_asks_for_lasting_storage(new_table):
    first = new_table()
    first.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    rig = Rig(link(EASY_DECK))
    rig.play(EASY_OPENING[:-6])
    with_storage(first, **rig.storage).visit()
    second = Table(first.page.context.new_page(), first.address).visit()
    for index, move in enumerate(EASY_OPENING[-6:], 21):
        tab = (first, second)[index // 2 % 2]
        expect(tab.field("moves")).to_have_text(str(index))
        tab.by_mouse(move)
    assert not first.page.evaluate("window.asked")
    first.button("Auto-complete").click()
    second.expect_state("won")
    second.button("Undo").click()
    second.button("Auto-complete").click()
    second.page.close()
    first.expect_state("won")
    record = first.records().modes[1]
    assert (first.records().points, record.played, record.wins) == (1, 1, 1)
    assert first.page.evaluate("window.asked")
    assert second.problems == []


def test_export_and_import(table):
    def offer(content):
        table.open_dialog("Export or import")
        with table.page.expect_file_chooser() as chooser:
            table.button("Import…").click()
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})

    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.open_dialog("Export or import")
    with table.page.expect_download() as download:
        table.button("Export").click()
    exported, records = download.value.path().read_bytes(), table.records()
    table.button("New game").click()
    table.by_mouse(DRAW)
    deal = table.game().deal
    for content, cause in [
        (b"hello", "not a file exported"),
        (exported[:200], "cut short"),
        (exported * 20_000, "too large"),
        (exported.replace(b'"shared"', b'"<b>x</b>"'), '"<b>x</b>" is not a kind'),
    ]:
        offer(content[:3_000_000])
        expect(table.field("notice")).to_contain_text(cause)
    offer(exported)
    table.button("Cancel").click()
    assert table.game().deal == deal
    offer(exported)
    table.button("Replace").click()
    table.expect_in("AC", "waste")
    assert table.records() == records


@pytest.mark.parametrize("damage", ["missing", "cut"])
def test_a_failed_download_says_so_and_can_be_tried_again(new_table, host, damage):
    file = host.runtime_file("stdlib.zip")
    whole = file.read_bytes()
    file.unlink() if damage == "missing" else file.write_bytes(whole[:-99])
    table = new_table(host.address).visit()
    table.expect_state("failed")
    expect(table.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    file.write_bytes(whole)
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
    in_this_game = """localStorage["klondike:game"]?.includes('"shared"')"""
    table.page.add_init_script(f"if ({in_this_game}) {sabotage}")
    with table.page.expect_navigation():
        table.button("Reload").click()
    table.expect_state("failed")
    assert table.game().cursor == 2
    table.button("Set this game aside and deal another").click()
    table.expect_state("playing")
    assert table.records().modes[1].played == 1
    assert all("sabotage" in problem for problem in table.problems)
    table.problems.clear()
