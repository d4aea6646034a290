"""A hint's words: what its move is for, and the goal that it leads to."""

from collections.abc import Set

from engine import Card, Game
from game.locales import tr, tr_plural
from game.words.joining import paragraph, sentence
from game.words.names import short_move_name, short_name, tables_won
from solver.coach.advice import Hint, Reason, Why
from solver.coach.reasons import reason_for
from solver.fair.ideas import shut_by
from solver.fair.replay import blind


def hint(hint: Hint, game: Game, unseen: Set[Card]) -> str:
    """`unseen` are the stock cards that it must not name, or count on without saying so."""
    sentences = [
        reason(reason_for(game.position, hint.line, unseen, is_open=game.deal.rules.is_open)),
        _why_it_waits(hint, game, unseen),
    ]
    if hint.relies_on_a_hidden_card or any(move.card in unseen for move in hint.line):
        sentences.append(tr("This relies on a hidden card."))
    if hint.chance is not None:
        sentences.append(sentence(outlook(hint.chance, hint.cards)))
    if hint.more_cards:
        sentences.append(more_can_go_up(hint.more_cards))
    return paragraph(*sentences)


def outlook(chance: float, cards: float | None) -> str:
    if cards is None:
        return tables_won(chance)
    return tr("Cards home on tables like this: about {number}", number=round(cards))


def more_can_go_up(count: int) -> str:
    # Translators: up is to the foundations.
    return tr_plural("{count} more card can go up.", "{count} more cards can go up.", count)


def _why_it_waits(hint: Hint, game: Game, unseen: Set[Card]) -> str:
    if not hint.passes_up:
        return ""
    position = game.position
    move = short_move_name(hint.passes_up, position)
    if hint.relies_on_a_hidden_card:
        return tr("{move} would turn a card, but lose.", move=move)
    shut = shut_by(blind(position), hint.passes_up, hint.line)
    if not shut:
        return ""
    if shut.card in unseen:
        return tr("Not {move} yet: it would shut out a card of the stock.", move=move)
    return tr("Not {move} yet: it would shut out {card}.", move=move, card=short_name(shut.card))


def reason(reason: Reason) -> str:
    return paragraph(*_sentences(reason))


def _sentences(reason: Reason) -> list[str]:
    move, goal = (
        short_move_name(reason.move, reason.position),
        reason.goal and short_name(reason.goal),
    )
    if freed := reason.frees and short_name(reason.frees):
        if reason.why is Why.REACHES_GOAL:
            return [tr("{move}, to uncover {card}.", move=move, card=freed)]
        return [_step(reason), tr("The goal: uncover {card}.", card=freed)]
    if reason.why is Why.REACHES_GOAL and reason.turns_a_card:
        # Translators: to turn a card is to bring a face-down one face up.
        return [tr("{move}, to turn a card.", move=move)]
    if reason.why is Why.REACHES_GOAL:
        return [sentence(move)]
    if reason.why is Why.MAKES_PLACE_FOR_GOAL and reason.turns_a_card:
        # Translators: to follow is to be laid on the card just moved.
        return [tr("{move}, so that {card} can follow and turn a card.", move=move, card=goal)]
    if reason.turns_a_card:
        aim = tr("The goal: turn the card under {card}.", card=goal)
    else:
        aim = tr("The goal: {card} to its foundation.", card=goal) if goal else ""
    return [_step(reason), aim]


def _step(reason: Reason) -> str:
    move, card = (
        short_move_name(reason.move, reason.position),
        reason.card and short_name(reason.card),
    )
    match reason.why:
        case Why.DRAWS if card:
            return tr_plural(
                "Tap the stock once, for {card}.",
                "Tap the stock {count} times, for {card}.",
                reason.taps,
                card=card,
            )
        case Why.DRAWS:
            return tr_plural(
                "Tap the stock once, for a card that you have yet to see.",
                "Tap the stock {count} times, for a card that you have yet to see.",
                reason.taps,
            )
        case Why.MAKES_PLACE | Why.MAKES_PLACE_FOR_GOAL if card:
            return tr("{move}, to make a place for {card}.", move=move, card=card)
        case Why.MAKES_PLACE | Why.MAKES_PLACE_FOR_GOAL:
            return tr("{move}, to make a place for a card of the stock.", move=move)
        case Why.UNCOVERS:
            return tr("{move}, to uncover {card}.", move=move, card=card)
        case Why.EMPTIES if card:
            return tr("{move}, to clear a column for {card}.", move=move, card=card)
        case Why.EMPTIES:
            return tr("{move}, to clear a column for a king.", move=move)
        case Why.SHIFTS_STOCK if card:
            return tr("{move}, so that taps can reach {card}.", move=move, card=card)
        case Why.SHIFTS_STOCK:
            return tr("{move}, so that other cards come up in the stock.", move=move)
        case Why.LOOKS:
            return tr("Tap the stock, to see more of it.")
        case Why.SAVES:
            return tr("{move}, before a tap covers it.", move=move)
        case Why.IS_SAFE:
            return tr("{move}, since no card needs it in the columns.", move=move)
    return sentence(move)
