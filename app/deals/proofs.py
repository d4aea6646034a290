"""A deal with its grade and winning line, as one line of text: "3 123456 hard D AH>F ..."."""

from dataclasses import replace
from typing import NamedTuple

from engine.deals import Deal, Kind
from engine.moves import Line, read_line
from solver.grading import Grade


class Proof(NamedTuple):
    draw: str
    number: str
    grade: str
    line: str  # Left as text, since most are never needed.

    @staticmethod
    def parse(text: str) -> "Proof":
        draw, number, grade, line = text.split(" ", 3)
        return Proof(draw, number, grade, line)

    def __str__(self) -> str:
        return " ".join(self)

    def replay(self) -> tuple[Deal, Line]:
        """The deal, which is called winnable only here, after its line has been replayed."""
        deal, line = Deal.named(self.number, int(self.draw), Kind.WINNABLE), read_line(self.line)
        if not deal.start.after(line).won:
            raise ValueError(self.number)
        return replace(deal, grade=Grade(self.grade).value), line
