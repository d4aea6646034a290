"""What a screen reader says of each event. Notices and reasons are live regions of their own."""

from engine import Actor, Card
from engine.moves import DRAW, WASTE
from game.locales import tr, tr_plural
from game.state import State, Step
from game.state.events import Event, Happened, Hinted, Moved, Refused, Selected, TookBack, Turned
from game.words.joining import listed, paragraph, sentence
from game.words.labels import passes_left
from game.words.names import card_name, move_name, pile_name, rules_name


def announcement(step: Step) -> str:
    return paragraph(*(_spoken(event, step.state) for event in step.events))


def _spoken(event: Event, state: State) -> str:
    game, is_unscored = state.game, state.settings.hide_score or not state.is_of_a_game
    match event:
        case Moved(move=move) if move == DRAW and event.points and not is_unscored:
            return paragraph(_moved(event), tr("That cost {score}.", score=-event.points))
        case Moved():
            return _moved(event)
        case Turned(card) if state.is_open:
            return tr("The {card} is free.", card=card_name(card))
        case Turned(card):
            return tr("Turned over the {card}.", card=card_name(card))
        case TookBack(entry) if entry.by is Actor.FINISH:
            # Translators: Auto-complete has been undone.
            return tr("Took back the finish.")
        case TookBack(entry):
            return tr("Took back {move}.", move=move_name(entry.move))
        case Refused(card):
            return tr("The {card} cannot go there.", card=card_name(card))
        case Hinted(move):
            return tr("Hint: {move}.", move=move_name(move))
        case Selected(card):
            return _selected(card, state)
        case Happened.DESELECTED:
            return tr("Selection cleared.")
        case Happened.DEALT:
            return tr("Dealt, {draw}.", draw=rules_name(game.deal.rules))
        case Happened.RESUMED:
            draw = rules_name(game.deal.rules)
            return tr("Resumed a {draw} game at move {number}.", draw=draw, number=game.cursor)
        case Happened.WON if state.settings.hide_score or not game.deal.rules.is_scored:
            return tr_plural("You won, in {count} move!", "You won, in {count} moves!", game.cursor)
        case Happened.WON:
            return tr_plural(
                "You won! Score {score}, in {count} move.",
                "You won! Score {score}, in {count} moves.",
                game.cursor,
                score=game.score,
            )
    return ""


def _moved(event: Moved) -> str:
    card, after = event.move.card, event.after
    top = card_name(after.waste[-1]) if after.waste else None
    if card is None and not top and after.passes:
        return paragraph(tr("Turned the waste over."), sentence(passes_left(after.passes)))
    if card is None and not top:
        return tr("Turned the waste over.")
    if card is None:
        drew = tr_plural(
            "Drew the {card}. {count} left.",
            "Drew the {card}. {count} left.",
            len(after.stock),
            card=top,
        )
        return paragraph(drew, "" if after.can_tap_stock else tr("The stock is spent."))
    source = event.before.source_of(card)
    sentences = [sentence(move_name(event.move))]
    if not after.pile(source):
        sentences.append(tr("{pile} is empty.", pile=pile_name(source)))
    elif source == WASTE:
        sentences.append(tr("The waste shows the {card}.", card=top))
    return paragraph(*sentences)


def _selected(card: Card, state: State) -> str:
    piles = listed(pile_name(move.pile) for move in state.game.position.moves_of(card))
    if not piles:
        return tr("Selected the {card}. It can go nowhere.", card=card_name(card))
    return tr("Selected the {card}. It can go to: {piles}.", card=card_name(card), piles=piles)
