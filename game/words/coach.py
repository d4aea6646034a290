"""What the coach says beside the table: the light, and its verdict on a deal."""

from game.locales import tr
from game.state.findings import Light
from solver.coach.knowledge import Bounds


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
    """The verdict on what has been entered, which may be a position in mid-game."""
    return {
        Light.THINKING: tr("Checking…"),
        Light.WINNABLE: tr("This can be won."),
        Light.UNWINNABLE: tr("This cannot be won."),
        Light.UNKNOWN: tr("Not sure if this can be won."),
    }[shown]
