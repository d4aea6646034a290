"""The two lines above the table that say which deal this is."""

from app.coach import hints
from app.locales import formats, tr
from app.state import State
from app.state.modes import Reviewing
from app.state.notices import Lost, WentBack
from app.view.words import coach, names
from app.view.words.coach import Light
from engine.deals import Kind


def title(state: State) -> str:
    deal, grade = state.game.deal, state.findings.grade
    parts = [names.rules_name(deal.rules), grade and names.grade_name(grade)]
    if deal.day:
        # Translators: starts the label "Daily · Draw 1 · Medium", which has about 26 letters.
        parts.insert(0, tr("Daily"))
    return " · ".join(filter(None, parts))


def note(state: State) -> str:
    game = state.game
    day = game.deal.day and formats().short_day(game.deal.day)
    shuffle = tr("Any shuffle") if game.deal.kind is Kind.SHUFFLE else ""
    origin = tr("Practice") if game.practice else day or shuffle
    return " · ".join(filter(None, [origin, _promise(state)]))


def _promise(state: State) -> str:
    """Nothing hopeful stands above words about a loss."""
    deal, findings = state.game.deal, state.findings
    if _is_loss_on_show(state) and not findings.bounds.never_winnable:
        return ""
    if findings.needs_no_luck:
        return tr("No luck needed")
    if deal.kind is Kind.SHUFFLE:
        return tr("No promises")
    if deal.kind is not Kind.SHARED:
        return coach.deal_verdict(Light.WINNABLE)
    verdict = Light.of(findings.bounds.verdict(0), searching=findings.deal_untried)
    return "" if state.settings.never_peek else coach.deal_verdict(verdict)


def _is_loss_on_show(state: State) -> bool:
    if isinstance(state.mode, Reviewing):
        return state.findings.bounds.first_lost is not None
    return isinstance(state.notice, Lost | WentBack) or (
        state.settings.light and hints.is_lost(state)
    )
