import shutil
from dataclasses import asdict

import pytest
from playwright.sync_api import expect, sync_playwright

from game.state.settings import Settings
from game.storage.forms import encode
from klondike.server import serving
from klondike.site.builder import current_site
from tests.browser.host import Host
from tests.browser.table import DESKTOP, WITHOUT_A_WORKER, Table
from tools.chromium import launch

expect.set_options(timeout=20_000)
DEFAULT_SETTINGS = encode(asdict(Settings()))
_COUNT_STACK_SWITCHES = """window.stackSwitches = 0;
  const { promising } = WebAssembly;
  WebAssembly.promising = (run) => (...given) => (stackSwitches++, promising(run)(...given))"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(
        playwright,
        # The name leads to this machine, but is not trusted as localhost is.
        "--host-resolver-rules=MAP home-server.test 127.0.0.1",
        "--no-proxy-server",
        # Most tests end before optimising Python's WebAssembly would pay.
        "--js-flags=--wasm-tiering-budget=2000000000",
    )


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    yield host
    host.close()


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    """The site is served under a sub-path, as many hosts would."""
    root = tmp_path_factory.mktemp("host")
    shutil.copytree(current_site(), root / "games" / "klondike")
    with serving(root) as host:
        yield f"{host}games/klondike/"


def tables(browser, address):
    """Makes tables, each in a new browser profile, and checks afterwards that none complained."""
    made = []

    def new_table(address=address, worker=False, **options):
        options = {"viewport": DESKTOP, "has_touch": True, **options}
        made.append(Table(browser.new_context(**options).new_page(), address))
        if not worker:
            made[-1].page.add_init_script(WITHOUT_A_WORKER)
        return made[-1]

    yield new_table
    for table in made:
        table.page.context.close()
    problems = [problem for table in made for problem in table.problems]
    assert not problems, "\n".join(problems)


@pytest.fixture
def new_table(browser, address):
    yield from tables(browser, address)


@pytest.fixture(scope="session")
def running_table(browser, address):
    for new_table in tables(browser, address):
        table = new_table(worker=True)
        table.page.add_init_script(_COUNT_STACK_SWITCHES)
        yield table.visit()


@pytest.fixture
def table(running_table):
    """A page that is already running, since starting Python takes longer than most tests."""
    table, page = running_table, running_table.page
    yield table
    if page.get_attribute("html", "data-state") == "failed":
        table.reload()  # Or every later test would wait on a dead page.
    if page.get_attribute("html", "lang") != "en":
        table.open("#lang=")
    page.mouse.up()
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    page.set_viewport_size(DESKTOP)
    page.emulate_media(reduced_motion="no-preference")
    if table.stored("settings") != DEFAULT_SETTINGS:
        # As if from another tab.
        page.evaluate("(value) => { localStorage['klondike:settings'] = value }", DEFAULT_SETTINGS)
    page.keyboard.press("Escape")
    problems, table.problems = table.problems, []
    assert not problems, "\n".join(problems)
