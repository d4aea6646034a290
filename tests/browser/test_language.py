"""A new language needs only a catalogue: with every message marked, no unmarked word is left."""

import re

from babel.messages import pofile
from playwright.sync_api import expect

from klondike.site.builder import site_files
from klondike.site.language import LOCALES
from tests.tables import DEAD_END, EASY_DECK, EASY_OPENING, link

_ALL_WORDS = """() => {
  const words = [...document.querySelectorAll("[aria-label], [aria-valuetext]")].map(
    (each) => each.getAttribute("aria-valuetext") ?? each.getAttribute("aria-label"));
  const page = document.body.cloneNode(true);
  const notWords = "script, style, noscript, py-config, mpy-config, script-py, [data-field=deal]";
  for (const each of page.querySelectorAll(`${notWords}, [data-field=deal-name]`)) each.remove();
  return [...words, document.title, page.textContent].join(" ");
}"""


def publish_in_brackets(host):
    with (LOCALES / "en.po").open("rb") as source:
        catalogue = pofile.read_po(source)
    for message in filter(lambda message: message.id, catalogue):
        plural = message.pluralizable
        message.string = tuple(f"⟦{form}⟧" for form in message.id) if plural else f"⟦{message.id}⟧"
    with (host.folder / "marked.po").open("wb") as output:
        pofile.write_po(output, catalogue)
    host.publish(site_files(host.runtime_files(), host.folder / "marked.po"))


def test_no_word_bypasses_the_catalogue(new_table, host):
    publish_in_brackets(host)
    table = new_table(host.address).visit(DEAD_END)

    def check():
        text, count = table.page.evaluate(_ALL_WORDS), 1
        assert "⟦⟦" in text
        while count:
            text, count = re.subn("⟦[^⟦⟧]*⟧", "", text)
        assert re.findall("[A-Za-z]{2,}", text) == []

    def press(name):
        table.button(f"⟦{name}⟧").click()

    press("Back to last winnable position")
    expect(table.page.locator("[data-losing]").first).to_be_attached()
    check()
    press("Review")
    check()
    press("Done")
    press("Hint")
    expect(table.field("reason")).to_be_visible()
    check()
    table.open("#deal=1&moves=KS>F")
    press("Menu")
    press("Statistics")
    check()
    table.page.keyboard.press("Escape")
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    press("Auto-complete")
    table.expect_state("won")
    check()


def test_dates_and_numbers_are_written_as_the_browser_would(new_table):
    table = new_table(locale="en-GB")
    table.page.clock.set_fixed_time("2027-03-02T12:00:00Z")
    table.visit().open_dialog("Calendar")
    table.button("2 March 2027").click()
    expect(table.field("deal-note")).to_contain_text("2 Mar 2027")
    table.open(f"#deal=5&moves={'D,' * 1200}")
    table.open_dialog("Review this game")
    expect(table.field("review-position")).to_contain_text("Move 1,200 of 1,200")
