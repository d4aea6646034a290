"""Takes in a deal, and shows the table as it was read before it starts."""

from app.dom.browser import DomEvent, by_id, listen
from app.dom.platform.files import read_picked
from app.view.miniature import miniature
from engine import ReadError, Rules, Scoring
from engine.formats.entry import Entered, read_entry
from engine.formats.text_lines import LONGEST_RECORD
from game import links
from game.commands import Command
from game.session import Session
from game.state import Dialog, Step
from game.state.events import Opened
from game.words import dialogs as words
from game.words.errors import causes
from game.words.labels import read_table

_MOST_BYTES = 4 * LONGEST_RECORD + 4  # Enough for the first two records, in UTF-16 too.


class EnterDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        form = by_id("enter-form")
        self._text, self._draw = form.elements.namedItem("text"), form.elements.namedItem("draw")
        names = "vegas", "house", "reverse"
        self._vegas, self._house, self._reverse = map(form.elements.namedItem, names)
        listen(form, "input", self._edited)
        listen(form, "submit", self._submitted)
        listen(self._text, "keydown", self._key_down)
        listen(by_id("enter-open"), "click", lambda _: by_id("enter-file").click())
        read_picked(by_id("enter-file"), _MOST_BYTES, self._opened_file, _complain)

    def show(self, step: Step) -> None:
        if Opened(Dialog.ENTER) in step.events:
            rules = step.state.settings.rules
            self._draw.value = str(rules.draw)
            self._vegas.checked = rules.is_usual and rules.pays_by_the_card
            self._house.checked, by_id("enter-house").hidden = not rules.is_usual, rules.is_usual
            self._reverse.checked = False
            self._read(complain=False)
            self._text.select()

    def _edited(self, event: DomEvent) -> None:
        """A text that is still being typed is not complained of."""
        kind, other = getattr(event, "inputType", ""), {"vegas": self._house, "house": self._vegas}
        if event.target.name in other:
            other[event.target.name].checked = False
        if kind == "insertFromPaste":
            self._reverse.checked = False
        if kind != "insertLineBreak":
            self._read(complain=kind == "insertFromPaste")

    def _opened_file(self, text: str) -> None:
        self._text.value, self._reverse.checked = text, False
        self._read(complain=True)

    def _key_down(self, event: DomEvent) -> None:
        """Enter starts what can be read. Otherwise it starts a new line, as a board needs."""
        if event.key == "Enter" and not (event.shiftKey or event.isComposing) and self._start():
            event.preventDefault()

    def _submitted(self, event: DomEvent) -> None:
        event.preventDefault()
        self._start()

    def _start(self) -> bool:
        if links.opens_no_deal(self._text.value):  # An iPhone opens no link in an installed app.
            self._session.do(Command.OPEN_LINK, self._text.value)
            return True
        if entered := self._read(complain=True):
            self._session.do(Command.OPEN_ENTERED, entered)
        return entered is not None

    def _ticked_rules(self) -> Rules:
        draw = int(self._draw.value)
        if self._house.checked:
            return self._session.state.settings.rules.in_draw(draw)
        return Rules.of(draw, Scoring.VEGAS if self._vegas.checked else Scoring.STANDARD)

    def _read(self, *, complain: bool) -> Entered | None:
        by_id("enter-error").textContent = ""
        if links.opens_no_deal(self._text.value):
            by_id("enter-preview").hidden = True
            return None
        try:
            text = words.with_english_labels(self._text.value)
            entered = read_entry(text, self._ticked_rules(), reverse_stock=self._reverse.checked)
        except ReadError as error:
            by_id("enter-preview").hidden = True
            if complain:
                _complain(error)
            return None
        _preview(entered)
        self._session.do(Command.PREVIEW, None if entered.unknown else entered.game.position)
        return entered


def _complain(error: ReadError) -> None:
    by_id("enter-preview").hidden = True
    by_id("enter-error").textContent = causes(error)


def _preview(entered: Entered) -> None:
    position, picture = entered.game.position, by_id("enter-table")
    picture.innerHTML = miniature(position)
    picture.setAttribute("aria-label", read_table(position))
    by_id("enter-caption").textContent = words.as_read(entered)
    by_id("enter-reverse").hidden = not entered.may_be_reversed
    by_id("enter-preview").hidden = False
