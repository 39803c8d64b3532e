"""Tables whose columns may have titles, in any order and below a caption."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.rows import Row, read_rows
from treegraft.engine.limits import MAX_ITEMS

# A header is looked for in so many rows from the top.
TITLE_ROWS = 10
_SAMPLE_ROWS = 100
# Titles that any task's table may have.
_COMMON = {
    "status": "status|状态|狀態",
    "score": "score|rank|confidence|prob(ability)?|similarity|得分|分[数數]|置信度",
    "count": "counts?|freq(uency)?|occurrences|次[数數]|[频頻][次率数數]",
}
_DECIMAL = re.compile(r"-?\d*[.,]\d+")
# As a spreadsheet or a script may write a count.
_WHOLE_NUMBER = re.compile(r"[1-9]\d*[.,]0+")


@dataclass(frozen=True, slots=True)
class Table:
    path: Path
    # The place of each column that the header names, by its meaning. Readers add their guesses.
    columns: dict[str, int]
    has_header: bool
    # The first of the rows, to guess the columns from.
    sample: list[Row]
    rows: Iterator[Row]

    @classmethod
    def read(cls, path: Path, encoding: str | None, titles: Mapping[str, str]) -> "Table":
        """`titles` has a pattern for each meaning, which a whole title must match."""
        rows = read_rows(path, encoding)
        sample, columns = list(islice(rows, _SAMPLE_ROWS)), {}
        for place, row in enumerate(sample[:TITLE_ROWS]):
            # Below the first row, nothing tells a lone title from an entry.
            found = _meanings(row, {**_COMMON, **titles})
            if found.keys() & titles and (len(found) > 1 or not place):
                sample, columns = sample[place + 1 :], found
                break
        has_header, counts = bool(columns), columns.get("count")
        if "score" not in columns and any(_decimals(sample, counts)):
            # Scores that are sorted may all be 1.0 at the top, so the sample does not settle it.
            decimals = _decimals(islice(read_rows(path, encoding), MAX_ITEMS), counts)
            if scored := next(
                (at for at, cell in decimals if not _WHOLE_NUMBER.fullmatch(cell)), 0
            ):
                columns["score"] = scored
        return cls(path, columns, has_header, sample, chain(sample, rows))

    def cell(self, row: Row, meaning: str) -> str:
        return row.cell(self.columns[meaning]) if meaning in self.columns else ""

    def status(self, row: Row) -> Status:
        """Reviewed, unless the table says otherwise, or has scores, as a tool's output does."""
        if "status" not in self.columns:
            return Status.UNREVIEWED if "score" in self.columns else Status.REVIEWED
        stated = self.cell(row, "status").casefold().replace("accepted", Status.REVIEWED)
        known = (Status.REVIEWED, Status.REJECTED, Status.SKIPPED)
        return Status(stated) if stated in known else Status.UNREVIEWED

    def problem(self, row: Row, cause: str) -> Problem:
        return Problem(str(self.path), row.line, cause)

    def refusal(self, cause: str) -> BadInput:
        """For a fault in the columns, which names the first row."""
        return BadInput(self.problem(self.sample[0], cause))


def _decimals(rows: Iterable[Row], counts: int | None) -> Iterator[tuple[int, str]]:
    """The cells with a decimal point and their places, right of the pair and not among counts."""
    for row in rows:
        for place, cell in enumerate(row.cells[2:], 2):
            if place != counts and _DECIMAL.fullmatch(cell):
                yield place, cell


def _meanings(row: Row, titles: Mapping[str, str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for place, cell in enumerate(row.cells):
        title = " ".join(cell.strip('"').replace("_", " ").split())
        meanings = (it for it, pattern in titles.items() if re.fullmatch(pattern, title, re.I))
        if meaning := next((it for it in meanings if it not in found), None):
            found[meaning] = place
    return found
