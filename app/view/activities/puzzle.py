"""What a puzzle asks for, and how it went."""

from app.view import strip
from app.view.activities import attempt as shared
from app.view.coach_panel import Panel
from engine import Line, Position
from game.activities.attempt import Stage
from game.activities.puzzle import ChooseAMove, FindAWay, Shipped
from game.learn.course import EXERCISES
from game.learn.puzzles import RESHUFFLES, Task
from game.locales import tr, tr_plural
from game.words import lessons
from game.words.joining import listed, paragraph, sentence
from game.words.names import draw_name, short_move_name, short_name
from solver.fair.ideas import Idea, hidden_under, queen_waiting_for, shut_by
from solver.fair.replay import due_from_the_waste, plays_in


def panel(attempt: Shipped) -> Panel:
    assert attempt.posed
    start, choices = attempt.puzzle.deal.start, Panel().choices
    if isinstance(attempt, ChooseAMove):
        title, words = _of_a_choice(attempt)
        lines = attempt.lines
        choices = tuple(_line_name(line, start) if attempt.takes_moves else "" for line in lines)
    else:
        assert isinstance(attempt, FindAWay)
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
    if attempt.run:
        # Translators: puzzles solved in a row, and the player's best.
        return tr("Run: {number} · Best: {best}", number=attempt.run[0], best=attempt.run[1])
    if attempt.exercise is None:
        return ""
    total = len(EXERCISES[attempt.puzzle.idea])
    return tr("{number} of {total}", number=attempt.exercise + 1, total=total)


def _of_a_way(attempt: FindAWay) -> tuple[str, str]:
    if attempt.stage is Stage.SOLVED:
        return shared.praise(attempt), _what_was_done(attempt)
    if attempt.stage is Stage.MISSED:
        return tr("No way is left."), paragraph(_spoiling(attempt))
    puzzle = attempt.puzzle
    if puzzle.task is Task.WIN:
        return tr("Win it."), tr("Every card is face up.")
    if puzzle.task is Task.CASH:
        more = puzzle.cards_wanted - sum(attempt.game.position.foundations)
        # Translators: get the most out of a Vegas game.
        return tr("Cash in."), tr_plural(
            "It is the last pass. Send {count} more card home.",
            "It is the last pass. Send {count} more cards home.",
            more,
        )
    return tr("Turn a card."), tr_plural(
        "A face-down card in the columns can be uncovered in {count} play.",
        "A face-down card in the columns can be uncovered in {count} plays.",
        plays_in(puzzle.solution),
    )


def _what_was_done(attempt: FindAWay) -> str:
    game = attempt.game
    if attempt.puzzle.task is Task.WIN:
        return tr("From here, every card can go home.")
    if attempt.puzzle.task is Task.CASH:
        return sentence(tr("No more cards can go up"))
    cards = (entry.move.card for entry in game.entries[: game.cursor])
    played = listed(map(short_name, filter(None, dict.fromkeys(cards))))
    return tr("You turned a card by playing {cards}.", cards=played)


def _spoiling(attempt: FindAWay) -> str:
    made, task = attempt.game.cursor - 1, attempt.puzzle.task
    position, move = attempt.game.position_at(made), attempt.game.entries[made].move
    name = short_move_name(move, position)
    # In a last pass, a card that a tap covers may yet come back.
    if (move.card or task is not Task.CASH) and (shut := shut_by(position, move, attempt.spoilt)):
        return lessons.harm(name, shut)
    if task is Task.CASH:
        fewer = tr("After {move}, fewer cards can go up.", move=name)
        if not move.card and (card := due_from_the_waste(position, attempt.spoilt)):
            return paragraph(fewer, lessons.before_a_tap(card))
        return fewer
    if task is Task.WIN:
        return lessons.lost(name)
    return tr("After {move}, no card could be turned.", move=name)


def _of_a_choice(attempt: ChooseAMove) -> tuple[str, str]:
    if not attempt.is_over:
        return tr("Which is better?"), tr("Both are allowed, but one wins far more often.")
    *_, deal, better, choice = attempt.puzzle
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
    card, other = better[-1].card, worse[-1].card
    assert card
    if idea is Idea.SHORTEST_WAY:
        return tr(
            "The way to {card} takes fewer plays: {fewer} against {more}.",
            card=short_name(card),
            fewer=plays_in(better),
            more=plays_in(worse),
        )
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
