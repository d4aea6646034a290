"""What the helper says while it coaches, and what it asks and shows while its table is set up."""

from typing import NamedTuple

from app.view import strip
from app.view.coach_panel import Panel
from engine import Card
from engine.moves import FOUNDATIONS, STOCK, WASTE
from engine.position import STOCK_SIZE
from game.activities.helper import Coached, Helper, SettingUp
from game.helper.copied import Question
from game.helper.draft import FACE_DOWN, STOCK_COUNT, Draft, Place, Trouble
from game.locales import tr, tr_plural
from game.words import reasons
from game.words.joining import capitalised, listed, paragraph, sentence
from game.words.labels import passes_left
from game.words.names import (
    card_name,
    draw_name,
    passes_name,
    pile_name,
    short_move_name,
    short_name,
)


def panel(helper: Coached) -> Panel:
    game, hint = helper.game, helper.hint
    if helper.asked:
        title, words = _question_after_a_move(helper.asked)
    elif game.won:
        title, words = tr("Won"), ""
    elif hint:
        unseen = helper.unseen_stock if len(helper.unknown) > 1 else frozenset()
        title, words = _outlook(helper), reasons.hint(hint._replace(chance=None), game, unseen)
    elif helper.is_thinking:
        title, words = tr("Thinking…"), ""
    elif game.position.passes:
        title = tr("On the foundations: {number} of 52", number=sum(game.position.foundations))
        words = tr("The coach sees no way to send more cards home.")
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


def _question_after_a_move(asked: Question) -> tuple[str, str]:
    if asked.given:  # To say "tap" again could cost the player a pass.
        done = tr("So far: {cards}.", cards=listed(map(short_name, asked.given)))
    elif asked.move.card:
        done = tr("In your game too: {move}.", move=short_move_name(asked.move, asked.before))
    else:
        done = tr("Tap the stock in your game too.")
    if not asked.is_on_top:
        in_order = tr("Pick them in order, from the back one to the one on top.")
        return tr("Which cards turned up?"), paragraph(done, in_order)
    of_the_waste = tr("Which card is on top of the waste?")
    return (
        of_the_waste if asked.pile == WASTE else tr("Which card turned up?"),
        paragraph(done, tr("If yours is grey, press Undo until you can Edit.")),
    )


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
    if helper.hint.chance is not None:
        return sentence(reasons.outlook(helper.hint.chance, helper.hint.cards))
    return "" if helper.draft.passes else tr("Not sure: no way to win was found in time.")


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
        title = "" if any(draft.troubles()) else tr("That is all that is needed.")
        return _with_label(setup, title, _at_the_end(draft))
    trouble = dict(draft.troubles()).get(cursor)
    is_told = trouble and (setup.complains or _is_beyond_doubt(draft, trouble))
    words = _trouble(draft, cursor, trouble) if trouble and is_told else _question(draft, cursor)
    return _with_label(setup, _name(draft, cursor), words)


def places_on_show(setup: SettingUp) -> list[PlaceOnShow]:
    draft, found = setup.draft, []
    wrong = [p for p, why in draft.troubles() if setup.complains or _is_beyond_doubt(draft, why)]
    for place in draft.places():
        card, is_count = draft.card_at(place), place.depth == FACE_DOWN
        text = str(draft.count_at(place)) if is_count else ""
        spoken = listed([_name(draft, place), card_name(card) if card else text or tr("no card")])
        found.append(
            PlaceOnShow(place, card, text, spoken, place in wrong, _tops_the_waste(draft, place))
        )
    return found


def _is_beyond_doubt(draft: Draft, trouble: Trouble) -> bool:
    """Most troubles only mean that the player has not finished."""
    is_short = trouble is Trouble.TOO_FEW_ON_THE_TABLE and bool(draft.stock)
    return trouble in (Trouble.BROKEN_RUN, Trouble.TOO_MANY_CARDS) or is_short


def _tops_the_waste(draft: Draft, place: Place) -> bool:
    return draft.turned > 0 and place == (STOCK, draft.turned - 1)


def _name(draft: Draft, place: Place) -> str:
    pile, depth = place
    if place == STOCK_COUNT:
        return capitalised(pile_name(STOCK))
    if pile == STOCK and depth < draft.turned:
        pile = WASTE
    elif pile == STOCK:
        depth -= draft.turned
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
    if place == STOCK_COUNT:
        return tr("How many cards are left in it? The rest are in the waste.")
    if _tops_the_waste(draft, place):
        return tr("Which card is on top of the waste?")
    if pile == STOCK:
        return tr("Pick it only if you know it. Otherwise it is asked for when it comes up.")
    if depth == FACE_DOWN:
        return tr("How many of its cards lie face down?")
    if depth:
        return tr("Pick the card that lies on it. At the end of the column, press Next.")
    if not draft.is_new and draft.column(pile).down:
        return tr("Pick the card that lies on the face-down ones.")
    if not draft.is_new:
        return tr("Pick its first face-up card, the one nearest the top. With none, press Next.")
    return tr("Pick its face-up card.")


def _at_the_end(draft: Draft) -> str:
    for place, trouble in draft.troubles():
        return _trouble(draft, place, trouble)
    waste = tr_plural(
        "{pile}, {count} card", "{pile}, {count} cards", draft.turned, pile=pile_name(WASTE)
    )
    to_check = sentence(waste) if draft.turned else ""  # It follows from all the other counts.
    return paragraph(to_check, tr("Tap any card to correct it, or press Start."))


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
    return paragraph(tr("The cards add up to {number}, not 52.", number=52 + draft.surplus), check)


def limits_on_offer(draft: Draft) -> dict[str, str]:
    """The words for each choice of passes, by its value in the form."""
    counts = sorted({1, 2, 3, draft.passes or 1})
    names = [passes_name(count) if draft.is_new else passes_left(count) for count in counts]
    return {"": tr("Endless stock"), **dict(zip(map(str, counts), names, strict=True))}
