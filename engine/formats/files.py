"""Goes through a text record by record, holding only one in memory."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TextIO

from engine.cards import Cards
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.boards import RULES_LINE, PileLine, take_board
from engine.formats.cards import read_deck, start_of_cards, words_of
from engine.formats.decks import SHORTEST_DECK, take_deck
from engine.formats.json_positions import unchecked_position
from engine.formats.json_text import take_json
from engine.formats.links import OwnDeal, checked_moves, find_own_deal
from engine.formats.own_deals import with_own_deal_laid_out
from engine.formats.prose import draw_in, is_harmless, passed_over
from engine.formats.tables import Header, separator_of
from engine.formats.text_lines import FatalReadError, Lines, TextLine
from engine.formats.unknown import unnamed_cards, with_room_for_a_stock, with_stand_ins
from engine.moves import Line, read_line
from engine.peer_deals import PeerDeal, find_peer_deal
from engine.position import Position, read_draw, read_passes

_STARTS_JSON = re.compile(r"\s*(\{|\[\s*(\{|$))")
_COMMENT = re.compile(r"#(?!\d|\w+=).*")  # Not the sign before a number, or a link's.


class Found(NamedTuple):
    line: int  # Where it starts, from 1.
    name: str  # Empty if the input gives none.
    position: Position
    moves: Line = ()  # Made from there, if games were asked for.
    unknown: Cards = ()  # These stand in for the cards that were given as `??`.


class PassedOver(NamedTuple):
    line: int
    words: str


def read(text: str, draw: int = 1, passes: int | None = None) -> list[Position]:
    """The positions in a text of any known format. `draw` and `passes` apply where it does not say.

    Whatever cannot be read raises a `ReadError` that names the line and the cause.
    """
    records = list(Reader(text, read_draw(draw), read_passes(passes)))
    if error := next((each for each in records if isinstance(each, ReadError)), None):
        raise error
    return [each.position for each in records if isinstance(each, Found)]


class Reader:
    """Gives each deal or position in order or, in its place, an error that names the line."""

    def __init__(
        self,
        text: str | TextIO,
        draw: int = 1,  # Where the input does not say, as `passes` is.
        passes: int | None = None,
        *,
        with_unknowns: bool = False,  # `??` may stand face down, in the stock or in the waste.
        as_games: bool = False,  # A link or a record may have moves, which are not yet made.
        with_own_deals: bool = True,  # A line may have a link or `deal:N`.
    ) -> None:
        self._lines, self._draw, self._passes = Lines(text), draw, passes
        self._with_unknowns, self._as_games = with_unknowns, as_games
        self._with_own_deals = with_own_deals
        self._header: Header | None = None
        self._draw_above: int | None = None  # From a line of words, for every deal below it.
        self._opening: list[str] = []  # The lines of words above the first deal.
        self._last: Position | None = None
        self._command: Position | None = None  # The last deal whose own line gave its draw mode.

    def __iter__(self) -> Iterator[Found | PassedOver | ReadError]:
        try:
            yield from self._records()
        except FatalReadError as error:
            yield error

    def _records(self) -> Iterator[Found | PassedOver | ReadError]:
        has_errors = is_lost = False  # A form that is not read gets no error for each line.
        while line := self._lines.peek():
            try:
                for record in self._take(line):
                    if not (is_lost := is_lost and isinstance(record, PassedOver)):
                        yield record
            except FatalReadError as error:
                raise error.at_line(line.number) from None
            except ReadError as error:
                self._lines.drop(line)
                is_a_scrap = len(line.text) < SHORTEST_DECK and not find_peer_deal(line.text)
                if not (is_lost and is_a_scrap):
                    yield error.at_line(line.number)
                is_lost |= is_a_scrap and error.args[0].cause is Cause.COULD_CHANGE_THE_GAME
                has_errors = True
        if not self._last and (is_lost or not has_errors):
            yield ReadError(Cause.UNKNOWN_FORM() if is_lost or self._opening else Cause.NO_DEAL())

    def _take(self, line: TextLine) -> Iterator[Found | PassedOver]:
        text = _COMMENT.sub("", line.text)
        if _STARTS_JSON.match(line.text):
            yield from (self._from_data(line, data) for data in take_json(self._lines))
        elif (pile := PileLine.of(line)).name == RULES_LINE:
            yield self._found(line, take_board(self._lines, self._draw), "", has_rules=True)
        elif pile.starts_board:
            yield from self._among_words(line, take_board(self._lines, self._draw))
        elif pile.name and not words_of(pile.text):
            self._lines.take()
        elif separator := separator_of(line.text):
            self._header = Header.take(self._lines, separator)
        elif self._header and self._header.has_row(line.text):
            yield self._from_data(line, self._header.take_row(self._lines))
        elif self._with_own_deals and (own := find_own_deal(text)):
            yield from self._from_own_deal(self._lines.take(), own)
        elif peer := find_peer_deal(text):
            self._lines.take()
            deal = Position.laid_out(read_deck(peer.name), self._draw)
            yield from self._among_words(line, deal, peer.words, peer)
        elif (start := start_of_cards(text)) is not None and not is_harmless(text):
            yield from self._among_words(line, *take_deck(self._lines, start, self._draw))
        elif self._with_own_deals and re.fullmatch(r"\d{1,10}", text.strip()):
            raise ReadError(Cause.BARE_NUMBER(number=text.strip()))
        else:
            self._lines.take()
            draw_so_far = self._last.draw if self._last else self._draw_above
            self._draw_above = draw_in(text) or self._draw_above
            self._draw = self._draw_above or self._draw
            draw_in(text, draw_so_far)
            if words := passed_over(text, self._last.draw if self._last else None):
                self._opening += [] if self._last else [text]
                yield PassedOver(line.number, words)

    def _among_words(
        self, line: TextLine, deal: Position, words: str = "", peer: PeerDeal | None = None
    ) -> Iterator[Found | PassedOver]:
        if draw := draw_in(words, peer.draw if peer else None):
            deal = self._command = replace(deal, draw=draw)
        elif self._command and self._command == replace(deal, draw=self._command.draw):
            deal = self._command  # A solver's output repeats the deal, but not the draw mode.
        if line.text.lstrip().startswith("+") and replace(deal, passes=self._passes) == self._last:
            yield PassedOver(line.number, f"{line.text.strip()} ...")  # The same deal again.
            return
        words = passed_over(words, deal.draw)
        yield self._found(line, deal, peer.id if peer else "")
        if words:
            yield PassedOver(line.number, words)

    def _from_data(self, line: TextLine, data: Any) -> Found:
        data = with_own_deal_laid_out(data, self._draw, as_game=self._as_games)
        position = unchecked_position(data, self._draw)
        if (moves := data.get("moves")) and not self._as_games:
            raise ReadError(Cause.HAS_MOVES())
        found = self._found(line, position, "" if data.get("id") is None else str(data["id"]))
        if moves and not isinstance(moves, list | str):
            raise ReadError(Cause.NOT_A_LIST(name=quoted("moves"), text=quoted(moves)))
        played = read_line(" ".join(map(str, moves)) if isinstance(moves, list) else moves or "")
        return found._replace(moves=checked_moves(found.position, played))

    def _from_own_deal(self, line: TextLine, own: OwnDeal) -> Iterator[Found | PassedOver]:
        record = {"id": own.id, "deck": f"#{own.fragment}", "draw": draw_in(own.words)}
        found = self._from_data(line, record)
        words = passed_over(own.words, found.position.draw)
        yield found
        if words:
            yield PassedOver(line.number, words)

    def _found(
        self, line: TextLine, position: Position, name: str, *, has_rules: bool = False
    ) -> Found:
        if not (position.passes or has_rules):
            position = replace(position, passes=self._passes)
        opening, self._opening = "\n".join(self._opening), []
        passed_over(opening, None if self._header else position.draw)  # A title may have numbers.
        draw_in(f"Draw {position.draw}", self._draw_above)
        position = with_room_for_a_stock(position) if self._with_unknowns else position
        self._last = (with_stand_ins(position) if self._with_unknowns else position).checked()
        return Found(line.number, name, self._last, unknown=unnamed_cards(position))
