"""Sentences, with or without their compressions: lines of text, a table, or CoNLL-U."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.conllu import read_located
from treegraft.engine.formats.files import Broken, read_lines
from treegraft.engine.formats.halves import Half, Line, is_conllu
from treegraft.engine.formats.records import Records

COMPRESSION, STATUS = "compression", "compression_status"
_TITLES = {
    "sentence": "(original |source |full )?(sentences?|text)|source|src|original|input",
    "compression": "(compress(ion|ed)|summary|short|target|tgt|reference)( sentence| text)?",
}
_GLANCE_LINES = 100


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    line: int
    sentence: Half
    # Empty unless a person made it.
    compression: str = ""


def read_entries(path: Path, encoding: str | None = None) -> Iterator[Entry]:
    """Of plain text, the empty lines too."""
    if is_conllu(path, encoding):
        return (_of_tree(path, *located) for located in read_located(path, encoding))
    if path.suffix.lower() in spreadsheets.SUFFIXES or _has_tabs(path, encoding):
        return _of_table(path, encoding)
    lines = enumerate(read_lines(path, encoding), 1)
    return (Entry(path, number, Line(text, path, number)) for number, text in lines)


def _has_tabs(path: Path, encoding: str | None) -> bool:
    first = list(filter(None, map(str.strip, islice(read_lines(path, encoding), _GLANCE_LINES))))
    return 2 * sum("\t" in line for line in first) > len(first)


def _of_tree(path: Path, line: int, sentence: Sentence | Broken) -> Entry:
    if isinstance(sentence, Broken):
        return Entry(path, line, sentence)
    is_reviewed = sentence.get_comment(STATUS).casefold() in ("", Status.REVIEWED)
    compression = sentence.get_comment(COMPRESSION) * is_reviewed
    for key in (COMPRESSION, STATUS):
        sentence.set_comment(key, "")
    return Entry(path, line, sentence, compression)


def _of_table(path: Path, encoding: str | None) -> Iterator[Entry]:
    records = Records.read(path, encoding, _TITLES)
    if "sentence" not in records.columns:
        records.columns.update(_columns_by_length(path, records))
    for row in records.rows:
        sentence, compression = (records.cell(row, it) for it in _TITLES)
        if row.fault or not sentence:
            problem = Problem(str(path), row.line, row.fault or "the sentence is missing")
            yield Entry(path, row.line, Broken("\t".join(row.cells), problem, is_text=True))
        else:
            is_reviewed = records.status(row) is Status.REVIEWED
            yield Entry(path, row.line, Line(sentence, path, row.line), compression * is_reviewed)


def _columns_by_length(path: Path, records: Records) -> dict[str, int]:
    """The longest texts are the sentences. Columns of numbers and ids are passed over."""
    sizes: dict[int, int] = {}
    for row in records.sample:
        for place, cell in enumerate(row.cells):
            if " " in cell or not cell.isascii():
                sizes[place] = sizes.get(place, 0) + len(cell)
    if len(sizes) > 2:
        cause = f"{len(sizes)} columns hold text. Title the right two sentence and compression"
        raise BadInput(Problem(str(path), records.sample[0].line, cause))
    return dict(zip(_TITLES, sorted(sizes, key=lambda place: -sizes[place]) or [0], strict=False))
