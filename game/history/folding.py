"""Making room in a full storage. A *folded* game has lost its moves, and keeps all else."""

from game.history.log import Log
from game.history.rows import Row

_PARTS_TO_SPARE = 50  # A fiftieth of the log is freed too, so that the next game will fit.


def folded(log: Log, characters: int, on_table: int) -> tuple[Log, list[Row]]:
    """The log shorter by so many characters, if it can be, and the rows that lost their moves."""
    spared = {on_table, log.previous_id_or_row, *log.recent}
    characters += log.size // _PARTS_TO_SPARE
    changed: dict[int, Row] = {}
    for row in log.rows():
        if characters > 0 and row.play and not (row.starred or row.id in spared):
            changed[row.id] = short = row.without_moves()
            characters -= len(row.play) - len(short.outline)
    return log.with_rows(changed), [row for row in log.rows() if row.id in changed]
