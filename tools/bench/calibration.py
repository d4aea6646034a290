"""Chances that were given, against how often those games were won."""

from statistics import fmean
from typing import NamedTuple

_COLOURS = ("#1a7f4b", "#7fc9a0", "#b3421a", "#f0a27c")
_SIZE, _MARGIN = 300, 44


class Band(NamedTuple):
    said: float
    won: float


def bands(decisions: list[tuple[float, bool]], count: int = 10) -> list[Band]:
    """Of equal size, so that each is measured about as well."""
    ordered, size = sorted(decisions), len(decisions) / count
    groups = [ordered[round(n * size) : round((n + 1) * size)] for n in range(count)]
    return [Band(fmean(c for c, _ in group), fmean(won for _, won in group)) for group in groups]


def plot(series: dict[str, list[Band]]) -> str:
    def at(across: float, up: float) -> tuple[int, int]:
        return round(_MARGIN + across * _SIZE), round(12 + (1 - up) * _SIZE)

    def text(place: tuple[int, int], words: str, more: str = "") -> str:
        return f'<text x="{place[0]}" y="{place[1]}" {more}>{words}</text>'

    parts = ['<path d="M{} {}L{} {}" stroke="#888"/>'.format(*at(0, 0), *at(1, 1))]
    for share in (n / 5 for n in range(6)):
        grid = "M{} {}L{} {}M{} {}L{} {}".format(
            *at(share, 0), *at(share, 1), *at(0, share), *at(1, share)
        )
        parts.append(f'<path d="{grid}" stroke="#ddd"/>')
        parts.append(text(at(share, -0.05), f"{share:.0%}", 'text-anchor="middle"'))
        parts.append(text(at(-0.02, share - 0.01), f"{share:.0%}", 'text-anchor="end"'))
    for row, (title, colour) in enumerate(zip(series, _COLOURS, strict=True)):
        for x, y in (*(at(*band) for band in series[title]), at(0.05, 0.95 - row * 0.06)):
            parts.append(f'<circle cx="{x}" cy="{y}" r="3.5" fill="{colour}"/>')
        parts.append(text(at(0.08, 0.937 - row * 0.06), title))
    parts.append(
        text(at(0.5, -0.12), "Chance given (across) and games won (up)", 'text-anchor="middle"')
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="370" height="360" font-family="sans-serif" '
        'font-size="11"><rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )
