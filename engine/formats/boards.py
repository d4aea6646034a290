"""A pile a line: our own board, those of other programs, or `Column 1:` and so on."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.cards import FULL_DECK, RANKS, UNKNOWN, Card, Cards
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.cards import foundations_of, read_card, read_cards, words_of
from engine.formats.decks import COLUMN_SIZES, SHORTEST_DECK, as_a_new_deal_if_bare
from engine.formats.text_lines import Lines, TextLine
from engine.moves import COLUMNS
from engine.position import Column, Position, read_draw, read_passes

_HOMES = ("clubs", "diamonds", "spades", "hearts")
_REVERSED = ("nalot", "nolat")  # KSolve's headings for columns that start with their top card.
RULES_LINE = "rules"  # The name of the line that starts our own board.
_ORDERED_WASTE = "waste (top first)"
_PILE_OF_LABEL = {
    **{str(number): name for number, name in enumerate(("waste", *COLUMNS, "stock", *_HOMES))},
    **{
        word + name: name
        for word in ("column ", "pile ", "tableau ", "tableau")
        for name in COLUMNS
    },
    **{f"foundation{number}": name for number, name in enumerate(_HOMES, 1)},
    **{name: name for name in ("waste", "foundations", *_HOMES)},
    **dict.fromkeys(("stock", "stock (next first)", "talon", *_REVERSED), "stock"),
    _ORDERED_WASTE: "waste",
}
_RULES = re.compile(r"rules: *draw (\d+), *(?:unlimited passes|(\d+) pass(?:es)? left)\W*", re.I)
_SUIT_FIRST = re.compile(r"\b([CDHS])(10|[2-9ATJQK])\b", re.I | re.A)
_LONE_QUESTION_MARK = re.compile(r"(?<!\?)\?(?!\?)")


class PileLine(NamedTuple):
    line: int = 0
    label: str = ""
    text: str = ""

    @staticmethod
    def of(line: TextLine) -> "PileLine":
        label, _, text = line.text.partition("#")[0].lstrip(" \t:\"'").rpartition(":")
        return PileLine(line.number, label.strip(), re.sub(r"(?i)\b(empty|none)\b", "", text))

    @property
    def name(self) -> str:
        """The pile's name, or nothing if the label is not a pile's."""
        return RULES_LINE if self.rules else _PILE_OF_LABEL.get(self.label.lower(), "")

    @property
    def rules(self) -> re.Match[str] | None:
        return _RULES.fullmatch(f"{self.label}:{self.text}")

    @property
    def is_barred(self) -> bool:
        """Whether it is a column of sigoden's solver, which has a bar before the face-up cards."""
        return "|" in self.text and self.label.lower() == f"tableau{self.name}"

    @property
    def starts_board(self) -> bool:
        if self.label.isdigit():
            return self.label == "0"
        return self.name in ("stock", *COLUMNS) or bool(self.name and words_of(self.text))

    def cards(self, part: str) -> Cards:
        """The cards in a part of its text. KSolve allows the suit first, `?`, and these marks."""
        text = _SUIT_FIRST.sub(r"\2\1", re.sub("[-<>]", " ", part))
        return read_cards(_LONE_QUESTION_MARK.sub("??", text), self.line)


def take_board(lines: Lines, draw: int) -> Position:
    """Takes a board's lines as far as its last card, and leaves any empty piles after that."""
    piles: dict[str, PileLine] = {}
    while (line := lines.peek()) and (pile := PileLine.of(line)).name not in ("", *piles):
        piles[pile.name] = PileLine.of(lines.take())
        with suppress(ReadError):
            if len((board := _board(piles, draw)).dealing_order()) >= len(FULL_DECK) and not (
                any(each.is_barred for each in piles.values())
            ):
                return board
    if any(each.is_barred for each in piles.values()):
        has_draw = line and PileLine.of(line).label.lower() == "drawcount"
        draw = read_draw(PileLine.of(lines.take()).text.strip()) if has_draw else draw
        return _barred(piles, draw)
    if piles.keys().isdisjoint(COLUMNS):  # Then the columns follow without labels.
        for name in COLUMNS:
            if (
                (line := lines.peek())
                and len(line.text) < SHORTEST_DECK
                and not PileLine.of(line).label
            ):
                piles[name] = PileLine.of(lines.take())
    return _board(piles, draw)


def _board(piles: dict[str, PileLine], draw: int) -> Position:
    if len(rows := [piles[name] for name in COLUMNS if name in piles]) < len(COLUMNS):
        raise ReadError(Cause.WRONG_COLUMN_COUNT(count=len(rows)))
    talon, waste_pile, tops, *homes = (
        piles.get(name, PileLine()) for name in ("stock", "waste", "foundations", *_HOMES)
    )
    home = foundations_of(_under(tops.text) + [c for pile in homes for c in pile.cards(pile.text)])
    if "==" in talon.text and not re.fullmatch(r"[^<=>]*==>[^<=>]*<==\W*", talon.text):
        raise ReadError(Cause.BAD_TALON()).at_line(talon.line)
    turned, _, unturned = talon.text.replace("<==", "").rpartition("==>")
    waste = (talon.cards(turned) + waste_pile.cards(waste_pile.text))[::-1]
    is_diagram, is_reversed = any(map(_is_of_a_diagram, rows)), talon.label.lower() in _REVERSED
    is_ordered = is_diagram or waste_pile.label.lower() == _ORDERED_WASTE
    if len(waste) > 1 and words_of(waste_pile.text) and not is_ordered:
        raise ReadError(Cause.UNCLEAR_WASTE()).at_line(waste_pile.line)

    marked = [_marked_cards(row, is_diagram=is_diagram) for row in rows]
    marked = [cards[::-1] for cards in marked] if is_diagram or is_reversed else marked
    # KSolve is given only new deals, of whose face-down cards some may be known.
    is_new = is_reversed or any(_LONE_QUESTION_MARK.search(row.text) for row in rows)
    if is_new and list(map(len, marked)) == COLUMN_SIZES:
        columns = tuple(Column.dealt([card for card, _ in cards]) for cards in marked)
    else:
        columns = tuple(map(Column.of, marked))
    board = Position(draw, columns, talon.cards(unturned), waste, home)
    if rules := piles.get(RULES_LINE, PileLine()).rules:
        board = replace(board, draw=read_draw(rules[1]), passes=read_passes(rules[2]))
    return board if is_diagram else as_a_new_deal_if_bare(board)


def _barred(piles: dict[str, PileLine], draw: int) -> Position:
    """Reads a barred board, where each pile ends with its top card and empty ones are left out."""
    stock, waste, *others = (
        piles.get(n, PileLine()) for n in ("stock", "waste", *_HOMES, *COLUMNS)
    )
    homes, rows = others[: len(_HOMES)], others[len(_HOMES) :]
    columns = tuple(Column(*map(row.cards, row.text.rpartition("|")[::2])) for row in rows)
    home = foundations_of(_under(" ".join(each.text for each in homes)))
    return Position(draw, columns, stock.cards(stock.text)[::-1], waste.cards(waste.text), home)


def _is_of_a_diagram(row: PileLine) -> bool:
    """Whether it is of a board whose piles start at the top, with `-` for face down."""
    has_minus = bool(row.label and re.search(r"\s-\w", row.text))
    return has_minus or row.label.isdigit() or row.label.startswith("TABLEAU")


def _marked_cards(row: PileLine, *, is_diagram: bool) -> list[tuple[Card, bool]]:
    """A row's cards, each with whether it is face down, as in every second piece."""
    pieces = enumerate(re.split(r"-\s*([^\s-]*)" if is_diagram else "<([^<>]*)>", row.text))
    return [(c, n % 2 == 1 or c == UNKNOWN) for n, piece in pieces for c in row.cards(piece)]


def _under(tops: str) -> list[Card]:
    """All the cards of foundations that are written as `H-0 C-A`, or by their top cards."""
    ranks: dict[str, int] = {}
    for word in words_of(tops):
        with suppress(ReadError):
            word = "{1}-{0}".format(*str(read_card(word)))
        if not (match := re.fullmatch("([CDHS])-(10|[02-9ATJQK])", word.upper())):
            raise ReadError(Cause.BAD_FOUNDATION(text=quoted(word)))
        if match[1] in ranks:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(match[1])))
        ranks[match[1]] = f"0{RANKS}".index(match[2].replace("10", "T"))
    return [card for card in FULL_DECK if card.rank <= ranks.get(card.suit, 0)]
