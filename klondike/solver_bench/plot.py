"""The share of deals decided against time, as an SVG."""

from math import log10

_COLOURS = ("#17693f", "#b3541e")
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 620, 20, 300
_LOWEST_SHARE = 50
_TIMES = {1: "1 ms", 10: "10 ms", 100: "100 ms", 1000: "1 s"}


def plot(curves: dict[str, list[float | None]]) -> str:
    """Each curve is a list of milliseconds, with None for a deal that was not decided."""
    parts = ['<rect width="640" height="345" fill="#fff"/>']
    for share in range(_LOWEST_SHARE, 101, 10):
        parts.append(f'<path d="M{_LEFT} {_y(share)}H{_RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{_LEFT - 8}" y="{_y(share) + 4}" text-anchor="end">{share}%</text>')
    for ms, label in _TIMES.items():
        parts.append(f'<path d="M{_x(ms)} {_TOP}V{_BOTTOM}" stroke="#ddd"/>')
        parts.append(f'<text x="{_x(ms)}" y="{_BOTTOM + 18}" text-anchor="middle">{label}</text>')
    parts.append('<text x="340" y="338" text-anchor="middle">Deals decided, by CPU time</text>')
    for index, (name, times) in enumerate(curves.items()):
        limits = [10 ** (step / 30) for step in range(91)]
        shares = [100 * sum(t is not None and t <= ms for t in times) / len(times) for ms in limits]
        shown = [pair for pair in zip(limits, shares, strict=True) if pair[1] >= _LOWEST_SHARE]
        points = " ".join(f"{_x(ms)},{_y(share)}" for ms, share in shown)
        colour = _COLOURS[index]
        pen = f'stroke="{colour}" stroke-width="2.5" stroke-dasharray="{6 * index}" fill="none"'
        parts.append(f'<polyline points="{points}" {pen}/>')
        parts.append(f'<path d="M410 {216 + 22 * index}h30" {pen}/>')
        parts.append(f'<text x="448" y="{220 + 22 * index}" fill="{colour}">{name}</text>')
    frame = 'viewBox="0 0 640 345" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *parts, "</svg>\n"])


def _x(ms: float) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * log10(ms) / 3, 1)


def _y(share: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * (share - _LOWEST_SHARE) / (100 - _LOWEST_SHARE), 1)
