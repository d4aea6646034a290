"""`klondike advise`: answers each position as soon as it has been read."""

import json
from argparse import Namespace

from klondike import printing
from klondike.deal_stream import DealStream, name_of
from solver import advise


def run(options: Namespace) -> int:
    deals = DealStream(options.file, options.draw, options.passes, with_unknowns=True)
    for found in deals:
        advice, name = advise(found.position, options.quick, found.unknown), name_of(found)
        answer = {"moves": list(map(str, advice.moves)), "chance": round(advice.chance, 4)}
        if advice.cards is not None:
            answer["cards"] = round(advice.cards, 2)
        if options.json:
            print(json.dumps({"id": name, **answer}), flush=True)
        else:
            print(printing.advice(name, found, advice), flush=True)
    return deals.status
