"""The course. `python -m tools.bench course` measures what each lesson is worth."""

from collections.abc import Set

from solver.fair.ideas import Idea

# Those that gain a simulated player most come first.
LESSONS = (
    *(Idea.FIND_THE_WAY, Idea.HAVE_A_REASON, Idea.STEP_ASIDE, Idea.COUNT_IN_THREES),
    *(Idea.BORROW_IT_BACK, Idea.DIG_DEEPEST, Idea.SHORTEST_WAY, Idea.LOOK_FIRST),
)
# These gain nothing for a player who has a reason for every move, so that lesson leads to them.
ASIDES = (Idea.WHICH_TWIN, Idea.WHICH_KING, Idea.NOT_HOME_YET)
# The numbers of the puzzles to try, each harder than the last.
EXERCISES = {
    Idea.FIND_THE_WAY: (90, 324, 185),
    Idea.HAVE_A_REASON: (54, 316, 728),
    Idea.STEP_ASIDE: (572, 677, 853),
    Idea.COUNT_IN_THREES: (204, 313, 440),
    Idea.SHORTEST_WAY: (311, 206, 161),
    Idea.DIG_DEEPEST: (189, 177, 101),
    Idea.BORROW_IT_BACK: (497, 575, 784),
    Idea.LOOK_FIRST: (840, 892, 955),
    Idea.WHICH_TWIN: (53, 2, 184),
    Idea.WHICH_KING: (235, 47, 484),
    Idea.NOT_HOME_YET: (579, 995, 935),
    Idea.TAKE_IT_NOW: (1933, 1445, 1194),  # Only a review under a limit on passes leads to it.
}


def next_exercise(idea: Idea, solved: Set[str]) -> int:
    """Which of a lesson's three exercises comes next, from 0."""
    return next((n for n, number in enumerate(EXERCISES[idea]) if str(number) not in solved), 0)
