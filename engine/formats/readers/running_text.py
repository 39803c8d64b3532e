"""Running text, read as paragraphs and split into sentences."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from pathlib import Path

import regex

from treegraft.engine.annotation import Sentence
from treegraft.engine.annotation.sentence_breaks import Conventions, sentence_starts
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.readers.base import Reader, Sides
from treegraft.engine.formats.sides import Line, is_conllu, one_line
from treegraft.engine.formats.usfm import is_usfm
from treegraft.engine.limits import MAX_DOCUMENT_BYTES, MAX_DOCUMENT_SENTENCES

NEW_PARAGRAPH = "# newpar"

_STRUCTURED = (*spreadsheets.SUFFIXES, ".tmx", ".xlsx", ".eaf", ".flextext")
_ENDS = regex.compile(r"""(?r)[\p{Sentence_Terminal}…།:][\s\p{Pe}\p{Pf}\p{Pi}\p{Cf}"']*$""")
_UNSPACED = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}་\u3000-\u303f\uff00-\uff65]"
)
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")
_HYPHENATED = regex.compile(r"\w[-\u00ad]")
# Thai and Lao have no full stop, but leave a space between sentences and between clauses.
_SPACE_AS_STOP = regex.compile(r"(?<=[\p{Thai}\p{Lao}]{20}) +(?=[\p{Thai}\p{Lao}]{20})")
_NARROWEST, _WIDEST = 30, 160
# Of the width. Type that is set in proportion leaves lines of uneven length.
_FULL = 0.75
_PREVIEW_CHARACTERS = 30_000


@dataclass
class RunningTextReader(Reader):
    """One text, or a text and its translation, which are not paired here."""

    paths: tuple[Path, ...]
    encoding: str | None

    def __post_init__(self) -> None:
        self.is_parallel = len(self.paths) == 2
        for path in self.paths:
            suffix, encoding = path.suffix.lower(), self.encoding
            if suffix in _STRUCTURED or is_conllu(path, encoding) or is_usfm(path, encoding):
                cause = "this is not running text, so import it without that option (--documents)"
                raise BadInput(Problem(str(path), 0, cause))
            if path.stat().st_size > MAX_DOCUMENT_BYTES:
                cause = (
                    f"running text has at most {MAX_DOCUMENT_BYTES >> 20} MB; import it in parts"
                )
                raise BadInput(Problem(str(path), 0, cause))

    def sides(self) -> Iterator[Sides]:
        """Only the beginnings, side by side, from which languages are told."""
        *source, target = self._beginnings
        for number, line in enumerate(target):
            yield (source[0][number] if source and number < len(source[0]) else Sentence()), line

    def check(self) -> None:
        raise BadInput(Problem(str(self.paths[0]), 0, "running text has to be imported first"))

    def notes(self, limit: int | None) -> list[str]:
        is_preview = limit is not None and self.is_parallel
        return ["They are not paired yet: the import does that."] * is_preview

    @cached_property
    def _beginnings(self) -> list[list[Line]]:
        """The first sentences of each file."""
        return [read_sentences(it, self.encoding, _PREVIEW_CHARACTERS) for it in self.paths]

    def texts(self) -> list[list[Line]]:
        texts = [read_sentences(it, self.encoding) for it in self.paths]
        for path, lines in zip(self.paths, texts, strict=True):
            if not lines:
                raise BadInput(Problem(str(path), 0, "the file holds no sentence"))
            if self.is_parallel and len(lines) > MAX_DOCUMENT_SENTENCES:
                cause = f"over {MAX_DOCUMENT_SENTENCES:,} sentences to pair; import them in parts"
                raise BadInput(Problem(str(path), lines[MAX_DOCUMENT_SENTENCES].number, cause))
        return texts


def read_sentences(path: Path, encoding: str | None, characters: int | None = None) -> list[Line]:
    """Each with the line that it starts in. Reading stops soon after so many characters."""
    lines, size = [], 0
    for line in read_lines(path, encoding):
        lines.append(line)
        size += len(line)
        if characters and size > characters:
            break
    conventions, sentences = Conventions.of("\n".join(lines)), []
    for numbers in _paragraphs(lines):
        parts = [one_line(lines[it]) for it in numbers]
        parts = [one + _joint(one, other) for one, other in pairwise([*parts, ""])]
        text, ends = "".join(parts), list(accumulate(map(len, parts)))
        starts = {0, *sentence_starts(text, conventions)}
        starts.update(it.end() for it in _SPACE_AS_STOP.finditer(text))
        for start, end in pairwise([*sorted(starts), len(text)]):
            number = numbers[bisect_right(ends, start)] + 1
            comments = () if start else (NEW_PARAGRAPH,)
            sentences.append(Line(text[start:end].strip(), path, number, comments=comments))
    return sentences


def join_sentences(lines: Sequence[Line]) -> Line:
    texts = [it.text for it in lines]
    text = "".join(one + _joint(one, other) for one, other in pairwise([*texts, ""]))
    return Line(text, lines[0].path, lines[0].number, comments=lines[0].comments)


def _joint(line: str, following: str) -> str:
    """A hyphen at the end of a line stays, since it may be the word's own."""
    is_unspaced = _UNSPACED.match(line[-1:]) and _UNSPACED.match(following)
    return "" if not following or is_unspaced or _HYPHENATED.fullmatch(line[-2:]) else " "


def _paragraphs(lines: Sequence[str]) -> Iterator[list[int]]:
    """The indices of each one's lines."""
    texts = [one_line(it) for it in lines]
    width = _wrapping_width(texts)
    for is_filled, block in groupby(range(len(texts)), lambda it: bool(texts[it])):
        if not is_filled:
            continue
        first, *others = block
        paragraph = [first]
        for number in others:
            last, text = texts[number - 1], texts[number]
            is_indented = lines[number][0].isspace() and not lines[number - 1][0].isspace()
            has_ended = _ENDS.search(last[-10:])
            needed = _width(last) + 1 + (2 if _UNSPACED.match(text) else _width(text.split()[0]))
            is_full = width and needed > width * (0.9 if has_ended else _FULL)
            goes_on = text[0].islower() and not has_ended
            if not goes_on and (not is_full or (is_indented and has_ended)):
                yield paragraph
                paragraph = []
            paragraph.append(number)
        yield paragraph


def _wrapping_width(lines: Sequence[str]) -> int:
    """0 unless it is hard-wrapped: most lines are equally long, and stop in mid-sentence."""
    inner = [one for one, following in pairwise(lines) if one and following]
    widths = sorted(map(_width, filter(None, lines)))
    width = widths[int(0.95 * len(widths))] if inner else 0
    full = [it for it in inner if _width(it) > _FULL * width]
    unfinished = sum(not _ENDS.search(it[-10:]) for it in full)
    is_wrapped = 2 * len(full) >= len(inner) and 2 * unfinished > len(full)
    return width if is_wrapped and _NARROWEST <= width <= _WIDEST else 0


def _width(text: str) -> int:
    return len(text) + (0 if text.isascii() else len(_WIDE.findall(text)))
