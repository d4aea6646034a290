"""What a puzzle asks for, and how it went."""

from app.view import strip
from app.view.activities import attempt as shared
from app.view.coach_panel import Panel
from engine import Line, Position
from game.activities.attempt import Stage
from game.activities.puzzle import ChooseAMove, Shipped, TurnACard
from game.learn.course import EXERCISES
from game.learn.puzzles import RESHUFFLES
from game.locales import tr, tr_plural
from game.words import lessons
from game.words.joining import listed, paragraph
from game.words.names import draw_name, short_move_name, short_name
from solver.fair.ideas import Idea, hidden_under, queen_waiting_for, shut_by
from solver.fair.replay import plays_in


def panel(attempt: Shipped) -> Panel:
    assert attempt.posed
    start, choices = attempt.puzzle.deal.start, Panel().choices
    if isinstance(attempt, ChooseAMove):
        title, words = _of_a_choice(attempt)
        lines = attempt.lines
        choices = tuple(_line_name(line, start) if attempt.takes_moves else "" for line in lines)
    else:
        assert isinstance(attempt, TurnACard)
        title, words = _of_a_way(attempt)
    rated = tr("Rated {rating}", rating=str(attempt.puzzle.rating))
    label = tr("Puzzle {number}", number=attempt.posed.name), f"{draw_name(start.draw)} · {rated}"
    shown = shared.panel(attempt, title, words, _aside(attempt))
    return shown._replace(choices=choices, label=label)


def strip_rows(attempt: Shipped) -> list[strip.StripRow]:
    position = attempt.game.position
    unseen = attempt.game.unseen_stock if attempt.hides_the_stock else set()
    is_live = attempt.takes_moves and not attempt.puzzle.choice
    return [strip.to_play_from(position, unseen, is_live=is_live)]


def _aside(attempt: Shipped) -> str:
    if attempt.ratings:
        before, after = attempt.ratings
        change = f"{after - before:+}".replace("-", "\N{MINUS SIGN}")
        return tr("Your rating: {rating} ({change})", rating=str(after), change=change)
    if attempt.exercise is None:
        return ""
    total = len(EXERCISES[attempt.puzzle.idea])
    return tr("{number} of {total}", number=attempt.exercise + 1, total=total)


def _of_a_way(attempt: TurnACard) -> tuple[str, str]:
    game = attempt.game
    if attempt.stage is Stage.SOLVED:
        cards = (entry.move.card for entry in game.entries[: game.cursor])
        played = listed(map(short_name, filter(None, dict.fromkeys(cards))))
        return shared.praise(attempt), tr("You turned a card by playing {cards}.", cards=played)
    if attempt.stage is Stage.MISSED:
        return tr("No way is left."), paragraph(_spoiling(attempt))
    return tr("Turn a card."), tr_plural(
        "A face-down card in the columns can be uncovered in {count} play.",
        "A face-down card in the columns can be uncovered in {count} plays.",
        plays_in(attempt.puzzle.solution),
    )


def _spoiling(attempt: TurnACard) -> str:
    made = attempt.game.cursor - 1
    position, move = attempt.game.position_at(made), attempt.game.entries[made].move
    name = short_move_name(move, position)
    shut = shut_by(position, move, attempt.spoilt)
    if shut:
        return lessons.harm(name, shut)
    return tr("After {move}, no card could be turned.", move=name)


def _of_a_choice(attempt: ChooseAMove) -> tuple[str, str]:
    if not attempt.is_over:
        return tr("Which is better?"), tr("Both are allowed, but one wins far more often.")
    _, _, deal, better, choice = attempt.puzzle
    assert choice
    played_out = tr(
        "In {total} reshuffles of the hidden cards, the coach won {better} with {card} "
        "and {worse} with {other}.",
        total=RESHUFFLES,
        better=choice.wins,
        worse=choice.worse_wins,
        card=_cards(better),
        other=_cards(choice.worse),
    )
    title = shared.praise(attempt) if attempt.stage is Stage.SOLVED else tr("The other is better.")
    difference = _difference(attempt.puzzle.idea, deal.start, better, choice.worse)
    return title, paragraph(difference, played_out)


def _difference(idea: Idea, position: Position, better: Line, worse: Line) -> str:
    card, other = better[0].card, worse[0].card
    assert card
    if idea is Idea.SHORTEST_WAY:
        return tr("{card} turns a card in one play.", card=short_name(card))
    if idea is Idea.WHICH_KING and (queen := queen_waiting_for(position, card)):
        return tr("{queen} was waiting for {card}.", queen=short_name(queen), card=short_name(card))
    return tr(
        "{card} lay on more hidden cards: {more} against {fewer}.",
        card=short_name(card),
        more=hidden_under(position, card),
        fewer=hidden_under(position, other),
    )


def _line_name(line: Line, position: Position) -> str:
    if not line[1:]:
        return short_move_name(line[0], position)
    # Translators: cards to be played one after another.
    return tr("{cards}, in turn", cards=_cards(line))


def _cards(line: Line) -> str:
    return listed(short_name(move.card) for move in line if move.card)
