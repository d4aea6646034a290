"""The names of cards, piles, moves and deals."""

from app.locales import formats, tr
from engine.cards import ACE, KING, Card
from engine.moves import COLUMNS, HOME, Move, Pile
from engine.rules import Rules
from solver.grading import Grade

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_JACK, _QUEEN = 11, 12


def card_name(card: Card) -> str:
    rank = _rank_name(card.rank)
    match Pile(card.suit):
        case Pile.CLUBS:
            return tr("{rank} of clubs", rank=rank)
        case Pile.DIAMONDS:
            return tr("{rank} of diamonds", rank=rank)
        case Pile.HEARTS:
            return tr("{rank} of hearts", rank=rank)
    return tr("{rank} of spades", rank=rank)


def _rank_name(rank: int) -> str:
    if ACE < rank < _JACK:
        return str(rank)
    return {ACE: tr("ace"), _JACK: tr("jack"), _QUEEN: tr("queen"), KING: tr("king")}[rank]


def pile_name(pile: Pile) -> str:
    if pile in COLUMNS:
        return tr("column {column}", column=pile)
    return {
        Pile.STOCK: tr("stock"),
        Pile.WASTE: tr("waste"),
        Pile.CLUBS: tr("clubs foundation"),
        Pile.DIAMONDS: tr("diamonds foundation"),
        Pile.HEARTS: tr("hearts foundation"),
        Pile.SPADES: tr("spades foundation"),
    }[pile]


def move_name(move: Move) -> str:
    if move.card is None:
        return tr("tapping the stock")
    if move.to == HOME:
        return tr("{card} to its foundation", card=card_name(move.card))
    return tr("{card} to column {column}", card=card_name(move.card), column=move.to)


def short_name(card: Card) -> str:
    """As on the card's corner."""
    return str(card).replace("T", "10").translate(_SYMBOLS)


def short_move_name(move: Move) -> str:
    if move.card is None:
        return move_name(move)
    if move.to == HOME:
        return tr("{card} to its foundation", card=short_name(move.card))
    return tr("{card} to column {column}", card=short_name(move.card), column=move.to)


def chance(share: float) -> str:
    """Rounding makes it neither sure nor hopeless."""
    return formats().percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


def capitalised(sentence: str) -> str:
    """For one that starts with a name."""
    return sentence[:1].upper() + sentence[1:]


def draw_name(draw: int) -> str:
    return tr("Draw 1") if draw == 1 else tr("Draw 3")


def rules_name(rules: Rules) -> str:
    name = draw_name(rules.draw)
    return tr("Vegas {draw}", draw=name) if rules.is_vegas else name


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
