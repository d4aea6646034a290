"""Keeps the page in the language that the player has chosen, or else in the browser's."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

import js

from app.dom.browser import Timer, by_id, callback, listen, plain
from app.dom.platform.formats import IntlFormats
from engine import Cause, ReadError
from engine.errors import quoted
from game import locales
from game.commands import Command
from game.session import Session
from game.state import Dialog, News, Step
from game.state.notices import Unreadable

_ENGLISH = "en"  # It is the markup's own, and has no catalogue.


class LanguageChoice:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._chosen = ""
        self._check = Timer(self._follow_choice)
        self.shown = self._wanted = str(js.document.documentElement.lang)
        catalogue = js.klondike.catalogue
        self._use(self.shown if catalogue else _ENGLISH, catalogue)
        self._check.set(0)
        listen(by_id("language"), "change", lambda event: self.choose(event.target.value))
        listen(js.window, "languagechange", lambda _: self._follow_choice())

    def show(self, step: Step) -> None:
        if step.state.language != self._chosen:
            self._chosen = step.state.language
            self._check.set(0)  # A link may be about to choose another.

    def choose(self, tag: str) -> None:
        """Switches to a language or, with no tag, to the browser's."""
        if (found := js.klondikeLanguage.match(tag)) or not tag:
            self._session.do(Command.CHOOSE_LANGUAGE, found)
            self._check.set(0)
        else:
            refusal = ReadError(Cause.NO_SUCH_LANGUAGE(text=quoted(tag)))
            self._session.do(Command.NOTIFY, Unreadable("language", refusal))

    def _follow_choice(self) -> None:
        by_id("language").value = js.klondikeLanguage.match(self._chosen)
        tag = self._wanted = js.klondikeLanguage.pick(plain([self._chosen]))
        if tag == _ENGLISH:
            self._arrived(tag, None)
        elif tag != self.shown:
            js.klondike.laterFile(f"{tag}.mo").then(
                callback(lambda catalogue: self._arrived(tag, catalogue)), callback(self._failed)
            )

    def _arrived(self, tag: str, catalogue: Any) -> None:
        if tag == self._wanted != self.shown:
            self._use(tag, catalogue)
            self._session.do(Command.REWORD)

    def _failed(self, _: object) -> None:
        self._session.do(Command.CLOSE_DIALOG, Dialog.SETTINGS)  # It would hide the notice.
        self._session.do(Command.NOTIFY, News.NO_LANGUAGE)

    def _use(self, tag: str, catalogue: Any) -> None:
        words = GNUTranslations(BytesIO(catalogue.to_bytes())) if catalogue else NullTranslations()

        def word(key: str) -> str:
            context, _, text = key.rpartition("|")
            return words.pgettext(context, text) if context else words.gettext(text)

        if catalogue or tag != self.shown:
            js.klondikeLanguage.show(tag, word)
        self.shown = tag
        is_right_to_left = js.document.documentElement.dir == "rtl"
        locales.use(words, IntlFormats(tag, right_to_left=is_right_to_left))
