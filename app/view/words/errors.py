"""Why a text was refused. The sentences themselves are in engine/causes.py."""

from app.locales import tr
from engine.errors import ReadError


def causes(error: ReadError) -> str:
    sentences = " ".join(tr(fault.cause.value, **fault.details) for fault in error.args)
    return tr("Line {line}: {cause}", line=error.line, cause=sentences) if error.line else sentences
