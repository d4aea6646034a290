"""Learn, with its lessons and the player's progress."""

from app.dom.bindings import text_binding
from app.dom.browser import Element, by_id, listen
from app.view import learn
from app.view.pictures import picture
from game.activities.learning import LearnCommand
from game.learn import mistakes
from game.session import Session
from game.state import State, Step
from game.state.dialogs import LEADING_TO_PUZZLES
from game.words.course import PICTURES


class LearnDialog:
    def __init__(self, session: Session) -> None:
        self._session, self._fields = session, text_binding("data-learn")
        self._draw_mode = by_id("learn-form").elements.namedItem("draw")
        self._draw_mode.value = str(session.state.own.game.deal.rules.draw)
        self._drawn: object = None
        listen(by_id("rated-puzzle"), "click", lambda _: self._open(LearnCommand.RATED_PUZZLE))
        listen(by_id("puzzle-run"), "click", lambda _: self._open(LearnCommand.PUZZLE_RUN))

    def show(self, step: Step) -> None:
        state = step.state
        is_open = any(dialog in LEADING_TO_PUZZLES for dialog in state.dialogs)
        wanted = is_open and (state.log, state.idea, state.today)
        if wanted and wanted != self._drawn:
            self._draw(state)
        self._drawn = wanted

    def _open(self, command: LearnCommand) -> None:
        self._session.do(command, int(self._draw_mode.value))

    def _draw(self, state: State) -> None:
        self._fields.update(learn.fields(state))
        waiting = mistakes.to_try(state.log, state.game_in_play, state.date_ms)
        by_id("own-puzzle").disabled = not waiting
        by_id("lesson-picture").innerHTML = picture(PICTURES[state.idea])
        exercises, due = learn.exercise_buttons(state)
        _fill("lessons", LearnCommand.OPEN_LESSON, learn.lesson_buttons(state))
        _fill("asides", LearnCommand.OPEN_LESSON, learn.aside_buttons(state))
        _fill("weaknesses", LearnCommand.PRACTISE, learn.weakness_buttons(state))
        for place, item in enumerate(_fill("exercises", LearnCommand.EXERCISE, exercises)):
            item.classList.toggle("due", place == due)


def _fill(name: str, command: LearnCommand, buttons: list[learn.Button]) -> list[Element]:
    """The items that are there are used again, so that the focus stays where it is."""
    parent, template = by_id(name), by_id(f"{name}-item")
    while parent.childElementCount > len(buttons):
        parent.lastElementChild.remove()
    while parent.childElementCount < len(buttons):
        parent.append(template.content.firstElementChild.cloneNode(True))
    for item, (argument, title, note, done) in zip(parent.children, buttons, strict=True):
        item.style.setProperty("--done", float(done))
        item.querySelector("strong").textContent = title
        item.querySelector("small").textContent = note
        button = item.querySelector("button")
        for attribute, value in (("do", command.slug), ("with", argument), ("stay", "")):
            button.setAttribute(f"data-{attribute}", value)
    return list(parent.children)
