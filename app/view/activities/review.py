"""The review's words and its strip, as plain data."""

from app.view import strip
from engine.game import Actor
from engine.stock import reachable_by_taps
from game.activities.review import Review
from game.locales import tr, tr_plural
from game.state.findings import Light
from game.words import coach, lessons, reasons
from game.words import review as words
from game.words.joining import paragraph
from game.words.names import cards_named_in, short_move_name, tables_won
from solver.coach.advice import Lesson, Loss
from solver.coach.analysis import decisions
from solver.coach.reasons import reason_for


def fields(review: Review) -> dict[str, str]:
    stop, rule = review.stop, ""
    aside = tr("Move {number}", number=review.made + 1)
    if stop and review.plays_plan:
        title = plan_name(review)
        said, rule = _of_plan(review), lessons.chances(stop) if isinstance(stop, Lesson) else ""
    elif isinstance(stop, Lesson):
        title = lesson_title(stop, review.study.lessons if review.study.all_lessons else ())
        said, rule = lessons.told(stop), lessons.rule(stop.diagnosis.idea)
    elif stop:
        title, said = (
            tr("Where the game was lost"),
            paragraph(_of_loss(review, stop), _fall(review)),
        )
    else:
        title, said = place(review), _fall(review) or _mark(review) or summary(review)
        aside = good_decisions(review)
    return {
        "review-title": title,
        "review-aside": aside,
        "review-summary": said,
        "review-rule": rule,
    }


def strip_rows(review: Review) -> list[strip.Row]:
    if not (stop := review.stop):
        return []
    position, played = stop.position, stop.played if isinstance(stop, Lesson) else (stop.move,)
    if review.plays_plan:
        made = review.game.cursor - review.made
        return [
            strip.plays(tr("You played"), played),
            strip.plays(plan_name(review), review.plan, made),
        ]
    wanted = cards_named_in(fields(review)["review-summary"])
    if position.draw == 3 and review.lesson:
        wanted |= {move.card for move in review.plan if move.card}
    if not wanted & {*position.stock, *position.waste[:-1]}:
        return []
    if position.draw == 1:
        return [strip.stock(position)]
    rows = [strip.stock(position, tr("The stock: white cards are in reach"))]
    after = position.play(played[0])
    if reachable_by_taps(after) != reachable_by_taps(position):
        rows.append(strip.stock(after, tr("After your move")))
    return rows


def lesson_title(lesson: Lesson, among: tuple[Lesson, ...]) -> str:
    name = lessons.name(lesson.diagnosis.idea)
    if lesson not in among or len(among) == 1:
        return name
    number = among.index(lesson) + 1
    return tr("Lesson {number} of {total}: {idea}", number=number, total=len(among), idea=name)


def plan_name(review: Review) -> str:
    return tr("Better plan") if review.lesson else tr("Winning plan")


def good_decisions(review: Review) -> str:
    return words.decisions(decisions(review.whole, review.study.judgements))


def place(review: Review) -> str:
    return words.place(review.made, len(review.whole.entries), _outlook(review))


def summary(review: Review) -> str:
    game, study = review.whole, review.study
    by_solver, whose = sum(entry.by is Actor.SOLVER for entry in game.entries), ""
    if by_solver == len(game.entries):
        return tr("The solver made all of these moves.")
    if by_solver:
        whose = tr("The solver made {number} of these moves, and you the rest.", number=by_solver)
    if not game.deal.rules.stock_is_known:
        return paragraph(
            whose, tr("Moves are not judged under Vegas rules, where nobody can know the stock.")
        )
    if study.bounds.never_winnable:
        return tr("No moves could have won this deal.")
    if study.all_lessons is None:
        return tr("Judging your moves…")
    count, lengths, lost = len(study.lessons), "", ""
    found = tr_plural("{count} lesson.", "{count} lessons.", count)
    if game.position_at(len(game.entries)).won and review.solver_moves and not by_solver:
        lengths = words.lengths(len(game.entries), review.solver_moves)
    if study.bounds.first_lost:
        lost = tr("The game was lost by move {number}.", number=study.bounds.first_lost)
    return paragraph(whose, found if count else tr("No lesson was found."), lost, lengths)


def _of_loss(review: Review, loss: Loss) -> str:
    return paragraph(
        words.loss(loss), words.luck(review.study.unlucky_card), words.way_to_win(loss)
    )


def _of_plan(review: Review) -> str:
    game, lesson = review.game, review.lesson
    if rest := review.rest_of_plan:
        return reasons.reason(reason_for(game.position, rest))
    if game.won:
        return tr("Won")
    turns = game.position.has_turned_since(game.position_at(review.made))
    verdict = lessons.on_this_deal(lesson.better_wins if lesson else True)
    return paragraph(tr("That turns a card.") if turns else "", verdict)


def _outlook(review: Review) -> str:
    made, study = review.made, review.study
    if review.whole.position_at(made).won:
        return tr("Won")
    if review.possible and (possible := review.possible[made]):
        return words.possible(possible)
    light = Light.of(study.bounds.verdict(made), searching=study.is_hunting)
    judged = study.judgements[max(made - 1, 0)]
    if light is Light.UNWINNABLE or not judged:
        return coach.light(light, study.bounds)
    return tables_won(judged.after if made else judged.before)


def _mark(review: Review) -> str:
    made, game = review.made, review.whole
    judged = review.study.judgements[made - 1] if made else None
    if not judged or review.study.bounds.is_lost(made):
        return ""
    return words.marked(
        short_move_name(game.entries[made - 1].move, game.position_at(made - 1)), judged
    )


def _fall(review: Review) -> str:
    """In the cards that could go home, with the next move."""
    before, after, *_ = *review.possible[review.made : review.made + 2], None, None
    if not (before and after and after.is_proved and after.cards < before.cards):
        return ""
    return tr(
        "With every card known, {before} could go home before this move, and {after} after it.",
        before=before.cards,
        after=after.cards,
    )
