"""The list of games. It is drawn a few rows at a time, and a row again only when it changes."""

from itertools import islice

from app.dom.browser import DomEvent, Element, by_id, listen
from app.view import your_games
from app.view.your_games import Filter
from game.commands import BY_SLUG, Command
from game.history.rows import Row
from game.session import Session
from game.state import Dialog, State, Step
from game.state.events import Opened
from game.words import joining

_ROWS_AT_A_TIME = 12
_NEAR_THE_END_PX = 400


class YourGamesDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._list, self._scroller = by_id("games-list"), by_id("games-scroller")
        self._filter = by_id("games-filter").elements.namedItem("filter")
        self._length = _ROWS_AT_A_TIME
        self._drawn: dict[int, tuple[Row, Element]] = {}
        self._staying: set[int] = set()  # Deleted or unstarred, and listed until the list is left.
        self._scrolled = 0  # When a button was last pressed.
        self._is_open = False
        listen(by_id("games-filter"), "change", lambda _: self._start_afresh())
        listen(self._list, "click", self._clicked)
        listen(self._scroller, "scroll", self._on_scroll)
        listen(by_id("games-more"), "click", self._more_clicked)

    def show(self, step: Step) -> None:
        was_open, self._is_open = self._is_open, Dialog.GAMES in step.state.dialogs
        if Opened(Dialog.GAMES) in step.events:
            self._filter.value = Filter.ALL.value
            self._start_afresh()
        elif self._is_open:
            self._draw(step.state)
            if not was_open:  # A review closed the dialog, and that lost its scroll position.
                self._scroller.scrollTop = self._scrolled

    def _start_afresh(self) -> None:
        self._length, self._drawn, self._staying = _ROWS_AT_A_TIME, {}, set()
        self._list.replaceChildren()
        self._draw(self._session.state)
        self._scroller.scrollTop = 0

    def _on_scroll(self, _: DomEvent) -> None:
        box = self._scroller
        if self._is_open and box.scrollHeight - box.scrollTop - box.clientHeight < _NEAR_THE_END_PX:
            self._lengthen()

    def _more_clicked(self, _: DomEvent) -> None:
        last = self._list.lastElementChild
        self._lengthen()
        (last.nextElementSibling or last).focus()

    def _lengthen(self) -> None:
        if not by_id("games-more").hidden:
            self._length += _ROWS_AT_A_TIME
            self._draw(self._session.state)

    def _clicked(self, event: DomEvent) -> None:
        if more := event.target.closest(".more"):
            is_open = more.closest("li").classList.toggle("open")
            more.setAttribute("aria-expanded", "true" if is_open else "false")
        if not (button := event.target.closest("[data-on-game]")):
            return
        item, command = button.closest("li"), BY_SLUG[button.dataset.onGame]
        id, self._scrolled = int(item.dataset.id), self._scroller.scrollTop
        self._staying.add(id)
        self._session.do(command, id)
        if command in (Command.DELETE_GAME, Command.RESTORE_GAME):
            item.querySelector(
                ".gone button" if command is Command.DELETE_GAME else ".star"
            ).focus()

    def _draw(self, state: State) -> None:
        found = your_games.rows(state.history, Filter(self._filter.value), also=self._staying)
        rows = list(islice(found, self._length + 1))
        by_id("games-more").hidden = len(rows) <= self._length
        by_id("games-none").hidden = bool(rows) or self._filter.value != Filter.ALL
        by_id("games-no-match").hidden = bool(rows) or self._filter.value == Filter.ALL
        drawn, self._drawn = self._drawn, {}
        template = by_id("game-row").content.firstElementChild
        for row in rows[: self._length]:
            old, item = drawn.get(row.id) or (None, template.cloneNode(True))
            if row != old or row.can_continue:  # It may have left the table.
                _fill(item, row, state, with_picture=not old or row.play != old.play)
            self._drawn[row.id] = row, item
        items = [item for _, item in self._drawn.values()]
        if list(self._drawn)[: len(drawn)] == list(drawn):
            self._list.append(*items[len(drawn) :])
        else:
            self._list.replaceChildren(*items)


def _fill(item: Element, row: Row, state: State, *, with_picture: bool) -> None:
    item.dataset.id = str(row.id)
    item.classList.toggle("deleted", row.deleted)
    if row.deleted:
        item.removeAttribute("data-game")
        return
    listed = your_games.listed(row, state)
    item.dataset.game = row.name
    item.classList.toggle("won", row.won)
    item.setAttribute("aria-label", joining.listed([listed.texts["title"], listed.texts["when"]]))
    if with_picture:
        item.querySelector(".miniature").innerHTML = listed.picture
    for name, text in listed.texts.items():
        item.querySelector(f".{name}").textContent = text
    for button in item.querySelectorAll(".actions [data-on-game]"):
        command = BY_SLUG[button.dataset.onGame]
        button.hidden = command not in listed.commands
        button.className = "filled" if [command] == listed.commands[:1] else "outlined"
    item.querySelector(".star").setAttribute("aria-pressed", "true" if row.starred else "false")
