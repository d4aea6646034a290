"""The words that all attempts share."""

from engine import Actor
from game.activities.attempt import Attempt
from game.history.tries import TryResult
from game.locales import tr
from game.words import lessons


def fields(attempt: Attempt, title: str, words: str, aside: str = "") -> dict[str, str]:
    idea = attempt.shown().idea
    return {
        "attempt-stage": title,
        "attempt-aside": aside,
        "attempt-words": words,
        "attempt-idea": lessons.name(idea) if idea else "",
        "attempt-rule": lessons.rule(idea) if idea else "",
    }


def praise(attempt: Attempt) -> str:
    is_led = any(entry.by is Actor.HINT for entry in attempt.game.entries[attempt.start :])
    if is_led or (attempt.posed and attempt.posed.logged is not TryResult.CLEAN):
        return tr("That is the way.")
    return tr("Well found!")
