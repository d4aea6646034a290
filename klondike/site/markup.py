"""Finds the messages in the markup, and marks each so that language.js can reword it."""

import html
import re
from typing import NamedTuple

# A message is a run of text, which may mark a term or a key. No other tag is obeyed in one.
_EMPHASIS = "</?(?:b|kbd)>"
_TEXT = f"(?:{_EMPHASIS}|[^<{{])+"
_PIECE = re.compile(
    r"<(script|style)\b.*?</\1>|\{\{\w+\}\}"
    r"|<!-- Translators(?: \((?P<context>\w+)\))?: (?P<note>.*?) -->(?:\n *)?"
    r"|(?P<comment><!--.*?-->\n?)"
    rf"|(?P<text>{_TEXT})"
    rf"|(?P<tag><(?P<name>\w*)[^>]*>)(?:(?P<content>{_TEXT})(?=</(?P=name)>))?",
    re.DOTALL,
)
_LABEL = re.compile(r'aria-label="([^"]+)"')


class Message(NamedTuple):
    text: str
    context: str = ""
    note: str = ""

    @property
    def key(self) -> str:
        """As the page holds it."""
        return f"{self.context}|{self.text}" if self.context else self.text


def marked(markup: str) -> tuple[str, list[Message]]:
    """With no comments. A note for translators is of the next message."""
    found: list[Message] = []
    noted = "", ""

    def mark(attribute: str, text: str) -> str:
        nonlocal noted
        found.append(Message(html.unescape(text.strip()), *noted))
        noted = "", ""
        return f'{attribute}="{html.escape(found[-1].key)}"'

    def piece(match: re.Match[str]) -> str:
        nonlocal noted
        if match["note"]:
            noted = match["context"] or "", match["note"]
        if match["note"] or match["comment"]:
            return ""
        if tag := match["tag"]:
            tag = _LABEL.sub(lambda label: f"{label[0]} {mark('data-say-label', label[1])}", tag)
            if _has_words(content := match["content"] or ""):
                tag = f"{tag[:-1]} {mark('data-say', content)}>"
            return tag + content
        if _has_words(text := (match["text"] or "").strip()):
            return match[0].replace(text, f"<span {mark('data-say', text)}>{text}</span>")
        return match[0]

    return _PIECE.sub(piece, markup), found


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, re.sub(_EMPHASIS, "", text)))
