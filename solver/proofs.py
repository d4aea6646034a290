"""A deal with its winning line, as one line of text: "3 123456 D AH>F ..."."""

from engine.deals import Deal, Kind
from engine.moves import Line, read_line, write_line
from solver.advice import Knowledge

Proof = str


def write_proof(deal: Deal, line: Line) -> Proof:
    return f"{deal.draw} {deal.name} {write_line(line)}"


def replay_proof(proof: Proof, knowledge: Knowledge) -> Deal:
    """The deal, which is called winnable only here, after its line has been replayed."""
    draw, number, line = proof.split(" ", 2)
    deal = Deal.named(number, int(draw), Kind.WINNABLE)
    knowledge.check_win(deal.start, read_line(line))
    return deal
