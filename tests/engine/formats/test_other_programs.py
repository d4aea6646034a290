import json

import pytest
from hypothesis import given

from engine import Position, ReadError, Rules
from engine.formats.entry import read_entry
from engine.formats.links import read_link
from engine.peer_deals import peer_deck
from tests.engine.formats.test_reading import DEAL, DECK, SAMPLES, read, written
from tests.tables import games

DIGITS = SAMPLES["digits.txt"].decode().strip()
COLUMNS = [down + up for down, up in DEAL.columns]


def diagram(position):
    def top_first(cards):
        return written(cards[::-1])

    columns = [
        f"{top_first(up)} {''.join(f'-{c}' for c in down[::-1])}" for down, up in position.columns
    ]
    homes = [top_first(position.pile(suit)) for suit in "CDSH"]
    piles = [top_first(position.waste), *columns, written(position.stock), *homes]
    return "".join(f"{n:2}: {pile} \n" for n, pile in enumerate(piles)) + "Minimum Moves Needed: 99"


def suit_first(cards):
    return " ".join(str(card)[::-1].lower() for card in cards)


TYPED = "\n".join([f"naloT: {suit_first(DEAL.stock)}", *(suit_first(c[::-1]) for c in COLUMNS)])


# Each was dealt by the program's own shuffle: the first row, and the last card of the stock.
@pytest.mark.parametrize(
    ("name", "ends"),
    [
        ("greenfelt:4", "6D 2H TC 8C 9D QD AH 4S"),
        ("greenfelt:815", "JD TD 8S 3S KC 9S 3D 6D"),
        ("greenfelt:2147483648", "6S 9H 6D 2D 7S 7H 5S 7D"),
        ("pysolfc:31999", "4C 6S KH QH AD JH JD 3S"),
        ("pysolfc:32001", "2C 6S 5S 8H JD AC 4C 7C"),
        ("pysolfc:18446744073709551617", "QC 4S 2C 5H KC JH 6C 8C"),
        ("kpat:24", "4C 5H QC 5D 2D 7H AH AS"),
        ("kpat:11982", "AH AS 4H AC 2D 6S TS 3S"),
        ("kpat:1234567890", "9H TD 2C 4H 7C QS JS 8S"),
        ("klondike-solver:2", "JH JC JD 3H 5S 6H 4C 7S"),
        ("klondike-solver:338", "3D 3S 8D 7C 8H 2D AC 2S"),
        ("klondike-solver:2147483647", "5S 6C 9C 6D QS 5D TC QD"),
    ],
)
def test_deal_numbers(name, ends):
    deck = peer_deck(name)
    assert written((*deck[:7], deck[-1])) == ends


@pytest.mark.parametrize(
    "name",
    ["greenfelt:0", "greenfelt:2147483647", "kpat:2147483648", "klondike-solver:-1", "pysolfc:0"],
)
def test_a_number_that_the_program_lacks_is_refused(name):
    with pytest.raises(ReadError, match=f"has no deal {name.partition(':')[2]}"):
        read_entry(name, Rules(1))


def test_a_number_stands_wherever_a_deal_can():
    deal = Position.deal(peer_deck("kpat:617"), 1)
    texts = ["kpat:617", " KPat : 617  # hard", "id,deck\nx,kpat:617", '{"deck": "kpat:617"}']
    assert [read(text) for text in texts] == [[deal]] * len(texts)
    for game in (
        read_link("#deal=kpat:617"),
        read_link("#deck=kpat%3A617"),
        read_entry(texts[0], Rules(1)).game,
    ):
        assert (game.position, game.practice) == (deal, False)


@pytest.mark.parametrize(
    ("text", "name", "draw"),
    [
        ("Game: 338", "klondike-solver:338", 3),
        ("./KlondikeSolver -dc 1 /G 338 /R /S 500", "klondike-solver:338", 1),
        ("Stuck on https://greenfelt.net/klondike?game=815.", "greenfelt:815", 1),
        ("greenfelt.net/klondike3?game=815", "greenfelt:815", 3),
    ],
)
def test_lines_that_name_a_deal_may_set_the_draw_mode(text, name, draw):
    assert read(text, draw=3) == [Position.deal(peer_deck(name), draw)]


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.upper().replace("ST", "S10"),
        diagram(DEAL),
        f"Deal: {DIGITS}",
        f'KlondikeSolver.exe /D "{DIGITS}"',
        json.dumps(
            {
                "tableau piles": [[f"{c.rank}{c.suit}" for c in column] for column in COLUMNS],
                "stock": written(DEAL.stock[::-1]).split(),
            }
        ),
    ],
    ids=lambda text: text[:12],
)
def test_boards_alone_and_among_others(text):
    assert read(f"{text}\n{text}\n{DECK}") == [DEAL] * 3
    assert read_entry(text, Rules(1)).game.position == DEAL


@given(games())
def test_a_diagram_in_mid_game(game):
    assert read(diagram(game.position), game.deal.rules.draw) == [game.position]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (diagram(DEAL).replace(" 7:", "13:"), "7 columns are needed, not 6"),
        (diagram(DEAL).replace("TH -7C", "-7C TH"), "7C cannot lie face down on the face-up TH"),
        (TYPED.rpartition("\n")[0], "7 columns are needed, not 6"),
        (f"KlondikeSolver /D {DIGITS} /G 5", '"044071084131064124094103..." cannot be read'),
        (f"KlondikeSolver /D {DIGITS} /DC 2", "must be 1 or 3"),
        (f"KlondikeSolver /D {DIGITS} /ROUNDS 3", '"/ROUNDS" cannot be read'),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_not_understood_is_refused(text, cause):
    assert cause in read(text)[0]


@pytest.mark.parametrize(
    "text",
    [
        "--- Foundations ---\n10C JH 7S 9D\n--- Piles ---\nKC KD []\nQD QC\n======",
        '<?xml version="1.0"?>\n<game number="5">\n</game>',
        "98765432109876543210",
    ],
    ids=lambda text: text[:12],
)
def test_an_unknown_form_gets_few_messages_and_spares_the_deals_after_it(text):
    *messages, deal = read(f"{text}\n{DECK}")
    assert (len(messages) in (1, 2), messages[0][:7], deal) == (True, "line 1:", DEAL)
    assert read(text)[-1].startswith("this form cannot be read; give ")
    with pytest.raises(ReadError, match="enter a deal number from 1 to 4294967295, a code"):
        read_entry(text, Rules(1))
