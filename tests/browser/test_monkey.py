from random import Random

from tests.tables import EASY_DECK, EASY_OPENING, link

ACTIONS, BETWEEN_CHECKS, BETWEEN_RELOADS = 600, 40, 320
KEYS = [*"dddh1234567f", "Enter", "Enter", "Tab", "Tab", "Shift+Tab", "Escape"]
KEYS += ["Control+z", "Control+y"]
SIZES = [(320, 568), (360, 640), (640, 360), (560, 480)]
BUTTONS = ["undo", "redo", "finish", "hint", "restart", "new", "previous", "pause", "resume"]


def test_after_hundreds_of_random_inputs_the_screen_equals_the_model(new_table):
    random = Random(1)
    size = {"width": 360, "height": 640}
    table = new_table(viewport=size, worker=True).visit("#draw=3&deal=5")
    page, cursors = table.page, set()

    def somewhere():
        return random.uniform(0, size["width"] - 70), random.uniform(55, size["height"] * 0.5)

    for count in range(1, ACTIONS + 1):
        chance = random.random()
        if chance < 0.25:
            page.mouse.click(*somewhere())
        elif chance < 0.35:  # Half a drag, so that other input comes in the middle of some.
            page.mouse.move(*somewhere())
            random.choice([page.mouse.down, page.mouse.up])()
        elif chance < 0.94:
            page.keyboard.press(random.choice(KEYS))
        elif chance < 0.95:
            size = dict(zip(size, random.choice(SIZES), strict=True))
            page.set_viewport_size(size)
        else:
            script = "(name) => document.querySelector(`[data-do=${name}]:enabled`)?.click()"
            page.evaluate(script, random.choice(BUTTONS))
        if count % BETWEEN_RELOADS == 0:
            table.reload()
        if count % BETWEEN_CHECKS == 0:
            page.mouse.up()
            page.evaluate("""() => {
              for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
              document.querySelector("[data-do=done]").click();
              document.querySelector("[data-do=resume]").click();
            }""")
            table.check_screen_equals_model()
            cursors.add(table.game().cursor)
            if count % 200 == 0:
                table.open(link(EASY_DECK, moves=EASY_OPENING))
    assert len(cursors) > 6
