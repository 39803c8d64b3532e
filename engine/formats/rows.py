"""The rows of any table: a workbook, or text with tabs, commas, semicolons or `|||`.

Not read with pandas, which gives no line numbers, fails on a caption or on one row that is too
wide, and takes a quotation mark in a sentence for quoting.
"""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, starmap
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import excess, read_lines
from treegraft.engine.formats.xlsx import is_workbook, read_sheet
from treegraft.engine.limits import MAX_LINE_CHARACTERS

BARS = "|||"
_ID_BEFORE_BARS = re.compile(r"[^\s0-9]*+[0-9]\S*+\t[^\t|][^\t]*?\|\|\|")
_SAMPLE_LINES = 100
_MOST_LINES_IN_A_ROW = 100
_QUOTED = re.compile('"(?:[^"]|"")*"')
_QUOTED_CELL = re.compile(f"(?<![^;,]){_QUOTED.pattern}(?![^;,])")
# A row as a spreadsheet writes it, up to a line break inside a cell and up to its end.
_TAB_CELL = r'(?:"(?:[^"\t]|"")*+"|[^"\t\n][^\t\n]*+|)'
_OPEN_ROW = re.compile(rf'(?:{_TAB_CELL}\t)*+"(?:[^"\t]|"")*+')
_CLOSED_ROW = re.compile(rf"(?:{_TAB_CELL}\t)*+{_TAB_CELL}")
# A cell that a spreadsheet would run. It is written with a `'` before it, and read without.
FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]
    # Why the cells may not be what was meant.
    fault: str = ""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


def read_rows(path: Path, encoding: str | None = None, sheet: str = "") -> Iterator[Row]:
    """The rows that hold anything."""
    rows = (
        starmap(Row, read_sheet(path, sheet)) if is_workbook(path) else _text_rows(path, encoding)
    )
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
    if separator in (";", ","):
        return _csv_rows(path, lines, separator)
    if separator == BARS and all(_ID_BEFORE_BARS.match(it) for it in sample if it.strip()):
        lines = chain(it.replace("\t", BARS, bool(_ID_BEFORE_BARS.match(it))) for it in lines)
    tabs = _tabs_in_a_row(sample) if separator == "\t" else 0
    if _quotes_every_cell([text for _, text in _whole_rows(path, iter(sample), tabs)]):
        return _csv_rows(path, lines, separator)
    return (Row(number, _split(text, separator)) for number, text in _whole_rows(path, lines, tabs))


def _tabs_in_a_row(sample: Sequence[str]) -> int:
    whole = Counter(line.count("\t") for line in sample if "\t" in line and '"' not in line)
    return max(whole, key=whole.__getitem__) if whole else max(it.count("\t") for it in sample)


def _whole_rows(path: Path, lines: Iterator[str], tabs: int) -> Iterator[tuple[int, str]]:
    """Each row with the number of its first line. A quoted cell may hold line breaks.

    Lines are joined only into one well-formed row, so a mark that is text swallows nothing.
    """
    ahead: deque[str] = deque()

    def lines_in_row() -> int:
        text, count = ahead[0], 1
        while _OPEN_ROW.fullmatch(text) and count < _MOST_LINES_IN_A_ROW:
            ahead.extend(islice(lines, count == len(ahead)))
            if count == len(ahead) or len(text) > MAX_LINE_CHARACTERS:
                return 1
            text, count = f"{text}\n{ahead[count]}", count + 1
        return count if text.count("\t") <= tabs and _CLOSED_ROW.fullmatch(text) else 1

    number = 1
    while True:
        ahead.extend(islice(lines, not ahead))
        if not ahead:
            return
        count = lines_in_row() if tabs and '"' in ahead[0] else 1
        text = "\n".join(ahead.popleft() for _ in range(count))
        if count > 1 and (cause := excess(text, "row")):
            raise BadInput(Problem(str(path), number, cause))
        yield number, text
        number += count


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
        cell[1:-1].replace('""', '"')
        if _QUOTED.fullmatch(cell) and ('"' in cell[1:-1] or "\n" in cell)
        else cell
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


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
