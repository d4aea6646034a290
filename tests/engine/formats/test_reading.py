import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Position, ReadError, formats
from engine.formats.encoding import decoded
from engine.formats.json_positions import position_to_data
from tests.tables import cards, games

FORMATS = Path(__file__).parents[2] / "fixtures" / "formats"
SAMPLES = {path.name: path.read_bytes() for path in FORMATS.iterdir() if "refuse" not in path.name}
DECK = SAMPLES["deck.txt"].decode().strip()
PYSOL = SAMPLES["pysol.txt"].decode()
SOLVITAIRE = json.loads(SAMPLES["solvitaire.json"])
DEAL = Position.deal(cards(DECK), 1)


def read(content, draw=1):
    records = formats.Reader(content if isinstance(content, str) else decoded(content), draw)
    kept = [r for r in records if not isinstance(r, formats.PassedOver)]
    return [str(r) if isinstance(r, ReadError) else r.position for r in kept]


def in_lines(*sizes):
    names = iter(DECK.split())
    return "\n".join(" ".join(next(names) for _ in range(size)) for size in sizes)


def written(cards):
    return " ".join(map(str, cards))


COLUMN_LINES = "\n".join(written(down + up) for down, up in DEAL.columns)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_format_gives_the_same_deal_however_it_is_saved(name, encoding, newline):
    lines = ["# mine", "", *SAMPLES[name].decode("utf-8-sig").splitlines(), ""]
    assert read(newline.join(lines * 2).encode(encoding)) == [DEAL, DEAL]


@pytest.mark.parametrize(
    "text",
    [
        DECK.replace(" ", ""),
        DECK.replace(" ", "").replace("T", "10").lower(),
        DECK.replace(" ", ";"),
        DECK.replace(" ", "\n"),
        DECK.replace(" ", "\u00a0"),
        DECK.replace("S", "♠\ufe0f").replace("H", "♡"),
        f'"{DECK}"',
        f"```\n{DECK}\n```",
        json.dumps({"deck": DECK, "draw": 1.0}),
        f"{DECK}  # from the club",
        str(DECK.split()),
        json.dumps(DECK.split(), indent=1),
        json.dumps([{"deck": DECK}]),
        json.dumps(SOLVITAIRE, indent=2),
        json.dumps(SOLVITAIRE | {"waste": [], "foundation": [[], [], [], []]}),
        f'My deals\nID;Deck;Draw\nx;"{DECK}";1\n;;\n',
        f"deck\n{DECK.replace(' ', ',')}",
        "Foundations: H-0 C-0 D-0 S-0\n"
        + PYSOL.replace("Talon:", "Talon: ==>")
        .replace("8D\n", "8D <==\n")
        .replace("\n", "\n: ")[:-2],
        PYSOL.lower(),
        PYSOL.replace("<", "").replace(">", ""),
        f"{COLUMN_LINES}\n{written(DEAL.stock)}",
        f"{written(DEAL.stock)}\n{COLUMN_LINES}",
        in_lines(7, 6, 5, 4, 3, 2, 1, 24),
        in_lines(10, 10, 10, 10, 10, 2),
        in_lines(28, 24),
    ],
    ids=lambda text: text[:16],
)
def test_as_people_type_them(text):
    assert read(text) == [DEAL]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_id_keeps_its_letters_in_each_encoding(encoding):
    text = f"id,deck\nZoë €5,\u201c{DECK}\u201d".replace(" 7C", "\u00a07C")
    assert list(formats.Reader(decoded(text.encode(encoding)))) == [(2, "Zoë €5", DEAL, (), ())]


@given(games())
def test_a_board_in_mid_game_has_its_waste_before_the_arrow(game):
    position = game.position
    tops = [f"{suit}-{'0A23456789TJQK'[position.home_rank(suit)]}" for suit in "HCDS"]
    lines = [
        f"Foundations: {written(tops)}",
        f"Talon: {written(position.waste[::-1])} ==> {written(position.stock)} <==",
        *(f": {written(f'<{c}>' for c in down)} {written(up)}" for down, up in position.columns),
    ]
    assert read("\n".join(lines), position.draw) == [position]


@pytest.mark.parametrize("hidden", [0, 4])
def test_runs_of_one_to_seven_cards_are_not_taken_for_a_new_deal(hidden):
    runs = ["AC", "3D 2C", "4H 3S 2H", "KD QS JD TS", "6S 5D 4S 3H 2S", "KH QC JH TC 9H 8C"]
    runs.append("TD 9C 8D 7C 6D 5C 4D")
    rest = [card for card in DECK.split() if card not in written(runs)]
    columns = [*runs[:6], written([*(f"<{card}>" for card in rest[:hidden]), runs[6]])]
    (position,) = read("\n".join([f"Talon: {written(rest[hidden:])}", *columns]))
    assert [written(up) for _, up in position.columns] == runs


def test_the_input_decides_the_draw_mode_where_it_says():
    text = f"id\tdraw\tdeck\na\t1\t{DECK}\nb\t\t{DECK}\n"
    assert [position.draw for position in read(text, draw=3)] == [1, 3]


@pytest.mark.parametrize("notes", ["stuck twice\ntry again", "stuck\n\n# twice", 'a ""b""\n,1'])
def test_a_quoted_cell_may_hold_line_breaks(notes):
    wrapped = DECK.replace(" KC ", "\nKC ")
    text = f'id,deck,"my\nnotes",draw\na,"{wrapped}","{notes}",3\nb,{DECK},,1\n'
    assert read(text) == [Position.deal(cards(DECK), 3), DEAL]


@given(games())
def test_a_mid_game_position_in_both_json_forms(game):
    ours = position_to_data(game.position)
    theirs = {
        "tableau piles": [
            [c.lower() for c in pile["down"]] + pile["up"] for pile in ours["tableau"]
        ],
        "stock": ours["stock"][::-1],
        "waste": ours["waste"],
        "foundations": [str(card) for suit in "HSCD" for card in game.position.pile(suit)],
    }
    assert (
        read(f"{json.dumps(ours)}\n{json.dumps(theirs)}", game.deal.rules.draw)
        == [game.position] * 2
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            (FORMATS / "refuse-duplicate.txt").read_bytes(),
            "line 1: 4S appears twice; 8D is missing",
        ),
        ((FORMATS / "refuse-too-short.txt").read_bytes(), "line 1: 52 cards are needed, not 31"),
        ("\n\n" + DECK.replace("KC", "KX"), 'line 3: "KX" is not a card'),
        (DECK + " 4S", "line 1: 52 cards are needed, not 53; 4S appears twice"),
        (SAMPLES["digits.txt"].replace(b"071", b"171"), 'line 1: "171" is not a card'),
        (PYSOL.replace("<4H>", "<4Z>"), 'line 5: "4Z" is not a card'),
        (PYSOL.replace("<7C>", "7C"), "line 1: in column 2, TH cannot lie face up on 7C"),
        (PYSOL.replace("TH", "<TH>"), "line 1: column 2 ends in a face-down card, TH"),
        (PYSOL.replace("<8S>", "8S"), "line 1: TC cannot lie face down on the face-up 8S"),
        (PYSOL.replace("\n4S", " 4S\n:"), "line 1: the stock and the waste hold 24 cards at most"),
        (
            json.dumps(SOLVITAIRE | {"foundations": ["2C"]}),
            "line 1: 2C is on a foundation without AC",
        ),
        (json.dumps(SOLVITAIRE)[:-9], "line 1: the JSON is broken"),
        (json.dumps({"deck": DECK, "draw": 2}), 'line 1: the draw mode must be 1 or 3, not "2"'),
        (json.dumps({"deck": DECK, "moves": "D"}), "line 1: this is a game"),
        ('{"tableau": 7}', 'line 1: "tableau" must be a list'),
        ('{"a":' * 9, "line 1: the JSON is nested over 8 deep"),
        ('{"a":' + "[" * 50_000, "line 1: the JSON is nested over 8 deep"),
        (json.dumps({"deck": DECK, "redeals": 1}), '"redeals" sets a rule that cannot be read'),
        (json.dumps({"deck": DECK, "drawCount": 3}), '"drawcount" sets a rule'),
        (f"deck,passes\n{DECK},0", "line 2: the passes must be from 1"),
        (f'deck,notes,draw\n{DECK},"hard,3\n{DECK},,3', "line 2: a cell starts with a quote"),
        (json.dumps(SOLVITAIRE | {"deck": DECK}), '"deck" and "tableau piles" cannot both'),
        (json.dumps({"deck": DECK, "foundation": ["AS"]}), '"deck" and "foundation" cannot'),
        (json.dumps({"deck": DECK, "waste": "AD"}), '"deck" and "waste" cannot both'),
        (PYSOL.replace("AD", "AD <== ", 1), "line 1: a talon is the stock alone"),
        (PYSOL.replace("AD", "AD ==>", 1), "line 1: a talon is the stock alone"),
        (PYSOL.replace("AD 9C", "==> AD <== 9C"), "line 1: a talon is the stock alone"),
        ("Foundations: H-A H-0\n" + PYSOL, 'line 1: "H" is given twice'),
        (in_lines(2, 1, 3, 4, 5, 6, 7, 24), "line 1: these lines may be a deck or the columns"),
        (in_lines(24, 7, 6, 5, 4, 3, 2, 1), "line 1: these lines may be a deck or the columns"),
        ("AS " * 40_000, "line 1: the line is longer than 100000 characters"),
        ("[\n" + '"AS",\n' * 40_000, "line 1: a JSON value is longer than"),
        (b"\x89PNG\r\x00\x00", "not a text file"),
        ("# nothing\n", "there is no deal in it"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_with_the_line_the_card_and_the_cause(content, message):
    results = read(content)
    assert message in results[-1]
    assert all(isinstance(result, str) for result in results)


def test_a_short_deck_does_not_borrow_from_the_next():
    assert read(f"{DECK[:-3]}\n{DECK}") == [
        "line 1: 52 cards are needed, not 51; 8D is missing",
        DEAL,
    ]


@settings(max_examples=1500)
@given(
    st.sampled_from([*SAMPLES.values(), json.dumps(position_to_data(DEAL)).encode()]),
    st.integers(0, 500),
    st.integers(0, 4),
    st.binary(max_size=3)
    | st.sampled_from([bytes([c]) for c in b'[]{}<>",:\n#019AKsS'] + [b"null"]),
)
def test_a_slip_gives_an_error_or_the_same_cards_never_a_crash(sample, start, length, slip):
    start %= len(sample)
    results = read(sample[:start] + slip + sample[start + length :])
    assert results
    for result in results:
        assert isinstance(result, str) or result == DEAL


_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "AS", "ks", DECK]),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["up", "down", "C", "x"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=500)
@given(st.sampled_from([SOLVITAIRE, position_to_data(DEAL), {"deck": DECK}]), st.data())
def test_any_value_in_any_field_gives_an_error_or_the_same_cards(sample, data):
    field = data.draw(st.sampled_from([*sample, "foundations", "waste", "id"]))
    (result,) = read(json.dumps(sample | {field: data.draw(_JSON)}))
    assert isinstance(result, str) or result.columns == DEAL.columns
