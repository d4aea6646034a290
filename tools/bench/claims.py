"""Whether every sentence of the hints and the lessons is true, in games not tuned on."""

from collections.abc import Iterator
from functools import partial
from gettext import NullTranslations
from itertools import chain
from random import Random
from statistics import median

from engine import Deal, Game, Kind, Rules
from engine.rules import USUAL_RULES
from game import locales
from game.words import lessons, reasons
from klondike.review_command import PlainFormats
from solver import Verdict, solve
from solver.coach.hints import best_hint
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.report import game_of, worked_out
from tools.bench.checkpoints import resumable
from tools.claims import Scene, false_sentences
from tools.players import careful, hasty

_GAMES, _FIRST_DEAL = 200, 70_001


def of_hints() -> Iterator[str]:
    for rules in USUAL_RULES:
        name = _name(rules)
        games = list(filter(None, resumable(f"hints-{name}", partial(by_hints, rules), _GAMES)))
        winnable, won, moves, false = zip(*games, strict=True)
        yield (
            f"{name}: hints won {sum(won)}, and {sum(winnable)} were known to be winnable; a "
            f"median of {median(moves):.0f} moves. Of {sum(moves):,} hints, false: "
            f"{[*chain(*false)]}"
        )


def of_lessons() -> Iterator[str]:
    for rules in USUAL_RULES:
        games = resumable(f"claims-{_name(rules)}", partial(in_review, rules), _GAMES)
        counts, false = zip(*games, strict=True)
        yield f"{_name(rules)}: {sum(counts)} lessons in {_GAMES} games, false: {[*chain(*false)]}"


def by_hints(rules: Rules, index: int) -> tuple[bool, bool, int, list[str]] | None:
    """Whether a deal can be won, whether hints win it, their moves, and their false sentences."""
    locales.use(NullTranslations(), PlainFormats())
    game, known, false = Game(_deal(rules, index)), Knowledge(), []
    if is_winnable := (solution := solve(game.position, 4)).verdict is Verdict.WINNABLE:
        known.learn_win(game.position, solution.moves)
    elif not rules.passes:  # Only under a limit does a lost game get hints.
        return None
    while not game.won and (hint := best_hint(game, known, unseen := game.unseen_stock)):
        if isinstance(hint, Job):
            known.work_out(hint)
            known.learn_from_plan(game.position, unseen)
            continue
        for made, move in enumerate(hint.line):
            rest = hint._replace(line=hint.line[made:], passes_up=None) if made else hint
            scene = Scene(game.position, move, rest.line, game.unseen_stock)
            false += _placed(
                game, false_sentences(reasons.hint(rest, game, game.unseen_stock), scene)
            )
            known.follow(game.position, move, game.position.play(move), unseen)
            game = game.play([move])
    return is_winnable, game.won, game.cursor, false


def in_review(rules: Rules, index: int) -> tuple[int, list[str]]:
    """How many lessons a simulated person's game has, and their false sentences."""
    locales.use(NullTranslations(), PlainFormats())
    start, false = _deal(rules, index).start, []
    game = game_of(start, (careful, hasty)[index % 2](start, Random(index)))
    for lesson in (found := worked_out(game, only_lessons=True).study.all_lessons or ()):
        scene = Scene(lesson.position, lesson.played[0], lesson.mistake.better)
        words = f"{lessons.told(lesson)} {lessons.why(lesson)}"
        false += _placed(game.go_to(lesson.made), false_sentences(words, scene))
    return len(found), false


def _deal(rules: Rules, index: int) -> Deal:
    return Deal.named(str(_FIRST_DEAL + index), rules, Kind.SHARED)


def _name(rules: Rules) -> str:
    return f"Draw {rules.draw}, {rules.scoring}"


def _placed(game: Game, sentences: Iterator[str]) -> list[str]:
    return [f"{game.deal.name}, move {game.cursor + 1}: {each}" for each in sentences]
