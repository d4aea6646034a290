import json
import subprocess
import sys
from dataclasses import replace

import pytest

from engine import Position, numbered_deck
from engine.formats.json_positions import position_to_data
from engine.moves import read_line
from solver import advise

KLONDIKE = [sys.executable, "-m", "klondike"]
DEAL = Position.deal(numbered_deck(5), 3)
HIDDEN = {card for column in DEAL.columns for card in column.down}


def as_json(position):
    data = position_to_data(position)
    for column in data["tableau"]:
        column["down"] = ["??"] * len(column["down"])
    return json.dumps(data)


def names(cards):
    return " ".join("??" if card in HIDDEN else str(card) for card in cards)


def run(command, text, *flags):
    return subprocess.run(
        [*KLONDIKE, command, *flags, "-"], input=text, capture_output=True, text=True
    )


def test_a_program_can_play_a_game_through_pipes():
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    position = DEAL
    with subprocess.Popen(
        [*KLONDIKE, "advise", "--quick", "--json", "-"], **pipes, text=True
    ) as cli:
        for line in range(1, 8):
            print(as_json(position), file=cli.stdin, flush=True)
            advice = advise(position, quick=True)
            assert json.loads(cli.stdout.readline()) == {
                "id": f"line {line}",
                "moves": list(map(str, advice.moves)),
                "chance": round(advice.chance, 4),
            }
            position = position.after(advice.moves)
    assert cli.returncode == 0


def test_every_form_takes_unknown_cards():
    columns = [down + up for down, up in DEAL.columns]
    forms = [
        names(numbered_deck(5)),
        names(numbered_deck(5)).replace(" ", ""),
        "\n".join([f"Talon: {names(DEAL.stock)}", *map(names, columns)]),
        "\n".join([f"Talon: {names(DEAL.stock)}", *map(names, columns)]).replace("??", "<??>"),
        "\n".join([f"Talon: {names(DEAL.stock)}", *map(names, columns)]).replace("??", "?"),
        json.dumps(
            {"tableau piles": [names(c).split() for c in columns], "stock": names(DEAL.stock[::-1])}
        ),
        f"id\tdeck\nx\t{names(numbered_deck(5))}",
    ]
    done = run("advise", "\n".join(forms), "--json", "--draw", "3")
    answers = [read_line(" ".join(json.loads(line)["moves"])) for line in done.stdout.splitlines()]
    assert (answers, done.stderr) == ([advise(DEAL).moves] * len(forms), "")


def test_the_words_name_no_card_that_is_face_down():
    said = run("advise", as_json(DEAL)).stdout
    assert "chance of winning" in said
    assert said.endswith("turning up a card\n")


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("solve", as_json(DEAL), 'only for "klondike advise"'),
        ("advise", as_json(DEAL).replace(str(DEAL.columns[0].up[0]), "??"), "only if unseen"),
        ("advise", as_json(DEAL).replace('"??", ', "", 1), "52 cards are needed, not 51"),
        (
            "advise",
            as_json(DEAL).replace('"??", ', '"??", "??", ', 1),
            "52 cards are needed, not 53",
        ),
    ],
    ids=["to solve", "face up", "too few", "too many"],
)
def test_unknown_cards_are_refused_where_they_cannot_stand(command, text, cause):
    done = run(command, text)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(("passes", "flags"), [(None, ()), (2, ()), (2, ("--passes", "2"))])
def test_a_stock_that_has_not_been_seen_gets_advice_with_or_without_a_limit(passes, flags):
    position = replace(DEAL, passes=passes).after(read_line("5S>2 D"))
    data = json.loads(as_json(replace(position, passes=None) if flags else position))
    data["stock"] = ["??"] * len(position.stock)
    advice = advise(position, unseen=position.stock)
    answer = json.loads(run("advise", json.dumps(data), "--json", *flags).stdout)
    assert answer["moves"] == list(map(str, advice.moves))
    assert answer.get("cards") == (passes and round(advice.cards, 2))
    words = run("advise", json.dumps(data), *flags).stdout
    assert not [card for card in position.stock if str(card) in words]
