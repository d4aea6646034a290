"""Whatever a player types, pastes or opens to get a deal: a link, a number, a code or a file."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from engine.cards import Cards
from engine.causes import Cause
from engine.deals import CODE_LENGTH, LAST_NUMBER, Deal, Kind
from engine.errors import ReadError, quoted
from engine.formats.cards import is_mostly_cards
from engine.formats.files import Found, PassedOver, Reader
from engine.formats.links import find_link, read_fields, read_link, rules_in
from engine.formats.prose import draw_in, passed_over
from engine.formats.text_lines import AS_IT_LOOKS, FatalReadError
from engine.game import Game
from engine.peer_deals import find_peer_deal
from engine.rules import LIMITS, USUAL_RULES, Rules

# Not "Game 123": that is how other programs name their own deals.
_LABEL = r"\b(?:this )?deal\s*+(?:number|no\.?|code)?\s*+:?\s*+#?\s*+"
_NUMBER = r"[0-9]{1,3}(?:(?:[^\S\t-\r](?![0-9]{3} [a-z])|[,.'])[0-9]{3}){1,3}|-?0{0,9}[0-9]{1,10}"
_NAME = re.compile(  # A number after a label, a number on its own line, or a code anywhere.
    rf"{_LABEL}({_NUMBER})(?![.,:/-]?\w| (?:cards?|times?|at a)\b)"
    rf"|^[^\S\n]*+#?\s?({_NUMBER})\.?[^\S\n]*$"
    rf"|(?:{_LABEL})?\b((?=[a-z]*+[0-9])(?![0-9]+\b)[0-9a-z]{{24,70}})\b",
    re.IGNORECASE | re.MULTILINE,
)
_ABOVE_THE_TABLE = re.compile(  # As in "Vegas Draw 3 · Winnable deal #4000141".
    r"([^#\d]{0,40}?)(vegas\s+)?draw ([13])\b([^#]{0,120}?)(?:#\s?|deal\s+)(\d{1,10})\W*", re.I
)
_OF_THE_LABEL = re.compile(r"·|\b(easy|medium|hard|expert|(un)?winnable( deal)?)\b", re.I)
_HOUSE_RULES = {  # By their fields in a link.
    "passes": re.compile(r"\b(\d+) pass(?:es)?\b", re.I),
    "scoring": re.compile(r"\b(?:(untimed|vegas)(?: scoring)?|no score)\b", re.I),
    "open": re.compile(r"\bopen table\b()", re.I),
}
_VALUES = {"scoring": "none", "open": "1"}  # Where the words are not the value.
_AS_IN_ASCII = AS_IT_LOOKS | {0x066C: ",", 0xFF03: "#", 0xFF0C: ",", 0xFF1A: ":"}
_WHOLE_CODE = re.compile(r"(?![0-9]+$)[01][0-9a-z]{45}([0-9a-z]{16,17})?", re.IGNORECASE)
_OTHER_PROGRAM = re.compile(r"kpat|pysol|green ?felt|solver|microsoft|seed", re.IGNORECASE)
_PYSOL_NUMBER = re.compile(r"[0-9]{11,20}")
_NUMBERED_CARD = re.compile(r"^ *0\d\d\b", re.MULTILINE)
_SHORT_WORDS = re.compile(r"[\w\s.,-]{1,90}")  # A code with spaces in it, or a mistyped number.


class Entered(NamedTuple):
    game: Game
    has_more: bool = False  # The text goes on with other deals.
    passed_over: str = ""
    unknown: Cards = ()  # As `Found.unknown`. With any, the game is only for the helper.
    may_be_reversed: bool = False  # Its cards were listed, and people list a stock either way.


def read_entry(text: str, rules: Rules, *, reverse_stock: bool = False) -> Entered:
    """The first deal or position in a text. The rules apply where the text does not say."""
    text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text.translate(_AS_IN_ASCII))
    deals, errors, words = _up_to_a_second_deal(text, rules.draw)
    if len(deals) == 1 and errors and errors[0].args[0].cause is Cause.OTHER_DRAW:
        # Unlike a pipe, this text can be read again in the draw mode that came after the deal.
        deals, errors, words = _up_to_a_second_deal(text, 3 if rules.draw == 1 else 1)
    if deals and not errors:
        position, unknown = deals[0].position, deals[0].unknown
        is_listed = len(position.stock) > 1 and not find_peer_deal(text)
        if is_listed and reverse_stock:
            position = replace(position, stock=position.stock[::-1])
        game = _offered(Game.of(Deal.of_position(position, rules, Kind.SHARED)))
        return Entered(game, len(deals) > 1, words, unknown, is_listed)
    may_be_ours = not (deals or isinstance(errors[-1], FatalReadError))
    if may_be_ours and (
        entered := _by_link(text, rules) or _by_label(text, rules) or _by_name(text, rules)
    ):
        return entered._replace(game=_offered(entered.game))
    if errors[-1].args[0].cause is Cause.UNKNOWN_FORM or _PYSOL_NUMBER.fullmatch(text.strip()):
        raise ReadError(Cause.UNKNOWN_ENTRY(last=str(LAST_NUMBER)))
    raise errors[0]


def read_any_link(fragment: str, rules: Rules = USUAL_RULES[0]) -> Entered:
    """As `read_link`, but a `deck` that has `??` may be in any form, such as a board."""
    fields = read_fields(fragment)
    if "??" not in fields.get("deck", "") or "deck=" in fields["deck"]:
        return Entered(_offered(read_link(fragment, rules)))
    for other in sorted(fields.keys() & {"deal", "moves"}):
        raise ReadError(Cause.GIVEN_BOTH(first=quoted("??"), second=quoted(other)))
    return read_entry(fields["deck"], rules_in(fields, rules))


def _offered(game: Game) -> Game:
    """Refuses a game under rules that a player cannot choose."""
    rules = game.deal.rules
    passes = rules.passes if rules.is_usual else max(rules.passes or 0, game.deal.start.passes or 0)
    if passes and passes not in LIMITS:
        raise ReadError(Cause.RULE_NOT_OFFERED(text=quoted(f"passes={passes}")))
    return game


def _up_to_a_second_deal(text: str, draw: int) -> tuple[list[Found], list[ReadError], str]:
    found: dict[type, list[Any]] = {Found: [], ReadError: [], PassedOver: []}
    records = iter(Reader(text, draw, with_unknowns=True, with_own_deals=False))
    while len(found[Found]) < 2 and (record := next(records, None)):
        found[ReadError if isinstance(record, ReadError) else type(record)].append(record)
    return found[Found], found[ReadError], " ".join(each.words for each in found[PassedOver])


def _by_link(text: str, rules: Rules) -> Entered | None:
    if not (link := find_link(text)):
        return None
    fragment, words = link
    entered = read_any_link(fragment, rules.in_draw(draw_in(words) or rules.draw))
    draw_in(words, draw := entered.game.deal.rules.draw)
    # A link with a draw mode has all of its rules, so the words need only agree with them.
    agrees = "draw=" in fragment and ("vegas" not in words.lower() or "=vegas" in fragment.lower())
    words = " ".join(words.split()) if agrees else passed_over(words, draw)
    return entered._replace(passed_over=words)


def _by_label(text: str, rules: Rules) -> Entered | None:
    """Finds a deal by the words that the page puts above the table, or in Your games."""
    if not (label := _ABOVE_THE_TABLE.fullmatch(text)) or _OTHER_PROGRAM.search(text):
        return None
    before, vegas, draw, between, number = label.groups()
    words, is_whole = _OF_THE_LABEL.subn(" ", before + between)  # A whole one names its rules.
    named = {"rules": "vegas"} if vegas else {}
    for name, pattern in _HOUSE_RULES.items():
        if found := pattern.search(words):
            named[name], words = found[1] or _VALUES[name], words.replace(found[0], " ", 1)
    rules = rules_in(named | {"draw": draw}, rules) if named or is_whole else rules
    game = Game.of(Deal.named(number, rules.in_draw(int(draw)), Kind.SHARED))
    is_dated = "daily" in words.lower()
    words = re.sub(r"\d", "", words) if is_dated else words
    words = passed_over(words, int(draw), beside_a_number=True)
    return Entered(game, passed_over="" if is_dated else words)


def _by_name(text: str, rules: Rules) -> Entered | None:
    """Finds a deal by a number or a code. A deck that is cut short is never taken for one."""
    bare = re.sub(rf"(?i)^({_LABEL}|#)", "", text.strip().removesuffix("."))
    joined = "".join(bare.split())
    names = [match for match in _NAME.finditer(text) if not is_mostly_cards(match[3] or "")]
    if is_mostly_cards(joined) or (len(names) > 1 and _NUMBERED_CARD.search(text)):
        return None
    if names and not _WHOLE_CODE.fullmatch(joined) and not _OTHER_PROGRAM.search(text):
        names = [match for match in names if not match[2]] or names  # A label outranks a bare line.
        first, end = names[0], names[1].start() if len(names) > 1 else len(text)
        name = first[3] or re.sub("[^0-9-]", "", first[1] or first[2])
        words = f"{text[: first.start()]} {text[first.end() : end]}"
        rules = rules.in_draw(draw_in(words) or rules.draw)
        words = passed_over(words, rules.draw, beside_a_number=not first[3])
        return Entered(Game.of(Deal.named(name, rules, Kind.SHARED)), len(names) > 1, words)
    is_long = len(joined) > CODE_LENGTH // 2 and re.search("[0-9]", joined)
    if _SHORT_WORDS.fullmatch(bare) and not joined.isdigit() and (is_long or bare[0].isdigit()):
        return Entered(Game.of(Deal.named(joined if is_long else bare, rules, Kind.SHARED)))
    return None
