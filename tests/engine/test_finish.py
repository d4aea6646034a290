from engine.finish import finishing_line
from engine.moves import HOME, STOCK
from klondike.labelled import labelled
from tests.tables import table
from tools.plain_search import can_win


def only_home_and_draws(move):
    return move.to in (HOME, STOCK)


def test_winnable_does_not_mean_finishable():
    positions = labelled("positions.jsonl")
    cases = [c for c in positions if c.position.draw == 3 and not c.position.face_down]
    lines = [finishing_line(case.position) for case in cases]
    for case, line in zip(cases, lines, strict=True):
        assert (line is not None) == can_win(case.position, 10**6, only_home_and_draws), case.name
        if line:
            assert all(map(only_home_and_draws, line))
            assert case.position.after(line).won
    winnable = sum(case.verdict == "winnable" for case in cases)
    assert (len(cases), winnable, len(lines) - lines.count(None)) == (34, 26, 9)


def test_a_card_that_can_go_home_may_have_to_wait():
    position = table(stock="JS KD QH KS QS KH TS", home="KC QD JH 9S", draw=3)
    assert position.after(finishing_line(position)).won
    greedy = position
    for _ in range(100):
        moves = list(filter(only_home_and_draws, greedy.legal_moves()))
        greedy = greedy.play(moves[0])
    assert not greedy.won


def test_a_face_down_card_bars_the_finish():
    assert finishing_line(table("KS | QS", home="KC KD KH JS")) is None
