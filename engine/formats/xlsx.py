"""Excel workbooks. Formulas are never run: a cell gives the value that was saved with it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any
from xml.parsers import expat

from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.files import excess, reading
from treegraft.engine.limits import MAX_ARCHIVE_BYTES

if TYPE_CHECKING:
    from openpyxl import Workbook

# Excel's own limits.
MOST_ROWS = 1_048_576
_MOST_CELLS_IN_A_ROW = 16_384
_READ_COLUMNS = 100
_SAMPLE_ROWS = 20
# Real sheets shrink to about a tenth. Padding shrinks far more, and is slow to read.
_MOST_SHRINKING = 100
_SMALL_BYTES = 2**19
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def read_sheet(path: Path, name: str = "") -> Iterator[tuple[int, list[str]]]:
    """The numbered rows that hold anything, of that sheet or of the one with the table."""
    with _workbook(path) as workbook:
        for number, cells in _rows(_sheet(path, workbook, name)):
            if cause := excess("".join(cells), "row"):
                raise BadInput(Problem(str(path), number, cause))
            yield number, cells


def sheet_names(path: Path) -> list[str]:
    with _workbook(path) as workbook:
        return [sheet.title for sheet in workbook.worksheets]


def sheet_note(path: Path, name: str = "") -> str:
    """Says which sheet is read, if there are several."""
    with _workbook(path) as workbook:
        count, title = len(workbook.worksheets), _sheet(path, workbook, name).title
    return f"Of {count} sheets, only “{title}” is read." if count > 1 else ""


def _sheet(path: Path, workbook: "Workbook", name: str) -> Any:
    sheets = workbook.worksheets
    if not name:
        # The first with the most pairs near its top, so that a cover sheet is passed over.
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
        return max(visible, key=_pairs_near_top) if len(visible) > 1 else visible[0]
    numbered = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    named = numbered | {sheet.title.casefold(): sheet for sheet in sheets}
    if name.casefold() not in named:
        titles = ", ".join(f"“{sheet.title}”" for sheet in sheets)
        raise BadInput(Problem(str(path), 0, f"no sheet “{name}”; the workbook has {titles}"))
    return named[name.casefold()]


def _pairs_near_top(sheet: Any) -> int:
    return sum(sum(map(bool, cells)) > 1 for _, cells in _rows(sheet, _SAMPLE_ROWS))


def _rows(sheet: Any, most: int | None = None) -> Iterator[tuple[int, list[str]]]:
    # Some programs write a wrong size into the sheet, which would cut it short.
    sheet.reset_dimensions()
    rows, blank = sheet.iter_rows(max_col=_READ_COLUMNS, values_only=True), (None,) * _READ_COLUMNS
    for number, row in enumerate(islice(rows, most), 1):
        # Missing rows, of which there may be a million, are all one object.
        if row is blank or row == blank:
            blank = row
        else:
            width = max(at for at, value in enumerate(row, 1) if value is not None)
            yield number, [_text(value) for value in row[:width]]


def _text(value: object) -> str:
    text = "" if value is None else str(value)
    if "_x" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
        # A character past U+FFFF is escaped as two.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n")


@contextmanager
def _workbook(path: Path) -> Iterator["Workbook"]:
    with reading(path, MAX_ARCHIVE_BYTES) as file:
        content = file.read()
    try:
        yield _load(path, content)
    except TreegraftError:
        raise
    except Exception as error:
        # openpyxl has no error of its own: a damaged file raises whatever it runs into.
        cause = f"not a readable .xlsx workbook ({type(error).__name__})"
        raise BadInput(Problem(str(path), 0, cause)) from None


# A preview asks several things of one workbook, and again after each change of an option.
@lru_cache(maxsize=1)
def _load(path: Path, content: bytes) -> "Workbook":
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_ARCHIVE_BYTES:
            cause = f"the workbook unpacks to more than {MAX_ARCHIVE_BYTES // 2**30} GB"
            raise BadInput(Problem(str(path), 0, cause))
        if unpacked > max(_SMALL_BYTES, _MOST_SHRINKING * len(content)):
            cause = f"the workbook unpacks to more than {_MOST_SHRINKING} times its size"
            raise BadInput(Problem(str(path), 0, cause))
        for name in archive.namelist():
            if "sheet" in name.lower() and name.lower().endswith(".xml"):
                with archive.open(name) as sheet:
                    _check_size(path, sheet)
    with warnings.catch_warnings(action="ignore"):
        return openpyxl.load_workbook(
            io.BytesIO(content), read_only=True, data_only=True, keep_links=False
        )


def _check_size(path: Path, sheet: IO[bytes]) -> None:
    """openpyxl counts up to any row number, and holds a whole row in memory."""
    cells = 0

    def refuse(cause: str) -> None:
        raise BadInput(Problem(str(path), 0, cause))

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal cells
        name = name.rpartition(":")[2]
        if name == "row":
            cells = 0
            if float(attributes.get("r", 0)) > MOST_ROWS:
                refuse(f"a row is numbered {attributes['r']}, but a sheet ends at {MOST_ROWS:,}")
        elif name == "c" and (cells := cells + 1) > _MOST_CELLS_IN_A_ROW:
            refuse(f"a row has more than the {_MOST_CELLS_IN_A_ROW:,} cells that a sheet allows")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EntityDeclHandler = lambda *_: refuse("the workbook declares XML entities")
    parser.ParseFile(sheet)
