"""The verses of a Scripture book in USFM, without its headings, notes and markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.sides import Line
from treegraft.engine.limits import MAX_USFM_BYTES

_SUFFIXES = (".usfm", ".ptx")
_SAMPLE_LINES = 2000
_BOOK = re.compile(r"\s*\\id\s")
_CHAPTER = re.compile(r"\\c\s+\d")
_VERSE = re.compile(r"\\v[^\S\n]+\d")
_VERSE_NUMBER = re.compile(r"(\d{1,3})([a-z]?)(?:\u200f?[-–,](\d{1,3})([a-z]?))?")
# A number that its verse's first word touches, as in `\v 2In`. One small letter is a verse's part.
_TOUCHING = re.compile(r"(\\v\s+\d+(?:-\d+)?)(?![\d\s,–\u200f-]|[a-z]\b)")
_ODD_SPACE = re.compile(r"\\[cv]\s+\S+\s|\\\+?[a-z]+\d*\s")
# The kinds of paragraph, in the library's terms, that hold no verse text.
_APART = ("header", "introduction", "sectionpara", "title", "otherpara", "internal")
_ASIDES = ("note", "figure", "sidebar")
_ASIDE_STYLES = ("rq", "va", "vp", "ca", "cp", "fm")


@dataclass(slots=True)
class Book:
    """One file, which may also hold several books."""

    verses: list[Line] = field(default_factory=list)
    # The markers of what was left out: headings, introductions and notes.
    left_out: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def is_usfm(path: Path, encoding: str | None = None) -> bool:
    """Toolbox files end in .sfm too, so it goes by chapters and verses."""
    if path.suffix.lower() in _SUFFIXES:
        return True
    sample = "\n".join(islice(read_lines(path, encoding), _SAMPLE_LINES))
    return bool(_CHAPTER.search(sample) and _VERSE.search(sample))


def read_usfm(path: Path, encoding: str | None = None) -> Book:
    if path.stat().st_size > MAX_USFM_BYTES:
        raise BadInput(Problem(str(path), 0, f"a USFM file has at most {MAX_USFM_BYTES >> 20} MB"))
    lines = [
        _TOUCHING.sub(r"\1 ", _ODD_SPACE.sub(_plain, line)) for line in read_lines(path, encoding)
    ]
    starts = sorted({0, *(at for at, line in enumerate(lines) if _BOOK.match(line))})
    book = Book()
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        if any(map(_VERSE.search, lines[start:end])):
            _Walk(path, start + 1, book).read(lines[start:end])
    if not book.verses:
        raise BadInput(Problem(str(path), 0, "the file has no verse: no \\v with text"))
    return book


class _Walk:
    """Over the tree of one book."""

    def __init__(self, path: Path, first_line: int, book: Book) -> None:
        self._path, self._first_line, self._book = path, first_line, book
        self._code, self._chapter = "", "1"
        self._verses: list[tuple[str, int, list[str]]] = []
        self._pieces: list[str] | None = None

    def read(self, lines: list[str]) -> None:
        from usfmtc import USX

        try:
            document = USX.fromUsfm(StringIO("\n".join(lines) + "\n"))
        except Exception as error:
            # The library has no error class of its own.
            raise BadInput(self._problem(None, f"this is not USFM ({error})")) from None
        self._categories = document.grammar.marker_categories
        self._book.problems += (
            self._problem(it[1] if len(it) > 1 else None, str(it[0]))
            for it in document.errors or ()
        )
        self._visit(document.getroot(), is_text=True)
        self._check_count(lines)
        self._book.verses += self._lines()

    def _line_of(self, place: Any) -> int:
        return self._first_line + int(getattr(place, "l", 0))

    def _problem(self, place: Any, cause: str) -> Problem:
        return Problem(str(self._path), self._line_of(place), cause)

    def _visit(self, element: Any, *, is_text: bool) -> None:
        style = element.get("style", "")
        is_heading = element.tag == "para" and (
            self._categories.get(style) in _APART or style == "d"
        )
        if element.tag == "book":
            self._code = element.get("code", "").upper()
        elif element.tag == "chapter":
            self._chapter, self._pieces = _in_ascii(element.get("number", "")), None
        elif element.tag == "verse":
            self._begin_verse(element)
        elif is_text and (is_heading or element.tag in _ASIDES or style in _ASIDE_STYLES):
            is_text = False
            if self._categories.get(style) != "header":
                self._book.left_out.append(f"\\{style}")
        self._add(" " * (element.tag in ("para", "cell", "optbreak")), is_text=True)
        self._add(element.text, is_text=is_text and element.tag != "book")
        for child in element:
            # Many files go on with the next verse straight after a heading, with no new paragraph.
            is_text = is_text or (is_heading and child.tag == "verse")
            self._visit(child, is_text=is_text)
            self._add(child.tail, is_text=is_text)

    def _begin_verse(self, element: Any) -> None:
        number, place = element.get("number", ""), getattr(element, "pos", None)
        if not _VERSE_NUMBER.fullmatch(number):
            cause = f"\\v is followed by {number or 'nothing'}, and not by a verse's number"
            raise BadInput(self._problem(place, cause))
        number = re.sub(r"\u200f?[–,-]", "-", _in_ascii(number))
        self._pieces = []
        sent_id = f"{self._code}_{self._chapter}:{number}".removeprefix("_")
        self._verses.append((sent_id, self._line_of(place), self._pieces))

    def _add(self, text: str | None, *, is_text: bool) -> None:
        if text and is_text and self._pieces is not None:
            self._pieces.append(text)
        elif text and is_text and text.strip():
            self._book.left_out.append("text before a chapter's first verse")

    def _check_count(self, lines: list[str]) -> None:
        """The library passes over some of what it cannot read."""
        found = {line for _, line, _ in self._verses}
        marked = [
            at for at, line in enumerate(lines, self._first_line) for _ in _VERSE.findall(line)
        ]
        if len(marked) > len(self._verses):
            line = next((it for it in marked if it not in found), marked[0])
            cause = "this verse cannot be read. Is a note or a marker before it left open?"
            raise BadInput(Problem(str(self._path), line, cause))

    def _lines(self) -> Iterator[Line]:
        chapter = ""
        for sent_id, number, pieces in self._verses:
            if text := " ".join("".join(pieces).split()):
                own = sent_id.partition(":")[0]
                comments = (f"# newdoc id = {own}",) if own != chapter else ()
                chapter = own
                yield Line(text, self._path, number, sent_id, comments)


def _plain(marker: re.Match[str]) -> str:
    """Text from a web page has no-break spaces after its markers, which the library refuses."""
    return " ".join(marker[0].split()) + " "


def _in_ascii(number: str) -> str:
    return re.sub(r"\d+", lambda digits: str(int(digits[0])), number)
