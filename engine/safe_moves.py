"""Cards that may be sent home for the player, because nothing can need them any more."""

from engine.cards import SUITS, Card
from engine.game import Actor, Game
from engine.moves import COLUMNS, HOME, WASTE, Move
from engine.position import Position


def with_safe_cards_home(game: Game) -> Game:
    while move := next(
        filter(lambda m: not _brought_down(game, m), _safe_moves(game.position)), None
    ):
        game = game.play([move], Actor.AUTO)
    return game


def _safe_moves(position: Position) -> list[Move]:
    # In Draw 3 a card that leaves the waste regroups the rest, which is the player's to decide.
    piles = (*COLUMNS, WASTE) if position.draw == 1 else COLUMNS
    tops = sorted(card for pile in piles for card in position.playable(pile)[-1:])
    moves = [Move(card, HOME) for card in tops if is_safe(position, card)]
    return list(filter(position.allows, moves))


def is_safe(position: Position, card: Card) -> bool:
    others = [suit for suit in SUITS if Card(card.rank, suit).red != card.red]
    return card.rank <= 2 or all(position.home_rank(suit) >= card.rank - 1 for suit in others)


def _brought_down(game: Game, move: Move) -> bool:
    """A card that was home once and is not now has been taken down on purpose."""
    started_home = move.card and move.card.rank <= game.deal.start.home_rank(move.card.suit)
    return started_home or any(entry.move == move for entry in game.entries[: game.cursor])
