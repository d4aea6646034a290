import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from engine import Position, numbered_deck
from engine.moves import read_line
from klondike.cli import main
from klondike.labelled import labelled
from klondike.solver_bench.measure import Timing
from klondike.solver_bench.report import report
from klondike.workspace import ROOT

CASES = labelled("deals-draw3.tsv")[:4]
DECK = CASES[0].row["deck"]
SOLVE = [sys.executable, "-m", "klondike", "solve"]


def solve(text, *flags):
    return subprocess.run([*SOLVE, *flags, "-"], input=text, capture_output=True, text=True)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_json_comes_in_input_order_and_ignores_labels(jobs):
    rows = [f"{case.name}\t3\t{case.row['deck']}\tunwinnable" for case in CASES]
    done = solve("\n".join(["id\tdraw\tdeck\tverdict", *rows]), "--json", "--jobs", jobs)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert [(a["id"], a["draw"], a["verdict"]) for a in answers] == [
        (case.name, 3, case.verdict) for case in CASES
    ]
    assert CASES[0].position.after(read_line(" ".join(answers[0]["moves"]))).won
    assert answers[0]["nodes"] > 0
    assert 0 < answers[0]["decided_ms"] < answers[0]["total_ms"]


def test_any_line_gives_the_same_verdicts_with_longer_wins():
    decks = "\n".join(case.row["deck"] for case in CASES)
    short, quick = (
        [
            json.loads(line)
            for line in solve(decks, "--json", "--draw", "3", *flags).stdout.splitlines()
        ]
        for flags in ([], ["--any-line"])
    )
    assert [answer["verdict"] for answer in quick] == [case.verdict for case in CASES]
    assert CASES[0].position.after(read_line(" ".join(quick[0]["moves"]))).won
    assert len(quick[0]["moves"]) > len(short[0]["moves"])


def test_passes_apply_where_the_input_does_not_say():
    deck = labelled("vegas-draw1.tsv")[3].row["deck"]
    done = solve(f"deck,passes\n{deck},\n{deck},9", "--json", "--passes", "1")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(a["passes"], a["verdict"]) for a in answers] == [(1, "unwinnable"), (9, "winnable")]


@contextmanager
def solving(*flags):
    """With one deal given and its input left open, in a process group of its own."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*SOLVE, *flags, "-"]
    with subprocess.Popen(command, **pipes, text=True, start_new_session=True) as solver:
        print(DECK, file=solver.stdin, flush=True)
        yield solver


@pytest.mark.parametrize("flags", [["--json"], ["--json", "--jobs=2"], ["--jobs=2"]])
def test_each_answer_comes_before_the_input_ends(flags):
    with solving(*flags) as solver:
        assert "winnable" in solver.stdout.readline()
        print(DECK, file=solver.stdin, flush=True)
        assert "line 2" in solver.stdout.readline()


def kill_a_worker(solver):
    workers = Path(f"/proc/{solver.pid}/task/{solver.pid}/children").read_text().split()
    os.kill(int(workers[-1]), signal.SIGKILL)
    with suppress(BrokenPipeError):
        solver.stdin.write(f"{DECK}\n" * 100)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")
@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [
        (lambda solver: solver.terminate(), 143, "klondike: terminated\n"),
        (lambda solver: os.killpg(solver.pid, signal.SIGINT), 130, "klondike: interrupted\n"),
        (kill_a_worker, 1, "klondike: a solving process was killed\n"),
        (lambda solver: solver.kill(), -9, ""),
    ],
    ids=["SIGTERM", "Ctrl+C", "a worker killed", "SIGKILL"],
)
def test_a_stop_gives_one_line_and_leaves_no_process(stop, status, message):
    with solving("--json", "--jobs=2") as solver:
        solver.stdout.readline()
        stop(solver)
        # The workers share the pipes, which close only when all of them have gone.
        _, errors = solver.communicate(timeout=60)
    assert (solver.returncode, errors) == (status, message)


@pytest.mark.parametrize("content", [None, "no deal"])
def test_a_files_name_is_printed_as_text(content, tmp_path, capsys):
    file = tmp_path / "a\x1b[2Jb"
    if content:
        file.write_text(content)
    assert main(["solve", str(file)]) == 2
    assert "a?[2Jb: " in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["solve", "-", str(file)])
    assert "\x1b" not in capsys.readouterr().err


def test_one_deal_gets_its_table_and_a_line_in_words():
    output = solve(DECK, "--draw", "3").stdout
    assert "Column 1: 4S\nColumn 2: <7C> " in output
    assert "AH from column 5 home, turning up AS" in output


def test_bad_lines_are_reported_and_the_rest_is_solved():
    done = solve(f"{DECK}\n{DECK.replace('KC', 'KX')}\n{DECK}\n")
    assert (done.returncode, done.stderr) == (2, 'standard input: line 2: "KX" is not a card\n')
    assert "2 deals: 2 winnable, 0 unwinnable, 0 unknown" in done.stdout


def test_words_around_a_deal_are_reported_and_are_no_error():
    done = solve(f"Draw 3\nDeck: {DECK}\nGood \x1b[2Jluck!\n", "--json", "--any-line")
    assert (done.returncode, json.loads(done.stdout)["draw"]) == (0, 3)
    assert done.stderr.splitlines() == [
        'standard input: line 2: passed over "Deck:"',
        'standard input: line 3: passed over "Good ?[2Jluck!"',
    ]


def test_words_that_could_change_the_game_are_an_error():
    done = solve(f"{DECK} in 3 passes", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert '"passes" cannot be read, and could change the game' in done.stderr


def test_a_missing_file_is_bad_input(tmp_path, capsys):
    assert main(["solve", str(tmp_path / "none.txt")]) == 2
    assert "No such file" in capsys.readouterr().err


@pytest.mark.parametrize("flag", ["--seconds=0", "--seconds=nan", "--jobs=0", "--draw=2"])
def test_bad_flags_are_refused(flag):
    with pytest.raises(SystemExit, match="2"):
        main(["solve", flag, str(ROOT / "README.md")])


@pytest.mark.parametrize("flags", [[], ["--pyodide"]])
def test_bench_runs_and_plots(flags, tmp_path, capsys):
    assert main(["bench", "--rows", "1", "--plot", str(tmp_path / "plot.svg"), *flags]) == 0
    assert "Wrong verdicts, or wins that do not replay: 0" in capsys.readouterr().out
    assert (tmp_path / "plot.svg").read_text().count("<path") == 2


def test_bench_counts_late_and_unknown_answers_as_undecided():
    def timing(group, verdict, ms):
        return Timing(group, "", "winnable", verdict, False, ms, ms, 9 * (verdict != "unknown"), 1)

    groups = ("draw1", "draw3", "positions")
    rows = [("winnable", 50), ("winnable", 500), ("winnable", 1001), ("unknown", 5)]
    text = "\n".join(report([timing(group, *row) for group in groups for row in rows]))
    cells = [[cell.strip() for cell in line.split("|")[1:3]] for line in text.splitlines()]
    assert ["Decided within 100 ms", "25.00%"] in cells
    assert ["Decided within 1 s", "50.00%"] in cells


@pytest.mark.parametrize("deal", ["deal:9", "https://example.org/#draw=3&deal=9"])
def test_one_of_our_deals_stands_in_place_of_a_file(deal):
    done = subprocess.run([*SOLVE, "--draw", "3", deal], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert str(Position.deal(numbered_deck(9), 3)) in done.stdout
