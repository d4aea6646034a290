"""The review's slider, and the chart of the chance of winning that lies under it."""

from app.dom.browser import by_id, listen, make
from app.view.activities import review as view
from game.activities.review import Review, ReviewCommand
from game.session import Session
from game.state import Step


class ReviewChart:
    def __init__(self, session: Session) -> None:
        self._drawn: view.ChanceChart | None = None
        seek = ReviewCommand.REVIEW_SEEK
        listen(by_id("timeline"), "input", lambda event: session.do(seek, int(event.target.value)))

    def show(self, step: Step) -> None:
        if not isinstance(review := step.state.activity, Review):
            return
        timeline, chart = by_id("timeline"), view.chart(review)
        timeline.max, timeline.value = len(review.whole.entries), review.made
        timeline.setAttribute("aria-valuetext", view.place(review))
        timeline.parentElement.style.cssText = f"--won:{chart.won:.2f}%;--lost:{chart.lost:.2f}%"
        if chart != self._drawn:
            self._drawn = chart
            by_id("chart-label").textContent = chart.label
            by_id("chance-line").setAttribute("d", chart.line)
            by_id("chance-area").setAttribute("d", chart.area)
            marks = [
                make("i", "", {"class": kind, "style": f"left:{x:.1f}%;top:{y:.0f}%"})
                for kind, x, y in chart.marks
            ]
            by_id("chance-marks").replaceChildren(*marks)
