"""A file in one language: a treebank, lines of text, a table of ids and text, or Scripture."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Sentence
from treegraft.engine.errors import Problem
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.columns import is_title
from treegraft.engine.formats.files import Broken, read_lines
from treegraft.engine.formats.ids import are_ids, is_id_title, sent_id_of
from treegraft.engine.formats.readers.base import SAMPLE, Reader, Sides
from treegraft.engine.formats.rows import Row, read_rows
from treegraft.engine.formats.sides import Line, RawSide, is_conllu, is_numbered, read_side
from treegraft.engine.formats.usfm import Book, is_usfm, read_usfm
from treegraft.engine.formats.xlsx import is_workbook


@dataclass
class SideReader(Reader):
    path: Path
    encoding: str | None
    sheet: str = ""
    is_parallel = False

    def sides(self) -> Iterator[Sides]:
        return ((Sentence(), side) for side in self.sentences())

    def sentences(self) -> Iterator[RawSide]:
        if self.book:
            return iter(self.book.verses)
        if self._is_table:
            return self._rows()
        return self._identified_lines() if self.has_ids else read_side(self.path, self.encoding)

    def notes(self, limit: int | None) -> list[str]:
        name = self.path.name
        if self.book:
            counts = Counter(self.book.left_out).most_common()
            listed = ", ".join(f"{marker} {count:,}" for marker, count in counts)
            left_out = [f"Left out of {name}, as no verse text: {listed}."] if counts else []
            return left_out + [f"Check {it}." for it in self.book.problems]
        notes = [f"Line {self._header.line} of {name} names the columns."] if self._header else []
        return notes + [f"The id that starts each line of {name} is no word."] * self.has_ids

    @cached_property
    def book(self) -> Book | None:
        is_scripture = self._is_text and is_usfm(self.path, self.encoding)
        return read_usfm(self.path, self.encoding) if is_scripture else None

    @cached_property
    def has_ids(self) -> bool:
        """Whether each sentence is text with an id before it."""
        if self.book or is_conllu(self.path, self.encoding) or self.path.suffix.lower() == ".tmx":
            return self.book is not None
        if self._is_text and is_numbered(self.path, self.encoding):
            return True
        rows = [row for row in self._sample if len(row.cells) > 1]
        below = [row for row in rows if not is_id_title(row.cells[0])]
        is_most = 2 * len(rows) > len(self._sample)
        return is_most and are_ids([row.cells[0] for row in below])

    @cached_property
    def _is_text(self) -> bool:
        return self.path.suffix.lower() not in (".tmx", ".xlsx") and not is_conllu(
            self.path, self.encoding
        )

    @cached_property
    def _is_table(self) -> bool:
        """A .csv with no ids is read by lines, since its commas may be the sentences' own."""
        is_saved_as_table = self.path.suffix.lower() in spreadsheets.SUFFIXES
        if is_workbook(self.path):
            return self.has_ids or all(sum(map(bool, it.cells)) == 1 for it in self._sample)
        return is_saved_as_table and self.has_ids

    @cached_property
    def _sample(self) -> list[Row]:
        if self.path.suffix.lower() in spreadsheets.SUFFIXES:
            return list(islice(read_rows(self.path, self.encoding, self.sheet), SAMPLE))
        lines = enumerate(islice(read_lines(self.path, self.encoding), SAMPLE), 1)
        return [Row(number, line.strip().split("\t", 1)) for number, line in lines if line.strip()]

    @cached_property
    def _header(self) -> Row | None:
        if self.has_ids and not self.book:
            first = next((row for row in self._sample if len(row.cells) > 1 and row.cells[1]), None)
            return first if first and is_id_title(first.cells[0]) else None
        first = self._sample[0] if self._is_table and self._sample else None
        return first if first and is_title("".join(first.cells)) else None

    def _is_below_header(self, line: int) -> bool:
        return self._header is None or line > self._header.line

    def _identified_lines(self) -> Iterator[Line]:
        for number, line in enumerate(read_lines(self.path, self.encoding), 1):
            sent_id, tab, text = line.partition("\t")
            if not tab and not are_ids([line.strip()]):
                sent_id, text = "", line
            if self._is_below_header(number):
                yield Line(text, self.path, number, sent_id_of(sent_id))

    def _rows(self) -> Iterator[RawSide]:
        for row in read_rows(self.path, self.encoding, self.sheet):
            if not self._is_below_header(row.line):
                continue
            sent_id, *cells = row.cells if self.has_ids else ["", *row.cells]
            texts = list(filter(None, cells))
            if row.fault or len(texts) > 1:
                cause = row.fault or f"{len(texts)} columns of text, not 1"
                problem = Problem(str(self.path), row.line, cause)
                yield Broken(" ".join(texts), problem, is_text=True)
            else:
                yield Line("".join(texts), self.path, row.line, sent_id_of(sent_id))
