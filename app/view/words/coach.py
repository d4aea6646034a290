"""What the coach says. See also app/text.py."""

from app.coach.knowledge import Bounds
from app.coach.reasons import Reason, Why
from app.view.words.names import card_name, move_name, pile_name
from engine.moves import Move
from solver.solving import Verdict

HINT_UNPROVED = "No win was found in time. This move looks useful, but it is unproved."
NO_LINE_TO_SHOW = "Not sure: no winning line was found in time, so there is none to show."
NOTHING_PROVED = "Not sure: no earlier position could be proved winnable in time."
STUCK = "No useful moves are left. "
_LIGHTS = {
    "thinking": "Thinking…",
    "winnable": "Still winnable",
    "unknown": "Not sure",
    "won": "Won",
}
SEARCHING = {"hint": "Looking for a win…", "demo": "Looking for a win…", "rewind": "Looking back…"}


def loss(*, stuck: bool, never: bool) -> str:
    verdict = "This deal was lost from the start." if never else "This game is lost."
    return STUCK + verdict if stuck else f"{verdict} No moves can win it."


LOSSES = {loss(stuck=stuck, never=never) for stuck in (False, True) for never in (False, True)}


def light(verdict: str, bounds: Bounds) -> str:
    if verdict != Verdict.UNWINNABLE:
        return _LIGHTS[verdict]
    if bounds.first_lost == 0:
        return "This deal never was winnable"
    return "No longer winnable" if bounds.last_won >= 0 else "Not winnable"


def reason(reason: Reason) -> str:
    card = f"the {card_name(reason.card)}" if reason.card else "a card that is needed"
    pile = pile_name(reason.pile)
    taps = "This tap brings" if reason.taps == 1 else f"{reason.taps} taps bring"
    return {
        Why.TURNS_CARD: f"Turns over a card in {pile}.",
        Why.EMPTIES_FOR_KING: f"Empties {pile} for a king.",
        Why.EMPTIES: f"Empties {pile}.",
        Why.UNCOVERS: f"Uncovers {card}.",
        Why.MAKES_PLACE: f"Makes a place for {card if reason.card else 'a card to come'}.",
        Why.SHIFTS_STOCK: f"Shifts the stock so that {card} comes up.",
        Why.BUILDS_FOUNDATION: f"Builds up the {pile}.",
        Why.LEAVES_WASTE: "Takes a card out of the waste.",
        Why.DRAWS: f"{taps} up {card}.",
        Why.PREPARES: "Prepares a later move.",
    }[reason.why]


def went_back(moves: int, losing: Move | None, winning: Move) -> str:
    instead = f"{move_name(winning).capitalize()} still wins."
    if losing:
        return f"Move {moves + 1}, {move_name(losing)}, lost the game. {instead}"
    where = f"after move {moves}" if moves else "at the deal"
    return (
        f"This position, {where}, is the last one proved winnable; "
        f"not sure about some after it. {instead}"
    )


def review_position(moves: int, total: int, verdict: str, bounds: Bounds) -> str:
    where = f"Move {moves} of {total}" if moves else "The deal"
    return f"{where} · {light(verdict, bounds)}"


def review_summary(yours: int, solvers: int) -> str:
    return f"You: {yours} moves" + (f" · Solver: {solvers}" if solvers else "")


def review_mistake(losing: Move, winning: Move) -> str:
    return f"Next, {move_name(losing)} lost the game. {move_name(winning).capitalize()} still wins."
