"""What the coach says beside the table: reasons, the light and the review."""

from enum import StrEnum

from app.locales import tr, tr_plural
from app.state.advice import Bounds, Reason, Why
from app.state.modes import Request
from app.view.words.names import capitalised, card_name, move_name, pile_name
from engine.moves import Move
from solver import Verdict


class Light(StrEnum):
    """As `data-verdict` gives it to scripts."""

    THINKING = "thinking"
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"

    @staticmethod
    def of(verdict: Verdict, *, searching: bool) -> "Light":
        return Light.THINKING if searching and verdict is Verdict.UNKNOWN else Light(verdict)


def light(shown: Light, bounds: Bounds) -> str:
    match shown:
        case Light.THINKING:
            return tr("Thinking…")
        case Light.WINNABLE:
            return tr("Still winnable")
        case Light.UNKNOWN:
            return tr("Not sure")
    if bounds.never_winnable:
        return tr("This deal never was winnable")
    return tr("No longer winnable") if bounds.last_won >= 0 else tr("Not winnable")


def deal_verdict(shown: Light) -> str:
    return {
        Light.THINKING: tr("Checking…"),
        Light.WINNABLE: tr("Winnable deal"),
        Light.UNWINNABLE: tr("Unwinnable deal"),
        Light.UNKNOWN: tr("Not sure if winnable"),
    }[shown]


def searching(request: Request) -> str:
    return tr("Looking back…") if request is Request.REWIND else tr("Looking for a win…")


def reason(reason: Reason) -> str:
    card = card_name(reason.card) if reason.card else None
    pile = pile_name(reason.pile) if reason.pile else None
    match reason.why:
        case Why.TURNS_CARD:
            return tr("Turns over a card in {pile}.", pile=pile)
        case Why.EMPTIES_FOR_KING:
            return tr("Empties {pile} for a king.", pile=pile)
        case Why.EMPTIES:
            return tr("Empties {pile}.", pile=pile)
        case Why.UNCOVERS:
            return tr("Uncovers the {card}.", card=card)
        case Why.MAKES_PLACE if card:
            return tr("Makes a place for the {card}.", card=card)
        case Why.MAKES_PLACE:
            return tr("Makes a place for a card to come.")
        case Why.SHIFTS_STOCK if card:
            return tr("Shifts the stock so that the {card} comes up.", card=card)
        case Why.SHIFTS_STOCK:
            return tr("Shifts the stock so that a card that is needed comes up.")
        case Why.BUILDS_FOUNDATION:
            return tr("Builds up the {pile}.", pile=pile)
        case Why.LEAVES_WASTE:
            return tr("Takes a card out of the waste.")
        case Why.DRAWS if card:
            return tr_plural(
                "This tap brings up the {card}.",
                "{count} taps bring up the {card}.",
                reason.taps,
                card=card,
            )
        case Why.DRAWS:
            return tr_plural(
                "This tap brings up a card that is needed.",
                "{count} taps bring up a card that is needed.",
                reason.taps,
            )
        case Why.PREPARES:
            return tr("Prepares a later move.")


def review_position(moves: int, total: int, verdict: str) -> str:
    if not moves:
        return tr("The deal · {verdict}", verdict=verdict)
    return tr("Move {move} of {total} · {verdict}", move=moves, total=total, verdict=verdict)


def review_summary(yours: int, solvers: int) -> str:
    if not solvers:
        return tr_plural("You: {count} move", "You: {count} moves", yours)
    return tr_plural(
        "You: {count} move · Solver: {solver}",
        "You: {count} moves · Solver: {solver}",
        yours,
        solver=solvers,
    )


def review_mistake(losing: Move, winning: Move) -> str:
    mistake = tr("Next, {move} lost the game.", move=move_name(losing))
    return f"{mistake} {still_wins(winning)}"


def still_wins(move: Move) -> str:
    return capitalised(tr("{move} still wins.", move=move_name(move)))
