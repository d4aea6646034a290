"""What the faces show, read from the screen's pixels."""

import json
from base64 import b64encode

from engine.cards import FULL_DECK, SUITS
from klondike.site.faces import INKS, OTHER_INKS

_SPREAD_THE_DECK = """(cards) => document.querySelectorAll(".card").forEach((card, index) => {
  card.className = "card up";
  card.style.cssText = `transform:translate(${index % 13 * 110}px,${(index / 13 | 0) * 150}px)`;
  card.parentElement.style.setProperty("--w", "100px");
  card.firstChild.className = `face f${cards[index]} s${cards[index][1]}`;
  card.style.zIndex = 300;
})"""
# For each card, how many pixels of each colour lie within a figure's frame.
_COUNT_COLOURS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.drawImage(picture, 0, 0);
  return Array.from({ length: 52 }, (_, index) => {
    const { data } = pen.getImageData(index % 13 * 110 + 19, (index / 13 | 0) * 150 + 22, 62, 96);
    const counts = {};
    for (let at = 0; at < data.length; at += 4) {
      const digits = [...data.slice(at, at + 3)].map((n) => n.toString(16).padStart(2, "0"));
      const colour = `#${digits.join("")}`;
      counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return JSON.stringify(counts);
  });
}"""


def colours_of_faces(table):
    table.page.emulate_media(reduced_motion="reduce")
    table.settle()
    table.page.set_viewport_size({"width": 1500, "height": 900})
    table.page.evaluate(_SPREAD_THE_DECK, [str(card) for card in FULL_DECK])
    png = b64encode(table.page.locator("#table").screenshot()).decode()
    return dict(
        zip(FULL_DECK, map(json.loads, table.page.evaluate(_COUNT_COLOURS, png)), strict=True)
    )


def check_pips(colours, inks):
    for suit in SUITS:
        areas = [colours[card][inks[suit]] for card in FULL_DECK if card.suit == suit][1:10]
        assert [round(area / areas[2] * 4) for area in areas] == list(range(2, 11))


def test_cards_have_their_pips_and_inks_and_courts_their_figures_from_a_few_documents(new_table):
    table = new_table().visit("#deal=1")
    colours = colours_of_faces(table)
    check_pips(colours, INKS)
    assert [card.rank for card in FULL_DECK if colours[card].get("#f2bb3c")] == [11, 12, 13] * 4
    tools = table.page.context.new_cdp_session(table.page)
    tools.send("HeapProfiler.collectGarbage")
    assert tools.send("Memory.getDOMCounters")["documents"] < 10
    table.choose("Four colours")
    check_pips(colours_of_faces(table), INKS | OTHER_INKS)
