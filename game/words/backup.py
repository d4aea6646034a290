"""What is said of a file or a link before its games are added, and of the last export."""

from game.history.families import covers
from game.history.rows import MAIN_PURSE, Row
from game.locales import formats, tr
from game.state import Offer, State
from game.words import history
from game.words.joining import paragraph


def fields(offer: Offer, state: State) -> dict[str, str]:
    if offer.is_link:
        assert offer.save.own
        game = offer.save.own.game
        row = offer.save.log.find(game.id) or Row.of(game)
        figures = history.figures(row, with_score=not state.settings.hide_score)
        return {
            "offer-title": tr("Add this game, and continue it here?"),
            "offer-holds": f"{history.deal(row)} · {figures}",
            "offer-changes": _changes_by_link(offer, row),
            "offer-table": _table_by_link(offer, row, state),
        }
    return {
        "offer-title": tr("Add these games to yours?"),
        "offer-holds": _holdings(offer),
        "offer-changes": _changes_by_file(offer),
        "offer-table": _table_by_file(offer),
    }


def last_export(date_ms: int | None) -> str:
    risk = tr("This browser may erase your games.")
    if date_ms is None:
        return paragraph(risk, tr("You have not exported them yet."))
    return paragraph(
        risk,
        tr(
            "You started an export on {day}: check that you have its file.",
            day=formats().day_of(date_ms),
        ),
    )


def _holdings(offer: Offer) -> str:
    save, days = offer.save, list(map(formats().day_of, offer.difference.begun))
    said = [
        tr(
            "Games: {games}. Win points: {points}.",
            games=offer.difference.games,
            points=save.log.points,
        )
    ]
    if len(set(days)) == 1:
        said.append(tr("Played on {day}.", day=days[0]))
    elif days:
        said.append(tr("Played from {first} to {last}.", first=days[0], last=days[1]))
    if save.exported:
        said.append(tr("Exported on {day}.", day=formats().day_of(save.exported)))
    return paragraph(*said)


def _changes_by_file(offer: Offer) -> str:
    """A line for each."""
    found, total = offer.difference, offer.after.vegas_total()
    changed = offer.before.vegas_totals.items() ^ offer.after.vegas_totals.items()
    changes = {
        tr(
            "Games of yours that were played further: {number}.", number=found.further
        ): found.further,
        tr(
            "Other ways of playing a game, kept but not counted twice: {number}.",
            number=found.parted,
        ): found.parted,
        tr("New tries at puzzles: {number}.", number=found.tries): found.tries,
        tr("Games that get their moves back: {number}.", number=found.unfolded): found.unfolded,
        tr(
            "Games that were deleted there, and will be deleted here too: {number}.",
            number=found.deleted,
        ): found.deleted,
        tr(
            "Games that a reset there takes out of your statistics: {number}.", number=found.reset
        ): found.reset,
        tr("Your Vegas total will be {total}.", total=total): total != offer.before.vegas_total(),
        tr("A running total of other deals or rules will change."): any(
            purse != MAIN_PURSE for purse, _ in changed
        ),
        tr(
            "Games count in the order begun, so a streak of yours will be shorter."
        ): found.shortens_a_streak and not found.reset,
        tr("Storage is short, so the oldest games may keep only their results."): not offer.fits,
    }
    said = [tr("New games: {number}.", number=found.new), *filter(changes.get, changes)]
    if found.deleted_here:
        said.append(
            tr(
                "Games that you have deleted, which stay deleted: {number}.",
                number=found.deleted_here,
            )
        )
    elif not found.is_anything:
        return tr("Nothing: you have all of it already.")
    elif len(said) == 1 and not found.new:
        said.append(tr("Only details differ, such as stars."))
    return "\n".join(said)


def _table_by_file(offer: Offer) -> str:
    if offer.takes_over:
        return tr("You have no games here, so you also get its settings and its game on the table.")
    if offer.moves_table_on:
        return tr("Your settings stay. Your game on the table will stand as it does in the file.")
    return tr("Your settings and your game on the table stay.")


def _changes_by_link(offer: Offer, row: Row) -> str:
    found = offer.difference
    if not row.id or found.new:
        return tr("This game is new here.")
    if found.parted:
        return tr(
            "You played this game another way here. "
            "Both ways count as one, and are kept until one is won."
        )
    here = offer.after.covering(row)
    is_later_here = here.won or here.steps > row.steps
    if (here.play or here.won) and is_later_here and not covers(row, here):
        return tr("You have played this game further here, so it stays as you left it.")
    return tr("Your copy of this game will stand as it does in the link.")


def _table_by_link(offer: Offer, row: Row, state: State) -> str:
    own = state.own.game
    here = offer.after.covering(row) if row.id else None
    stays = here and (here.id == own.id or (here.won and not here.play))
    is_left = own.started and not own.won and not stays
    return tr("Your game on the table will be kept in Your games.") if is_left else ""
