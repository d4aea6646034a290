"""Chances that were given, against how often those games were won."""

from statistics import fmean
from typing import NamedTuple


class Band(NamedTuple):
    said: float
    won: float


def bands(decisions: list[tuple[float, float]], count: int = 10) -> list[Band]:
    """The decisions in bands of equal size, so that each is measured about as well."""
    ordered, size = sorted(decisions), len(decisions) / count
    groups = [ordered[round(n * size) : round((n + 1) * size)] for n in range(count)]
    return [Band(fmean(c for c, _ in group), fmean(won for _, won in group)) for group in groups]
