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
from treegraft.engine.formats.ids import are_ids, is_id_title, is_remark_title, sent_id_of
from treegraft.engine.formats.readers.base import SAMPLE, Reader, Sides
from treegraft.engine.formats.rows import Row, read_rows
from treegraft.engine.formats.sides import Line, RawSide, is_conllu, is_numbered, read_side
from treegraft.engine.formats.tables import TITLE_ROWS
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
        notes = [f"Line {self.header.line} of {name} names the columns."] if self.header else []
        if self._is_table and len(self._text_places) > 1:
            notes.append(f"Of {name}, column {self._text_places[0] + 1} is read as the text.")
        return notes + [f"The ids in {name} are no words."] * self.has_ids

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
        below = [row for row in self._sample if self._is_below_header(row.line)]
        ids = [row.cell(self._id_place) for row in below if len(row.cells) > 1]
        return 2 * len(ids) > len(below) and are_ids(ids)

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
        return (is_saved_as_table or self.header is not None) and self.has_ids

    @cached_property
    def _sample(self) -> list[Row]:
        if self.path.suffix.lower() in spreadsheets.SUFFIXES:
            return list(islice(read_rows(self.path, self.encoding, self.sheet), SAMPLE))
        lines = enumerate(islice(read_lines(self.path, self.encoding), SAMPLE), 1)
        return [Row(number, line.strip().split("\t")) for number, line in lines if line.strip()]

    @cached_property
    def header(self) -> Row | None:
        if self.book or not (self._is_text or is_workbook(self.path)):
            return None
        for row in self._sample[:TITLE_ROWS]:
            if sum(map(bool, row.cells)) > 1 and any(map(is_id_title, row.cells)):
                return row
        first = self._sample[0] if is_workbook(self.path) and self._sample else None
        return first if first and is_title("".join(first.cells)) else None

    @cached_property
    def _id_place(self) -> int:
        titles = self.header.cells if self.header else ()
        return next((at for at, cell in enumerate(titles) if is_id_title(cell)), 0)

    @cached_property
    def _text_places(self) -> list[int]:
        """The columns beside the ids, the fullest first. Only a header can add a second."""
        sizes = Counter[int]()
        for row in self._sample:
            sizes.update({at: len(cell) for at, cell in enumerate(row.cells) if cell})
        if self.has_ids:
            del sizes[self._id_place]
        places = [at for at, _ in sizes.most_common(None if self.header else 1)]
        return sorted(places, key=self._is_remark) or [1]

    def _is_remark(self, place: int) -> bool:
        return self.header is not None and is_remark_title(self.header.cell(place))

    @property
    def has_one_text(self) -> bool:
        """Whether a table has ids and text, and at most remarks beside them."""
        return self.has_ids and all(map(self._is_remark, self._text_places[1:]))

    def _is_below_header(self, line: int) -> bool:
        return self.header is None or line > self.header.line

    def _identified_lines(self) -> Iterator[Line]:
        for number, line in enumerate(read_lines(self.path, self.encoding), 1):
            sent_id, tab, text = line.partition("\t")
            if not tab and not are_ids([line.strip()]):
                sent_id, text = "", line
            yield Line(text, self.path, number, sent_id_of(sent_id))

    def _rows(self) -> Iterator[RawSide]:
        for row in read_rows(self.path, self.encoding, self.sheet):
            if not self._is_below_header(row.line):
                continue
            sent_id = row.cell(self._id_place) if self.has_ids else ""
            known = {*self._text_places, *[self._id_place] * self.has_ids}
            stray = [cell for at, cell in enumerate(row.cells) if cell and at not in known]
            text = row.cell(self._text_places[0])
            if row.fault or stray:
                cause = row.fault or f"{1 + len(stray)} columns of text, not 1"
                problem = Problem(str(self.path), row.line, cause)
                yield Broken(" ".join([text, *stray]), problem, is_text=True)
            else:
                yield Line(text, self.path, row.line, sent_id_of(sent_id))
