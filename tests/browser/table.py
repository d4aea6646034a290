"""Drives the page as a player would, through the attributes that outside scripts may rely on."""

import json
import time

from playwright.sync_api import expect

from engine.moves import COLUMNS, DRAW, HOME, PILES, STOCK, Move
from game.history.rows import checked_row
from game.storage.forms import decode
from klondike.site.language import LOCALES
from tests.rig import MemoryStorage, Rig

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1000, "height": 640}
# The page then does the player's jobs itself. A second Python is half the cost of a start.
WITHOUT_A_WORKER = "window.Worker = class { constructor() { throw new DOMException() } }"

_BY_WAY_OF = {
    "Calendar": ["Choose a game"],
    "Enter a deal": ["Choose a game"],
    "Export or import": ["Settings"],
    "Continue on another device": ["Share"],
    "Help with another game": ["Learn"],
    "Show me a win": ["Learn"],
}
_READ_CARDS = """() => [...document.querySelectorAll("[data-pile]")].map((card) => ({
  ...card.dataset, z: +getComputedStyle(card).zIndex, box: card.getBoundingClientRect().toJSON(),
  drawn: card.firstChild.getBoundingClientRect().width ? card.firstChild.classList[1] : null,
}))"""
_READ_SLOTS = """() => Object.fromEntries([...document.querySelectorAll("[data-slot]")].map(
  (slot) => [slot.dataset.slot, slot.getBoundingClientRect().toJSON()]))"""
AT_REST = """() => document.getAnimations().every(
  ({ effect }) => effect.pseudoElement || !effect.target.closest(".card, dialog, .panel"))"""
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# For motion that only leads up to what a test is about, since painting it takes long.
_HURRY = """() => document.getAnimations()
  .filter(({ effect }) => !effect.pseudoElement && effect.target.closest(".card, dialog"))
  .forEach((motion) => motion.finish())"""
_CACHED = """async () => (await (await caches.open(klondike.cacheName)).keys())
  .map((request) => request.url)"""
_LANDED = "(card) => Promise.allSettled(card.getAnimations().map((flight) => flight.finished))"
_READ_HINT = """() => {
  const [from, to] = ["from", "to"].map((end) => document.querySelector(`[data-hint=${end}]`));
  return from && [from.dataset.card, to?.dataset.slot];
}"""


class Table:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.problems = []
        self._touches = None
        page.on("pageerror", lambda error: self.problems.append(f"{error} {error.stack}"))
        page.on("console", self._logged)
        page.context.on("request", self._requested)

    def _logged(self, message):
        if message.type in ("error", "warning"):
            self.problems.append(message.text)

    def _requested(self, request):
        origin = "/".join(self.address.split("/")[:3])
        if not request.url.removeprefix("blob:").startswith((origin, "data:", "null/", "file:")):
            self.problems.append(f"a request left for {request.url}")

    # Getting there

    def with_storage(self, stored):
        """Only before the first load."""
        self.page.add_init_script(f"""if (!localStorage["klondike:settings"])
          for (const [key, value] of Object.entries({json.dumps(stored)}))
            localStorage[`klondike:${{key}}`] = value""")
        return self

    def visit(self, fragment=""):
        self.page.goto(self.address + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.until("document.documentElement.dataset.state !== 'loading'")
        return self

    def open(self, fragment):
        """Follow a link in the running page."""
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        self.until("location.hash === ''")
        self.page.evaluate(_HURRY)

    def until(self, condition):
        return self.page.wait_for_function(condition, timeout=40_000).json_value()

    def go_offline_without_a_service_worker(self):
        """Once the page holds every language."""
        fetched = "performance.getEntries().filter(({ name }) => name.includes('.mo.')).length"
        self.until(f"{fetched} === {len(list(LOCALES.glob('*.po')))}")
        self.page.context.set_offline(True)

    def cached(self):
        return self.page.evaluate(_CACHED)

    def wait_for_cache(self, holds):
        deadline = time.monotonic() + 60
        while not holds(cached := self.cached()):
            assert time.monotonic() < deadline, cached

    def settle(self):
        self.page.evaluate(_NEXT_FRAME)  # A message that has come or gone moves cards only then.
        self.until(AT_REST)

    def expect_state(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-state", state)

    # Reading

    def field(self, name):
        return self.page.locator(f'[data-field="{name}"]')

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def slot(self, name):
        return self.page.locator(f'[data-slot="{name}"]')

    def button(self, name):
        """The toolbar's, where a notice offers the same."""
        return self.page.get_by_role("button", name=name, exact=True).last

    def expect_in(self, card, pile):
        expect(self.card(card)).to_have_attribute("data-pile", pile)

    def marked(self, attribute):
        script = "(all) => all.map((each) => each.dataset.slot ?? each.dataset.card)"
        return sorted(self.page.locator(f"[{attribute}]").evaluate_all(script))

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(`klondike:${key}`)", key)

    def game(self):
        return checked_row(decode(self.stored("game"))["row"]).game()

    def saved(self):
        """A session on a copy of the page's storage."""
        stored = self.page.evaluate("({ ...localStorage })").items()
        return Rig(storage=MemoryStorage({k.removeprefix("klondike:"): v for k, v in stored}))

    def cards(self):
        return sorted(self.page.evaluate(_READ_CARDS), key=lambda card: card["z"])

    def check_screen_equals_model(self):
        self.until("document.documentElement.dataset.state !== 'finishing'")
        self.settle()
        game, shown, slots = self.game(), self.cards(), self.page.evaluate(_READ_SLOTS)
        assert len(shown) == 52
        for name in PILES:
            pile = [card for card in shown if card["pile"] == name]
            cards = game.position.pile(name)
            up = game.position.playable(name) if name in (STOCK, *COLUMNS) else cards
            faces = [str(card) if card in up else None for card in cards]
            assert [card.get("card") for card in pile] == faces, (faces, pile)
            assert [card["drawn"] for card in pile] == [face and f"f{face}" for face in faces]
            slot = slots[name]
            for card in pile:
                across, down = (abs(card["box"][axis] - slot[axis]) for axis in "xy")
                slack = slot["width"] * (0.9 if name == "waste" else 0.1)
                assert across < slack, card
                assert name in COLUMNS or down < slack, card
            if name in COLUMNS:
                tops = [card["box"]["y"] for card in pile]
                assert tops == sorted(set(tops))
                assert not tops or abs(tops[0] - slot["y"]) < 1
        expect(self.field("moves")).to_have_text(str(game.cursor))

    # Playing

    def grip(self, card):
        """A point on the strip of a card that always shows."""
        self.card(card).evaluate(_LANDED)
        box = self.card(card).bounding_box()
        return box["x"] + box["width"] * 0.5, box["y"] + box["width"] * 0.12

    def centre(self, pile):
        box = self.slot(pile).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hold(self, card, over):
        self.page.mouse.move(*self.grip(card))
        self.page.mouse.down()
        self.page.mouse.move(*over, steps=2)

    def touch(self, kind, *points, at=None):
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        when = {"timestamp": at} if at else {}
        self._touches.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **when}
        )

    def double_tap(self, target):
        """A finger's two taps, 120 ms and 3 px apart, on a button or at a point."""
        if not isinstance(target, tuple):
            target.hover()  # This waits until it has stopped moving.
            box = target.bounding_box()
            target = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.touch("touchStart", target, at=(now := time.time()))
        self.touch("touchEnd", at=now + 0.05)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.touch("touchStart", (target[0] + 3, target[1]), at=now + 0.17)
        self.touch("touchEnd", at=now + 0.22)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def by_mouse(self, move):
        if move == DRAW:
            self.page.mouse.click(*self.centre(STOCK))
        else:
            self.hold(move.card, self._drop_point(move))
            self.page.mouse.up()

    def by_touch(self, move):
        if move == DRAW:
            self.page.touchscreen.tap(*self.centre(STOCK))
        else:
            self.touch("touchStart", self.grip(move.card))
            self.touch("touchMove", self._drop_point(move))
            self.touch("touchEnd")

    def by_keys(self, move):
        if move != DRAW:
            self.tab_to(f'[data-card="{move.card}"]')
        self.page.keyboard.press("d" if move == DRAW else move.to.lower())

    def tab_to(self, selector):
        for _ in range(80):
            if self.page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def _drop_point(self, move):
        box = self.slot(move.pile).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.2

    def hint(self):
        self.page.keyboard.press("h")
        card, pile = self.until(_READ_HINT)
        return Move.parse(f"{card}>{pile if pile in COLUMNS else HOME}") if card else DRAW

    def playing(self):
        return self.page.locator("html").get_attribute("data-state") == "playing"

    def open_dialog(self, name):
        self.button("Menu").click()
        for step in (*_BY_WAY_OF.get(name, ()), name):
            self.page.evaluate(_HURRY)
            self.page.get_by_role("dialog").get_by_role("button", name=step, exact=True).click()
        self.page.evaluate(_HURRY)

    def choose_game(self, *labels):
        self.open_dialog("Choose a game")
        for label in labels:
            self.page.get_by_role("dialog").get_by_label(label).first.check()
        self.button("Close").click()

    def choose(self, *labels):
        self.open_dialog("Settings")
        for label in labels:
            self.page.get_by_role("dialog").get_by_label(label).first.check()
        self.button("Close").click()

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so this does what the browser would."""
        script = """(hidden) => {
          Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(script, hidden)
