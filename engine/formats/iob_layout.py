"""Finding which columns of a tagged file hold the word, the tag and the sentence's number."""

import csv
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from treegraft.engine.annotation import Status
from treegraft.engine.annotation.marking import USUAL_TYPES
from treegraft.engine.formats.entity_tags import OUTSIDE, looks_like_tag

COMMENT = re.compile(r'"?#\s*([^=\t]*?)\s*= ?(.*)')
_TAG_TITLE = re.compile(r"(.*[ _-])?(tags?|labels?|ner?|entity|iob2?|bio)([ _-].*)?", re.IGNORECASE)
_NUMBERING = re.compile(r"(sentence:?\s*)?\d*", re.IGNORECASE)
_TITLE_LINES = 10
DOCUMENT = "-DOCSTART-"
# In the column of statuses: a word of an entity that a person marked, in an unfinished sentence.
CONFIRMED = "confirmed"
_STATUSES = frozenset({*Status, CONFIRMED})


@dataclass(frozen=True, slots=True)
class Layout:
    # None for runs of spaces.
    separator: str | None
    word: int = 0
    tag: int = -1
    # Whether the first column numbers the sentences, so that they need no empty line.
    numbers_sentences: bool = False
    # The number of the line that names the columns; 0 if none does.
    header: int = 0
    # In what share of the rows it finds a tag.
    fit: float = 0
    # The column that says whether each sentence is reviewed, if one does.
    status: int | None = None

    @classmethod
    def find(cls, sample: Sequence[str]) -> "Layout":
        passed_over = ("#", '"#', DOCUMENT)
        lines = [it for it in sample if it.strip(" \t,;") and not it.startswith(passed_over)]
        layouts = (cls(separator)._fitted(lines) for separator in ("\t", None, ",", ";"))
        layout = max(layouts, key=lambda it: it.fit)
        return replace(layout, header=layout._header(sample))

    def _fitted(self, lines: Sequence[str]) -> "Layout":
        rows = [row for row in map(self.cells, lines) if row[1:]]
        widest = max(map(len, rows), default=0)
        columns = [[row[at] if at < len(row) else "" for row in rows] for at in range(widest)]
        tagged = [at for at, cells in enumerate(columns) if _share(cells, looks_like_tag) > 0.5]
        if not tagged:
            return self

        def likelihood(at: int) -> tuple[bool, bool, int]:
            # Chunks, clauses and nested entities are tagged alike.
            cells = set(map(str.upper, columns[at]))
            return any(it.endswith(USUAL_TYPES) for it in cells), cells != {OUTSIDE}, at

        tag = max(tagged, key=likelihood)
        stated = (at for at in range(1, widest) if _share(columns[at], _is_status) > 0.5)
        status = next(stated, None) if widest > 2 else None
        others = [at for at in range(widest) if at not in (tag, status)]
        word = next(
            (at for at in others if _share(columns[at], _NUMBERING.fullmatch) < 0.8), others[0]
        )
        repeats = sum(cell in ("", before) for before, cell in pairwise(columns[0]))
        numbers_sentences = word > 0 and tag > 0 and 2 * repeats >= len(rows)
        fit = sum(map(looks_like_tag, columns[tag])) / len(lines)
        return Layout(self.separator, word, tag, numbers_sentences, fit=fit, status=status)

    def _header(self, sample: Sequence[str]) -> int:
        for number, tag in enumerate(map(self.tag_of, sample[:_TITLE_LINES]), 1):
            if looks_like_tag(tag):
                break
            if _TAG_TITLE.fullmatch(tag):
                return number
        return 0

    def cells(self, line: str) -> list[str]:
        if self.separator in (",", ";"):
            with suppress(csv.Error):
                return [cell.strip() for cell in next(csv.reader([line], delimiter=self.separator))]
        cells = [cell.strip() for cell in line.split(self.separator)]
        if cells[1:] and all(len(cell) > 1 and cell[0] == cell[-1] == '"' for cell in cells):
            return [cell[1:-1].replace('""', '"') for cell in cells]
        return cells

    def tag_of(self, line: str) -> str:
        cells = self.cells(line)
        return cells[self.tag] if len(cells) > max(self.tag, self.word, 1) else ""

    def status_of(self, line: str) -> str:
        if self.status is None:
            return Status.REVIEWED
        return "".join(self.cells(line)[self.status : self.status + 1]).casefold()

    def comment(self, line: str) -> str:
        """Without the padding that a spreadsheet gives it; empty for a row, whose word may be #."""
        if not line.startswith(("#", '"#')):
            return ""
        is_one_word = self.separator == "\t" and " " not in line
        if (is_one_word or not COMMENT.fullmatch(line)) and looks_like_tag(self.tag_of(line)):
            return ""
        if self.separator in (",", ";"):
            return self.separator.join(self.cells(line)).rstrip(self.separator)
        return line.rstrip("\t").strip('"') if line[0] == '"' else line.rstrip("\t")


def _is_status(cell: str) -> bool:
    return cell.casefold() in _STATUSES


def _share(cells: Sequence[str], holds: Callable[[str], object]) -> float:
    return sum(bool(holds(cell)) for cell in cells) / len(cells)
