"""The words that all attempts share."""

from app.view.coach_panel import Panel, Sign
from engine import Actor
from game.activities.attempt import Attempt, Stage
from game.history.tries import TryResult
from game.locales import tr
from game.words import lessons

_SIGNS = {Stage.SOLVED: Sign.SOLVED, Stage.MISSED: Sign.LOSS, Stage.JUDGING: Sign.WORKING}


def panel(attempt: Attempt, title: str, words: str, aside: str = "") -> Panel:
    idea = attempt.shown().idea
    why = f"{lessons.name(idea)} · {lessons.rule(idea)}" if idea else ""
    return Panel(title, words, aside, why, _SIGNS.get(attempt.stage, Sign.NONE))


def praise(attempt: Attempt) -> str:
    is_led = any(entry.by is Actor.HINT for entry in attempt.game.entries[attempt.start :])
    if is_led or (attempt.posed and attempt.posed.logged is not TryResult.CLEAN):
        return tr("That is the way.")
    return tr("Well found!")
