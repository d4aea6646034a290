"""What a review says of a move, and of a whole game."""

from engine.cards import Card
from game.locales import formats, tr, tr_plural
from game.words.names import chance, short_move_name, short_name
from solver.coach.advice import Blame, Decisions, Loss
from solver.coach.cards_home import Possible
from solver.coach.reasons import up_to_goal
from solver.fair.judge import Judgement, Mark
from solver.fair.replay import shut_out


def place(moves: int, total: int, outlook: str) -> str:
    if not moves:
        # Translators: the position before the first move.
        return tr("The deal · {verdict}", verdict=outlook)
    return tr("Move {number} of {total} · {verdict}", number=moves, total=total, verdict=outlook)


def loss(loss: Loss) -> str:
    move = short_move_name(loss.move, loss.position)
    return {
        Blame.PENDING: tr("Working out why {move} lost…", move=move),
        Blame.UNJUDGED: tr("Until then, someone who saw every card could still have won."),
        Blame.LUCK: tr("By what you had seen, {move} was a sound move, but it lost.", move=move),
        Blame.SLIP: tr("{move} was only a small slip, but it lost.", move=move),
        Blame.MISTAKE: tr("{move} was a mistake, and lost the game.", move=move),
    }[loss.blame]


def luck(card: Card | None) -> str:
    if not card:
        return ""
    return tr(
        "With the hidden {card} in another place, that move could have won.", card=short_name(card)
    )


def way_to_win(loss: Loss) -> str:
    """A longer plan goes by the move that was shut out, or else by its goal."""
    if not loss.winning or loss.blame in (Blame.PENDING, Blame.UNJUDGED):
        return ""
    position, plan = loss.position, up_to_goal(loss.position, loss.winning)
    stuck = shut_out(position, loss.move, plan)
    index = [move.card for move in plan].index(stuck.card) if stuck else len(plan) - 1
    move = short_move_name(plan[index], position.after(plan[:index]))
    if not index:
        return tr("{move} would have kept it winnable.", move=move)
    return tr("A plan with {move} would have kept it winnable.", move=move)


def possible(home: Possible) -> str:
    # Translators: under Vegas rules, with every card known. Home is the foundations.
    exact = tr("Cards that could go home: {number}", number=home.cards)
    at_least = tr("Cards that could go home: {number} or more", number=home.cards)
    return exact if home.is_proved else at_least


def marked(name: str, judged: Judgement) -> str:
    after = chance(judged.after)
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


def decisions(made: Decisions | None) -> str:
    if not (made and made.real):
        return ""
    return tr("Good decisions: {good} of {real}", good=made.good, real=made.real)


def lengths(yours: int, solvers: int) -> str:
    return tr_plural(
        "You: {count} move · Solver: {solver}",
        "You: {count} moves · Solver: {solver}",
        yours,
        solver=solvers,
    )
