"""The records, and the chart of recent games."""

from app.dom.bindings import text_binding
from app.dom.browser import by_id, make
from app.state import Step
from app.state.dialogs import Dialog
from app.view import statistics


class StatisticsDialog:
    def __init__(self) -> None:
        self._figures = text_binding("data-figure")

    def show(self, step: Step) -> None:
        if Dialog.STATISTICS not in step.state.dialogs:
            return
        records = step.state.records
        self._figures.update(statistics.fields(records))
        for draw, mode in records.modes.items():
            bars = [
                make("i", "", {"class": "won", "style": f"height:{height:.0%}"} if height else {})
                for height in statistics.bars(mode)
            ]
            by_id(f"chart-{draw}").replaceChildren(*bars)
