"""What the helper says while it coaches."""

from app.view import strip
from game.activities.helper import Coached, Helper
from game.locales import tr
from game.words import reasons
from game.words.joining import paragraph, sentence
from game.words.names import card_name, draw_name, short_move_name, tables_won


def fields(helper: Coached) -> dict[str, str]:
    game, hint = helper.game, helper.hint
    if helper.asked:
        move = short_move_name(game.entries[-1].move, game.position_at(game.cursor - 1))
        title, words = (
            tr("Which card turned up?"),
            paragraph(
                tr("In your game too: {move}.", move=move),
                tr("If it is greyed, it was entered elsewhere: press Undo, then Edit."),
            ),
        )
    elif game.won:
        title, words = tr("Won"), ""
    elif hint:
        title = _outlook(helper)
        passes_up = None if helper.wins else hint.passes_up  # Its words are about chances.
        words = reasons.hint(
            hint._replace(chance=None, passes_up=passes_up), game, knows_the_stock=True
        )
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
    return with_label(helper, title, words)


def strip_rows(helper: Coached) -> list[strip.StripRow]:
    return [strip.plays(tr("The plan"), helper.hint.line, 0)] if helper.hint else []


def with_label(helper: Helper, title: str, words: str) -> dict[str, str]:
    return {
        "helper-title": title,
        "helper-typed": _typed(helper),
        "helper-words": words,
        "deal-label": tr("Another game"),
        "deal-note": draw_name(helper.draft.draw),
    }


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
