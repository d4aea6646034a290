"""Files that the player picks."""

from collections.abc import Callable

from app.dom.browser import DomEvent, Element, callback, is_object, listen
from engine import Cause, ReadError
from engine.formats.encoding import decoded


def read_picked(
    picker: Element,
    most_bytes: int,
    take: Callable[[str], None],
    refuse: Callable[[ReadError], None],
) -> None:
    """Hand over the start of each file that is chosen in an input, as text."""
    on_read = callback(lambda buffer: take(decoded(buffer.to_bytes())))
    on_failure = callback(lambda _: refuse(ReadError(Cause.UNREADABLE_FILE())))

    def picked(_: DomEvent) -> None:
        if is_object(file := picker.files.item(0)):
            file.slice(0, most_bytes).arrayBuffer().then(on_read, on_failure)
            picker.value = ""

    listen(picker, "change", picked)
