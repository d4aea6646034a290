"""Tables with a header, one of whose columns is `deck`."""

import csv
from typing import NamedTuple

from engine.causes import Cause
from engine.errors import ReadError, quoted


class Header(NamedTuple):
    separator: str
    names: list[str]

    @staticmethod
    def of(text: str) -> "Header | None":
        if "deck" in text.lower():
            for separator in "\t;,|":
                names = [cell.lower() for cell in _cells(text, separator)]
                if "deck" in names:
                    return Header(separator, names)
        return None

    def row(self, text: str) -> dict[str, str]:
        if self.names == ["deck"]:
            return {"deck": text}
        cells = _cells(text, self.separator)
        if any(cells[len(self.names) :]):
            raise ReadError(Cause.TOO_MANY_CELLS(cells=len(cells), headings=len(self.names)))
        for name in ("deck", "draw", "passes"):
            if self.names.count(name) > 1:
                raise ReadError(Cause.GIVEN_TWICE(text=quoted(name)))
        return {"deck": "", **dict(zip(self.names, cells, strict=False))}


def _cells(text: str, separator: str) -> list[str]:
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [cell.strip().strip("'") for cell in cells]
