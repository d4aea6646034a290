"""Benchmarks of the page, coach and solver: `python -m tools.bench [PART ...]`, in a clone."""

import argparse
from collections.abc import Callable, Iterable, Iterator

from playwright.sync_api import Page

from tools.bench import (
    battery,
    claims,
    course,
    fair,
    grades,
    in_play,
    lessons,
    puzzles,
    shares,
    startup,
    taps,
    unseen,
    waits,
)
from tools.chromium import browser_and_site


def _in_page(measure: Callable[[Page], Iterable[str]]) -> Iterator[str]:
    with browser_and_site() as (browser, address):
        yield from measure(in_play.open_game(browser, address))


_PARTS: dict[str, Callable[[], Iterable[str]]] = {
    "waits": waits.table,
    "startup": startup.visits,
    "hints": lambda: _in_page(lambda page: in_play.hints(page, games=30)),
    "review": lambda: _in_page(lambda page: in_play.reviews(page, games=60)),
    "taps": taps.against_the_floor,
    "battery": battery.cpu_time,
    "fair": fair.win_rates,
    "vegas": unseen.under_vegas_rules,
    "unseen": unseen.under_other_rules,
    "hinted-games": claims.of_hints,
    "claims": claims.of_lessons,
    "lessons": lessons.coverage,
    "lessons-played-out": lessons.played_out,
    "lessons-in-cards": lessons.in_cards,
    "course": course.win_rates,
    "puzzles": puzzles.in_order,
    "puzzles-served": puzzles.variety,
    "shares": shares.winnable,
    "shares-by-passes": shares.under_each_limit,
    "grades": grades.win_rates,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(_PARTS))
    parts = parser.parse_args().parts or list(_PARTS)
    if unknown := set(parts) - set(_PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    for part in parts:
        for figure in _PARTS[part]():
            print(figure, flush=True)
