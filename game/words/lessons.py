"""A lesson's words: the name of its idea, what happened, and the rule to take along."""

from collections.abc import Iterator

from engine import Card
from game.locales import tr, tr_plural
from game.words.joining import paragraph
from game.words.names import short_move_name, short_name
from solver.coach.advice import Lesson
from solver.fair.counting import Counted
from solver.fair.ideas import Harm, Idea, Shut, brought_up_by_twin, hidden_under
from solver.fair.judge import Mistake
from solver.fair.replay import plays_in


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
        Idea.TAKE_IT_NOW: tr("Take it now"),
    }[idea]


def rule(idea: Idea) -> str:
    return {
        Idea.DIG_DEEPEST: tr("Of two cards to turn, take the one in the deeper pile."),
        Idea.LOOK_FIRST: tr(
            "In Draw 3 it costs nothing to go through the stock, so look before you play."
        ),
        Idea.HAVE_A_REASON: tr("Before you play a card, know which card it helps to free."),
        Idea.COUNT_IN_THREES: tr(
            "Each card taken shifts the threes after it. Count before you play or tap."
        ),
        Idea.WHICH_TWIN: tr("When two cards want one place, give it to the one that covers more."),
        Idea.WHICH_KING: tr("Keep a space for the king that helps to turn a card."),
        Idea.NOT_HOME_YET: tr("A card on a foundation cannot hold another."),
        Idea.BORROW_IT_BACK: tr("A foundation card can come down to make a place."),
        Idea.STEP_ASIDE: tr("Part of a run can move aside, to free the card under it."),
        Idea.FIND_THE_WAY: tr("Pick a card that is in the way, and work back from what it needs."),
        Idea.SHORTEST_WAY: tr("Turn a card in as few plays as you can. Each one uses up a place."),
        Idea.TAKE_IT_NOW: tr("With few passes, a card that you tap past may not come back."),
    }[idea]


def told(lesson: Lesson) -> str:
    """The one sentence that says what went wrong."""
    mistake = lesson.mistake
    if mistake.is_a_miss:
        goal = mistake.better[-1].card
        assert goal
        return tr("There was still a way to move {card}, and turn a card.", card=short_name(goal))
    return fault(short_move_name(lesson.played[0], lesson.position), mistake)


def before_a_tap(card: Card) -> str:
    return tr("The better plan plays {card} before a tap covers it.", card=short_name(card))


def fault(move: str, mistake: Mistake) -> str:
    idea, shut, key = mistake.diagnosis
    if idea is Idea.TAKE_IT_NOW and key:  # It may yet come back, if the cards on it can be played.
        return before_a_tap(key)
    if shut:
        return paragraph(harm(move, shut))
    if mistake.tally:
        return _counted(move, mistake.tally)
    if mistake.spoilt_the_last_way:
        return tr("After {move}, no card could be turned.", move=move)
    return lost(move)  # With every card known, that is the only kind of mistake.


def lost(move: str) -> str:
    return paragraph(tr("{move} lost the game.", move=move))


def why(lesson: Lesson) -> str:
    """The facts behind a lesson, and what it cost."""
    mistake, move = lesson.mistake, short_move_name(lesson.played[0], lesson.position)
    cost = [lost(move)] if lesson.lost_the_game and told(lesson) != lost(move) else []
    if lesson.diagnosis.shut and mistake.spoilt_the_last_way:
        cost = [tr("After {move}, no card could be turned.", move=move)]
    if mistake.tally and told(lesson) != _counted(move, mistake.tally):
        cost.append(_counted(move, mistake.tally))
    return paragraph(*_facts(lesson), *cost, in_vain(lesson))


def in_vain(lesson: Lesson) -> str:
    return tr("On this deal, though, the better plan loses.") if lesson.better_wins is False else ""


def _counted(move: str, tally: Counted) -> str:
    if tally.is_in_cards:
        return tr_plural(
            "On {total} tables like this, {move} cost about {count} card against the better plan.",
            "On {total} tables like this, {move} cost about {count} cards against the better plan.",
            round(tally.gap / tally.tables),
            total=tally.tables,
            move=move,
        )
    return tr(
        "On {total} tables like this, {move} won {worse} and the better plan {better}.",
        total=tally.tables,
        move=move,
        worse=tally.by_move,
        better=tally.by_plan,
    )


def _facts(lesson: Lesson) -> Iterator[str]:
    position, better, (idea, shut, key) = lesson.position, lesson.mistake.better, lesson.diagnosis
    goal, card = better[-1].card and short_name(better[-1].card), key and short_name(key)
    match idea:
        case Idea.LOOK_FIRST:
            yield tr("The better plan needs {card}, which you had yet to see.", card=card)
        case Idea.DIG_DEEPEST:
            yield tr(
                "{card} lay on more hidden cards: {more} against {fewer}.",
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
        case Idea.COUNT_IN_THREES if shut and shut.harm is Harm.TOOK_ITS_PLACE:
            if gained := brought_up_by_twin(position, lesson.played[0], better, shut.card):
                twin, card = short_name(shut.card), short_name(gained)
                yield tr("Taking {other} lets taps reach {card}.", other=twin, card=card)


def harm(move: str, shut: Shut) -> str:
    card = short_name(shut.card)
    return {
        Harm.TOOK_ITS_PLACE: tr("{move} took the place that {card} needed.", move=move, card=card),
        Harm.LEFT_NO_PLACE: tr("{move} left no place for {card}.", move=move, card=card),
        Harm.KEPT_FROM_HOME: tr("{move} kept {card} from its foundation.", move=move, card=card),
        Harm.COVERED: tr(
            "{move} covered {card}, which had to go to its foundation.", move=move, card=card
        ),
        Harm.BURIED: tr("{move} buried {card}, which had to come down.", move=move, card=card),
        Harm.OUT_OF_REACH: tr("{move} put {card} out of reach.", move=move, card=card),
        Harm.OUT_OF_STEP: tr(
            "After {move}, {card} no longer comes up when it is needed.", move=move, card=card
        ),
    }[shut.harm]


def on_this_deal(wins: bool | None) -> str:
    """Says whether a plan that has been played to its end wins on this deal."""
    lost = tr("On this deal, the hidden cards do not let it win.")
    return "" if wins is None else tr("The game can still be won.") if wins else lost
