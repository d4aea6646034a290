"""Three devices play, and pass files and links about. Then their logs are merged in every order."""

from itertools import permutations
from random import Random

import pytest

from app.view import statistics
from engine.moves import DRAW
from engine.rules import USUAL_RULES
from game.achievements import achievements
from game.deals.calendar import calendar
from game.history.families import covers, family_of
from game.history.folding import folded
from game.history.log import Log
from game.history.merge import merged
from game.history.records import games_played, mode_record
from game.history.rows import Outcome
from game.storage import handover
from tests.rig import Rig, nearly_win, sample_save
from tests.tables import EASY_DECK, link

LINKS = ["#deal=9", "#draw=3&rules=vegas&deal=12", "#deal=2026100416", link(EASY_DECK)]


HOUR, YEAR = 3_600_000, 365 * 86_400_000


def act(rig, other, random, clocks_go_wrong):
    def on_any(slug):
        if rig.rows:
            rig.on_game(slug, random.choice(rig.rows[-5:]))

    def play():
        for _ in range(random.randrange(1, 5)):
            rig.play([random.choice([*rig.game.position.legal_moves(), DRAW])])
            rig.wait(1)

    def play_from_earlier():
        rig.do("review")
        rig.seek(max(rig.game.cursor - 2, 0))
        rig.do("play-from-here", "done")

    def hand_over():
        other.open_link(handover.write_link(rig.state))
        other.do("import")

    rig.date = other.date = max(rig.date, other.date) + random.choice([0, 1000])
    rig.date += random.choice([0] * 8 + [-HOUR, YEAR]) * clocks_go_wrong
    other.date -= random.choice([0] * 9 + [YEAR]) * clocks_go_wrong
    random.choice(
        [
            *[play] * 5,
            *[lambda: other.add(rig.export()), hand_over] * 2,
            lambda: rig.open_link(random.choice(LINKS)),
            lambda: nearly_win(rig),
            *[lambda: rig.do("finish", "finish-skip")] * 3,
            lambda: rig.do("undo", "undo"),
            lambda: rig.do(random.choice(["reset-statistics", "reset-vegas-total", "restart"])),
            lambda: on_any(random.choice(["star-game", "delete-game", "restore-game"])),
            lambda: on_any("continue-game"),
            play_from_earlier,
        ]
    )()


def a_life(seed):
    """The devices, and each one's log at the end with one from halfway."""
    random = Random(seed)
    rigs = [Rig(storage=sample_save(2) if seed % 3 > n else None, seed=n) for n in range(3)]
    for turn in range(60):
        act(*random.sample(rigs, 2), random, clocks_go_wrong=seed >= 25)
        if turn == 30:
            earlier = rigs[0].state.history
    logs = [rig.state.history for rig in rigs]
    return rigs, [folded(logs[0], 10**6, 0)[0] if seed % 2 else logs[0], *logs[1:], earlier]


def plus(log, other):
    return merged(log, other.rows(), other.carried)


def history(log):
    """All that follows from a log, without the ids, which are each device's own."""

    def bare(rows):
        return [row._replace(id=row.begun, first_id=0) for row in rows]

    records = [mode_record(log, rules) for rules in USUAL_RULES]
    figures = [record._replace(results=bare(record.results)) for record in records]
    return bare(log.rows()), log.carried, log.points, log.vegas_total(), calendar(log), figures


@pytest.mark.parametrize("seed", range(40))
def test_a_merge_is_the_same_in_any_order_and_however_often_and_counts_nothing_twice(seed):
    _, logs = a_life(seed)
    results = [plus(plus(plus(a, b), c), d) for a, b, c, d in permutations(logs)]
    results += [plus(plus(logs[0], logs[1]), plus(logs[2], logs[3]))]
    whole = results[0]
    results += [plus(whole, again) for again in (*logs, whole, Log())]
    assert all(history(result) == history(whole) for result in results)

    rows = [row for row in whole.rows() if row.outcome is not Outcome.SEEN]
    assert len({row.id for row in rows}) == len(rows)
    assert all(covers(whole.covering(row), row) for log in logs for row in log.rows())
    for family in {family_of(row) for row in rows}:
        members = [row for row in rows if family_of(row) == family and not row.practice]
        assert len([row for row in members if not row.spare]) == bool(members)
    assert all(whole.points >= log.points and whole.days_won >= log.days_won for log in logs)
    assert games_played(whole) <= sum(map(games_played, logs))


def figures(rig):
    """All that Statistics and the calendar show."""
    log = rig.state.history
    modes = [statistics.fields(r.draw, rig.record(r.draw, r.scoring)) for r in USUAL_RULES]
    return modes, log.points, log.vegas_total(rig.state.own.game), calendar(log), achievements(log)


@pytest.mark.parametrize("seed", range(15, 55))
def test_two_devices_that_exchange_exports_show_the_same_figures_whatever_is_on_their_tables(seed):
    (phone, laptop, _), _ = a_life(seed)
    for rig, fragment in ((phone, "#deal=21"), (laptop, "#draw=3&deal=22")):
        if seed % 4:
            rig.open_link(fragment)
            rig.play([DRAW] * (seed % 9))
    files = phone.export(), laptop.export()
    phone.add(files[1]), laptop.add(files[0])
    assert phone.notice == laptop.notice == "Imported."
    assert (
        figures(phone) == figures(laptop) == figures(phone.reopened()) == figures(laptop.reopened())
    )
