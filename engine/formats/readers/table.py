"""One table with both sides in each row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import xlsx
from treegraft.engine.formats.columns import Layout
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.ids import sent_id_of
from treegraft.engine.formats.readers.base import SAMPLE, Reader, Sides
from treegraft.engine.formats.rows import Row, read_rows
from treegraft.engine.formats.sides import Line


def first_rows(path: Path, encoding: str | None, sheet: str) -> Sequence[Row]:
    if not (rows := list(islice(read_rows(path, encoding, sheet), SAMPLE))):
        raise BadInput(Problem(str(path), 0, "the file is empty"))
    return rows


@dataclass
class TableReader(Reader):
    path: Path
    encoding: str | None
    sheet: str
    layout: Layout

    def sides(self) -> Iterator[Sides]:
        path, layout = self.path, self.layout
        for row in read_rows(path, self.encoding, self.sheet):
            if layout.header and row.line <= layout.header.line:
                continue
            source = Line(row.cell(layout.source), path, row.line)
            if row.fault or any(row.cells[layout.width :]):
                cause = row.fault or f"{len(row.cells)} columns, not {layout.width}"
                rest = (
                    it for at, it in enumerate(row.cells) if at not in (layout.source, layout.ids)
                )
                problem = Problem(str(path), row.line, cause)
                yield source, Broken(" ".join(rest), problem, is_text=True)
            else:
                sent_id = "" if layout.ids is None else sent_id_of(row.cell(layout.ids))
                yield source, Line(row.cell(layout.target), path, row.line, sent_id)

    def languages(self) -> tuple[str, str]:
        return self.layout.languages

    def notes(self, limit: int | None) -> list[str]:
        layout, notes = self.layout, []
        if header := layout.header:
            above = ", and nothing above it is a pair" if header.line > 1 else ""
            notes.append(f"Line {header.line} names the columns{above}.")
        if layout.width > 2:
            notes.append(
                f"Of {layout.width} columns, {layout.source + 1} and {layout.target + 1} are read."
            )
        if layout.ids is not None:
            notes.append(f"Column {layout.ids + 1} gives the ids.")
        if xlsx.is_workbook(self.path) and (note := xlsx.sheet_note(self.path, self.sheet)):
            notes.append(note)
        return notes
