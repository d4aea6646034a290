"""Each lesson of the course has a picture, and a sentence about it that follows the rule."""

from engine import Card
from game.locales import tr
from game.words.names import short_name
from solver.fair.ideas import Idea

PICTURES = {
    Idea.FIND_THE_WAY: "##,##,7H* to 8S* to ##,9D",
    Idea.HAVE_A_REASON: "8C* not ##,9D | ##,##,4H",
    Idea.STEP_ASIDE: "5C | ##,6C,5H* to ##,6S",
    Idea.COUNT_IN_THREES: "2D+9C+KH* 4S to 2D+9C+4S*",
    Idea.SHORTEST_WAY: "##,7H* to 8S | ##,4C to 5D to 6S",
    Idea.DIG_DEEPEST: "##,##,##,##,4D* to 5S | ##,9C to TH",
    Idea.BORROW_IT_BACK: "##,##,4S to 5H* to ##,6C",
    Idea.LOOK_FIRST: "## 4C+JS+9H* not ##,TS",
    Idea.WHICH_TWIN: "##,##,7H* to 8S not 7D",
    Idea.WHICH_KING: "##,##,QD | KS* to __ not KH",
    Idea.NOT_HOME_YET: "##,##,4S to ##,5H* not 4H",
    Idea.TAKE_IT_NOW: "## 6D* to ##,7S",
}


def example(idea: Idea) -> str:
    """A lesson's example. Its places are the face-up cards of the picture, from the left."""
    names = PICTURES[idea].translate(str.maketrans(",+*", "   ")).split()
    cards = [short_name(Card.parse(name)) for name in names if name.isupper()]
    places = dict(zip("abcdefg", cards + [""] * 7, strict=False))
    return {
        # Translators: in this and the next eleven, each place is a card in a picture, such as 7♥.
        Idea.FIND_THE_WAY: tr(
            "Here {a} needs a black 8, so you look for one in the stock: {b} can go on {c}.",
            **places,
        ),
        Idea.HAVE_A_REASON: tr(
            "Here {a} fits on {b} but frees nothing, so it stays in the stock and the place "
            "stays open.",
            **places,
        ),
        Idea.STEP_ASIDE: tr(
            "Here {c} moves over to {d}, so that {b} can go to its foundation and turn a card.",
            **places,
        ),
        Idea.COUNT_IN_THREES: tr(
            "Here, in Draw 3, playing {c} brings {d} to the top the next time through.", **places
        ),
        Idea.SHORTEST_WAY: tr(
            "Here {a} turns a card at once, while {c} first needs {d} from the stock.", **places
        ),
        Idea.DIG_DEEPEST: tr(
            "Here {a} goes first, since it lies on four hidden cards and {c} on only one.", **places
        ),
        Idea.BORROW_IT_BACK: tr(
            "Here you drag {b} from its foundation onto {c}, so that {a} can follow and turn "
            "a card.",
            **places,
        ),
        Idea.LOOK_FIRST: tr(
            "Here {c} fits on {d}, but a card that you have yet to see may need that place.",
            **places,
        ),
        Idea.WHICH_TWIN: tr(
            "Here {a} and {c} both fit on {b}, and only {a} turns a card.", **places
        ),
        Idea.WHICH_KING: tr(
            "Here {a} waits for a black king, so the space is for {b} and not for {c}.", **places
        ),
        Idea.NOT_HOME_YET: tr(
            "Aces and twos can leave the columns at once, but here {b} stays to hold {a}.", **places
        ),
        Idea.TAKE_IT_NOW: tr(
            "Here {a} goes on {b} now, since the next tap would cover it.", **places
        ),
    }[idea]
