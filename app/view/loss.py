"""The result of a lost game, as plain data."""

from app.view.coach_panel import Panel
from engine.scoring import CARDS_TO_BREAK_EVEN
from game.coach import losses
from game.locales import tr, tr_plural
from game.state import State
from game.words import lessons, reasons, review
from game.words.joining import paragraph
from solver.coach.advice import Blame


def panel(state: State) -> Panel:
    game, idea = state.game, state.findings.moral.idea
    home = sum(game.position.foundations)
    aside = tr("On the foundations: {number} of 52", number=home)
    if not (game.deal.rules.pays_by_the_card or game.lost):  # The player has ended it.
        return Panel(tr("Game over"), "", aside)
    if not game.deal.rules.pays_by_the_card:
        words = f"{lessons.name(idea)} · {_moral(state)}" if idea else _moral(state)
        return Panel(tr("This game is lost"), words, aside)
    most, par = state.findings.most_home, state.findings.par
    is_all = most and most.is_proved and not most.moves
    title = tr("No more cards can go up") if is_all else tr("Game over")
    if par is None:
        return Panel(title, _of_vegas(state), aside)
    why = tr("Par is what the coach sends home on this deal, without peeking.")
    return Panel(title, _of_vegas(state), review.par(home, par), why)


def when_spent(state: State) -> str:
    """Says that the passes have run out and, where that is known, what is left to gain."""
    return paragraph(tr("The stock is spent."), _more(state))


def _more(state: State) -> str:
    most, home = state.findings.most_home, sum(state.game.position.foundations)
    return reasons.more_can_go_up(most.cards - home) if most and most.cards > home else ""


def _moral(state: State) -> str:
    idea, blame = state.findings.moral
    if losses.never_was_winnable(state):
        return tr("No moves could have won this deal.")
    if idea:
        return lessons.rule(idea)
    if blame is Blame.PENDING:
        return tr("Looking for the lesson…")
    if blame is Blame.LUCK:
        return tr("With one hidden card in another place, the move that lost could have won.")
    if state.is_open and (losing := state.findings.bounds.losing_move):
        return tr("The game was lost by move {number}.", number=losing)
    return tr("No moves can win it.")


def _of_vegas(state: State) -> str:
    game, most = state.game, state.findings.most_possible
    sentences = [_more(state)]
    if not state.settings.hide_score:
        sentences += [
            tr("Your score is {score}.", score=game.score),
            tr("You came out ahead.")
            if game.score > 0
            else tr("It takes {number} cards to break even.", number=CARDS_TO_BREAK_EVEN),
        ]
    if state.findings.bounds.last_won >= 0:
        sentences.append(tr("All 52 were possible."))
    elif most and most.is_proved:
        sentences.append(tr("The most that anyone could get is {number}.", number=most.cards))
    elif most:
        sentences.append(
            tr_plural(
                "At least {count} was possible, and perhaps more.",
                "At least {count} were possible, and perhaps more.",
                max(most.cards, sum(game.position.foundations)),
            )
        )
    return paragraph(*sentences)
