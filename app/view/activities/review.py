"""The review's words and its strip, as plain data."""

from app.view import strip
from engine.stock import reachable_by_taps
from game.activities.review import Review
from game.locales import tr
from game.state.findings import Light
from game.words import coach, lessons, reasons
from game.words import review as words
from game.words.joining import paragraph
from game.words.names import cards_named_in, short_move_name, tables_won
from solver.coach.advice import Lesson
from solver.coach.reasons import reason_for


def fields(review: Review) -> dict[str, str]:
    stop, report, rule = review.stop, review.report, ""
    aside = tr("Move {number}", number=review.made + 1)
    if stop and review.plays_plan:
        title = words.plan_name(stop)
        said, rule = _of_plan(review), lessons.chances(stop) if isinstance(stop, Lesson) else ""
    elif stop:
        title, said, rule = words.of_stop(report, stop)
    else:
        said = words.fall(report, review.made) or _mark(review) or words.summary(report)
        title, aside = place(review), words.good_decisions(report)
    return {
        "review-title": title,
        "review-aside": aside,
        "review-summary": said,
        "review-rule": rule,
    }


def strip_rows(review: Review) -> list[strip.StripRow]:
    if not (stop := review.stop):
        return []
    position, played = stop.position, stop.played if isinstance(stop, Lesson) else (stop.move,)
    if review.plays_plan:
        made = review.game.cursor - review.made
        return [
            strip.plays(tr("You played"), played),
            strip.plays(words.plan_name(stop), review.plan, made),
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


def place(review: Review) -> str:
    return words.place(review.made, len(review.whole.entries), _outlook(review))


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
    if review.report.possible and (possible := review.report.possible[made]):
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
