"""Bytes as text, for the edges of the program. The readers themselves take only text."""

import codecs
import io
import json
from typing import Any


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-windows-1252", _as_windows_1252)


def as_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8, UTF-16 or Windows-1252, with any line ending."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "as-windows-1252")


def decoded(content: bytes) -> str:
    return as_text(io.BufferedReader(io.BytesIO(content))).read()
