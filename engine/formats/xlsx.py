"""Excel workbooks. Formulas are never run: a cell gives the value that was saved with it."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.files import reading
from treegraft.engine.limits import MAX_ARCHIVE_BYTES, MAX_LINE_CHARACTERS

if TYPE_CHECKING:
    from openpyxl import Workbook

_MOST_COLUMNS = 100


def read_sheet(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The numbered rows of the first sheet that holds anything."""
    with _workbook(path) as workbook:
        for sheet in workbook.worksheets:
            is_used = False
            # Some programs write a wrong size into the sheet, which would cut it short.
            sheet.reset_dimensions()
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                cells = ["" if value is None else str(value) for value in row[:_MOST_COLUMNS]]
                if sum(map(len, cells)) > MAX_LINE_CHARACTERS:
                    cause = f"the row is longer than {MAX_LINE_CHARACTERS:,} characters"
                    raise BadInput(Problem(str(path), number, cause))
                is_used = is_used or any(cells)
                yield number, cells
            if is_used:
                return


def count_sheets(path: Path) -> int:
    with _workbook(path) as workbook:
        return len(workbook.worksheets)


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
