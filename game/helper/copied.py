"""What the player has told the helper, and the game that follows from it."""

from dataclasses import replace
from typing import NamedTuple

from engine import Card, Cards, Column, Deal, Game, Kind, Move, Pile, Position, Rules
from engine.cards import UNKNOWN
from engine.formats.unknown import unnamed_cards, with_stand_ins
from engine.moves import COLUMNS
from game.helper.draft import Draft, Place

_MOST_ORIGINS = 4

Told = tuple[Move | Card, ...]  # The moves, each followed by any card that it turned.


class Copied(NamedTuple):
    """The helper's table as it is saved."""

    draft: Draft = Draft()
    cursor: Place | None = Place(COLUMNS[0])
    told: Told | None = None  # None while the table is being set up.
    is_open: bool = True  # A reload then goes on with it.
    origin: "Copied | None" = None  # What was there before a link, Edit or Clear.
    is_untouched: bool = False  # It is being set up, and is still as its link gave it.

    @property
    def has_entries(self) -> bool:
        return self.draft != Draft(self.draft.draw) or self.origin is not None

    def as_origin(self, kept: int = _MOST_ORIGINS) -> "Copied":
        """This table with only its latest few origins, so that what is saved stays small."""
        origin = self.origin.as_origin(kept - 1) if self.origin and kept > 1 else None
        return self._replace(origin=origin, is_open=True)


class Followed(NamedTuple):
    game: Game
    told: Told  # As much of it as could be followed.
    unknown: Cards  # They stand in for the face-down cards, so nothing may depend on where.
    asked: Pile | None  # Its last card has turned, and stays face down here until it is given.


def followed(draft: Draft, told: Told) -> Followed:
    """The game that follows from a draft without troubles, and from what was told since."""
    start = position = draft.position()
    count = 0
    for each in told:
        asked = _asked(position)
        if isinstance(each, Card) and asked and each in unnamed_cards(start):
            depth = len(position.pile(asked)) - 1
            start, position = (_with_card(p, asked, depth, each) for p in (start, position))
        elif isinstance(each, Move) and not asked and position.allows(each):
            position = position.play(each)
        else:
            break
        count += 1
    deal = Deal(Rules(draft.draw), Kind.SHARED, "", with_stand_ins(start))
    game = Game(deal).play(each for each in told[:count] if isinstance(each, Move))
    if asked := _asked(position):
        unturned = _with_column(game.position, asked, Column(game.position.pile(asked), ()))
        last = game.entries[-1]._replace(position=unturned)
        game = replace(game, entries=(*game.entries[:-1], last))
    return Followed(game, told[:count], unnamed_cards(start), asked)


def _asked(position: Position) -> Pile | None:
    return next((pile for pile in COLUMNS if position.playable(pile) == (UNKNOWN,)), None)


def _with_card(position: Position, pile: Pile, depth: int, card: Card) -> Position:
    cards, hidden = list(position.pile(pile)), len(position.columns[COLUMNS.index(pile)].down)
    cards[depth] = card
    return _with_column(position, pile, Column(tuple(cards[:hidden]), tuple(cards[hidden:])))


def _with_column(position: Position, pile: Pile, column: Column) -> Position:
    columns = dict(zip(COLUMNS, position.columns, strict=True)) | {pile: column}
    return replace(position, columns=tuple(columns.values()))
