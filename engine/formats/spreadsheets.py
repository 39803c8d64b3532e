"""Writing a table as TSV, CSV or a workbook. No cell of text can run as a formula."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import replacing, write_text
from treegraft.engine.formats.rows import FORMULA
from treegraft.engine.formats.sides import one_line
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
        _write_csv(path, table)
    elif suffix in (".tsv", ".txt"):
        write_text(path, map(format_row, table))
    else:
        raise TreegraftError(f"{path}: end the name in .tsv, .csv or .xlsx.")


def format_row(cells: Cells) -> str:
    """A tab-separated line. Only a quotation mark that starts a cell needs quoting."""
    texts = map(str, _as_text(cells))
    quoted = ('"{}"'.format(it.replace('"', '""')) if it.startswith('"') else it for it in texts)
    return "\t".join(quoted) + "\n"


def _as_text(cells: Cells) -> Cells:
    """Each on one line, and with a `'` before what a spreadsheet would run as a formula."""
    lines = (one_line(cell) if isinstance(cell, str) else cell for cell in cells)
    return [f"'{it}" if isinstance(it, str) and FORMULA.match(it) else it for it in lines]


def _write_csv(path: Path, rows: Iterable[Cells]) -> None:
    import pandas as pd  # Loaded on first use: the window starts sooner.

    frame = pd.DataFrame(map(_as_text, rows), dtype=object)
    with replacing(path) as temporary:
        # Without the byte order mark, Excel would not read it as UTF-8.
        frame.to_csv(
            temporary, header=False, index=False, encoding="utf-8-sig", lineterminator="\r\n"
        )


def _write_workbook(path: Path, rows: Iterable[Cells]) -> None:
    """Not with pandas, which writes text that starts with = as a formula."""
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
