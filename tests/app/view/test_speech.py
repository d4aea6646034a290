import pytest

from app.view.sounds import sound_of
from engine.moves import Move
from game.commands import Command
from game.state import Own, State
from game.state.events import Happened
from game.words.speech import announcement
from tests.rig import Rig
from tests.tables import (
    EASY_DECK,
    EASY_OPENING,
    game_on,
    link,
    table,
)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("7H>1", "7 of hearts to column 1. Turned over the 2 of clubs."),
        ("D", "Drew the king of diamonds. 0 left."),
        ("AH>F", "Ace of hearts to its foundation. Column 3 is empty."),
        ("8S>2", "The 8 of spades cannot go there."),
    ],
)
def test_announcements(move, words):
    state = State(Own(game_on(table("8S", "2C | 7H", "AH", stock="KD"))))
    assert announcement(Command.PLAY.run(state, Move.parse(move))) == words


@pytest.mark.parametrize("leave", ["restart", "new"])
def test_going_back_to_a_game_is_one_sentence_and_no_sound(leave):
    rig = Rig()
    rig.do(*["draw"] * 60, leave)
    assert rig.said == "Dealt, Draw 1."
    rig.do("previous")
    assert (rig.said, sound_of(rig.steps[-1])) == ("Resumed a Draw 1 game at move 60.", None)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_hidden_score_is_neither_spoken_nor_shown_after_a_win(hidden):
    rig = Rig(link(EASY_DECK))
    rig.choose("hide_score", str(hidden))
    rig.play(EASY_OPENING)
    rig.wait(40)
    rig.do("finish")
    while not rig.state.is_won:
        rig.do("finish-next")
    assert [step.events for step in rig.steps if Happened.WON in step.events] == [
        rig.steps[-1].events
    ]
    told = (
        str(rig.game.score // 1000) in rig.said,
        "bonus" in rig.field("won-note"),
    )
    assert told == (not hidden, not hidden)


def test_a_spent_stock_is_announced():
    rig = Rig("#draw=1&rules=vegas&deal=5")
    rig.do(*["draw"] * 24)
    assert rig.said.endswith("0 left. The stock is spent.")
