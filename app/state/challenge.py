from typing import NamedTuple

from engine.deals import Result
from engine.rules import Rules


class Challenge(NamedTuple):
    """The result that a friend last sent, and the deal that it is about."""

    deal: str
    rules: Rules
    result: Result
