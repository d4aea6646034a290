"""Positions and games that tests are written around."""

from pathlib import Path

from hypothesis import strategies as st

from engine import Card, Position, numbered_deck
from engine.cards import FULL_DECK, SUITS
from engine.deals import Deal, Kind
from engine.game import Game
from engine.moves import HOME, Move, read_line
from engine.position import Column
from engine.rules import Rules
from klondike.labelled import labelled


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table(*columns, stock="", waste="", home="", draw=1):
    """A sketch, which need not hold all 52 cards. A column is "down | up"; `home` lists tops."""
    piles = [column.rpartition("|") for column in (*columns, *[""] * (7 - len(columns)))]
    tops = {card.suit: card.rank for card in cards(home)}
    return Position(
        draw,
        tuple(Column(cards(down), cards(up)) for down, _, up in piles),
        cards(stock),
        cards(waste),
        tuple(tops.get(suit, 0) for suit in SUITS),
    )


def game_on(position):
    return Game(Deal(Rules(position.draw), Kind.SHARED, "1", position))


def played(game, moves):
    return game.play(read_line(moves))


def deck_with(columns, stock=""):
    """A deck whose columns end in these cards and whose stock starts with those."""
    ends, first = [cards(column) for column in columns], cards(stock)
    rest = (card for card in FULL_DECK if card not in sum(ends, first))
    piles = [[*(next(rest) for _ in range(n + 1 - len(end))), *end] for n, end in enumerate(ends)]
    return (*(pile[row] for row in range(7) for pile in piles[row:]), *first, *rest)


def _easy_deck():
    rising = [str(card) for card in sorted(FULL_DECK)]
    columns = [" ".join(rising[n * (n + 1) // 2 :][: n + 1][::-1]) for n in range(7)]
    return deck_with(columns, " ".join(rising[28:]))


# Its columns go home from left to right, and then its stock in order.
EASY_DECK = _easy_deck()
EASY_OPENING = tuple(Move(card, HOME) for card in sorted(FULL_DECK)[:27])  # Turns every card up.

_LONG_RUN = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
LONG_COLUMN_DECK = deck_with(["", "", "", "", "", "", "KS"], _LONG_RUN)
LONG_COLUMN_MOVES = read_line(" ".join(f"D {card}>7" for card in _LONG_RUN.split()))

# The ace of hearts can go home or on either black two; the queen can go on the king.
CHOICE_DECK = deck_with(["AH", "2S", "2C", "KS", "QD", "9C", "9S"], "AC AD 8H 8D 5C 5D")


def link(deck, draw=1, moves=()):
    fragment = f"#draw={draw}&deck={''.join(map(str, deck))}"
    return f"{fragment}&moves={','.join(map(str, moves))}" if moves else fragment


def thrown(case):
    return link(cards(case.row["deck"]), case.row["draw"], case.row["moves"].split())


# The quick proof settles this one, so no test depends on the speed of the machine.
LOST_DEAL = link(cards(labelled("deals-draw3.tsv")[3].row["deck"]), draw=3)
VEGAS_LOST = "#rules=vegas&deal=11"
DEAD_END = thrown(labelled("thrown-games.tsv")[0])

# The last of these moves is a mistake that loses the game: 7H>2 would have turned a card.
SLIP_DEAL = Deal.named("9", Rules(1), Kind.SHARED)
SLIP = read_line(
    """AD>F QD>2 D 9C>4 D QS>3 D 6C>6 5D>6 D D D D D D D D 6H>5 5C>5 KC>1 D D 8D>4 4D>5 7S>4 3S>4
    KD>2 D 4C>6 D JS>1 TH>1 AS>F D D 6D>7 JD>2 D TC>2 2H>4 D D D 9D>2 D D D KS>3 D D D 2S>F D 8S>2
    7D>2"""
)
SLIPPED = link(SLIP_DEAL.start.dealing_order(), moves=SLIP)


@st.composite
def games(draw, most_steps=120):
    """Random play on a random deal, with undo, redo and passing time."""
    deal = Deal.named(
        str(draw(st.integers(1, 2**32 - 1))), Rules(draw(st.sampled_from([1, 3]))), Kind.SHARED
    )
    random = draw(st.randoms(use_true_random=True))
    game = Game(deal)
    for _ in range(draw(st.integers(0, most_steps))):
        game = game.tick(random.randrange(4000))
        moves = game.position.legal_moves()
        chance = random.random()
        if chance < 0.15 or not moves:
            game = game.undo()
        else:
            game = game.redo() if chance < 0.2 else game.play([random.choice(moves)])
    return game


def with_unknowns(position):
    """The deck of a new deal, as a player can know it."""
    hidden = {card for column in position.columns for card in column.down}
    return "".join("??" if card in hidden else str(card) for card in position.dealing_order())


UNKNOWN_LINK = f"#draw=3&deck={with_unknowns(Position.deal(numbered_deck(5), 3))}"
UNSEEN_LINK = UNKNOWN_LINK[:-48] + "??" * 24  # Nor is its stock known.


# Games in which the coach once said what is untrue.
_LINKS = (Path(__file__).parent / "fixtures" / "links.txt").read_text("utf-8")
LINKS = dict(map(str.split, _LINKS.splitlines()))
