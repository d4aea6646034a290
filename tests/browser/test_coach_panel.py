"""The coach's one panel, in every scene and on every screen."""

import pytest

from tests.browser import scenes

SIZES = [(320, 568), (568, 320), (640, 360), (390, 844), (1440, 900)]
_OF_THE_COACH = {
    *("hint", "dead end", "gone back", "review", "show me", "lesson", "why"),
    *("try again", "choice", "solved", "helper", "setting up"),
}
_CARD_WIDTH = "document.querySelector('[data-slot=stock]').getBoundingClientRect().width"
# Scrolling inside the panel may be needed to reach a button, and is allowed.
_OUT_OF_REACH = """() => [...document.querySelectorAll("#coach button")]
  .filter((button) => button.checkVisibility())
  .filter((button) => {
    button.scrollIntoView({ block: "nearest" });
    const [box] = button.getClientRects();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    return !button.contains(document.elementFromPoint(...middle));
  })
  .map((button) => button.textContent)"""


def on_every_screen(table):
    for text in (100, 200):
        table.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        for width, height in SIZES:
            table.page.set_viewport_size({"width": width, "height": height})
            table.settle()
            yield width, height, text
    table.page.evaluate("document.documentElement.style.fontSize = ''")


@pytest.mark.parametrize("language", ["de", "ar"])
def test_cards_keep_their_size_and_every_button_can_be_reached(new_table, language):
    table = new_table(reduced_motion="reduce").visit(f"#lang={language}&deal=5")
    table.until(f"document.documentElement.lang === '{language}'")
    in_play = {screen: table.page.evaluate(_CARD_WIDTH) for screen in on_every_screen(table)}
    faults, seen = [], set()
    for scene in scenes.games(table):
        seen.add(scene)
        for screen in on_every_screen(table) if scene in _OF_THE_COACH else ():
            if (width := table.page.evaluate(_CARD_WIDTH)) < max(in_play[screen] * 0.75, 30):
                faults.append((scene, screen, width, in_play[screen]))
            faults += [(scene, screen, name) for name in table.page.evaluate(_OUT_OF_REACH)]
    assert not faults, "\n".join(map(str, faults))
    assert seen >= _OF_THE_COACH
