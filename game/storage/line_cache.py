"""So that hints keep to the same line after a reload."""

from contextlib import suppress

from engine import Game
from engine.cards import FULL_DECK
from engine.formats.json_positions import position_from_data, position_to_data
from engine.moves import read_line, write_line
from game.storage.forms import decode, encode
from game.storage.journal import Storage
from solver import Advice
from solver.coach.jobs import Advise
from solver.coach.knowledge import Knowledge


def keep_line(storage: Storage, known: Knowledge, game: Game) -> None:
    position, advice = game.position, known.advice(game.position, game.unseen_stock)
    rest = known.line(position.after(advice.moves))
    data = {
        **position_to_data(position),
        "moves": write_line(advice.moves + rest if rest else known.line(position)),
        "plan": [write_line(advice.moves), advice.chance],
        "unseen": len(game.unseen_stock),
        "cards": advice.cards,
    }
    if data["moves"] or advice.moves:
        storage.set("line", encode(data))


def recall_line(storage: Storage, known: Knowledge) -> None:
    with suppress(ValueError, KeyError, TypeError, AttributeError):  # It may have been damaged.
        data = decode(storage.get("line") or "")
        position, line = position_from_data(data), read_line(data["moves"])
        plan, chance = read_line(data["plan"][0]), float(data["plan"][1])
        if line and position.after(line).won:
            known.learn_win(position, line)
            if line[: len(plan)] == plan:
                known.learn_win(position.after(plan), line[len(plan) :])
        if plan and 0 <= chance <= 1:
            position.after(plan)  # This refuses a plan that is not legal.
            unseen = frozenset(position.stock[::-1][: data["unseen"]])
            cards = float(data["cards"]) if position.passes else None
            if cards is None or 0 <= cards <= len(FULL_DECK):
                known.learn(Advise(position, unseen), Advice(plan, chance, cards=cards))
