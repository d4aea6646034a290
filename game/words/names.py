"""The names of cards, piles, moves and deals."""

from engine import Card, Move, Pile, Position, Rules, Scoring
from engine.cards import ACE, FULL_DECK
from engine.moves import COLUMNS, HOME
from game.locales import formats, name_of, remembered, tr, tr_plural
from solver.grading import Grade

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_SUITS = {
    "C": name_of("suit", "clubs"),
    "D": name_of("suit", "diamonds"),
    "H": name_of("suit", "hearts"),
    "S": name_of("suit", "spades"),
}
# A message for each, since a rank has its own gender and article.
_RANKS = (
    name_of("card", "ace of {suit}"),
    name_of("card", "2 of {suit}"),
    name_of("card", "3 of {suit}"),
    name_of("card", "4 of {suit}"),
    name_of("card", "5 of {suit}"),
    name_of("card", "6 of {suit}"),
    name_of("card", "7 of {suit}"),
    name_of("card", "8 of {suit}"),
    name_of("card", "9 of {suit}"),
    name_of("card", "10 of {suit}"),
    name_of("card", "jack of {suit}"),
    name_of("card", "queen of {suit}"),
    name_of("card", "king of {suit}"),
)
_COLUMN = name_of("pile", "column {column}")
_PILES = {
    Pile.STOCK: name_of("pile", "stock"),
    Pile.WASTE: name_of("pile", "waste"),
    Pile.CLUBS: name_of("pile", "clubs foundation"),
    Pile.DIAMONDS: name_of("pile", "diamonds foundation"),
    Pile.HEARTS: name_of("pile", "hearts foundation"),
    Pile.SPADES: name_of("pile", "spades foundation"),
}
_DRAW = name_of("move", "tapping the stock")
_TO_HOME = name_of("move", "{card} to its foundation")
_ONTO = name_of("move", "{card} onto {other}")
_TO_SPACE = name_of("move", "{card} to an empty column")
_TO_COLUMN = name_of("move", "{card} to column {column}")


@remembered
def card_name(card: Card) -> str:
    return _RANKS[card.rank - ACE](suit=_SUITS[card.suit]())


def short_name(card: Card) -> str:
    """A card's name as its corner has it."""
    return str(card).replace("T", "10").translate(_SYMBOLS)


CARDS_BY_SHORT_NAME = {short_name(card): card for card in FULL_DECK}


@remembered
def pile_name(pile: Pile) -> str:
    return _COLUMN(column=pile) if pile in COLUMNS else _PILES[pile]()


def move_name(move: Move) -> str:
    """A move as it is spoken, with the columns' numbers, which the keys go by."""
    if move.card is None:
        return _DRAW()
    return (_TO_HOME if move.to == HOME else _TO_COLUMN)(card=card_name(move.card), column=move.to)


def short_move_name(move: Move, position: Position) -> str:
    """A move as it is written. On screen a column has no number, so its last card names it."""
    if move.card is None:
        return _DRAW()
    card = short_name(move.card)
    if move.to == HOME:
        return _TO_HOME(card=card)
    under = position.playable(move.to)
    return _ONTO(card=card, other=short_name(under[-1])) if under else _TO_SPACE(card=card)


def cards_named_in(words: str) -> set[Card]:
    return {card for name, card in CARDS_BY_SHORT_NAME.items() if name in words} if words else set()


def chance(share: float) -> str:
    """Rounding makes it neither sure nor hopeless."""
    return formats().percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


def tables_won(share: float) -> str:
    # Translators: a chance of winning, from tables that look the same. Keep it short.
    return tr("{chance} of tables like this are won", chance=chance(share))


def draw_name(draw: int) -> str:
    return tr("Draw 1") if draw == 1 else tr("Draw 3")


def rules_name(rules: Rules) -> str:
    name = draw_name(rules.draw)
    if rules.is_usual and rules.pays_by_the_card:
        return tr("Vegas {draw}", draw=name)
    return " · ".join([name, *house_rules(rules)])


def house_rules(rules: Rules) -> list[str]:
    """A few words for each way in which they differ from the standard ones. None for Vegas."""
    scoring = {
        # Translators: a scoring in which time costs nothing.
        Scoring.UNTIMED: tr("Untimed"),
        Scoring.VEGAS: tr("Vegas scoring"),
        Scoring.NONE: tr("No score"),
    }.get(rules.scoring)
    # Translators: a game in which every card lies face up.
    table = tr("Open table") if rules.is_open else None
    words = [passes_name(rules.passes) if rules.passes else None, scoring, table]
    return [] if rules.is_usual else list(filter(None, words))


def passes_name(count: int) -> str:
    return tr_plural("{count} pass", "{count} passes", count)


def grade_name(grade: str) -> str:
    return {
        Grade.EASY: tr("Easy"),
        Grade.MEDIUM: tr("Medium"),
        Grade.HARD: tr("Hard"),
        Grade.EXPERT: tr("Expert"),
    }[Grade(grade)]


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
