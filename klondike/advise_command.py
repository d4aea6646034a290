"""`klondike advise`: answers each position as soon as it has been read."""

import json
from argparse import Namespace

from engine import Cause, ReadError
from klondike import printing
from klondike.deal_stream import DealStream, name_of
from solver import advise


def run(options: Namespace) -> int:
    deals = DealStream(options.file, options.draw, with_unknowns=True)
    for found in deals:
        position = found.position
        lacks_the_stock = not {*position.stock, *position.waste}.isdisjoint(found.unknown)
        if position.passes or lacks_the_stock:
            cause = Cause.NO_ADVICE if position.passes else Cause.UNKNOWN_STOCK
            deals.refuse(str(ReadError(cause()).at_line(found.line)))
            continue
        advice, name = advise(found.position, options.quick), name_of(found)
        moves, chance = list(map(str, advice.moves)), round(advice.chance, 4)
        if options.json:
            print(json.dumps({"id": name, "moves": moves, "chance": chance}), flush=True)
        else:
            print(printing.advice(name, found.position, advice), flush=True)
    return deals.status
