"""The result of a lost game, as plain data."""

from app.view.coach_panel import Panel
from engine.scoring import CARDS_TO_BREAK_EVEN
from game.coach import losses
from game.locales import tr, tr_plural
from game.state import State
from game.words import lessons
from game.words.joining import paragraph
from solver.coach.advice import Blame


def panel(state: State) -> Panel:
    game, idea = state.game, state.findings.moral.idea
    is_vegas, home = game.deal.rules.pays_by_the_card, sum(game.position.foundations)
    title = tr("No more cards can go up") if is_vegas else tr("This game is lost")
    words = _of_vegas(state) if is_vegas else _moral(state)
    words = f"{lessons.name(idea)} · {words}" if idea else words
    return Panel(title, words, tr("On the foundations: {number} of 52", number=home))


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
    return tr("No moves can win it.")


def _of_vegas(state: State) -> str:
    game, most = state.game, state.findings.most_possible
    sentences = []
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
