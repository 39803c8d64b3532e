"""Files with a pair in each row: a workbook, or text with tabs, commas or `|||`."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, starmap
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.xlsx import read_sheet

BARS = "|||"
_SAMPLE_LINES = 100
_QUOTED = re.compile('"(?:[^"]|"")*"')
_QUOTED_CELL = re.compile(f"(?<![^;,]){_QUOTED.pattern}(?![^;,])")
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]
    # Why the cells may not be what was meant.
    fault: str = ""


def read_rows(path: Path, encoding: str | None = None) -> Iterator[Row]:
    """The rows that hold anything."""
    is_workbook = path.suffix.lower() == ".xlsx"
    rows = starmap(Row, read_sheet(path)) if is_workbook else _text_rows(path, encoding)
    for row in rows:
        cells = [_unguard(cell.strip()) for cell in row.cells]
        if any(cells):
            yield Row(row.line, cells, row.fault)


def _text_rows(path: Path, encoding: str | None) -> Iterator[Row]:
    lines = read_lines(path, encoding)
    sample = list(islice(lines, _SAMPLE_LINES))
    lines = chain(sample, lines)
    suffix = path.suffix.lower()
    # In a plain text, commas and semicolons are punctuation, however regular they look.
    separators = (BARS, "\t", ";", ",") if suffix in (".csv", ".tsv") else (BARS, "\t")
    separator = max(separators, key=partial(_regularity, sample))
    if separator in (";", ",") and suffix == ".tsv" and any("\t" in line for line in sample):
        separator = "\t"
    if separator in (";", ",") or _quotes_every_cell(sample):
        return _csv_rows(path, lines, separator)
    return (Row(number, _split(line, separator)) for number, line in enumerate(lines, 1))


def _regularity(sample: Sequence[str], separator: str) -> tuple[int, int]:
    """In how many lines the separator occurs, and in how many equally often."""
    if separator in (";", ","):
        sample = [_QUOTED_CELL.sub("", line) for line in sample]
    counts = Counter(line.count(separator) for line in sample if separator in line)
    return counts.total(), max(counts.values(), default=0)


def _quotes_every_cell(sample: Sequence[str]) -> bool:
    cells = [cell for line in sample for cell in line.split("\t") if cell]
    return len(cells) > len(sample) > 1 and all(map(_QUOTED.fullmatch, cells))


def _split(line: str, separator: str) -> list[str]:
    """Quotation marks are text, unless a spreadsheet has plainly wrapped and doubled them."""
    return [
        cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) and '"' in cell[1:-1] else cell
        for cell in line.split(separator)
    ]


def _csv_rows(path: Path, lines: Iterable[str], separator: str) -> Iterator[Row]:
    # To the csv module a lone CR ends a line; in a corpus it only separates words.
    last = ""

    def ended() -> Iterator[str]:
        nonlocal last
        for last in lines:
            yield last.replace("\r", " ") + "\n"

    reader = csv.reader(ended(), delimiter=separator, strict=True, skipinitialspace=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cause = "a quotation mark is not closed or not doubled"
            if reader.line_num > line:
                # It has swallowed further lines, and nobody can tell where the row should end.
                raise BadInput(Problem(str(path), line, cause)) from None
            yield Row(line, last.split(separator), cause)
        else:
            if line > 1 or cells != ["sep=", ""]:
                yield Row(line, cells)


def format_row(cells: Iterable[str]) -> str:
    """A tab-separated line in which a spreadsheet finds no formula."""
    return "\t".join(re.sub("[\t\r\n]", " ", cell) for cell in map(guard, cells)) + "\n"


def guard(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
