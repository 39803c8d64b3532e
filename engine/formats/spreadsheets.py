"""Writing a table as TSV, CSV or a workbook. No cell of text can run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import replacing, write_text
from treegraft.engine.formats.halves import one_line
from treegraft.engine.formats.tables import guard

SUFFIXES = (".tsv", ".csv", ".xlsx")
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
        write_text(path, ("\t".join(map(_text, row)) + "\n" for row in table))
    else:
        raise TreegraftError(f"{path}: end the name in .tsv, .csv or .xlsx.")


def _text(cell: str | float) -> str:
    return guard(one_line(cell)) if isinstance(cell, str) else str(cell)


def _csv_line(row: Cells) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_text, row))
    return line.getvalue()


def _write_workbook(path: Path, rows: Iterable[Cells]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, one_line(text))
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    with replacing(path) as draft:
        workbook.save(draft)
