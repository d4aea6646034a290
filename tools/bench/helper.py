"""Copies games from one window into the helper in another, by what is on the first one's screen."""

import time
from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from engine.moves import COLUMNS, FOUNDATIONS, HOME, STOCK, WASTE, write_line
from klondike.server import serving
from klondike.site.builder import current_site
from tools.bench.in_play import open_game, open_link
from tools.bench.lessons import careful_game
from tools.chromium import launch

_GAMES = [(draw, number, 0 if number % 2 else 45) for number in range(1, 6) for draw in (1, 3)]
_PILE = """(pile) => [...document.querySelectorAll(`[data-pile="${pile}"]`)]
  .sort((a, b) => a.style.zIndex - b.style.zIndex).map((card) => card.dataset.card ?? "")"""
_HINT = """() => ["from", "to"].map((end) => document.querySelector(`[data-hint=${end}]`))
  .map((each) => each?.dataset.card ?? each?.dataset.slot ?? "")"""
_HAS_SPOKEN = "document.querySelector('[data-field=helper-title]').textContent !== 'Thinking…'"


class _Copier:
    def __init__(self, game: Page, helper: Page) -> None:
        self._game, self._helper = game, helper
        self.taps = 0
        self.waits: list[float] = []  # From the tap before each plan.
        self._tapped_at = 0.0

    def set_up(self, draw: int, *, is_new: bool) -> None:
        self._tap(f"#setup [value='{draw}']:not(:checked)")
        self._tap("" if is_new else "#setup [value=begun]")
        for pile in () if is_new else FOUNDATIONS:
            self._pick(next(reversed(self._pile(pile)), ""))
        for pile in COLUMNS:
            cards = self._pile(pile)
            for name in filter(None, ["" if is_new else str(cards.count("")), *cards]):
                self._pick(name)
            if not is_new and self._title().startswith(f"Column {pile}, card"):
                self._pick("")
        while self._pile(WASTE):
            self._game.keyboard.press("d")
        while left := len(self._pile(STOCK)):
            self._game.keyboard.press("d")
            for name in self._pile(WASTE)[-min(draw, left) :]:
                self._pick(name)
        self._game.keyboard.press("d")
        self._tap("[data-do=start-helper]")

    def play_on(self) -> str:
        """Gives the helper's last words."""
        while True:
            self._helper.wait_for_function(_HAS_SPOKEN, polling=5, timeout=60_000)
            self.waits.append(time.perf_counter() - self._tapped_at)
            asked = self._follow_plan()
            if not asked:
                return self._title()
            if self._game.get_attribute("html", "data-state") != "playing":
                return "The game finished by itself."
            self._pick(self._pile(asked)[-1])

    def _follow_plan(self) -> str | None:
        """Gives the pile whose card is asked for."""
        while (hint := self._helper.evaluate(_HINT))[0]:
            card, to = hint
            self._tap("[data-do=helper-next]")
            if to and self._game.get_attribute("html", "data-state") == "playing":
                self._game.press(f"[data-card='{card}']", to if to in COLUMNS else HOME.lower())
            while not to and self._game.evaluate(_PILE, WASTE) != self._helper.evaluate(
                _PILE, WASTE
            ):
                if self._game.get_attribute("html", "data-state") != "playing":
                    break
                self._game.keyboard.press("d")
            self._helper.wait_for_function(_HAS_SPOKEN, polling=5, timeout=60_000)
        asked = self._helper.query_selector("[data-named=asked]")
        return asked.get_attribute("data-slot") if asked else None

    def _pile(self, name: str) -> list[str]:
        return list(self._game.evaluate(_PILE, name))

    def _title(self) -> str:
        return self._helper.inner_text("[data-field=helper-title]")

    def _pick(self, name: str) -> None:
        self._tap(f"#picker [data-with='{name}']" if name else "[data-do=skip-place]")

    def _tap(self, selector: str) -> None:
        if selector and (button := self._helper.query_selector(selector)):
            assert button.is_enabled(), selector
            self._tapped_at = time.perf_counter()
            button.evaluate("(button) => button.click()")
            self.taps += 1


def copied_games() -> Iterator[str]:
    waits: list[float] = []
    with sync_playwright() as playwright, serving(current_site()) as address:
        browser = launch(playwright)
        game, helper = open_game(browser, address), open_game(browser, address)
        game.emulate_media(reduced_motion="reduce")
        helper.set_viewport_size({"width": 360, "height": 640})
        helper.dispatch_event("[data-do=helper]", "click")
        for draw, number, moves in _GAMES:
            line = write_line(careful_game(draw, number)[1][:moves]).replace(" ", ",")
            open_link(game, f"#draw={draw}&deal={number}&moves={line}")
            helper.locator("[data-do=clear-table]").first.dispatch_event("click")
            copier = _Copier(game, helper)
            copier.set_up(draw, is_new=not moves)
            to_set_up, ending = copier.taps, copier.play_on()
            waits += copier.waits
            yield (
                f"Draw {draw}, deal {number}, from move {moves}: {to_set_up} taps to set up and "
                f"{copier.taps - to_set_up} to play. {ending}"
            )
    yield (
        f"{len(waits)} plans: median {median(waits) * 1000:.0f} ms, "
        f"95% within {quantiles(waits, n=20)[-1] * 1000:.0f}, worst {max(waits) * 1000:.0f}"
    )
