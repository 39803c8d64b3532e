"""Writing a table as TSV, CSV or a workbook. No cell of text can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import replacing, write_text
from treegraft.engine.formats.sides import one_line
from treegraft.engine.formats.tables import format_row, guard
from treegraft.engine.formats.xlsx import MOST_ROWS

SUFFIXES = (".tsv", ".csv", ".xlsx")
_MOST_CELL_CHARACTERS = 32_767
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
# Excel would read it as an escaped character.
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
Cells = Sequence[str | float]


def write_table(path: Path, header: Sequence[str], rows: Iterable[Cells]) -> None:
    """The extension picks the format."""
    suffix, table = path.suffix.lower(), chain([header], rows)
    if suffix == ".xlsx":
        _write_workbook(path, table)
    elif suffix == ".csv":
        # Without the mark, Excel would not read it as UTF-8.
        write_text(path, chain(["\ufeff"], map(_csv_line, table)))
    elif suffix in (".tsv", ".txt"):
        write_text(path, map(format_row, map(_on_one_line, table)))
    else:
        raise TreegraftError(f"{path}: end the name in .tsv, .csv or .xlsx.")


def _on_one_line(row: Cells) -> Cells:
    return [one_line(cell) if isinstance(cell, str) else cell for cell in row]


def _csv_line(row: Cells) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(guard(one_line(it)) if isinstance(it, str) else it for it in row)
    return line.getvalue()


def _write_workbook(path: Path, rows: Iterable[Cells]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    table = [
        [_cell_text(path, number, it) if isinstance(it, str) else it for it in row]
        for number, row in enumerate(islice(rows, MOST_ROWS + 1), 1)
    ]
    if len(table) > MOST_ROWS:
        raise _unfit(path, f"a sheet holds at most {MOST_ROWS:,} rows")
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    for row in table:
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    with replacing(path) as temporary:
        workbook.save(temporary)


def _cell_text(path: Path, row: int, text: str) -> str:
    text = _LIKE_AN_ESCAPE.sub("_x005F_", one_line(text))
    if found := _NOT_XML.search(text):
        raise _unfit(path, f"row {row} has U+{ord(found[0]):04X}, which a workbook cannot hold")
    # Excel counts in UTF-16.
    if len(text.encode("utf-16-le")) > 2 * _MOST_CELL_CHARACTERS:
        cause = f"row {row} has a cell longer than Excel's {_MOST_CELL_CHARACTERS:,} characters"
        raise _unfit(path, cause)
    return text


def _unfit(path: Path, cause: str) -> TreegraftError:
    return TreegraftError(f"{path}: not written: {cause}. Export as .tsv or .csv.")
