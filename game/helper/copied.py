"""What the player has told the helper, and the game that follows from it."""

from dataclasses import replace
from typing import NamedTuple

from engine import Card, Cards, Column, Deal, Game, Kind, Move, Pile, Position
from engine.cards import FULL_DECK
from engine.formats.unknown import unnamed_cards, with_stand_ins
from engine.moves import COLUMNS, WASTE
from game.helper.draft import Draft, Place
from solver.coach.report import rules_for

_MOST_ORIGINS = 4

Told = tuple[Move | Card, ...]  # The moves, each followed by any unknown cards that it showed.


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


class Question(NamedTuple):
    """A move has shown a card that the helper has to ask for."""

    move: Move
    before: Position
    pile: Pile
    is_on_top: bool  # In Draw 3 it may be further back in its three.
    given: Cards = ()  # Those of its three that have been given since the move.


class Followed(NamedTuple):
    game: Game  # It shows no card that is being asked for.
    told: Told  # As much of it as could be followed.
    unknown: Cards  # They stand in for the cards not yet given, so nothing may depend on where.
    asked: Question | None


def followed(draft: Draft, told: Told) -> Followed:
    """The game that follows from a draft without troubles, and from what was told since."""
    start = position = with_stand_ins(draft.position())
    unknown, showing, count = {*unnamed_cards(draft.position())}, list[Card](), 0
    given: Cards = ()
    for each in told:
        if isinstance(each, Card) and showing and each in unknown:
            swap = {showing[0]: each, each: showing[0]}
            start, position = _renamed(start, swap), _renamed(position, swap)
            showing = [swap.get(card, card) for card in showing[1:]]
            unknown, given = unknown - {each}, (*given, each)
        elif isinstance(each, Move) and not showing and position.allows(each):
            showing = [card for card in position.shown_by(each) if card in unknown]
            position, given = position.play(each), ()
        else:
            break
        count += 1
    deal = Deal(rules_for(start), Kind.SHARED, "", start)
    game = Game(deal).play(each for each in told[:count] if isinstance(each, Move))
    game, asked = _asking_for(showing[0], game) if showing else (game, None)
    if asked:
        asked = asked._replace(given=given)
    return Followed(game, told[:count], tuple(filter(unknown.__contains__, FULL_DECK)), asked)


def _asking_for(card: Card, game: Game) -> tuple[Game, Question]:
    """A card in a column stays face down. For one in the waste, the move itself waits."""
    position, last, earlier = game.position, game.entries[-1], game.as_it_was(game.cursor - 1)
    if card in position.waste:
        return earlier, Question(last.move, earlier.position, WASTE, card == position.waste[-1])
    pile = position.source_of(card)
    columns = dict(zip(COLUMNS, position.columns, strict=True))
    columns[pile] = Column(position.pile(pile), ())
    unturned = last._replace(position=replace(position, columns=tuple(columns.values())))
    game = replace(game, entries=(*earlier.entries, unturned))
    return game, Question(last.move, earlier.position, pile, True)


def _renamed(position: Position, names: dict[Card, Card]) -> Position:
    def renamed(cards: Cards) -> Cards:
        return tuple([names.get(card, card) for card in cards])

    columns = tuple(Column(renamed(down), renamed(up)) for down, up in position.columns)
    stock, waste = renamed(position.stock), renamed(position.waste)
    return replace(position, columns=columns, stock=stock, waste=waste)
