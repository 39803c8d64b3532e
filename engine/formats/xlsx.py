"""Excel workbooks. Formulas are never run: a cell gives the value that was saved with it."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.files import reading
from treegraft.engine.limits import MAX_ARCHIVE_BYTES, MAX_LINE_CHARACTERS

if TYPE_CHECKING:
    from openpyxl import Workbook

_MOST_COLUMNS = 100
_SAMPLE_ROWS = 20


def read_sheet(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The numbered rows of the sheet that holds the table."""
    with _workbook(path) as workbook:
        for number, cells in enumerate(_rows(_table_sheet(workbook)), 1):
            if sum(map(len, cells)) > MAX_LINE_CHARACTERS:
                cause = f"the row is longer than {MAX_LINE_CHARACTERS:,} characters"
                raise BadInput(Problem(str(path), number, cause))
            yield number, cells


def sheet_note(path: Path) -> str:
    """Says which sheet is read, if there are several."""
    with _workbook(path) as workbook:
        count, title = len(workbook.worksheets), _table_sheet(workbook).title
    return f"Of {count} sheets, only “{title}” is read." if count > 1 else ""


def _table_sheet(workbook: "Workbook") -> Any:
    """The first with the most rows of pairs near its top, so that a cover sheet is passed over."""

    def pairs(sheet: Any) -> int:
        return sum(sum(map(bool, cells)) > 1 for cells in islice(_rows(sheet), _SAMPLE_ROWS))

    return max(workbook.worksheets, key=pairs)


def _rows(sheet: Any) -> Iterator[list[str]]:
    # Some programs write a wrong size into the sheet, which would cut it short.
    sheet.reset_dimensions()
    for row in sheet.iter_rows(values_only=True):
        yield ["" if value is None else str(value) for value in row[:_MOST_COLUMNS]]


@contextmanager
def _workbook(path: Path) -> Iterator["Workbook"]:
    import openpyxl

    with reading(path) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_ARCHIVE_BYTES:
                    cause = f"the workbook unpacks to more than {MAX_ARCHIVE_BYTES // 2**30} GB"
                    raise BadInput(Problem(str(path), 0, cause))
            with warnings.catch_warnings(action="ignore"):
                workbook = openpyxl.load_workbook(
                    file, read_only=True, data_only=True, keep_links=False
                )
            yield workbook
        except TreegraftError:
            raise
        except Exception as error:
            # openpyxl has no error of its own: a damaged file raises whatever it runs into.
            cause = f"not a readable .xlsx workbook ({type(error).__name__})"
            raise BadInput(Problem(str(path), 0, cause)) from None
