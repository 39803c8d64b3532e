"""Sentences, with or without their compressions: lines of text, a table, or CoNLL-U."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.conllu import read_located
from treegraft.engine.formats.files import Broken, read_lines
from treegraft.engine.formats.sides import Line, RawSide, is_conllu
from treegraft.engine.formats.tables import Table

COMPRESSION, STATUS = "compression", "compression_status"
_TITLES = {
    "sentence": "(original |source |full )?(sentences?|text)|原句|原文|句子",
    "compression": "(compress(ion|ed)|summary|short(ened)?|target|tgt|reference|gold|output)"
    "( sentence| text)?|压缩句?|摘要",
    # Which may also name where a sentence is from.
    "source": "source|src|original|input",
}
# A column whose texts are far shorter than the sentences holds their ids.
_LEAST_SHARE = 0.2
_GLANCE_LINES = 100


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    line: int
    sentence: RawSide
    compression: str = ""
    # Whether a person made the compression.
    is_reviewed: bool = True


def read_entries(path: Path, encoding: str | None = None) -> Iterator[Entry]:
    """Of plain text, the empty lines too."""
    if is_conllu(path, encoding):
        return (_of_tree(path, *located) for located in read_located(path, encoding))
    if path.suffix.lower() in spreadsheets.SUFFIXES or _has_tabs(path, encoding):
        return _of_table(path, encoding)
    lines = enumerate(read_lines(path, encoding), 1)
    return (Entry(path, number, Line(text, path, number)) for number, text in lines)


def parse_entries(text: str, name: str) -> Iterator[Entry]:
    """Typed lines, each of which may have its compression after a tab. `name` is for problems."""
    for number, line in enumerate(text.split("\n"), 1):
        sentence, _, compression = line.strip().partition("\t")
        yield Entry(Path(name), number, Line(sentence, Path(name), number), compression)


def _has_tabs(path: Path, encoding: str | None) -> bool:
    first = list(filter(None, map(str.strip, islice(read_lines(path, encoding), _GLANCE_LINES))))
    return 2 * sum("\t" in line for line in first) > len(first)


def _of_tree(path: Path, line: int, sentence: Sentence | Broken) -> Entry:
    if isinstance(sentence, Broken):
        return Entry(path, line, sentence)
    is_reviewed = sentence.get_comment(STATUS).casefold() in ("", Status.REVIEWED)
    compression = sentence.get_comment(COMPRESSION)
    for key in (COMPRESSION, STATUS):
        sentence.set_comment(key, "")
    return Entry(path, line, sentence, compression, is_reviewed)


def _of_table(path: Path, encoding: str | None) -> Iterator[Entry]:
    table = Table.read(path, encoding, _TITLES)
    # Beside pairs, figures are rates or ratings, and no sign of a tool's output.
    table.columns.pop("score", None)
    following = table.sample[0].line if table.has_header and table.sample else 1
    _find_columns(table)
    for row in table.rows:
        if path.suffix.lower() not in spreadsheets.SUFFIXES:
            yield from (Entry(path, at, Line("", path, at)) for at in range(following, row.line))
            following = row.line + 1
        sentence, compression = (table.cell(row, it) for it in ("sentence", "compression"))
        if row.fault or not sentence:
            problem = table.problem(row, row.fault or "the sentence is missing")
            yield Entry(path, row.line, Broken("\t".join(row.cells), problem, is_text=True))
        else:
            is_reviewed = table.status(row) is Status.REVIEWED
            yield Entry(path, row.line, Line(sentence, path, row.line), compression, is_reviewed)


def _find_columns(table: Table) -> None:
    """Where titles do not say, the longest texts are the sentences."""
    columns, sizes = table.columns, Counter[int]()
    if "sentence" not in columns and "source" in columns:
        columns["sentence"] = columns.pop("source")
    for row in table.sample:
        texts = (it for it in enumerate(row.cells) if " " in it[1] or not it[1].isascii())
        sizes.update({place: len(cell) for place, cell in texts})
    least = _LEAST_SHARE * max(sizes.values(), default=0)
    free = [at for at, size in sizes.most_common() if size >= least and at not in columns.values()]
    wanted = [it for it in ("sentence", "compression") if it not in columns]
    if wanted and len(free) > len(wanted):
        raise table.refusal(
            "several columns hold text. Title the right two sentence and compression"
        )
    columns.update(zip(wanted, free, strict=False))
    columns.setdefault("sentence", 0)
