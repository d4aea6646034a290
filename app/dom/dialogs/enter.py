"""Takes in a deal, and shows the table as it was read before it starts."""

from app.dom.browser import DomEvent, by_id, listen
from app.dom.platform.files import read_picked
from app.view.miniature import miniature
from engine import ReadError, Scoring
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
        self._vegas, self._reverse = map(form.elements.namedItem, ("vegas", "reverse"))
        listen(form, "input", self._edited)
        listen(form, "submit", self._submitted)
        listen(self._text, "keydown", self._key_down)
        listen(by_id("enter-open"), "click", lambda _: by_id("enter-file").click())
        read_picked(by_id("enter-file"), _MOST_BYTES, self._opened_file, _complain)

    def show(self, step: Step) -> None:
        if Opened(Dialog.ENTER) in step.events:
            self._draw.value = str(step.state.settings.draw)
            self._vegas.checked = step.state.settings.scoring is Scoring.VEGAS
            self._reverse.checked = False
            self._read(complain=False)
            self._text.select()

    def _edited(self, event: DomEvent) -> None:
        """A text that is still being typed is not complained of."""
        kind = getattr(event, "inputType", "")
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

    def _read(self, *, complain: bool) -> Entered | None:
        by_id("enter-error").textContent = ""
        if links.opens_no_deal(self._text.value):
            by_id("enter-preview").hidden = True
            return None
        try:
            scoring = Scoring.VEGAS if self._vegas.checked else Scoring.STANDARD
            text = words.with_english_labels(self._text.value)
            draw, is_reversed = int(self._draw.value), self._reverse.checked
            entered = read_entry(text, draw, scoring, reverse_stock=is_reversed)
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
