import re
from itertools import chain

from playwright.sync_api import expect

from engine.moves import DRAW
from klondike.site.builder import site_files
from klondike.site.language import languages
from tests.browser.scenes import dialogs_and_failures, games
from tests.tables import CHOICE_DECK, link
from tools import catalogue

TAGS = [language.tag for language in languages()]
_ALL_WORDS = """() => {
  const words = ["aria-label", "aria-valuetext", "title"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)));
  const page = document.body.cloneNode(true);
  const notWords = `script, style, noscript, py-config, mpy-config, script-py, option[lang],
    [data-field=deal], [data-field=deal-name], .miniature`;
  for (const each of page.querySelectorAll(notWords)) each.remove();
  return [...words, document.title, page.textContent].join(" ");
}"""
# Words that are broken in two, or reach beyond the screen, their control, or what would cut them.
CLIPPED = """() => {
  const found = [], range = document.createRange();
  const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const holders = "button, label, th, td, li, .days > *, .status, main";
  const letters = /[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Arabic}]+/gu;
  const mayHide = ".unseen, .points dt, [data-field=deal], .miniature, option, textarea";
  for (let text; (text = texts.nextNode()); ) {
    const own = text.parentElement;
    if (!text.data.trim() || own.closest(mayHide)) continue;
    if (!own.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    for (const word of own.closest(".code") ? [] : text.data.matchAll(letters)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) found.push(word[0]);
    }
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let scrolls = false;
    for (let each = own; each !== document.body; each = each.parentElement) {
      const { overflowY } = getComputedStyle(each), edge = each.getBoundingClientRect();
      scrolls ||= overflowY === "auto";
      const holds = overflowY !== "visible" || each.matches(holders);
      const across = Math.max(edge.left - box.left, box.right - edge.right);
      const down = scrolls ? 0 : Math.max(edge.top - box.top, box.bottom - edge.bottom);
      if (holds && (across > 1 || down > 4)) found.push(text.data.trim());
    }
  }
  return [...new Set(found)];
}"""
_SPEAK = """async (tag) => {
  location.hash = `#lang=${tag}`;
  for (const deadline = performance.now() + 20_000; performance.now() < deadline; ) {
    if (!location.hash && document.documentElement.lang === tag) return;
    await new Promise((done) => setTimeout(done));
  }
  throw new Error(`The page did not change to ${tag}`);
}"""


def speak(table, tag):
    table.page.evaluate(_SPEAK, tag)


def test_nothing_is_clipped_on_a_small_phone_in_any_language(table):
    table.page.set_viewport_size({"width": 320, "height": 568})
    clipped, tags = {}, ["ar", "de", "fr", "ja", "ru"]  # The longest words, and the other scripts.
    for scene in games(table):
        for tag in (tags := tags[::-1]):
            speak(table, tag)
            clipped[scene, tag] = table.page.evaluate(CLIPPED)
    for tag in TAGS:
        speak(table, tag)
        for scene in dialogs_and_failures(table):
            clipped[scene, tag] = table.page.evaluate(CLIPPED)
    assert {where: words for where, words in clipped.items() if words} == {}


def publish_in_brackets(host):
    """As Dutch. Every message also tries to bring markup of its own."""

    def marked(text):
        return f"⟦{text}<img src=x></script>&amp;⟧"

    made = catalogue.template("nl")
    for each in filter(lambda message: message.id, made):
        each.string = tuple(map(marked, each.id)) if each.pluralizable else marked(each.id)
    (host.folder / "nl.po").write_bytes(catalogue.written(made))
    host.publish(site_files(host.runtime_files(), host.folder))


def test_one_file_adds_a_language_and_no_word_bypasses_it_or_becomes_markup(new_table, host):
    publish_in_brackets(host)
    table = new_table(host.address, locale="nl-BE").visit()
    for scene in chain(games(table), dialogs_and_failures(table)):
        text, count = table.page.evaluate(_ALL_WORDS), 1
        assert "⟦Undo<img src=x></script>&amp;⟧" in text
        while count:
            text, count = re.subn("⟦[^⟦⟧]*⟧", "", text)
        dates = r"\b(ma|di|wo|do|vr|za|zo|jan|feb|ma?a?rt|apr|mei|ju[nl]|aug|sep|okt|nov|dec)\w*"
        assert re.findall("[A-Za-z]{2,}", re.sub(dates, "", text)) == [], scene
        assert table.page.locator("img").count() == 0


def test_the_first_paint_is_in_the_browsers_language_and_only_that_one_is_fetched(new_table, host):
    table = new_table(host.address, locale="ar-EG")
    host.runtime_may_load.clear()
    asked = []
    table.page.on("request", lambda request: asked.extend(re.findall(r"(\w+)\.mo", request.url)))
    table.page.goto(host.address, wait_until="commit")
    expect(table.page.locator("#loading")).to_be_visible()
    expect(table.page.locator("html[lang=ar]")).to_have_attribute("dir", "rtl")
    assert not re.search("[A-Za-z]", table.page.locator("#welcome ol").inner_text())
    host.runtime_may_load.set()
    table.ready()
    assert asked == ["ar"]
    assert table.centre("stock") > table.centre("C")
    menu, redo = (table.page.locator(".near button").nth(n).bounding_box() for n in (0, -1))
    assert menu["x"] > redo["x"]

    table.wait_for_cache(lambda urls: sum(".mo" in url for url in urls) == len(TAGS) - 1)
    table.page.context.set_offline(True)
    table.page.goto("about:blank")
    table.visit("#lang=pt&draw=3&deal=5")
    expect(table.field("deal")).to_have_text("5")
    expect(table.reload().page.locator("html")).to_have_attribute("lang", "pt-BR")
    for tag in TAGS:
        speak(table, tag)


def test_a_change_of_language_leaves_the_game_and_what_is_on_show(table):
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.open_dialog("Review this game")
    speak(table, "de")
    expect(table.field("coach-title")).to_contain_text("Zug 1")
    expect(table.card("AH")).to_have_attribute("aria-label", re.compile("Herz"))
    table.open("#lang=xx")
    expect(table.page.locator("html")).to_have_attribute("lang", "de")
    expect(table.field("notice")).to_contain_text('"xx"')
    table.page.locator('#coach [data-do="done"]').click()
    table.page.locator('[data-open="menu"]').click()
    table.page.locator('[data-open="settings"]').click()
    expect(table.page.locator("#language")).to_have_value("de")
    table.page.locator("#language").select_option("")
    table.button("Close").click()
    expect(table.field("notice")).to_be_hidden()
    table.expect_in("AC", "waste")


def test_a_language_that_cannot_be_fetched_leaves_the_game_in_english_and_says_so(new_table, host):
    host.runtime_file("de.mo").unlink()
    host.stalling_file = "ar.mo"
    table = new_table(host.address, locale="de").visit()
    expect(table.field("notice")).to_contain_text("That language could not be downloaded")
    expect(table.button("Hint")).to_be_enabled()
    table.open("#lang=ar")
    table.open("#lang=zh-Hans")
    expect(table.page.locator("html")).to_have_attribute("lang", "zh-Hans")
    table.page.close()
    table.problems.clear()


def test_dates_numbers_and_weeks_are_as_the_browser_has_them(new_table):
    table = new_table(locale="en-GB")
    table.page.clock.set_fixed_time("2027-03-02T12:00:00Z")
    table.visit().open_dialog("Calendar")
    first_weekday = table.page.locator("#daily-weekdays span").first
    expect(first_weekday).to_have_text("Mon")
    speak(table, "ja")
    table.page.locator('[data-open="daily"]').dispatch_event("click")
    expect(first_weekday).to_have_text("日")
    expect(table.page.locator('[data-day="2027-03-01"]')).to_have_css("grid-column-start", "2")
    speak(table, "en")
    table.open_dialog("Calendar")
    table.button("2 March 2027").click()
    expect(table.field("deal-note")).to_contain_text("2 Mar 2027")
    table.open(f"#deal=5&moves={'D,' * 1200}")
    table.open_dialog("Review this game")
    expect(table.field("coach-title")).to_have_text("Find the way")
    table.page.locator("#timeline").press("End")
    expect(table.field("coach-title")).to_contain_text("Move 1,200 of 1,200")
