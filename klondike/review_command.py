"""`klondike review`: the coach's review of each game, as JSON or in the words of the page."""

import json
from argparse import Namespace
from collections.abc import Iterator
from gettext import NullTranslations
from typing import Any

from engine.errors import printable
from engine.moves import write_line
from game import locales
from game.words import review as words
from klondike.deal_stream import DealStream, name_of
from solver import review
from solver.coach.report import LessonSummary, Report, game_of, plan_at, worked_out


class PlainFormats:
    """In place of the browser's Intl."""

    number = staticmethod("{:,}".format)
    percent = staticmethod("{:.0%}".format)
    day = short_day = month = weekday = day_of = moment = embedded = staticmethod(str)
    week: Any = list


def run(options: Namespace) -> int:
    locales.use(NullTranslations(), PlainFormats())
    games = DealStream(options.file, options.draw, as_games=True)
    for found in games:
        name = name_of(found)
        if options.json:
            lost_at, lessons = review(found.position, found.moves)
            data = {"id": name, "lost_at": lost_at, "lessons": list(map(_data_of, lessons))}
            print(json.dumps(data), flush=True)
        else:
            report = worked_out(game_of(found.position, found.moves))
            print(f"{printable(name)}: " + "\n".join(_in_words(report)), end="\n\n", flush=True)
    return games.status


def _in_words(report: Report) -> Iterator[str]:
    if not report.game.entries:
        yield "It has no moves."
        return
    yield " ".join(filter(None, (words.summary(report), words.good_decisions(report))))
    for stop in report.stops:
        title, *said = words.of_stop(report, stop)
        plan = plan_at(stop) and f"{words.plan_name(stop)}: {write_line(plan_at(stop))}"
        yield f"\n{title} (move {stop.made + 1})"
        yield from (f"  {each}" for each in (*said, plan) if each)


def _data_of(lesson: LessonSummary) -> dict[str, object]:
    card, better = lesson.card and str(lesson.card), list(map(str, lesson.better))
    return lesson._asdict() | {"card": card, "better": better}
