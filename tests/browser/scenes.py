"""A tour of all that the page can show, in any language."""

from playwright.sync_api import expect

from engine.moves import DRAW
from game.state.dialogs import Dialog
from tests.tables import DEAD_END, EASY_DECK, EASY_OPENING, SLIPPED, UNKNOWN_LINK, link

_PRESS = (
    """([attribute, name]) => document.querySelector(`[data-${attribute}="${name}"]`).click()"""
)
_FILL_DIALOGS = """() => {
  document.querySelectorAll("details").forEach((each) => { each.open = true });
  document.querySelector("#enter textarea").value = "kpat:617";
}"""
# By its button where it has one, so that Python fills it.
_TOGGLE = """(id) => {
  const element = document.getElementById(id);
  const opener = document.querySelector(`[data-open="${id}"]`);
  if (element.matches(".failure")) element.hidden = !element.hidden;
  else if (element.open) element.querySelector("[data-close]").click(), element.close();
  else opener ? opener.click() : element.showModal();
}"""


def games(table):
    """Yields each scene's name while it is on show."""
    page = table.page

    def press(name, attribute="do"):
        page.evaluate(_PRESS, [attribute, name])

    def shown(name):
        return expect(page.locator(f'[data-when="{name}"]').first).to_be_visible()

    page.emulate_media(reduced_motion="reduce")
    press("settings", "open")
    page.locator('[name="coach"][value="light"]').check()
    page.locator('[name="stock_strip"]').check()
    page.keyboard.press("Escape")
    press("play-today")
    table.by_mouse(DRAW)
    press("hint")
    shown("coach")
    yield "hint"
    press("pause")
    yield "paused"
    table.open("#draw=3&rules=vegas&deal=5&beat=120.205.u")
    yield "vegas"
    table.open(f"#draw=3&rules=vegas&deal=2904744840&moves=D{',D' * 25}")
    shown("spent")
    yield "spent"
    table.open("#draw=3&passes=2&scoring=untimed&open=1&deal=5")
    yield "open table"
    table.open(DEAD_END)
    expect(page.locator('#coach [data-do="rewind"]')).to_be_visible()
    yield "dead end"
    press("rewind")
    expect(page.locator("[data-hint]").first).to_be_attached()
    yield "gone back"
    press("review")
    shown("loss")
    yield "review"
    press("done")
    press("show-me")
    shown("show-me")
    press("show-pause")
    yield "show me"
    press("done")
    table.open(SLIPPED)
    press("review")
    shown("lesson")
    yield "lesson"
    press("why")
    expect(page.locator("#arrows .blocked")).to_be_attached()
    yield "why"
    press("try-again")
    table.card("7H").dispatch_event("click")
    expect(page.locator("[data-outcome]")).to_be_visible()
    yield "try again"
    table.open("#puzzle=47")
    shown("choosing")
    yield "choice"
    press("choose-move")
    yield "solved"
    table.open(UNKNOWN_LINK)
    expect(page.locator("[data-hint]").first).to_be_attached()
    yield "helper"
    press("edit-table")
    press("clear-table")
    yield "setting up"
    press("done")
    table.open("#deal=1&moves=KS>F")
    yield "bad link"
    table.open(link(EASY_DECK))
    for move in EASY_OPENING:
        table.card(move.card).dispatch_event("click")
    press("finish")
    table.expect_state("won")
    yield "won"


def dialogs_and_failures(table):
    page = table.page
    page.evaluate(_FILL_DIALOGS)
    for name in ("failed-download", "failed-browser", "failed-crash", *Dialog):
        page.evaluate(_TOGGLE, name)
        yield str(name)
        page.evaluate(_TOGGLE, name)
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = false })")
