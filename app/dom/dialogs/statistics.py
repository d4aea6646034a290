"""How the player is doing: the level, the records and their charts, and the achievements."""

from collections.abc import Iterator

from app.dom.bindings import Binding
from app.dom.browser import DomEvent, Element, by_id, find_all, listen, make
from app.dom.dialogs.achievements import draw_achievements
from app.view import learn, statistics
from engine import Rules
from engine.position import DRAW_MODES
from game.activities.review import ReviewCommand
from game.deals import level
from game.history.log import Log
from game.history.records import ModeRecord, mode_record, rules_played
from game.history.rows import WINS, Purse, Row
from game.locales import formats
from game.session import Session
from game.state import Dialog, State, Step
from game.state.events import Opened
from game.words import history as words
from game.words.names import draw_name, grade_name
from solver.grading import GRADES


class StatisticsDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._figures = Binding("data-figure", _write_figure)
        self._drawn: Log | None = None
        self._rules = Rules(1)  # The first of the kin that is on show.
        listen(by_id("statistics"), "click", self._clicked)
        listen(by_id("statistics-rules"), "change", self._chosen)

    def show(self, step: Step) -> None:
        state = step.state
        if Opened(Dialog.STATISTICS) in step.events:
            self._offer_rules(state)
            self._draw(state)
            by_id("level").scrollIntoView()
        elif Dialog.STATISTICS in state.dialogs and state.log is not self._drawn:
            self._draw(state)

    def _offer_rules(self, state: State) -> None:
        on_table = state.own.game.deal.rules.kin[0]
        played = rules_played(state.history) or [on_table]
        self._rules = on_table if on_table in played else played[0]
        choices = [_choice(rules, is_chosen=rules == self._rules) for rules in played]
        by_id("statistics-rules").firstElementChild.replaceChildren(*choices)
        by_id("statistics-rules").hidden = played == [Rules(1)]

    def _chosen(self, event: DomEvent) -> None:
        self._rules = Rules.parse(event.target.value)
        self._draw(self._session.state)

    def _draw(self, state: State) -> None:
        self._drawn, log, rules, game = state.log, state.history, self._rules, state.own.game
        staked, apart = (log.vegas_total(game, Purse(rules, each)) for each in (False, True))
        totals = {"points-in-all": log.points, "vegas-total": staked, "vegas-apart": apart}
        by_id("vegas-apart").hidden = not apart
        self._figures.update({name: formats().number(total) for name, total in totals.items()})
        total = statistics.vegas_chart(log.rows(), Purse(rules))
        by_id("trend-vegas").replaceChildren(*map(_figure, filter(None, [total])))
        by_id("levels").replaceChildren(*_levels(log, state.settings.draw))
        draw_achievements(log)
        rating = statistics.rating_chart(log.tries)
        by_id("trend-rating").replaceChildren(*map(_figure, filter(None, [rating])))
        by_id("recent-puzzles").replaceChildren(*map(_puzzle_tile, learn.recent_puzzles(log.tries)))
        for draw in DRAW_MODES:
            shown = rules.in_draw(draw)
            self._draw_mode(state, draw, mode_record(log if shown in rules.kin else Log(), shown))
        by_id("statistics").dataset.rules = " ".join(statistics.traits(rules))
        _hide_what_is_empty()
        # A slip is no game played, but has a stake.
        has_figures = staked or apart or find_all("#statistics td:not(.none)")
        by_id("statistics-none").hidden = bool(has_figures)

    def _draw_mode(self, state: State, draw: int, mode: ModeRecord) -> None:
        self._figures.update(statistics.fields(draw, mode))
        recent = mode.results[-statistics.RECENT_GAMES :]
        by_id(f"recent-{draw}").replaceChildren(*(_tile(row, state) for row in recent))
        by_id(f"trends-{draw}").replaceChildren(*map(_figure, statistics.charts(mode.results)))

    def _clicked(self, event: DomEvent) -> None:
        if button := event.target.closest("[data-purse]"):
            purse = Purse(self._rules, button.dataset.purse == "winnable")
            by_id("reset-total").setAttribute("data-with", str(purse))
        if tile := event.target.closest("[data-result]"):
            self._session.do(ReviewCommand.REVIEW_GAME, int(tile.dataset.result))


def _choice(rules: Rules, *, is_chosen: bool) -> Element:
    radio = make("input", "", {"type": "radio", "name": "rules", "value": str(rules)})
    radio.checked, label = is_chosen, make("label")
    label.append(radio, make("span", statistics.kin_name(rules)))
    return label


def _write_figure(element: Element, text: str) -> None:
    element.textContent = text
    element.classList.toggle("none", text in (statistics.NO_RECORD, formats().number(0)))


def _hide_what_is_empty() -> None:
    for part in find_all("#statistics :is(tr, tbody, table, .progress)"):
        figures = ":is(td, p[data-figure])"
        has_none = not part.querySelector(f"{figures}:not(.none)")
        part.hidden = has_none and bool(part.querySelector(figures))
    by_id("wins").hidden = by_id("played").hidden  # It shows even as 0.
    for heading in find_all("#statistics .of-recent"):
        heading.hidden = not find_all("#statistics .progress:not([hidden])")


def _levels(log: Log, usual_draw: int) -> Iterator[Element]:
    """A ladder and a chart for each draw mode that is played."""
    games = level.recent_games(log)
    for draw in DRAW_MODES:
        if (climb := list(level.climb(Rules(draw), games))) or draw == usual_draw:
            yield _ladder(draw, climb[-1][1] if climb else level.FIRST_STEP)
            yield from map(_figure, filter(None, [statistics.level_chart(climb)]))


def _ladder(draw: int, step: int) -> Element:
    """A card for each grade, with a pip for each of its steps."""
    ladder = by_id("ladder").content.firstElementChild.cloneNode(True)
    reached = level.grade_at(step)
    ladder.firstChild.textContent = f"{draw_name(draw)} · {grade_name(reached)}"
    for place, (grade, pip) in enumerate(zip(GRADES, "♣♦♥♠", strict=True)):
        card = make("span", grade_name(grade), {"class": "current" if grade is reached else ""})
        steps = range(place * level.STEPS_A_GRADE, (place + 1) * level.STEPS_A_GRADE)
        pips = card.appendChild(make("b"))
        pips.append(*(make("i", pip, {"class": "lit" if each <= step else ""}) for each in steps))
        ladder.lastChild.append(card)
    return ladder


def _figure(chart: statistics.Trend) -> Element:
    figure = by_id("trend").content.firstElementChild.cloneNode(True)
    figure.querySelector("polyline").setAttribute("points", chart.points)
    for place, text in zip(figure.querySelectorAll("span, figcaption"), chart[2:], strict=True):
        place.textContent = text
    figure.querySelector(".scale").append(*(make("span", text) for text in chart.scale))
    lines = (f"M0 {100 * n / (len(chart.scale) - 1):.0f}h100" for n in range(len(chart.scale)))
    figure.querySelector("path").setAttribute("d", "".join(lines))
    return figure


def _tile(row: Row, state: State) -> Element:
    name = words.result(row, with_score=not state.settings.hide_score)
    kind = "won unaided" if row.unaided else "won" if row.outcome in WINS else ""
    attributes = {"class": kind, "data-result": str(row.id), "aria-label": name, "title": name}
    tile = make("button", "", attributes)
    tile.disabled = not row.has_moves
    return tile


def _puzzle_tile(puzzle: learn.Square) -> Element:
    name = puzzle.label
    kind = "won unaided" if puzzle.is_clean else "won" if puzzle.is_solved else ""
    opens = {"data-do": "open-puzzle", "data-with": puzzle.number, "data-stay": ""}
    return make("button", "", opens | {"class": kind, "aria-label": name, "title": name})
