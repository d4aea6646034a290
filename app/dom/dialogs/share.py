"""Gives out a link to the deal or the position, or a result with its link."""

from app.dom.browser import by_id, listen
from app.dom.dialogs.link_box import LinkBox, page_address
from engine import Game
from engine.formats.links import write_challenge, write_link
from game.history.rows import Outcome
from game.state import Dialog, State, Step
from game.state.events import Opened, Sharing
from game.words import sharing


class ShareDialog:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}  # By what is to be shared.
        self._box, self._address = LinkBox(Dialog.SHARE), page_address()
        self._what = by_id("share-form").elements.namedItem("what")
        listen(by_id("share-form"), "change", lambda _: self._write_link())

    def show(self, step: Step) -> None:
        if Opened(Dialog.SHARE) in step.events:
            named = (event.game for event in step.events if isinstance(event, Sharing))
            self._offer(next(named, step.state.game), step.state)

    def _offer(self, game: Game, state: State) -> None:
        row = state.log.find(game.id)
        self._texts = {
            "deal": self._address + write_link(game, with_moves=False),
            "position": self._address + write_link(game, with_moves=True),
        }
        if row and row.outcome is Outcome.WON and game.won:
            result = sharing.result_of(row, state.settings)
            link = self._address + write_challenge(game, result)
            self._texts["result"] = f"{sharing.boast(row, result)}\n{link}"
        has_result = "result" in self._texts
        by_id("share-result").hidden, by_id("share-position").hidden = not has_result, has_result
        self._what.value = "result" if has_result else "deal"
        link = state.shown_by_activity.link if game is state.game else ""
        by_id("share-what").hidden = bool(link)
        self._texts |= {"deal": self._address + link} if link else {}
        is_own = game is state.own.game and not (row and row.won)
        by_id("share-handover").hidden = not is_own
        self._write_link()

    def _write_link(self) -> None:
        self._box.write(self._texts[self._what.value])
