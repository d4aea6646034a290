"""What the helper says while it coaches, and what it asks and shows while its table is set up."""

from typing import NamedTuple

from app.view import strip
from app.view.coach_panel import Panel
from engine import Card
from engine.moves import FOUNDATIONS, STOCK
from engine.position import STOCK_SIZE
from game.activities.helper import Coached, Helper, SettingUp
from game.helper.draft import FACE_DOWN, Draft, Place, Trouble
from game.locales import tr
from game.words import reasons
from game.words.joining import capitalised, listed, paragraph, sentence
from game.words.names import (
    card_name,
    draw_name,
    pile_name,
    short_move_name,
    short_name,
    tables_won,
)


def panel(helper: Coached) -> Panel:
    game, hint = helper.game, helper.hint
    if helper.asked:
        move = short_move_name(game.entries[-1].move, game.position_at(game.cursor - 1))
        title, words = (
            tr("Which card turned up?"),
            paragraph(
                tr("In your game too: {move}.", move=move),
                tr("A grey card was entered elsewhere: press Undo, then Edit."),
            ),
        )
    elif game.won:
        title, words = tr("Won"), ""
    elif hint:
        title = _outlook(helper)
        words = reasons.hint(hint._replace(chance=None), game, knows_the_stock=True)
    elif helper.is_thinking:
        title, words = tr("Thinking…"), ""
    elif helper.wins is False:
        is_stuck = len(helper.unknown) > 1
        title = tr("This game is lost")
        words = (
            tr("No card can be turned, whatever lies face down.")
            if is_stuck
            else tr("No moves can win it.")
        )
    else:
        title, words = "", tr("Not sure: no way to win was found in time.")
    return _with_label(helper, title, words)


def strip_rows(helper: Coached) -> list[strip.StripRow]:
    return [strip.plays("", helper.hint.line, 0)] if helper.hint else []


def _with_label(helper: Helper, title: str, words: str) -> Panel:
    label = tr("Another game"), draw_name(helper.draft.draw)
    return Panel(title, words, _typed(helper), label=label)


def _typed(helper: Helper) -> str:
    if helper.refused:
        return tr("The {card} cannot go there.", card=card_name(helper.refused))
    return helper.typed and f"{helper.typed.replace('T', '10')}…"


def _outlook(helper: Coached) -> str:
    assert helper.hint
    if helper.wins:
        return tr("Every card is known, and this game can be won.")
    if helper.hint.chance is None:
        return tr("Not sure: no way to win was found in time.")
    return sentence(tables_won(helper.hint.chance))


class PlaceOnShow(NamedTuple):
    place: Place
    card: Card | None
    text: str  # In place of a card.
    spoken: str
    is_wrong: bool
    tops_the_waste: bool


def setup_panel(setup: SettingUp) -> Panel:
    draft, cursor = setup.draft, setup.cursor
    if not cursor:
        has_trouble = any(draft.troubles())
        title = "" if has_trouble else tr("That makes 52 cards.")
        return _with_label(setup, title, _at_the_end(draft))
    trouble = dict(draft.troubles()).get(cursor)
    is_told = trouble and (setup.complains or _is_beyond_doubt(draft, trouble))
    words = _trouble(draft, cursor, trouble) if trouble and is_told else _question(draft, cursor)
    return _with_label(setup, _name(cursor), words)


def places_on_show(setup: SettingUp) -> list[PlaceOnShow]:
    draft, found = setup.draft, []
    wrong = [p for p, why in draft.troubles() if setup.complains or _is_beyond_doubt(draft, why)]
    for place in draft.places():
        card, is_count = draft.card_at(place), place.depth == FACE_DOWN
        text = str(len(draft.column(place.pile).down)) if is_count else ""
        spoken = listed([_name(place), card_name(card) if card else text or tr("no card")])
        found.append(
            PlaceOnShow(
                place, card, text, spoken, place in wrong, place == (STOCK, draft.turned - 1)
            )
        )
    return found


def _is_beyond_doubt(draft: Draft, trouble: Trouble) -> bool:
    """Most troubles only mean that the player has not finished."""
    is_overfull = len(draft.stock) > draft.stock_room
    is_short = trouble is Trouble.TOO_FEW_ON_THE_TABLE and bool(draft.stock)
    is_too_long = trouble is Trouble.STOCK_SIZE and is_overfull
    return trouble is Trouble.BROKEN_RUN or is_short or is_too_long


def _name(place: Place) -> str:
    pile, depth = place
    if pile in FOUNDATIONS:
        return capitalised(pile_name(pile))
    if depth == FACE_DOWN:
        return tr("Column {column}, face down", column=pile)
    return tr("{pile}, card {number}", pile=capitalised(pile_name(pile)), number=depth + 1)


def _question(draft: Draft, place: Place) -> str:
    pile, depth = place
    if pile in FOUNDATIONS:
        return tr("Pick its top card. With none, press Next.")
    if draft.card_at(place):
        return tr("Pick the right card for this place.")
    if pile == STOCK:
        return _about_the_stock(draft, depth)
    if depth == FACE_DOWN:
        return tr("How many of its cards lie face down?")
    if depth:
        return tr("Pick the card that lies on it. At the end of the column, press Next.")
    if not draft.is_new and draft.column(pile).down:
        return tr("Pick the card that lies on the face-down ones.")
    if not draft.is_new:
        return tr("Pick its first face-up card, the one nearest the top. With none, press Next.")
    no_limit = tr(
        "There is no help with a limit on passes, as in Vegas: the coach must know the stock."
    )
    is_first = not any(column.up for column in draft.columns)
    return paragraph(tr("Pick its face-up card."), no_limit if is_first else "")


def _about_the_stock(draft: Draft, depth: int) -> str:
    from_the_start = tr("If the waste has cards, first turn it over, so that the stock is whole.")
    one = tr("Tap the stock in your game, and pick each card as it turns up.")
    three = tr("Tap the stock in your game. Pick each three from its back card to the one on top.")
    is_first = not (depth or draft.is_new or draft.turned)
    return paragraph(from_the_start if is_first else "", one if draft.draw == 1 else three)


def _at_the_end(draft: Draft) -> str:
    for place, trouble in draft.troubles():
        return _trouble(draft, place, trouble)
    if draft.stock and not draft.turned:
        return tr("Turn the waste over in your game, so that the stock is whole. Then press Start.")
    return tr("Tap any card to correct it, or press Start.")


def _trouble(draft: Draft, place: Place, trouble: Trouble) -> str:
    check = tr("Check the stock, the face-down counts and the foundations.")
    if trouble is Trouble.NO_CARD:
        return tr("A card is missing here.")
    if trouble is Trouble.BROKEN_RUN:
        under, over = draft.column(place.pile).up[place.depth - 1 : place.depth + 1]
        return tr("{card} cannot lie on {other}.", card=short_name(over), other=short_name(under))
    if trouble is Trouble.TOO_FEW_ON_THE_TABLE:
        short = tr("Cards missing from the table: {number}.", number=draft.stock_room - STOCK_SIZE)
        return paragraph(short, check)
    total = 52 - draft.stock_room + len(draft.stock)
    return paragraph(tr("The cards add up to {number}, not 52.", number=total), check)
