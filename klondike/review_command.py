"""`klondike review`: the page's own review, worked out to its end."""

import json
from collections.abc import Iterator
from gettext import NullTranslations
from typing import Any

from app.view.activities import review as view
from engine.deals import Deal, Kind
from engine.errors import printable
from engine.game import Actor, Game
from engine.moves import Line, write_line
from engine.position import Position
from engine.rules import Rules
from game import locales
from game.activities.review import Review
from game.state.activity import WayBack
from klondike.deal_stream import Deals, name_of
from solver.coach.advice import Lesson
from solver.coach.knowledge import Knowledge


class PlainFormats:
    """In place of the browser's Intl."""

    number = staticmethod("{:,}".format)
    percent = staticmethod("{:.0%}".format)
    day = short_day = month = weekday = day_of = moment = embedded = staticmethod(str)
    week: Any = list


def run(file: str, *, draw: int, as_json: bool) -> int:
    locales.use(NullTranslations(), PlainFormats())
    games = Deals(file, draw, as_games=True)
    for found in games:
        review, name = reviewed(found.position, found.moves, whole=not as_json), name_of(found)
        if as_json:
            lessons = list(map(_data_of, review.study.lessons))
            lost_at = review.study.bounds.losing_move
            print(json.dumps({"id": name, "lost_at": lost_at, "lessons": lessons}), flush=True)
        else:
            print(f"{printable(name)}: " + "\n".join(in_words(review)), end="\n\n", flush=True)
    return games.status


def reviewed(start: Position, moves: Line, *, whole: bool = True) -> Review:
    """Unless it is to be whole, it ends once it has its lessons."""
    deal = Deal.of_position(start, Rules(start.draw), Kind.SHARED)
    game, known = Game(deal).play(moves, Actor.LINK), Knowledge()
    review = Review(game, WayBack(()), game, game.cursor).followed(known)
    while (whole or review.study.all_lessons is None) and (job := review.next_job(known)):
        known.work_out(job)
        review = review.followed(known)
    return review


def in_words(review: Review) -> Iterator[str]:
    if not review.whole.entries:
        yield "It has no moves."
        return
    yield " ".join(filter(None, (view.summary(review), view.good_decisions(review))))
    for stop in review.stops:
        fields = view.fields(shown := review.at_stop(stop))
        title, move, said, rule = (
            fields[f"review-{name}"] for name in ("title", "aside", "summary", "rule")
        )
        plan = shown.plan and f"{view.plan_name(shown)}: {write_line(shown.plan)}"
        yield f"\n{title} ({move.lower()})"
        yield from (f"  {words}" for words in (said, rule, plan) if words)


def _data_of(lesson: Lesson) -> dict[str, object]:
    idea, shut, _ = lesson.diagnosis
    return {
        "move": lesson.made + 1,
        "idea": idea,
        "card": shut and str(shut.card),
        "better": list(map(str, lesson.mistake.better)),
        "better_wins": lesson.better_wins,
    }
