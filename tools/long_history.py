"""The log of a keen player, for tests and benchmarks."""

from functools import cache
from random import Random

from app.deals.dealer import shipped_bank
from app.deals.proofs import Proof
from app.history.log import Log
from app.history.rows import Row
from app.storage.forms import encode
from app.storage.history import log_to_data
from app.storage.page_store import keys_of
from app.storage.parts import HISTORY
from engine.game import Game

_FIRST_MOMENT = 1_700_000_000_000
_HOUR = 3_600_000
_DIFFERENT_GAMES = 40


def long_history(games: int) -> Log:
    """Some hundred moves each, a few seconds apart. Two in three are won."""
    log, played = Log(), _played_games()
    for number in range(games):
        row = played[number % len(played)]
        log = log.with_new(row._replace(id=_FIRST_MOMENT + number * _HOUR, era=log.era))
    return log


def stored(log: Log) -> dict[str, str]:
    """Its keys in localStorage, without their prefix."""
    keys, texts = keys_of(log.pages), [page.text for page in log.pages]
    index = encode(log_to_data(log) | {"pages": keys})
    return {HISTORY.key: index, **dict(zip(keys, texts, strict=True))}


@cache
def _played_games() -> list[Row]:
    random, rows = Random(0), []
    standard = [proof for proof in shipped_bank() if Proof.parse(proof).rules in ("1", "3")]
    for number, proof in enumerate(random.sample(standard, _DIFFERENT_GAMES)):
        deal, line, _ = Proof.parse(proof).replay()
        game = Game(deal)
        for move in line if number % 3 else line[: len(line) // 2]:
            game = game.tick(random.randrange(6000)).play([move])
        rows.append(Row.of(game))
    return rows
