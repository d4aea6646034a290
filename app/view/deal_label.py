"""The two lines above the table that say which deal this is."""

from engine import Kind
from game.deals.daily import is_a_challenge
from game.locales import formats, tr
from game.state import News, State
from game.state.findings import Light
from game.state.notices import WentBack
from game.words import coach, names


def title(state: State) -> str:
    deal, grade = state.game.deal, state.findings.label.grade
    parts = [names.rules_name(deal.rules), grade and names.grade_name(grade)]
    if state.settings.large_print and names.house_rules(deal.rules)[1:]:  # It would fill a phone.
        parts[:1] = names.draw_name(deal.rules.draw), tr("House rules")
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
    deal, verdict = state.game.deal, state.findings.label.verdict
    if _is_loss_on_show(state) and not state.findings.bounds.never_winnable:
        return ""
    if is_a_challenge(deal.day, deal.rules.draw, deal.name):
        return tr("Challenge")
    if deal.kind is Kind.SHUFFLE:
        return tr("No promises")
    return coach.deal_verdict(verdict) if verdict else ""


def _is_loss_on_show(state: State) -> bool:
    if state.activity and state.findings.bounds.first_lost is not None:
        return True
    is_lit = state.settings.light and state.findings.light is Light.UNWINNABLE
    is_told = state.notice is News.MAY_SCORE_MORE or isinstance(state.notice, WentBack)
    return is_lit or is_told or state.game.lost
