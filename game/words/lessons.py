"""A lesson's words: the name of its idea, what happened, and the rule to take along."""

from collections.abc import Iterator

from game.locales import tr
from game.words.joining import paragraph
from game.words.names import chance, short_move_name, short_name
from solver.coach.advice import Lesson
from solver.fair.ideas import Harm, Idea, Shut, hidden_under, plays_in


def name(idea: Idea) -> str:
    return {
        # Translators: this and the next ten are the names of ideas, as in a book of tactics.
        Idea.DIG_DEEPEST: tr("Dig deepest"),
        Idea.LOOK_FIRST: tr("Look first"),
        Idea.HAVE_A_REASON: tr("Have a reason"),
        Idea.COUNT_IN_THREES: tr("Count in threes"),
        # Translators: twins are the two cards of one rank and colour.
        Idea.WHICH_TWIN: tr("Which twin?"),
        Idea.WHICH_KING: tr("Which king?"),
        # Translators: home is the foundations.
        Idea.NOT_HOME_YET: tr("Not home yet"),
        Idea.BORROW_IT_BACK: tr("Borrow it back"),
        Idea.STEP_ASIDE: tr("Step aside"),
        Idea.FIND_THE_WAY: tr("Find the way"),
        Idea.SHORTEST_WAY: tr("Take the short way"),
    }[idea]


def rule(idea: Idea) -> str:
    return {
        Idea.DIG_DEEPEST: tr("Of two cards to turn, take the one in the deeper pile."),
        Idea.LOOK_FIRST: tr(
            "In Draw 3 it costs nothing to go through the stock, so look before you play."
        ),
        Idea.HAVE_A_REASON: tr("Before you play a card, know which hidden card it helps to turn."),
        Idea.COUNT_IN_THREES: tr(
            "Each card taken shifts the threes after it. Count before you play or tap."
        ),
        Idea.WHICH_TWIN: tr("When two cards want one place, give it to the one that covers more."),
        Idea.WHICH_KING: tr("Keep a space for the king that helps to turn a card."),
        Idea.NOT_HOME_YET: tr("A card on a foundation cannot hold another."),
        Idea.BORROW_IT_BACK: tr("A foundation card can come down to make a place."),
        Idea.STEP_ASIDE: tr("Part of a run can move aside, to free the card under it."),
        Idea.FIND_THE_WAY: tr(
            "Pick a card that covers hidden ones, and work back from what it needs."
        ),
        Idea.SHORTEST_WAY: tr("Turn a card in as few plays as you can. Each one uses up a place."),
    }[idea]


def told(lesson: Lesson) -> str:
    shut, move = lesson.diagnosis.shut, short_move_name(lesson.played[0], lesson.position)
    harmed = harm(move, shut) if shut else ""
    return paragraph(harmed, *_facts(lesson, move), *_consequences(lesson))


def _facts(lesson: Lesson, move: str) -> Iterator[str]:
    position, better, (idea, shut, key) = lesson.position, lesson.mistake.better, lesson.diagnosis
    assert better[-1].card
    goal, card = short_name(better[-1].card), key and short_name(key)
    if lesson.mistake.is_a_miss:
        yield tr("There was still a way to move {card}, and turn a card.", card=goal)
    match idea:
        case Idea.LOOK_FIRST:
            yield tr("The better plan needs {card}, which you had yet to see.", card=card)
        case Idea.DIG_DEEPEST:
            yield tr(
                "You moved {other}, but {card} lay on more hidden cards: {more} against {fewer}.",
                other=card,
                card=goal,
                more=hidden_under(position, better[-1].card),
                fewer=hidden_under(position, key),
            )
        case Idea.SHORTEST_WAY:
            yield tr(
                "You took {more} plays to turn a card, and the way to {card} takes {fewer}.",
                card=goal,
                more=plays_in(lesson.played),
                fewer=plays_in(better),
            )
        case Idea.HAVE_A_REASON if not shut:
            yield tr("{move} did not help you to turn the next card.", move=move)
        case Idea.BORROW_IT_BACK:
            yield tr("The better plan brings {card} back down.", card=card)
        case Idea.STEP_ASIDE:
            yield tr("The better plan moves {card} aside.", card=card)


def harm(move: str, shut: Shut) -> str:
    card = short_name(shut.card)
    return {
        Harm.TOOK_ITS_PLACE: tr("{move} took the place that {card} needed.", move=move, card=card),
        Harm.LEFT_NO_PLACE: tr("{move} left no place for {card}.", move=move, card=card),
        Harm.KEPT_FROM_HOME: tr("{move} kept {card} from its foundation.", move=move, card=card),
        Harm.COVERED: tr(
            "{move} covered {card}, which had to go to its foundation.", move=move, card=card
        ),
        Harm.OUT_OF_REACH: tr("{move} put {card} out of reach.", move=move, card=card),
        Harm.OUT_OF_STEP: tr(
            "After {move}, the better plan could no longer reach {card}.", move=move, card=card
        ),
    }[shut.harm]


def _consequences(lesson: Lesson) -> list[str]:
    mistake = lesson.mistake
    if mistake.spoilt_the_last_way:
        cost = tr("After that, no card could be turned.")
    elif lesson.lost_the_game and mistake.is_serious:
        cost = tr("That lost the game.")
    else:
        cost = "" if mistake.is_a_miss else chances(lesson)
    is_in_vain = lesson.better_wins is False
    return [cost, tr("On this deal, though, the better plan loses.") if is_in_vain else ""]


def chances(lesson: Lesson) -> str:
    mistake = lesson.mistake
    if mistake.is_a_miss or lesson.position.is_open:
        return ""
    return tr(
        "On tables like this, your move wins {worse} and the better plan {better}.",
        worse=chance(mistake.chance - mistake.loss),
        better=chance(mistake.chance),
    )


def on_this_deal(wins: bool | None) -> str:
    """Says whether a plan that has been played to its end wins on this deal."""
    lost = tr("On this deal, the hidden cards do not let it win.")
    return "" if wins is None else tr("The game can still be won.") if wins else lost
