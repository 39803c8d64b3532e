"""Lists of pairs for tables and queues. Pages go by key, so the last costs as much as the first."""

from collections import Counter
from dataclasses import dataclass, fields
from enum import StrEnum

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.store.database import Database


class Order(StrEnum):
    """The values are fields of `Summary` and columns of the table."""

    POSITION = "position"
    STATUS = "status"
    CONFIDENCE = "confidence"
    LESSON = "lesson"
    FILTER_REASON = "filter_reason"


@dataclass(frozen=True, slots=True)
class Summary:
    id: int
    position: float
    sent_id: str
    status: str
    confidence: float
    lesson: float
    filter_reason: str
    flags: int
    source_text: str
    target_text: str


@dataclass(frozen=True, slots=True)
class Selection:
    """Which pairs, in what order. None and empty match everything."""

    status: Status | None = None
    filter_reason: str | None = None
    # Normalised spellings of one text, any of which may occur on either side.
    keys: tuple[str, ...] = ()
    order: Order = Order.POSITION
    descending: bool = False
    flag: Flag | None = None

    @property
    def is_indexed(self) -> bool:
        """Whether a page comes at once, however large the project. Others may read all of it."""
        is_doubly_filtered = self.status is not None and self.filter_reason is not None
        return not (
            self.keys or self.flag or (is_doubly_filtered and self.order is Order.CONFIDENCE)
        )


_COLUMNS = ", ".join(field.name for field in fields(Summary))


class Listing:
    def __init__(self, database: Database) -> None:
        self._database = database

    def summary(self, pair_id: int) -> Summary | None:
        rows = self._database.run(f"SELECT {_COLUMNS} FROM pairs WHERE id = ?", [pair_id])
        return Summary(*rows[0]) if rows else None

    def at(self, position: float) -> Summary | None:
        """The first pair from this position on, or else the last of all."""
        rows = self._database.run(
            f"SELECT {_COLUMNS} FROM pairs WHERE position >= "
            "min(?, (SELECT max(position) FROM pairs)) ORDER BY position LIMIT 1",
            [position],
        )
        return Summary(*rows[0]) if rows else None

    def page(
        self, selection: Selection, size: int, edge: Summary | None = None, *, back: bool = False
    ) -> list[Summary]:
        """The rows after `edge` or, going `back`, before it. With no edge, the first or last."""
        falling = selection.descending != back
        # Sorting by a column that is filtered on would hide the index from SQLite.
        is_constant = getattr(selection, selection.order.value, None) is not None
        key = (
            ["position"]
            if is_constant
            else list(dict.fromkeys([selection.order.value, "position"]))
        )
        conditions: list[str] = ["true"]
        values: list[object] = []
        for column in ("status", "filter_reason"):
            if (wanted := getattr(selection, column)) is not None:
                conditions.append(f"{column} = ?")
                values.append(wanted)
        if selection.flag:
            conditions.append("flags != 0 AND flags & ?")
            values.append(selection.flag.value)
        if selection.keys:
            conditions.append(f"({' OR '.join(['instr(search_key, ?)'] * len(selection.keys))})")
            values += selection.keys
        if edge:
            marks = ", ".join("?" * len(key))
            conditions.append(f"({', '.join(key)}) {'<' if falling else '>'} ({marks})")
            values += [getattr(edge, column) for column in key]
        order = ", ".join(f"{column} {'DESC' if falling else 'ASC'}" for column in key)
        rows = self._database.run(
            f"SELECT {_COLUMNS} FROM pairs WHERE {' AND '.join(conditions)} "
            f"ORDER BY {order} LIMIT ?",
            [*values, size],
        )
        return [Summary(*row) for row in (reversed(rows) if back else rows)]

    def status_counts(self) -> Counter[Status]:
        return Counter({Status(status): count for status, count in self._tallies("status")})

    def filter_counts(self) -> Counter[str]:
        return Counter({why: count for why, count in self._tallies("filter_reason") if why})

    def _tallies(self, column: str) -> list[tuple[str, int]]:
        return self._database.run(
            f"SELECT {column}, sum(pairs) FROM tallies WHERE pairs GROUP BY {column}"
        )
