import json

import pytest

from klondike.cli import main
from tests.tables import SLIP, SLIP_DEAL

MOVES = list(map(str, SLIP))
LINK = f"#draw=1&deal=9&moves={','.join(MOVES)}"
DECK = list(map(str, SLIP_DEAL.start.dealing_order()))


@pytest.fixture
def review(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "games").write_text(text, "utf-8")
        return main(["review", *options, str(tmp_path / "games")]), *capsys.readouterr()

    return run


def test_a_link_and_json_give_the_same_lessons(review):
    in_a_message = f"Look: https://example.org/{LINK.replace('>', '%3E')}."
    games = [LINK, in_a_message, json.dumps({"deck": DECK, "moves": MOVES})]
    status, out, _ = review("\n".join(games), "--json")
    first, *others = map(json.loads, out.splitlines())
    assert (status, first["id"], first["lost_at"], len(others)) == (0, "line 1", 55, 2)
    assert first["lessons"][0] == {
        "move": 55,
        "idea": "which-twin",
        "card": "7H",
        "better": ["7H>2"],
        "better_wins": True,
    }
    assert all(other | {"id": "line 1"} == first for other in others)


def test_a_person_gets_the_words_of_the_page(review):
    _, out, _ = review(LINK)
    assert "7♦ onto 8♠ took the place that 7♥ needed." in out
    assert out.count("(move 55)") == 1


@pytest.mark.parametrize(
    "game",
    ["#deal=9&moves=AD>F,D,KS>F", json.dumps({"deck": DECK, "moves": ["AD>F", "D", "KS>F"]})],
)
def test_an_illegal_move_is_refused_by_its_number_and_the_rest_goes_on(review, game):
    status, out, error = review(f"{game}\n#deal=9", "--json")
    assert (status, json.loads(out)) == (2, {"id": "line 2", "lost_at": None, "lessons": []})
    assert "at move 3, KS>F is not allowed" in error
