import json
import lzma

from playwright.sync_api import expect

from engine.moves import DRAW, Move
from klondike.site.builder import site_files
from klondike.site.xz import pack
from tests.browser.table import WITHOUT_A_WORKER, Table
from tests.tables import CHOICE_DECK, link
from tools.bench.startup import first_visit_bytes
from tools.chromium import find_chromium

_KEPT_OFFLINE = "navigator.serviceWorker.controller !== null"
_BEGAN_FROM_SNAPSHOT = """async () => {
  const python = await (await import(klondike.addresses["python.js"])).loadPyodide();
  return "_loadSnapshot" in python._api.config;
}"""
_TRAMPOLINE = """async () => {
  const { _module: wasm } = await (await import(klondike.addresses["python.js"])).loadPyodide();
  const offset = wasm.HEAP32[wasm.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return wasm.HEAP32[(wasm.__PyRuntime + offset) / 4];
}"""
_IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.2 Safari/605.1.15"
)


def snapshots(urls):
    return [url for url in urls if "snapshot" in url]


def proved_hint(table):
    table.open("#draw=3&deal=5")
    table.hint()
    expect(table.field("notice")).to_be_hidden()


def test_a_first_visit_shows_progress_fetches_each_file_once_and_is_installable(
    playwright, host, tmp_path
):
    profile = playwright.chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=find_chromium()
    )
    table = Table(profile.pages[0], host.address)
    host.runtime_may_load.clear()
    table.page.goto(f"{host.address}#draw=3&deal=5", wait_until="commit")
    expect(table.slot("stock")).to_be_visible()
    expect(table.page.get_by_role("progressbar")).to_have_js_property("value", 0)
    expect(table.page.locator("#welcome .picture:visible")).to_have_count(3)
    for name in ("New game", "Menu"):
        expect(table.button(name)).to_be_disabled()
        table.button(name).click(force=True)
    host.runtime_may_load.set()
    table.ready().until(_KEPT_OFFLINE)
    expect(table.page.locator("#menu:visible, #welcome:visible")).to_have_count(0)
    expect(table.field("deal")).to_have_text("5")
    assert table.page.evaluate("document.querySelector('progress').value") == 1
    proved_hint(table)
    assert set(host.requests.values()) == {1}, host.requests
    assert first_visit_bytes(host.folder).compressed <= 3_880_000
    errors = profile.new_cdp_session(table.page).send("Page.getInstallabilityErrors")
    assert errors == {"installabilityErrors": []}
    assert f"{host.address}NOTICES.txt" in table.cached()
    assert table.problems == []
    profile.close()


def test_plain_http_with_wrong_types_paints_first_and_keeps_early_input(new_table, host):
    host.content_type = "application/octet-stream"
    table = new_table(host.address.replace("127.0.0.1", "home-server.test"), worker=True)
    table.visit(link(CHOICE_DECK))
    assert not table.page.evaluate("isSecureContext")
    table.by_mouse(DRAW)
    table.by_mouse(DRAW)
    table.page.goto("about:blank")

    host.runtime_may_load.clear()
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.goto(table.address, wait_until="commit")
    table.expect_in("AD", "waste")
    expect(table.field("moves")).to_have_text("2")
    painted = [card for card in table.cards() if card["pile"] in "4567"]
    expect(table.button("Redo")).to_be_disabled()
    table.page.mouse.click(*table.grip("AD"))
    assert table.marked("data-queued") == ["AD"]
    table.by_mouse(Move.parse("AH>3"))
    table.page.mouse.click(*table.grip("AD"))  # Again: the ace beneath must stay.
    table.page.keyboard.press("d")
    table.expect_state("loading")
    assert table.page.workers == []
    host.runtime_may_load.set()
    table.ready()
    assert [str(entry.move) for entry in table.game().entries] == ["D", "D", "AD>F", "AH>3", "D"]
    assert table.marked("data-queued") == table.marked("data-selected") == []
    assert [card for card in table.cards() if card["pile"] in "4567"] == painted
    proved_hint(table)
    table.go_offline_without_a_service_worker()
    table.open("#lang=it")
    expect(table.page.locator("html")).to_have_attribute("lang", "it")


def test_the_single_file_plays_hints_and_saves_with_no_server(new_table, host):
    alone = host.folder.parent / "solitaire.html"
    (host.folder / "solitaire.html").rename(alone)
    table = new_table(alone.as_uri(), offline=True, worker=True).visit()
    proved_hint(table)
    table.by_mouse(DRAW)
    expect(table.reload().field("moves")).to_have_text("1")
    table.open_dialog("Share")
    expect(table.page.get_by_label("Link", exact=True)).to_have_value("#draw=3&deal=5")
    table.open("#puzzle=90")
    expect(table.field("deal-label")).to_have_text("Puzzle 90")
    table.open("#lang=fr")
    expect(table.page.locator("html")).to_have_attribute("lang", "fr")


def publish_new_release(host):
    """The same game, with one runtime file changed. Gives that file."""
    packed = host.runtime_files()
    packed["worker.js"] = pack(lzma.decompress(packed["worker.js"]) + b"// new")
    host.runtime_file("worker.js").unlink()
    host.publish(site_files(packed), age=10)
    return host.runtime_file("worker.js")


def test_a_new_release_is_offered_only_when_whole(new_table, host):
    table = new_table(host.address).visit(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.until(_KEPT_OFFLINE)
    release = table.page.evaluate("klondike.cacheName")
    # The browser also looks by itself, a moment after each load.
    look_for_update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      const outcome = (worker) => worker && new Promise((done) => {
        worker.addEventListener("statechange", () => done(worker.state));
      });
      await outcome(registration.installing);
      await registration.update();
      return outcome(registration.installing) ?? registration.waiting.state;
    }"""

    changed = publish_new_release(host)
    whole = changed.read_bytes()
    changed.write_bytes(whole[:-9])
    assert table.page.evaluate(look_for_update) == "redundant"
    assert table.page.evaluate("caches.keys()") == [release]
    table.page.context.set_offline(True)
    assert table.reload().page.evaluate("klondike.cacheName") == release
    table.page.context.set_offline(False)

    changed.write_bytes(whole)
    host.requests.clear()
    assert table.page.evaluate(look_for_update) == "installed"
    assert not [path for path in host.requests if "wasm" in path]
    expect(table.field("notice")).to_contain_text("new version")
    table.by_mouse(DRAW)
    assert table.page.evaluate("klondike.cacheName") == release
    table.button("Menu").click()
    with table.page.expect_event("load"):
        table.button("Update to the new version").click()
    assert table.ready().page.evaluate("klondike.cacheName") != release
    expect(table.field("moves")).to_have_text("2")
    table.problems = [problem for problem in table.problems if "fetching the script" not in problem]


def test_safari_starts_from_the_snapshot_without_the_trampoline_and_drops_a_damaged_one(new_table):
    table = new_table(worker=True, user_agent=_IPAD)
    with table.page.expect_worker():
        table.visit()
    table.choose_game("Any shuffle")
    table.until(_KEPT_OFFLINE)
    table.wait_for_cache(snapshots)
    proved_hint(table)
    assert [each.evaluate(_TRAMPOLINE) for each in (table.page, *table.page.workers)] == [0, 0]
    table.page.add_init_script(WITHOUT_A_WORKER)
    deals = set()
    for _ in range(2):
        table.reload().button("New game").click()
        deals.add(table.field("deal").text_content())
        assert table.page.evaluate(_BEGAN_FROM_SNAPSHOT)
    assert len(deals) == 2
    table.page.evaluate("""async () => {
      const cache = await caches.open(klondike.cacheName);
      const key = (await cache.keys()).find((request) => request.url.includes("snapshot"));
      await cache.put(key, new Response("damaged"));
    }""")
    table.reload().expect_state("playing")
    assert not table.page.evaluate(_BEGAN_FROM_SNAPSHOT)

    # A new version of the browser replaces it.
    table.wait_for_cache(snapshots)
    table.page.add_init_script("Object.defineProperty(navigator, 'userAgent', { value: 'Newer' })")
    table.reload()
    table.wait_for_cache(lambda urls: any("Newer" in url for url in urls))
    assert len(snapshots(table.cached())) == 1


def test_a_wiped_cache_is_filled_again_even_from_a_host_that_changes_icons_and_has_no_index(
    new_table, host
):
    host.has_directory_index = False
    with (host.folder / "icon-192.png").open("ab") as icon:
        icon.write(b"recompressed")
    start_url = json.loads((host.folder / "manifest.json").read_bytes())["start_url"]
    table = new_table(host.address + start_url, worker=True).visit()
    table.until(_KEPT_OFFLINE)
    whole = set(table.cached())
    assert table.page.evaluate("caches.delete(klondike.cacheName)")
    table.reload().expect_state("playing")
    # The page had begun to load from the cache before it found it empty.
    table.problems = [problem for problem in table.problems if "404" not in problem]
    table.wait_for_cache(lambda paths: whole <= set(paths))
    table.page.context.set_offline(True)
    proved_hint(table.reload())


def test_python_never_runs_on_a_switched_stack(table):
    proved_hint(table)
    assert table.page.evaluate("stackSwitches") == 0


def test_only_safari_is_spared_the_trampoline(table):
    assert table.page.evaluate(_TRAMPOLINE) > 0


def test_install_is_offered_where_the_browser_offers_it(table):
    table.page.evaluate("""() => dispatchEvent(Object.assign(
      new Event("beforeinstallprompt"), { prompt: () => { window.prompted = true } }))""")
    table.open_dialog("Install")
    assert table.page.evaluate("prompted")
