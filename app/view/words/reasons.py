"""A hint's words: what its move is for, and the goal that it leads to."""

from app.coach.reasons import reason_in
from app.locales import tr, tr_plural
from app.state.advice import Hint, Reason, Why
from app.view.words.joining import paragraph, sentence
from app.view.words.names import chance, pile_name, short_move_name, short_name
from engine.game import Game


def hint(hint: Hint, game: Game) -> str:
    sentences = [reason(reason_in(game, hint.line))]
    if hint.relies_on_a_hidden_card:
        sentences.append(tr("This relies on a hidden card."))
    if hint.chance is not None:
        sentences.append(tr("Chance of winning: {chance}.", chance=chance(hint.chance)))
    if hint.cards_home is not None:
        sentences.append(
            tr_plural(
                "No win is in sight, but {count} card can reach the foundations.",
                "No win is in sight, but {count} cards can reach the foundations.",
                hint.cards_home,
            )
        )
    return paragraph(*sentences)


def reason(reason: Reason) -> str:
    return paragraph(*_sentences(reason))


def _sentences(reason: Reason) -> list[str]:
    move, goal = short_move_name(reason.move), reason.goal and short_name(reason.goal)
    pile = reason.turns_in and pile_name(reason.turns_in)
    if reason.why is Why.REACHES_GOAL and pile:
        # Translators: to turn a card is to bring a face-down one face up.
        return [tr("{move}, to turn a card in {pile}.", move=move, pile=pile)]
    if reason.why is Why.REACHES_GOAL:
        return [sentence(move)]
    if reason.why is Why.MAKES_PLACE_FOR_GOAL and pile:
        # Translators: to follow is to be laid on the card just moved.
        said = tr(
            "{move}, so that {card} can follow and turn a card in {pile}.",
            move=move,
            card=goal,
            pile=pile,
        )
        return [said]
    if pile:
        # Translators: moving this card will bring a face-down one face up.
        aim = tr("The goal: {card} turns a card in {pile}.", card=goal, pile=pile)
    else:
        aim = tr("The goal: {card} to its foundation.", card=goal) if goal else ""
    return [_step(reason), aim]


def _step(reason: Reason) -> str:
    move, card = short_move_name(reason.move), reason.card and short_name(reason.card)
    match reason.why:
        case Why.DRAWS if card:
            return tr_plural(
                "Tap the stock once, for {card}.",
                "Tap the stock {count} times, for {card}.",
                reason.taps,
                card=card,
            )
        case Why.DRAWS:
            return tr_plural("Tap the stock once.", "Tap the stock {count} times.", reason.taps)
        case Why.MAKES_PLACE | Why.MAKES_PLACE_FOR_GOAL if card:
            # Translators: to follow is to be laid on the card just moved.
            return tr("{move}, so that {card} can follow.", move=move, card=card)
        case Why.MAKES_PLACE | Why.MAKES_PLACE_FOR_GOAL:
            return tr("{move}, so that a card from the stock can follow.", move=move)
        case Why.UNCOVERS:
            return tr("{move}, to uncover {card}.", move=move, card=card)
        case Why.EMPTIES if card:
            return tr("{move}, to clear a column for {card}.", move=move, card=card)
        case Why.EMPTIES:
            return tr("{move}, to clear a column for a king.", move=move)
        case Why.SHIFTS_STOCK if card:
            return tr("{move}, so that {card} comes up in the stock.", move=move, card=card)
        case Why.SHIFTS_STOCK:
            return tr("{move}, so that other cards come up in the stock.", move=move)
    return tr("First, {move}.", move=move)
