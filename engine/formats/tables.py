"""Files with a pair in each row: tab-separated, comma-separated or joined by `|||`."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import read_lines

BARS = "|||"
_SAMPLE_LINES = 100
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]


def read_rows(path: Path, encoding: str | None = None) -> Iterator[Row]:
    """The rows that hold anything."""
    lines = read_lines(path, encoding)
    sample = list(islice(lines, _SAMPLE_LINES))
    lines = chain(sample, lines)
    if path.suffix.lower() == ".csv":
        rows = _csv_rows(path, lines, _commonest(("\t", ";", ","), sample))
    else:
        # Quotation marks are text here: corpora are full of unpaired ones.
        separator = _commonest((BARS, "\t"), sample)
        rows = (Row(number, line.split(separator)) for number, line in enumerate(lines, 1))
    for row in rows:
        cells = [_unguard(cell.strip()) for cell in row.cells]
        if any(cells):
            yield Row(row.line, cells)


def _commonest(separators: Sequence[str], sample: Sequence[str]) -> str:
    return max(separators, key=lambda separator: sum(separator in line for line in sample))


def _csv_rows(path: Path, lines: Iterable[str], separator: str) -> Iterator[Row]:
    # To the csv module a lone CR ends a line; in a corpus it only separates words.
    ended = (line.replace("\r", " ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, strict=True, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if line > 1 or cells != ["sep=", ""]:
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f"a quotation mark is not closed or not doubled ({error})"
        raise BadInput(Problem(str(path), line, cause)) from None


def format_row(cells: Iterable[str]) -> str:
    """A tab-separated line in which a spreadsheet finds no formula."""
    guarded = (f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells)
    return "\t".join(re.sub("[\t\r\n]", " ", cell) for cell in guarded) + "\n"


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
