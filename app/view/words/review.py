"""What a review says of a move, and of a whole game."""

from app.coach import analysis
from app.locales import formats, tr, tr_plural
from app.state.advice import Blame, TurningPoint
from app.view.words.joining import capitalised
from app.view.words.names import chance, short_move_name, short_name
from engine.moves import Move
from solver.fair.judge import Judgement, Mark


def place(moves: int, total: int, outlook: str) -> str:
    if not moves:
        # Translators: the position before the first move.
        return tr("The deal · {verdict}", verdict=outlook)
    return tr("Move {number} of {total} · {verdict}", number=moves, total=total, verdict=outlook)


def fault(point: TurningPoint) -> str:
    return capitalised(_fault(point))


def _fault(point: TurningPoint) -> str:
    move, judged = short_move_name(point.move), point.judgement
    if point.blame is Blame.UNJUDGED:
        return tr("{move} lost the game.", move=move)
    if point.blame is Blame.PENDING or not judged:
        return tr("Working out why {move} lost…", move=move)
    if point.blame is Blame.UNLUCKY and judged.awaited:
        return tr(
            "Unlucky: you could not have known that {card} was still to come in the stock. "
            "That is why {move} lost.",
            card=short_name(judged.awaited),
            move=move,
        )
    if point.blame is Blame.UNLUCKY:
        return tr("Unlucky: you could not have known that {move} would lose.", move=move)
    chances = {"before": chance(judged.before), "after": chance(judged.before - judged.loss)}
    if judged.blocked:
        harm = tr(
            "{move} blocked {card}, and cut your chance from {before} to {after}.",
            move=move,
            card=short_name(judged.blocked),
            **chances,
        )
    else:
        harm = tr("{move} cut your chance from {before} to {after}.", move=move, **chances)
    if point.blame is Blame.AVOIDABLE:
        return tr("Avoidable: {harm}", harm=harm)
    if point.blame is Blame.RISKY:
        return tr("Risky, though the hidden cards forgave it: {harm}", harm=harm)
    return tr("A mistake: {harm}", harm=harm)


def marked(move: Move, judged: Judgement) -> str:
    """Of any mark but a mistake."""
    name, after = short_move_name(move), chance(judged.after)
    match judged.mark:
        case Mark.GOOD_FIND:
            return tr(
                "Good find: the way to {move} was much better than the obvious play.", move=name
            )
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


def mistakes(judgements: analysis.Judgements) -> str:
    if (percent := analysis.accuracy(judgements)) is None:
        return tr("Judging your moves…")
    if count := sum(judged.mark is Mark.MISTAKE for judged in judgements if judged):
        return tr_plural("{count} mistake.", "{count} mistakes.", count)
    return tr("No mistakes.") if percent == 100 else tr("Only small slips.")


def lengths(yours: int, solvers: int) -> str:
    return tr_plural(
        "You: {count} move · Solver: {solver}",
        "You: {count} moves · Solver: {solver}",
        yours,
        solver=solvers,
    )
