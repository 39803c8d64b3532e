"""Tables whose columns may have titles, in any order and below a caption."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.formats.tables import Row, read_rows

_TITLE_ROWS = 10
_SAMPLE_ROWS = 100
# Titles that any task's table may have.
_COMMON = {
    "status": "status|状态|狀態",
    "score": "score|rank|confidence|prob(ability)?|similarity|得分|分[数數]|置信度",
}


@dataclass(frozen=True, slots=True)
class Records:
    # The place of each column that the header names, by its meaning. Empty with no header.
    columns: dict[str, int]
    # The first of the rows, to guess the columns from.
    sample: list[Row]
    rows: Iterator[Row]

    @classmethod
    def read(cls, path: Path, encoding: str | None, titles: Mapping[str, str]) -> "Records":
        """`titles` has a pattern for each meaning, which a whole title must match."""
        rows = read_rows(path, encoding)
        sample, columns = list(islice(rows, _SAMPLE_ROWS)), {}
        for place, row in enumerate(sample[:_TITLE_ROWS]):
            # Below the first row, nothing tells a lone title from an entry.
            found = _meanings(row, {**_COMMON, **titles})
            if found.keys() & titles and (len(found) > 1 or not place):
                sample, columns = sample[place + 1 :], found
                break
        if (scored := _column_of_decimals(sample)) is not None:
            columns.setdefault("score", scored)
        return cls(columns, sample, chain(sample, rows))

    def cell(self, row: Row, meaning: str) -> str:
        place = self.columns.get(meaning, len(row.cells))
        return row.cells[place] if place < len(row.cells) else ""

    def status(self, row: Row) -> Status:
        """Reviewed, unless the table says otherwise, or has scores, as a tool's output does."""
        if "status" not in self.columns:
            return Status.UNREVIEWED if "score" in self.columns else Status.REVIEWED
        stated = self.cell(row, "status").casefold().replace("accepted", Status.REVIEWED)
        known = (Status.REVIEWED, Status.REJECTED, Status.SKIPPED)
        return Status(stated) if stated in known else Status.UNREVIEWED


def _column_of_decimals(sample: list[Row]) -> int | None:
    places = (
        place
        for row in sample
        for place, cell in enumerate(row.cells)
        if place > 1 and re.fullmatch(r"-?\d*[.,]\d+", cell)
    )
    return next(places, None)


def _meanings(row: Row, titles: Mapping[str, str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for place, cell in enumerate(row.cells):
        title = " ".join(cell.strip('"').replace("_", " ").split())
        meanings = (it for it, pattern in titles.items() if re.fullmatch(pattern, title, re.I))
        if meaning := next((it for it in meanings if it not in found), None):
            found[meaning] = place
    return found
