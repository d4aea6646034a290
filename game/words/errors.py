"""Why a text was refused. The sentences themselves are in engine/causes.py."""

from engine import ReadError
from engine.causes import Fault
from game.locales import tr, tr_plural
from game.words.joining import paragraph


def causes(error: ReadError) -> str:
    sentences = paragraph(*map(_sentence, error.args))
    return tr("Line {line}: {cause}", line=error.line, cause=sentences) if error.line else sentences


def _sentence(fault: Fault) -> str:
    """English needs no plural for any count in a cause, but other languages do."""
    message, count = fault.cause.value, fault.details.get("count")
    if isinstance(count, int):
        return tr_plural(message, message, count, **fault.details)
    return tr(message, **fault.details)
