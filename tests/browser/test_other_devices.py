import json
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from engine.moves import DRAW
from game.storage.handover import write_link
from game.storage.limits import LONGEST_EXPORT
from klondike.workspace import NODE_MODULES
from tests.browser.table import PHONE
from tests.rig import FIXTURES, Rig
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, link

# As a camera would: from the pixels on the screen, with a reader that is not the encoder's.
SCAN = """async (bytes) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data, width, height } = canvas.getImageData(0, 0, picture.width, picture.height);
  return jsQR(data, width, height)?.data;
}"""
AS_AN_IPHONE_APP = """navigator.standalone = true;
  window.asked = 0;
  navigator.storage.persist = async () => (asked++, false);
  navigator.share = ({ files }) => new Promise((...ends) => { window.sheet = { files, ends } });"""


def on_the_network(address):
    return address.replace("127.0.0.1", "home-server.test")


def offer(table, content):
    table.open_dialog("Export or import")
    with table.page.expect_file_chooser() as chooser:
        table.button("Import…").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})


def test_export_and_import(table):
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.open_dialog("Export or import")
    with table.page.expect_download() as download:
        table.button("Export").click()
    expect(table.field("notice")).to_contain_text(download.value.suggested_filename)
    exported, before = download.value.path().read_bytes(), table.saved().rows
    for content, cause in [
        (b"hello", "not a file exported"),
        (b'["klondike-export",' + b"[" * 50_000, "cut short or damaged"),
        (b"", "not a file exported"),
        (exported[:200], "cut short"),
        (exported + b" " * LONGEST_EXPORT, "too large"),
        (exported.replace(b'"green"', b'"<b>x</b>"'), '"<b>x</b>". The fault is in the settings'),
    ]:
        offer(table, content)
        expect(table.field("notice")).to_contain_text(cause)
    other = Rig("#deal=77")
    other.do("draw")
    for answer, added in (("Cancel", 0), ("Add", 1)):
        offer(table, other.export().encode())
        expect(table.page.get_by_role("alertdialog")).to_contain_text("New games: 1.")
        table.button(answer).click()
        assert len(table.saved().rows) == len(before) + added
        table.page.keyboard.press("Escape")
    table.expect_in("AC", "waste")


def test_a_game_goes_to_another_device_by_its_code_and_comes_back_by_its_link(table, new_table):
    phone = new_table(on_the_network(table.address), viewport=PHONE, device_scale_factor=2)
    phone.visit(f"?fbclid=IwAR0x{link(CHOICE_DECK)}")
    for _ in range(3):
        phone.by_touch(DRAW)
    phone.button("Undo").click()
    phone.open_dialog("Continue on another device")
    phone.until("document.getElementById('handover-code').width > 1")
    picture = phone.page.get_by_role("img", name="QR code").screenshot()
    phone.page.evaluate((NODE_MODULES / "jsqr/dist/jsQR.js").read_text() + ";0")
    address = phone.page.evaluate(SCAN, list(picture))
    expect(phone.page.get_by_role("textbox")).to_have_value(address)
    phone.button("Close").click()

    table.open(address.removeprefix(phone.address))
    expect(table.page.get_by_role("alertdialog")).to_contain_text("This game is new here.")
    table.button("Add").click()
    table.check_screen_equals_model()
    sent, taken = phone.game(), table.game()  # By now it may have been graded.
    assert taken == replace(sent, clock_ms=taken.clock_ms, deal=taken.deal)
    assert replace(taken.deal, grade=None) == sent.deal
    assert 0 < table.game().clock_ms <= phone.game().clock_ms
    table.button("Redo").click()
    table.by_mouse(DRAW)
    table.open_dialog("Continue on another device")
    address = table.page.get_by_role("textbox").input_value()
    assert address.startswith("#continue="), "no other device can reach 127.0.0.1"
    expect(table.page.get_by_role("img", name="QR code")).to_be_hidden()
    expect(table.page.get_by_role("dialog")).to_contain_text("paste the link into")

    phone.open_dialog("Enter a deal")
    phone.page.get_by_role("textbox").fill(f"Your turn: {address}")
    phone.button("Play it").click()
    phone.button("Add").click()
    expect(phone.field("moves")).to_have_text("4")
    assert [row.moves for row in phone.saved().rows] == [4]
    phone.open_dialog("Share")
    assert phone.page.get_by_role("textbox").input_value().startswith(f"{phone.address}#draw=1")


def test_a_link_too_long_for_a_camera_comes_without_a_code(new_table, address):
    rig, random = Rig("#deal=5"), Random(0)
    while len(write_link(rig.state)) < 1800:
        for _ in range(50):
            rig.play([random.choice(rig.game.position.legal_moves())])
            rig.wait(random.randrange(900))
    table = new_table(on_the_network(address)).with_storage(rig.storage).visit()
    table.open_dialog("Continue on another device")
    assert 1800 < len(table.page.get_by_role("textbox").input_value()) < 2900
    expect(table.page.get_by_text("Open this link on the other device.")).to_be_visible()
    expect(table.page.get_by_role("img", name="QR code")).to_be_hidden()


def test_a_safari_player_is_told_once_and_takes_the_games_into_the_installed_app(new_table):
    safari = new_table(viewport=PHONE, reduced_motion="reduce")
    safari.page.add_init_script("navigator.standalone = false")
    safari.visit()
    for _ in range(3):
        safari.page.keyboard.type("ddddd")
        safari.button("New game").click()
    expect(safari.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    with safari.page.expect_download() as download:
        safari.button("Export").click()
    safari.reload().open_dialog("Install")
    expect(safari.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")

    app = new_table(viewport=PHONE)
    app.page.add_init_script(AS_AN_IPHONE_APP)
    with app.visit().page.expect_file_chooser() as chooser:
        app.button("Import…").click()
    chooser.value.set_files(download.value.path())
    app.button("Add").click()
    assert len(app.saved().rows) == 3


@pytest.mark.parametrize(("agent", "times"), [("Chrome/156", 2), ("Firefox/153", 1)])
def test_lasting_storage_is_asked_for_at_each_win_until_granted_but_in_firefox_once(
    new_table, agent, times
):
    table = new_table(user_agent=f"Mozilla/5.0 {agent}", reduced_motion="reduce")
    table.page.add_init_script(
        "window.asked = 0; navigator.storage.persist = async () => ++asked == 2"
    )
    table.visit()
    for _ in range(3):
        table.open(link(EASY_DECK))
        for move in EASY_OPENING:
            table.card(move.card).press("f")
        table.button("Auto-complete").click()
        table.expect_state("won")
    assert table.page.evaluate("asked") == times


def test_enter_a_deal_offers_to_reverse_a_stock_that_was_listed(table):
    table.open_dialog("Enter a deal")
    table.page.get_by_role("dialog").get_by_label("Draw 3").check()
    table.page.get_by_role("textbox").fill(
        (FIXTURES / "pasted/06b-stock-next-last.txt").read_text()
    )
    expect(table.page.get_by_role("figure")).to_contain_text("The stock starts with 7♣.")
    table.page.get_by_label("Reverse the stock").check()
    expect(table.page.get_by_role("figure")).to_contain_text("with 9♠. This can be won.")
    table.button("Play it").click()
    assert str(table.game().position.stock[0]) == "9S"


def test_an_iphone_app_exports_through_the_share_sheet_and_says_only_what_happened(new_table):
    def export(end, error="undefined"):
        table.open_dialog("Your games")
        expect(table.page.get_by_text("You have not exported them yet.")).to_be_visible()
        table.button("Export").click()
        table.page.evaluate(f"sheet.ends[{end}]({error})")

    table = new_table(viewport=PHONE)
    table.page.add_init_script(AS_AN_IPHONE_APP)
    table.page.on("download", lambda _: table.problems.append("a download"))
    table.visit().until("asked === 1")
    table.by_touch(DRAW)
    export(1, "new DOMException('', 'AbortError')")
    expect(table.field("notice")).to_have_text("The export was cancelled.")
    export(1, "new DOMException('', 'NotAllowedError')")
    expect(table.field("notice")).to_contain_text("The export failed")
    export(0)
    expect(table.field("notice")).to_contain_text("Exported as klondike-")
    text = table.page.evaluate("sheet.files[0].text()")
    assert len(json.loads(text)["history"]["games"]) == 1

    table.reload().open_dialog("Your games")
    expect(table.page.get_by_text("check that you have its file")).to_be_visible()
    assert table.page.evaluate("asked") == 0
    table.page.evaluate("""navigator.storage.persist = async () => true;
      dispatchEvent(new Event("appinstalled"))""")
    expect(table.page.get_by_text("check that you have its file")).to_be_hidden()
