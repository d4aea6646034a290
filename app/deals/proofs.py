"""A deal with its grade and winning line, as one line of text: "3 123456 hard fair D AH>F ..."."""

from dataclasses import replace
from typing import NamedTuple

from engine.deals import Deal, Kind
from engine.moves import Line, read_line, write_line
from engine.rules import RULES
from solver.grading import Grade

_UNGRADED = "none"
_FAIR, _LUCK = "fair", "luck"


class Dealt(NamedTuple):
    deal: Deal
    line: Line = ()  # It wins, if the deal is a winnable one.
    needs_no_luck: bool = False


class Proof(NamedTuple):
    rules: str
    number: str
    grade: str
    fairness: str  # Whether the fair player wins it.
    line: str  # Left as text, since most are never needed.

    @staticmethod
    def of(deal: Deal, line: Line, grade: str | None, needs_no_luck: bool) -> "Proof":
        fairness = _FAIR if needs_no_luck else _LUCK
        return Proof(str(deal.rules), deal.name, grade or _UNGRADED, fairness, write_line(line))

    @staticmethod
    def parse(text: str) -> "Proof":
        return Proof(*text.split(" ", 4))

    def __str__(self) -> str:
        return " ".join(self)

    def replay(self) -> Dealt:
        """The deal, which is called winnable only here, after its line has been replayed."""
        rules, line = RULES[self.rules], read_line(self.line)
        deal = Deal.named(self.number, rules, Kind.WINNABLE)
        if not deal.start.after(line).won:
            raise ValueError(self.number)
        grade = None if self.grade == _UNGRADED else Grade(self.grade).value
        return Dealt(replace(deal, grade=grade), line, self.fairness == _FAIR)
