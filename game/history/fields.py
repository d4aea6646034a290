"""A record as one line of text, by the table of its fields: `i17,oW,t95`.

Each field is its letter and then its value. One that has its default is left out, so a new field
needs no upgrade. The fields of a later release are kept as they are.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

_LARGEST = 10**15 - 1


class Form(NamedTuple):
    """How one type of value is written. `read` is only given what matches `pattern`."""

    pattern: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str


def _count_text(number: int) -> str:
    """Counting on from the largest must not give a line that is refused. An odd count stays odd."""
    return str(number if number <= _LARGEST else _LARGEST - (number - _LARGEST) % 2)


COUNT = Form(r"\d{1,15}", int, _count_text)
NUMBER = Form(r"-?\d{1,15}", int)
FLAG = Form("", lambda _: True, lambda _: "")


def text(pattern: str) -> Form:
    return Form(pattern, str)


def one_of(values: Mapping[str, Any]) -> Form:
    written = {value: word for word, value in values.items()}
    return Form("|".join(values), values.__getitem__, written.__getitem__)


class LineFormat:
    """Reads and writes a NamedTuple whose fields are `Annotated[type, letter, form]`.

    Its last field has no letter, and takes the text of those that are not known.
    """

    def __init__(self, record: Any) -> None:
        *names, _ = record._fields
        hints, defaults = get_type_hints(record, include_extras=True), record._field_defaults
        fields = [(*hints[name].__metadata__, defaults.get(name, ...)) for name in names]
        self._defaults = [*(default for *_, default in fields), ""]
        self._readers = {letter: (n, form.read) for n, (letter, form, _) in enumerate(fields)}
        self._writers = [(f",{letter}", form.write, default) for letter, form, default in fields]
        assert len(self._readers) == len(fields)
        known = "".join(
            f"(?:,{letter}(?:{form.pattern})){'' if default is ... else '?'}"
            for letter, form, default in fields
        )
        unknown = rf"(?:,(?![{''.join(self._readers)}])[A-Za-z][ -+\--~]*)*"
        self.pattern = re.compile(known + unknown, re.ASCII)  # It wants a comma before a line.

    def read(self, line: str) -> list[Any]:
        """The values of a line that matches the pattern."""
        values, readers = self._defaults.copy(), self._readers
        for word in line.split(","):
            if reader := readers.get(word[0]):
                values[reader[0]] = reader[1](word[1:])
            else:
                values[-1] += f",{word}"
        return values

    def write(self, values: tuple[Any, ...]) -> str:
        words = [
            letter + write(value)
            for (letter, write, default), value in zip(self._writers, values, strict=False)
            if value != default
        ]
        return ("".join(words) + str(values[-1]))[1:]
