"""Entities in columns: a word and its tag in each line, and an empty line after each sentence."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.annotation import Opinion, Passage, Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.entity_tags import Scheme, StrayTag, iob2_tags, looks_like_tag
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.halves import one_line
from treegraft.engine.limits import MAX_SENTENCE_CHARACTERS, MAX_WORDS

_SUFFIXES = (".iob2", ".iob", ".bio", ".bioes")
_DOCUMENT = "-DOCSTART-"
_TAG_TITLES = frozenset({"tag", "tags", "label", "labels", "ner", "ne", "entity", "iob2", "bio"})
_COMMENT = re.compile(r"#\s*([^=\t]*?)\s*= ?(.*)")
_SAMPLE_LINES = 5_000
_TITLE_LINES = 10

Numbered = tuple[int, str]


@dataclass(frozen=True, slots=True)
class _Layout:
    # None for runs of spaces.
    separator: str | None
    word: int = 0
    tag: int = -1

    @classmethod
    def find(cls, sample: Sequence[str]) -> "tuple[_Layout, float]":
        """The likeliest, and in what share of the rows it finds a tag."""
        lines = [line for line in sample if line.strip(" \t,;") and not line.startswith("#")]
        fits = []
        for separator in ("\t", None, ",", ";"):
            rows = list(map(cls(separator).cells, lines))
            tagged = Counter(
                at
                for row in rows
                for at, cell in enumerate(row)
                if row[1:] and looks_like_tag(cell)
            )
            # Chunk tags look alike, and come before the entities.
            tag = max((at for at in tagged if 2 * tagged[at] > len(rows)), default=-1)
            count = tagged[tag] or sum(looks_like_tag(row[-1]) for row in rows if len(row) > 1)
            is_numbered = tag > 1 and 2 * sum(row[0].isdecimal() for row in rows) > len(rows)
            fits.append(
                (cls(separator, int(is_numbered or tag == 0), tag), count / max(len(rows), 1))
            )
        return max(fits, key=lambda fit: fit[1])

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
        return cells[self.tag] if len(cells) > max(self.tag, 1) else ""

    def is_comment(self, line: str) -> bool:
        """A word may be # too."""
        return line.startswith("#") and (
            bool(_COMMENT.fullmatch(line)) or not looks_like_tag(self.tag_of(line))
        )


def is_iob(path: Path, encoding: str | None = None) -> bool:
    if path.suffix.lower() in _SUFFIXES:
        return True
    return _Layout.find(list(islice(read_lines(path, encoding), 200)))[1] > 0.5


def read_passages(
    path: Path, encoding: str | None = None, *, iob1: bool = False
) -> Iterator[Passage]:
    return parse_passages(read_lines(path, encoding), str(path), iob1=iob1)


def parse_passages(lines: Iterable[str], file: str, *, iob1: bool = False) -> Iterator[Passage]:
    """A sentence that cannot be read comes as a broken passage. `file` is for its problem."""
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    layout, _ = _Layout.find(sample)
    header = _header(sample, layout)
    rows = (line for line in sample[header:] if not layout.is_comment(line))
    scheme = Scheme.of(map(layout.tag_of, rows), inside_may_start=iob1)
    numbered = islice(enumerate(chain(sample, lines), 1), header, None)
    for starts_document, block in _blocks(numbered, layout, file):
        try:
            passage = _passage(block, layout, scheme, file)
        except BadInput as error:
            raw = "\n".join(line for _, line in block)
            passage = Passage(raw, status=Status.BROKEN, problem=error.problem)
        passage.starts_document = starts_document
        yield passage


def _header(sample: Sequence[str], layout: _Layout) -> int:
    """The number of the line that names the columns; 0 if none does."""
    for number, line in enumerate(sample[:_TITLE_LINES], 1):
        if layout.tag_of(line).casefold() in _TAG_TITLES:
            return number
        if looks_like_tag(layout.tag_of(line)):
            break
    return 0


def _blocks(
    lines: Iterable[Numbered], layout: _Layout, file: str
) -> Iterator[tuple[bool, list[Numbered]]]:
    """Comments that stand alone go with the next sentence."""
    block: list[Numbered] = []
    starts_document, has_words, size = False, False, 0
    for number, line in chain(lines, [(0, "")]):
        is_marker = line.upper().startswith(_DOCUMENT)
        if is_marker or not any(layout.cells(line)):
            if has_words:
                yield starts_document, block
                block, starts_document, has_words, size = [], False, False, 0
            starts_document |= is_marker
            continue
        block.append((number, line))
        has_words |= not layout.is_comment(line)
        size += len(line) + 1
        if size > MAX_SENTENCE_CHARACTERS:
            cause = f"no empty line has ended the sentence in {size:,} characters"
            raise BadInput(Problem(file, number, cause))


def _passage(block: list[Numbered], layout: _Layout, scheme: Scheme, file: str) -> Passage:
    comments, rows = list[str](), list[tuple[int, str, str]]()
    for number, line in block:
        if layout.is_comment(line):
            comments.append(line)
        elif not (tag := layout.tag_of(line)):
            raise BadInput(Problem(file, number, "the word has no tag beside it"))
        elif form := layout.cells(line)[layout.word]:
            rows.append((number, form, tag))
        elif tag[0].upper() not in "OI":
            # Some corpora list their spaces as tokens, inside a name or between words.
            raise BadInput(Problem(file, number, f"{tag} has no word"))
    if not 0 < len(rows) <= MAX_WORDS:
        cause = f"a sentence must have between 1 and {MAX_WORDS} words"
        raise BadInput(Problem(file, block[0][0], cause))
    numbers, forms, tags = zip(*rows, strict=True)
    try:
        passage = Passage.of(forms, scheme.spans(tags))
    except StrayTag as error:
        raise BadInput(Problem(file, numbers[error.place], str(error))) from None
    passage.status = Status.REVIEWED
    passage.comments = [line for line in comments if not _apply_comment(passage, line)]
    return passage


def _apply_comment(passage: Passage, line: str) -> bool:
    """False for a comment that means nothing here."""
    key, value = match.groups() if (match := _COMMENT.fullmatch(line)) else ("", "")
    with suppress(ValueError):
        if key == "text" and "".join(value.split()).replace("\u200b", "") == "".join(
            passage.text.split()
        ).replace("\u200b", ""):
            passage.text, passage.words = value, Passage.of(passage.forms, text=value).words
            return True
    if key == "status" and value in (Status.UNREVIEWED, Status.IN_PROGRESS, Status.SKIPPED):
        passage.status = Status(value)
        passage.opinion, passage.confirmed = Opinion.of(passage.confirmed), []
        return True
    if key == "confirmed" and passage.status is not Status.REVIEWED:
        passage.confirmed = [it for it in passage.opinion.spans if str(it[0] + 1) in value.split()]
        return True
    return False


def format_passage(passage: Passage) -> str:
    """As IOB2. Unless it is reviewed, comments say so, and which entities a person confirmed."""
    lines = [f"{_DOCUMENT}\tO", ""] if passage.starts_document else []
    if passage.problem:
        return "\n".join([*lines, passage.text, "", ""])
    lines += passage.comments
    if passage.text != " ".join(passage.forms):
        lines.append(f"# text = {one_line(passage.text)}")
    if passage.status is not Status.REVIEWED:
        lines.append(f"# status = {passage.status}")
        if passage.confirmed:
            lines.append(f"# confirmed = {' '.join(str(it.start + 1) for it in passage.confirmed)}")
    tags = iob2_tags(len(passage.words), passage.spans)
    lines += (f"{one_line(form)}\t{tag}" for form, tag in zip(passage.forms, tags, strict=True))
    return "\n".join([*lines, "", ""])
