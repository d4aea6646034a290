"""The review's slider, and the chart of the chance of winning that lies under it."""

from app.dom.browser import by_id, make
from app.state import Step
from app.state.modes import Reviewing
from app.view import review


class ReviewChart:
    def __init__(self) -> None:
        self._drawn: review.Chart | None = None

    def show(self, step: Step) -> None:
        state = step.state
        if not isinstance(state.mode, Reviewing):
            return
        timeline, total = by_id("timeline"), len(state.game.entries)
        timeline.max, timeline.value = total, state.mode.moves
        timeline.setAttribute("aria-valuetext", review.fields(state)["review-position"])
        chart = review.chart(state)
        timeline.parentElement.style.cssText = f"--won:{chart.won:.2f}%;--lost:{chart.lost:.2f}%"
        if chart != self._drawn:
            self._drawn = chart
            by_id("chance-line").setAttribute("d", chart.line)
            by_id("chance-area").setAttribute("d", chart.area)
            marks = [
                make("i", "", {"class": kind, "style": f"left:{x:.1f}%;top:{y:.0f}%"})
                for kind, x, y in chart.marks
            ]
            by_id("chance-marks").replaceChildren(*marks)
