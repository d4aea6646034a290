"""The records, the charts, and the recent games."""

from app.dom.bindings import Binding
from app.dom.browser import DomEvent, Element, by_id, find_all, listen, make
from app.view import statistics
from engine import Rules, Scoring
from engine.position import DRAW_MODES
from game.activities.review import ReviewCommand
from game.history.log import Log
from game.history.records import mode_record
from game.history.rows import WINS, Row
from game.locales import formats
from game.session import Session
from game.state import Dialog, State, Step
from game.state.events import Opened
from game.words import history as words


class StatisticsDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._figures = Binding("data-figure", _write_figure)
        self._drawn: Log | None = None
        self._scoring = by_id("statistics-rules").elements.namedItem("scoring")
        listen(by_id("statistics"), "click", self._clicked)
        listen(by_id("statistics-rules"), "change", lambda _: self._draw(session.state))

    def show(self, step: Step) -> None:
        state = step.state
        if Opened(Dialog.STATISTICS) in step.events:
            self._scoring.value = state.own.game.deal.rules.scoring.value
            self._draw(state)
        elif Dialog.STATISTICS in state.dialogs and state.log is not self._drawn:
            self._draw(state)

    def _draw(self, state: State) -> None:
        self._drawn, log = state.log, state.history
        totals = {"points-in-all": log.points, "vegas-total": log.vegas_total(state.own.game)}
        self._figures.update({name: formats().number(total) for name, total in totals.items()})
        total = statistics.vegas_chart(log.rows())
        by_id("trend-vegas").replaceChildren(*map(_figure, filter(None, [total])))
        for draw in DRAW_MODES:
            self._draw_mode(state, log, draw)
        by_id("statistics").classList.toggle("vegas", self._scoring.value == Scoring.VEGAS)
        _hide_what_is_empty()
        is_staked = totals["vegas-total"] and self._scoring.value == Scoring.VEGAS  # By a slip.
        by_id("statistics-none").hidden = bool(is_staked or find_all("#statistics td:not(.none)"))

    def _draw_mode(self, state: State, log: Log, draw: int) -> None:
        mode = mode_record(log, Rules.of(draw, Scoring(self._scoring.value)))
        self._figures.update(statistics.fields(draw, mode))
        recent = mode.results[-statistics.RECENT_GAMES :]
        by_id(f"recent-{draw}").replaceChildren(*(_tile(row, state) for row in recent))
        by_id(f"trends-{draw}").replaceChildren(*map(_figure, statistics.charts(mode.results)))

    def _clicked(self, event: DomEvent) -> None:
        if tile := event.target.closest("[data-result]"):
            self._session.do(ReviewCommand.REVIEW_GAME, int(tile.dataset.result))


def _write_figure(element: Element, text: str) -> None:
    element.textContent = text
    element.classList.toggle("none", text in (statistics.NO_RECORD, formats().number(0)))


def _hide_what_is_empty() -> None:
    for part in find_all("#statistics :is(tr, tbody, table, .progress)"):
        figures = ":is(td, p[data-figure])"
        has_none = not part.querySelector(f"{figures}:not(.none)")
        part.hidden = has_none and bool(part.querySelector(figures))
    for heading in find_all("#statistics .of-recent"):
        heading.hidden = not find_all("#statistics .progress:not([hidden])")


def _figure(chart: statistics.Trend) -> Element:
    figure = by_id("trend").content.firstElementChild.cloneNode(True)
    figure.querySelector("polyline").setAttribute("points", chart.points)
    places = figure.querySelectorAll("span, figcaption")
    for place, text in zip(places, (*chart.scale, *chart[2:]), strict=True):
        place.textContent = text
    return figure


def _tile(row: Row, state: State) -> Element:
    name = words.result(row, with_score=not state.settings.hide_score)
    kind = "won unaided" if row.unaided else "won" if row.outcome in WINS else ""
    attributes = {"class": kind, "data-result": str(row.id), "aria-label": name, "title": name}
    tile = make("button", "", attributes)
    tile.disabled = not row.has_moves
    return tile
