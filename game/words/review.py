"""What a review says of a move, and of a whole game."""

from typing import NamedTuple

from engine import Actor, Card
from game.locales import formats, tr, tr_plural
from game.words import lessons
from game.words.joining import paragraph, sentence
from game.words.names import chance, short_move_name, short_name
from solver.coach import analysis
from solver.coach.advice import Blame, Decisions, Lesson, Loss
from solver.coach.cards_home import Possible
from solver.coach.report import Report, Stop
from solver.fair.judge import Judgement, Mark


class StopWords(NamedTuple):
    title: str
    said: str
    why: str = ""
    rule: str = ""


def of_stop(report: Report, stop: Stop) -> StopWords:
    study = report.study
    if isinstance(stop, Lesson):
        title = lessons.name(stop.diagnosis.idea)
        return StopWords(
            title, lessons.told(stop), lessons.why(stop), lessons.rule(stop.diagnosis.idea)
        )
    why = paragraph(_luck(study.unlucky_card), fall(report, stop.made), _against_par(report))
    return StopWords(tr("Where the game was lost"), loss(stop), why)


def plan_name(stop: Stop) -> str:
    return tr("Better plan") if isinstance(stop, Lesson) else tr("Winning plan")


def good_decisions(report: Report) -> str:
    return decisions(analysis.decisions(report.game, report.study.judgements))


def summary(report: Report) -> str:
    game, study = report.game, report.study
    by_solver, whose = sum(entry.by is Actor.SOLVER for entry in game.entries), ""
    if by_solver == len(game.entries):
        return tr("The solver made all of these moves.")
    if by_solver:
        whose = tr("The solver made {number} of these moves, and you the rest.", number=by_solver)
    is_by_cards = game.deal.rules.pays_by_the_card
    if study.bounds.never_winnable and not is_by_cards:
        return tr("No moves could have won this deal.")
    if study.all_lessons is None:
        return tr("Judging your moves…")
    count, lengths, lost = len(study.lessons), "", ""
    found = tr_plural("{count} lesson.", "{count} lessons.", count)
    if game.position_at(len(game.entries)).won and report.solver_moves and not by_solver:
        lengths = _lengths(len(game.entries), report.solver_moves)
    if is_by_cards:
        lost = _against_par(report)
    elif study.bounds.first_lost:
        lost = tr("The game was lost by move {number}.", number=study.bounds.first_lost)
    none = "" if game.deal.rules.is_open else tr("No lesson was found.")
    return paragraph(whose, found if count else none, lost, lengths)


def _against_par(report: Report) -> str:
    home = sum(report.game.position_at(len(report.game.entries)).foundations)
    return "" if report.par is None else sentence(par(home, report.par))


def par(yours: int, par: int) -> str:
    # Translators: cards on the foundations. Par is what the coach gets on the same deal.
    return tr("You: {yours} · Par: {par}", yours=yours, par=par)


def fall(report: Report, made: int) -> str:
    """How the next move lowers the number of cards that could go home, if it does."""
    before, after, *_ = *report.possible[made : made + 2], None, None
    if not (before and after and after.is_proved and after.cards < before.cards):
        return ""
    return tr(
        "With every card known, {before} could go home before this move, and {after} after it.",
        before=before.cards,
        after=after.cards,
    )


def place(moves: int, total: int, outlook: str) -> str:
    if not moves:
        # Translators: the position before the first move.
        return tr("The deal · {verdict}", verdict=outlook)
    return tr("Move {number} of {total} · {verdict}", number=moves, total=total, verdict=outlook)


def loss(loss: Loss) -> str:
    move = short_move_name(loss.move, loss.position)
    if loss.blame is Blame.MISTAKE:
        return paragraph(tr("{move} was a mistake, and lost the game.", move=move))
    return lessons.lost(move)


def _luck(card: Card | None) -> str:
    if not card:
        return ""
    return tr(
        "With the hidden {card} in another place, that move could have won.", card=short_name(card)
    )


def possible(home: Possible) -> str:
    # Translators: under Vegas rules, with every card known. Home is the foundations.
    exact = tr("Cards that could go home: {number}", number=home.cards)
    at_least = tr("Cards that could go home: {number} or more", number=home.cards)
    return exact if home.is_proved else at_least


def marked(judged: Judgement) -> str:
    after = chance(judged.after)
    match judged.mark:
        case Mark.GOOD_LUCK:
            return tr(
                "Good luck: the card that turned up raised your chance to {chance}.", chance=after
            )
        case Mark.BAD_LUCK:
            return tr(
                "Bad luck: the card that turned up cut your chance to {chance}.", chance=after
            )
    return ""


def accuracy(percent: int) -> str:
    return tr("Accuracy {percent}", percent=formats().percent(percent / 100))


def decisions(made: Decisions | None) -> str:
    if not (made and made.real):
        return ""
    return tr("Good decisions: {good} of {real}", good=made.good, real=made.real)


def _lengths(yours: int, solvers: int) -> str:
    return tr_plural(
        "You: {count} move · Solver: {solver}",
        "You: {count} moves · Solver: {solver}",
        yours,
        solver=solvers,
    )
