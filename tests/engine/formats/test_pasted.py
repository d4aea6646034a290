"""Deals as people paste them: among other words, and in other programs' boards."""

from contextlib import suppress
from dataclasses import replace
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Position, ReadError, Rules, formats, numbered_deck
from engine.formats.entry import read_entry
from engine.formats.unknown import with_stand_ins
from engine.peer_deals import peer_deck
from tests.engine.formats.test_entering import CODE
from tests.engine.formats.test_other_programs import DIGITS, diagram
from tests.engine.formats.test_reading import DEAL, DECK, FORMATS, PYSOL, read, written
from tests.tables import games

PASTED = {path.name[:3]: path.read_text() for path in (FORMATS.parent / "pasted").iterdir()}
DEAL_3 = replace(DEAL, draw=3)
GREEN_FELT = "https://greenfelt.net/klondike3?game=815"
WASTE_OF_TWO = PASTED["05d"].replace("Stock: AD, 9C,", "Waste: AD, 9C\nStock:")


def entered(text, draw=1):
    return read_entry(text, Rules(draw)).game.position


@pytest.mark.parametrize("name", ["02a", "02b", "02c", "02d"])
def test_a_solvers_command_gives_its_deal_and_draw_mode(name):
    assert (read(PASTED[name]), entered(PASTED[name])) == ([DEAL_3], DEAL_3)


@pytest.mark.parametrize("name", ["03a", "03b", "04a", "04b", "05a", "05d", "05e"])
@pytest.mark.parametrize("deal", [DEAL, DEAL_3], ids=["draw 1", "draw 3"])
def test_boards_and_output_give_one_deal_each(name, deal):
    assert read(f"{PASTED[name]}\n{PASTED[name]}\n{DECK}", deal.draw) == [deal] * 3
    assert read_entry(PASTED[name], Rules(deal.draw)).has_more is False
    assert entered(PASTED[name], deal.draw) == deal


def test_a_number_may_have_its_sign():
    deal = Position.deal(peer_deck("pysolfc:37500088040934891520"), 1)
    assert (read(PASTED["05f"]), entered(PASTED["05f"])) == ([deal], deal)


@pytest.mark.parametrize("text", [PASTED["03c"], PASTED["03c"].replace("? ? JD", "8S ? JD")])
def test_one_question_mark_is_an_unknown_card(text):
    (found,) = formats.Reader(text, with_unknowns=True)
    assert [up for _, up in found.position.columns] == [up for _, up in DEAL.columns]
    assert found.position.stock == DEAL.stock
    assert found.position == with_stand_ins(found.position).checked()
    assert 'only for "klondike advise"' in read(text)[0]


@given(games())
def test_ksolves_diagram_in_mid_game(game):
    homes = ["CLUBS    ", "DIAMONDS ", "SPADES   ", "HEARTS   "]
    labels = ["WASTE    ", *(f"TABLEAU {n}" for n in range(1, 8)), "STOCK    ", *homes]
    piles = [line.partition(":")[2] for line in diagram(game.position).splitlines()[:13]]
    piles[8] = "".join(f"-{card}" for card in game.position.stock)
    text = "\n".join(f"{label}:{pile}" for label, pile in zip(labels, piles, strict=True))
    assert read(f"{text}\n{text}", game.position.draw) == [game.position] * 2


@pytest.mark.parametrize(
    "text",
    [
        *(fill(DIGITS, width) for width in (10, 40, 77, 155)),
        f"Stock: {written(DEAL.stock)}\n" + PASTED["05d"].partition("Stock")[0],
        PASTED["05d"].replace("Column", "pile") + "Waste: (empty)\nFoundations:",
        PASTED["05a"].lower(),
        PYSOL.replace("> ", "> - "),
        f"Thanks! As promised:\n{PYSOL}The end",
        f"Top 3 deals\nRound 2, 2026-10-04\nid,deck\nx,{DECK}\nGood luck!",
        PASTED["04b"].replace("120 ms", "3 ms"),
        f"1. {DECK}",
        f"Deal 3: {DECK}",
        f"[10:42] Bob: {DECK.replace(' ', '')}, a hard one",
        f"{DECK} # 3 passes",
        f"KlondikeSolver /D {DIGITS} /OUT 1 /M 3 /S 5,000 /R",
        PASTED["04a"] + "Moves: IC @@AD KL @@AH JC\nDone 00:00:01.2345678",
        PASTED["05a"] + "Solved in 99 moves + 21 flips in 3 passes.\n4C 5S DR3 W1 15-3 NEW",
    ],
    ids=lambda text: text[:16],
)
def test_more_ways_to_write_one_deal(text):
    assert (read(text), entered(text)) == ([DEAL], DEAL)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DECK, ""),
        (f"Deck: {DECK}", "Deck:"),
        (f"{DECK}\nGood luck!", "Good luck!"),
        (f"Try {fill(DECK, 40)} Good luck!", "Try Good luck!"),
        (PASTED["02c"], "KSolve -d"),
        ("Try deal 5, it is hard", "Try , it is hard"),
        ("Beat https://a.b/#draw=1&deal=5 now", "Beat now"),
    ],
    ids=lambda text: text[:16],
)
def test_what_was_passed_over_is_said(text, words):
    assert read_entry(text, Rules(1)).passed_over == words


@pytest.mark.parametrize("end", ["", "&fbclid=x", "&fbclid=a-3-KS", "?", "!", "#comments", ")."])
def test_a_green_felt_link_in_a_sentence(end):
    text, deal = (
        f"Can you win {GREEN_FELT}{end} I cannot",
        Position.deal(peer_deck("greenfelt:815"), 3),
    )
    assert (read(text), entered(text)) == ([deal], deal)


@pytest.mark.parametrize(
    "text",
    [
        f"Draw 3\n{DECK}",
        f"{DECK} (draw three)",
        f"Turn 3: {DECK}",
        f"3-card draw\n{PYSOL}",
        f"Draw 3 deals\nid,deck\nx,{DECK}",
        f"KSolve -dc 3 deals.txt\n{PASTED['05a']}",
        fill(PASTED["02a"], 80),
    ],
    ids=lambda text: text[:16],
)
def test_words_may_give_the_draw_mode(text):
    assert (read(text), entered(text)) == ([DEAL_3], DEAL_3)


def test_a_commands_draw_mode_holds_for_its_output_and_no_further():
    other = Position.deal(peer_deck("kpat:5"), 1)
    assert read(f"{PASTED['02d']}{PASTED['04a']}kpat:5") == [DEAL_3, DEAL_3, other]


def test_a_draw_mode_below_a_deal_comes_too_late_only_for_a_stream():
    text = f"{DECK}\nDraw 3"
    assert entered(text) == DEAL_3
    assert read(text)[1].startswith('line 2: "Draw 3" is not this deal\'s draw mode')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{DECK} with 3 passes", '"passes" cannot be read'),
        (f"Vegas\n{DECK}", '"Vegas" cannot be read'),
        (f"{DECK}\nNo redeals", '"redeals" cannot be read'),
        (f"Rounds: 3\n{DECK}", '"Rounds" cannot be read'),
        (f"{DECK}\nOnce through the deck", '"Once through" cannot be read'),
        (f"{DECK} and 4S", '"4S" cannot be read'),
        (f"{DECK}\nthen 7H>3", '"7H" cannot be read'),
        (f"Column by column: {DECK}", '"Column" cannot be read'),
        (f"x\t3\t{DECK}", '"3" cannot be read'),
        (f"{DECK} 3 Karten", '"3" cannot be read'),
        (f"翻3张 {DECK}", '"3" cannot be read'),
        (f"{DECK}, not draw 3", '"draw" cannot be read'),
        (f"3 Karten\n{DECK}", '"3" cannot be read'),
        (f"{DECK} deal 3 at a time", '"deal 3" cannot be read'),
        (f"{DECK} max_passes=2", '"passes" cannot be read'),
        (f"{DECK}??", "52 cards are needed, not 53"),
        (f"{DECK} draw 2", "must be 1 or 3"),
        (f"Draw 1 or draw 3: {DECK}", '"draw 3" is not this deal'),
        (f"Draw 3\n{DECK}\nDraw 1", '"Draw 1" is not this deal'),
        (f"Draw 1\n{GREEN_FELT}", '"Draw 3" is not this deal'),
        (f"{GREEN_FELT}&draw=1", '"draw=1" is not this deal'),
        (f"{GREEN_FELT}\n77", '"77" cannot be read'),
        ("kpat:5 or kpat:6", '"kpat:6" cannot be read'),
        (f"{DECK}\nRan: 5", '"Ran: 5" cannot be read'),
        (f'Klondike.exe -M "HE KE @@" {DIGITS}', '"-M" cannot be read'),
        (PASTED["04a"].replace("+QC 9H\n", "+QC+9H\n"), '"\\+9H" is not a card'),
        (WASTE_OF_TWO, "either end of this waste"),
        (PASTED["05a"].replace("-", " "), "cannot lie face up"),
    ],
    ids=lambda text: text[:24],
)
def test_what_could_change_the_game_is_refused_by_name(text, cause):
    with pytest.raises(ReadError, match=cause):
        read_entry(text, Rules(1))
    assert any(isinstance(record, str) for record in read(text))


@pytest.mark.parametrize(
    ("text", "number", "draw", "has_more"),
    [
        ("123\n456", 123, 1, True),
        ("123\r\n456\r\n", 123, 1, True),
        ("Deal 123\nDeal 456", 123, 1, True),
        ("123 456", 123456, 1, False),
        ("This deal: 2026100416", 2026100416, 1, False),
        ("I am stuck on deal 123 in draw 3.", 123, 3, False),
        ("123\nGood luck!", 123, 1, False),
    ],
)
def test_our_numbers_among_words(text, number, draw, has_more):
    game, more, *_ = read_entry(text, Rules(1))
    assert (game.position, more) == (Position.deal(numbered_deck(number), draw), has_more)


@pytest.mark.parametrize("text", [f"Try {CODE}!", f"{CODE}\n{CODE}", f"{CODE[:45]}\n{CODE[45:]}"])
def test_a_code_among_words(text):
    assert entered(text) == DEAL


@pytest.mark.parametrize(
    "text",
    [
        "KPat deal 5",
        "This game: 5",
        "Deal 3 cards",
        "I won this deal 3 times",
        "deal 5, Vegas",
        "Vegas: https://a.b/#deal=5",
        "Draw 3: https://a.b/#draw=1&deal=5",
        "daily deal 2026-10-04",
        "other -g 5",
        fill(DIGITS[:-3], 3),
    ],
    ids=lambda text: text[:24],
)
def test_a_number_that_may_mean_another_game_is_refused(text):
    with pytest.raises(ReadError):
        read_entry(text, Rules(1))


@pytest.mark.parametrize("text", [DECK, PYSOL, *(PASTED[n] for n in ("02a", "03a", "05d", "05e"))])
def test_a_deal_is_given_before_the_next_line_is_asked_for(text):
    class OpenPipe:
        lines = iter(text.splitlines(keepends=True))

        def readline(self, _):
            return next(self.lines, None) or pytest.fail("It would wait.")

    assert next(iter(formats.Reader(OpenPipe()))).position.columns == DEAL.columns


_PIECES = [DECK, DIGITS, CODE, GREEN_FELT, *PASTED["05a"].split(), "Talon:", "deal", "#", "draw"]


@given(st.lists(st.sampled_from([*_PIECES, *"\n ,?+-<>03=♠٣", "??", "#deal=", "deck", "kpat:"])))
def test_any_jumble_gives_a_deal_or_an_error_never_a_crash(pieces):
    assert read("".join(pieces))
    with suppress(ReadError):
        assert entered("".join(pieces)).checked()


@pytest.mark.parametrize("start", ["deal", "Talon: ", f"{DECK} "], ids=lambda text: text[:5])
@pytest.mark.parametrize("part", [*" 1a?-<#,♠", "A♠", "4S ", "1 ", "deal ", "http://", "-d ", "DR"])
def test_the_longest_text_is_refused_like_any_other(start, part):
    """A pattern that backtracks would not come to an end here."""
    with pytest.raises(ReadError):
        read_entry(f"{start}{part * (99_000 // len(part))}x\nVegas", Rules(1))
