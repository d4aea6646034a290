"""The words around a deal. They may give its draw mode, but nothing else that changes the game."""

import re

from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.position import read_draw

_DRAW = re.compile(
    r"""(?<!not\ ) (?: \bdraw[ _-]?(?:count|mode)? | (?<!at\ |on\ )\b(?:turn|flip) | \B[/-]dc? )
    [ \t:="-]{0,4} (\d\d?|one|three) \b(?![.,]\d)  |  \b(\d|one|three)[ -]cards?\ draw\b""",
    re.I | re.A | re.X,
)
_HARMLESS = re.compile(
    r"""(?<!\S)[/-] (?: d|deck|r|mvs|moves|f|fast )(?!\S)  # A solver's options, such as /R.
    | (?<!\S)[/-] (?: m|multi|o|out|s|states|t|threads|mxm|mvlimit )\ +\d[\d,]*  # /OUT 1
    | (?:foundation:?|took)\ \d+ | (?<=\d\ )rounds:\ \d+ | flips\ in\ \d+\ pass\w*  # Its result.
    | ^moves:\ [A-L@ ]+$ | ^(?=.*\bDR\d)[\w -]+$  # Its moves.
    | ^\W{0,9}(?:deal(?!\ 3[^\w:.]*$)|game)\ \#?\d{1,3}(?=[:.)]|\W*$)  # "Deal 3" may mean Draw 3.
    | ^\d{1,3}[.)]\s  # Both are places in a list.
    | [?&](?:fbclid|gclid|utm_\w+)=[\w.-]*""",
    re.I | re.A | re.X | re.M,
)
_COULD_CHANGE_THE_GAME = re.compile(
    r"""(?<![a-z])(?: draws?|re-?deal\w*|pass(?:es)?|rounds|(?:1|one|single).round|(?:re)?cycl\w+
        | limit\w*|rules?|vegas|(?:times?|once|twice|\dx)\ thr\w+|jokers?|free\ ?cell|spider|yukon
    )(?![a-z])  # Rules.
    | (?<!\S)(?:/|--?)[a-z][a-z-]*(?![\w/.-])  # An option that is not known.
    | \b(?: stock|talon|waste|foundations?|tableau\w*|columns?|revers\w+|backwards?|moves(?=") )\b
    | (?<!\w)(?: (?:10|[2-9TJQK])[CDHS] | (?-i:A[CDHS]) )(?:(?:10|[2-9ATJQK])[CDHS])*(?!\w)
    | (?:10|[2-9ATJQK])[♣♦♥♠♧♢♡♤] | (?u:^[^\w\n]*+\d+[^\w\n]*$) | <\?xml  # More cards.
    | \b\d\w{10,} | \b(?=\w*\d)\w{24,} | \b(?:deal|deck|game)=\w*  # Another deal.
    | \b(?:kpat|pysol\w*|green\ ?felt|solver|ran|seed|deal|game)\W{1,3}\d+""",
    re.I | re.A | re.X | re.M,
)
_OTHER_THAN = {  # These may be the other draw mode, in other words or in another language.
    1: re.compile(r"(?<!\w)(?<!\d[.,:-])((d|klondike)?3|three)\b(?![.,:-]\d)|\uff13", re.I | re.A),
    3: re.compile(r"(?<!\w)(?<!\d[.,:-])(d?1|one.card|one at)\b(?![.,:-]\d)|\uff11", re.I | re.A),
}


def draw_in(words: str, given: int | None = None) -> int | None:
    """The one draw mode that they and `given` agree on, if there is any."""
    for match in _DRAW.finditer(words):
        count = (match[1] or match[2]).lower()
        draw = read_draw({"one": 1, "three": 3}.get(count, count))
        if (given := given or draw) != draw:
            raise ReadError(Cause.OTHER_DRAW(text=quoted(match[0])))
    return given


def is_harmless(line: str) -> bool:
    """Such as a solver's moves, which look like cards."""
    return bool(_HARMLESS.fullmatch(line))


def passed_over(words: str, draw: int | None, *, beside_a_number: bool = False) -> str:
    """All but their draw mode. They are refused if they could change a game with this `draw`."""
    unknown = _HARMLESS.sub(" _ ", words := _DRAW.sub(" ", words))
    match = _COULD_CHANGE_THE_GAME.search(unknown) or (draw and _OTHER_THAN[draw].search(unknown))
    if beside_a_number:  # Any other number may be the deal, or the rest of it.
        match = match or re.search(r"\d+", unknown)
    if match:
        raise ReadError(Cause.COULD_CHANGE_THE_GAME(text=quoted(match[0].strip())))
    return " ".join(words.split()) if re.search(r"\w", words) else ""
