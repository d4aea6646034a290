"""Every reason for refusing a text or a move: a code, and its sentence in English.

The page looks each sentence up in its catalogue. Python and the command line print it as it is.
"""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple


class Fault(NamedTuple):
    """A cause with its arguments."""

    cause: "Cause"
    details: Mapping[str, object]

    def __str__(self) -> str:
        """The sentence as a clause, which is how Python words its errors."""
        sentence: str = self.cause.value
        return (sentence[0].lower() + sentence[1:-1]).format_map(self.details)


class Cause(Enum):
    def __call__(self, **details: object) -> Fault:
        return Fault(self, details)

    # Cards and moves
    NOT_A_CARD = "{text} is not a card."
    NOT_A_NUMBERED_CARD = "{text} is not a card (rank 01 to 13, then suit 1 to 4)."
    NOT_A_MOVE = "{text} is not a move such as D, 7H>3 or 7H>F."
    UNKNOWN_CARD = (
        'A card may be ?? only if unseen, and only for "klondike advise" or the helper in the page.'
    )
    WRONG_CARD_COUNT = "52 cards are needed, not {count}."
    CARD_TWICE = "{card} appears twice."
    CARD_MANY_TIMES = "{card} appears {count} times."
    CARD_MISSING = "{card} is missing."
    CARDS_MISSING = "{cards} are missing."
    MANY_CARDS_MISSING = "{cards} and {count} more are missing."

    # Illegal moves
    ILLEGAL_MOVE = "At move {number}, {move} is not allowed."
    CANNOT_BE_LIFTED = "{card} cannot be picked up."
    COVERED = "{card} is covered."
    NOT_NEXT_HOME = "{card} is not next on its foundation."
    NO_SUCH_COLUMN = "There is no column {text}."
    DOES_NOT_FIT = "{card} does not fit on {under}."
    NOT_A_KING = "Only a king fills an empty column."
    NO_PASS_LEFT = "The waste may not be turned over again."
    NOTHING_TO_DRAW = "The stock and the waste are empty."

    # Positions
    BAD_DRAW = "The draw mode must be 1 or 3, not {text}."
    BAD_PASSES = "The passes must be from 1 to {most}, not {text}."
    WRONG_COLUMN_COUNT = "7 columns are needed, not {count}."
    FOUNDATION_SIZE = "A foundation holds from 0 to 13 cards."
    FOUNDATION_GAP = "{card} is on a foundation without {lacking}."
    STOCK_SIZE = "The stock and the waste hold 24 cards at most, not {count}."
    DOWN_ON_UP = "{card} cannot lie face down on the face-up {under}."
    ENDS_FACE_DOWN = "Column {column} ends in a face-down card, {card}."
    TOO_MANY_DOWN = "Column {column} has {count} face-down cards; 6 is the most."
    BROKEN_RUN = "In column {column}, {card} cannot lie face up on {under}."

    # Deal numbers, codes and links
    NOT_A_NUMBER_OR_CODE = "{text} is not a deal number or a deal code."
    NUMBER_OUT_OF_RANGE = "Deal numbers run from 1 to {last}, not {number}."
    CODE_LENGTH = "A deal code has {length} characters, not {count}."
    CODE_CHARACTER = "A deal code cannot contain {text}."
    NO_SUCH_PEER_DEAL = "The program {program} has no deal {number}."
    NO_SUCH_CODE = "No deal has this code; check its first characters."
    NO_SUCH_PUZZLE = "Puzzles are numbered from 1 to {last}, not {text}."
    LINK_TOO_LONG = "The link is longer than {most} characters."
    LINK_FIELD = "{text} is not one of {names}."
    NO_SUCH_LANGUAGE = "The game does not have the language {text}."
    BAD_RESULT = "{text} is not a result such as 120.205.u."
    RULE_NOT_OFFERED = "The game does not have the rule {text}."
    LINK_WITHOUT_DEAL = "The link gives no deal and no deck."
    LINK_BROKEN = "The link seems to go on after a space, with {text}."
    SEVERAL_LINKS = "There is more than one link."
    GIVEN_TWICE = "{text} is given twice."
    GIVEN_BOTH = "{first} and {second} cannot both be given."

    # Files of deals
    UNREADABLE_FILE = "The browser could not read the file."
    NOT_TEXT = "This is not a text file."
    NO_DEAL = "There is no deal in it."
    UNKNOWN_FORM = (
        "This form cannot be read; give deal:N or a link, 52 cards, a board from PySol, KSolve or "
        "Klondike-Solver, Solvitaire's JSON, or another program's deal as greenfelt:N, pysolfc:N, "
        "kpat:N or klondike-solver:N."
    )
    UNKNOWN_ENTRY = (
        "This form cannot be read; enter a deal number from 1 to {last}, a code or a link, 52 "
        "cards, a board from PySol, KSolve or Klondike-Solver, Solvitaire's JSON, or another "
        "program's deal as greenfelt:N, pysolfc:N, kpat:N or klondike-solver:N."
    )
    BARE_NUMBER = "A number alone could be any program's deal; write this game's as deal:{number}."
    COULD_CHANGE_THE_GAME = "{text} cannot be read, and could change the game."
    OTHER_DRAW = "{text} is not this deal's draw mode; give only one, before the deal."
    UNCLEAR_WASTE = 'Either end of this waste may be its top; write "Talon: waste ==> stock <==".'
    LINE_TOO_LONG = "The line is longer than {most} characters."
    UNCLEAR_LINES = 'These lines may be a deck or the columns; start a board with "Talon:".'
    BAD_TALON = 'A talon is the stock alone, or "waste ==> stock <==".'
    BAD_FOUNDATION = "{text} is not a foundation such as H-0 or C-A."
    TOO_MANY_CELLS = "There are {cells} cells under {headings} headings; quote the deck."
    QUOTE_NOT_CLOSED = "A cell starts with a quote that is never closed."
    JSON_TOO_DEEP = "The JSON is nested over {most} deep."
    JSON_TOO_LONG = "A JSON value is longer than {most} characters; put one deal on each line."
    JSON_BROKEN = "The JSON is broken at line {line}, column {column}."
    JSON_NUMBER = "The JSON holds a number that is too long."
    NOT_A_POSITION = "{text} is not a deal or a position."
    NO_CARDS_FIELD = 'There is no "deck", "tableau" or "tableau piles".'
    HAS_MOVES = 'This is a game with "moves", not a deal or a position.'
    OTHER_RULES = '{text} sets a rule that cannot be read; only "draw" and "passes" can be set.'
    NOT_A_LIST = "{name} must be a list, not {text}."
    NOT_A_COLUMN = 'A column needs "down" and "up", not {text}.'
    BAD_FOUNDATION_RANK = "A foundation cannot be {suit} at {rank}."

    # Saved games and exports
    DAMAGED = "The data is cut short or damaged."
    NEWER_VERSION = "The data comes from a newer version of the game."
    BAD_VALUE = "It holds a value that cannot be right: {text}."
    MOVE_DAMAGED = "Move {number} is unreadable."
    MOVE_SCORE = "Move {number} cannot score {text}."
    ROW_DAMAGED = "The game that starts {text} is unreadable."
    MORE_WINS_THAN_GAMES = (
        "Its records cannot be true: they show more wins than there can have been."
    )
    NO_ROOM = "It could not be saved: this browser's storage is full or blocked."
    IN_THE_GAME = "The fault is in the game on the table."
    IN_THE_RECORDS = "The fault is in the games and records."
    IN_THE_SETTINGS = "The fault is in the settings."
    GAMES_MISSING = (
        "They are missing from this browser's storage. If you have an earlier export, import it."
    )
    LINK_DAMAGED = "It is cut short or damaged. Copy all of it again."
    GAME_TOO_LONG = "This game is too long for a link. Export your games to move it."
    NOT_AN_EXPORT = "It is not a file exported from this game."
    TOO_MANY_ITEMS = "It has too many items of one kind: the limit is {most}."
    TOO_MANY_MOVES = "A game in it has too many moves: the limit is {most}."
    TOO_MANY_BRANCHES = "It has too many copies of one game: the limit is {most}."
    EXPORT_TOO_LARGE = "The file is too large: an export is {megabytes} MB at most."
