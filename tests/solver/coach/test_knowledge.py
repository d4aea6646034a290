from engine.formats.json_positions import position_to_data
from engine.moves import read_line
from game.storage.forms import encode
from solver import Verdict
from solver.coach.knowledge import Knowledge
from tests.rig import Rig
from tests.tables import table

ENDING = table("KS", "KH", home="KC KD QH QS")


def test_a_stored_line_that_does_not_win_is_not_learnt():
    rig = Rig("#deal=5")
    rig.storage["line"] = encode(
        {**position_to_data(rig.game.position), "moves": "D D", "plan": ["", 0]}
    )
    rig.session.recall_line()
    assert rig.known.verdict(rig.game.position) is Verdict.UNKNOWN


def test_lines_that_cross_or_loop_never_make_hints_circle():
    knowledge = Knowledge()
    moved = ENDING.after(read_line("KS>3"))
    knowledge.learn_win(ENDING, read_line("KS>3 KS>1 KS>3 KS>F KH>F"))
    knowledge.learn_win(moved, read_line("KS>1 KS>F KH>F"))
    position, seen = ENDING, set()
    while not position.won:
        assert (position, knowledge.line(position)) not in seen
        seen.add((position, knowledge.line(position)))
        move = knowledge.line(position)[0]
        knowledge.follow(position, move, position.play(move), frozenset())
        position = position.play(move)
