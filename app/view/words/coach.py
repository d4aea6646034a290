"""What the coach says beside the table: the light, and what it is busy with."""

from app.locales import tr
from app.solving.knowledge import Bounds
from app.state.advice import Light
from app.state.cues import Waiting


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
        Light.UNKNOWN: tr("May be winnable"),
    }[shown]


def table_verdict(shown: Light) -> str:
    """Of what has been entered, which may be a position in mid-game."""
    return {
        Light.THINKING: tr("Checking…"),
        Light.WINNABLE: tr("This can be won."),
        Light.UNWINNABLE: tr("This cannot be won."),
        Light.UNKNOWN: tr("Not sure if this can be won."),
    }[shown]


def searching(waiting: Waiting) -> str:
    return {
        Waiting.THINKING: tr("Thinking…"),
        Waiting.LOOKING_BACK: tr("Looking back…"),
        Waiting.LOOKING_FOR_A_WIN: tr("Looking for a win…"),
    }[waiting]
