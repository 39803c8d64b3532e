"""A corpus in any of its shapes, read as pairs: a treebank, one two-sided file, or two files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Pair, Sentence, Unread
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.columns import Layout, find_layout
from treegraft.engine.formats.conllu import format_sentence, read_conllu
from treegraft.engine.formats.files import Broken, read_lines
from treegraft.engine.formats.pharaoh import lacks_zero, parse_links
from treegraft.engine.formats.tables import BARS, Row, read_rows
from treegraft.engine.languages import choose_language, get_language
from treegraft.engine.languages.names import code_of, recognise
from treegraft.engine.limits import MAX_WORDS

_CONLLU_SUFFIXES = (".conllu", ".conll", ".conllx")
_CONLLU_ROW = re.compile(r"1(\t[^\t]+){9}")
_CONTROLS = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029]")
_SAMPLE = 100


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence as text, not yet split into words."""

    text: str
    path: Path
    number: int


Half = Line | Sentence | Broken


@dataclass(frozen=True, slots=True)
class Corpus:
    """The files, and the choices that they leave open. Languages may be left empty."""

    files: tuple[Path, ...]
    source_language: str = ""
    target_language: str = ""
    tokenised: bool = False
    encoding: str | None = None
    columns: tuple[int, int] | None = None
    has_header: bool | None = None
    links: Path | None = None
    links_count_from: int | None = None

    def with_languages(self, source: str = "", target: str = "") -> "Corpus":
        """Fills in each language left empty: from the arguments, the header or the script."""
        named = [self.source_language or source, self.target_language or target]
        sample = list(islice(self._halves(), _SAMPLE))
        titles = ["", ""]
        if self.is_table and (layout := self.layout()) and layout.header:
            titles = [_cell(layout.header, at) for at in (layout.source, layout.target)]
        scripts = [recognise(" ".join(_text(halves[side]) for halves in sample)) for side in (0, 1)]
        source, target = (
            choose_language(name or code_of(title), script).code
            for name, title, script in zip(named, titles, scripts, strict=True)
        )
        return replace(self, source_language=source, target_language=target)

    @property
    def is_table(self) -> bool:
        return len(self.files) == 1 and not is_conllu(self.files[0], self.encoding)

    @property
    def is_parallel(self) -> bool:
        return len(self.files) == 2 or self.is_table

    def layout(self) -> Layout:
        path = self.files[0]
        rows = list(islice(read_rows(path, self.encoding), _SAMPLE))
        if not rows:
            raise BadInput(Problem(str(path), 0, "the file is empty"))
        languages = (code_of(self.source_language), code_of(self.target_language))
        try:
            return find_layout(rows, languages, self.columns, self.has_header)
        except ValueError as error:
            raise BadInput(Problem(str(path), rows[0].line, str(error))) from None

    def pairs(self) -> Iterator[Pair]:
        """Every pair in order. A line that is empty in both files gives a blank pair."""
        self._check_lengths()
        return self.first_pairs()

    def first_pairs(self) -> Iterator[Pair]:
        """For a preview: `pairs`, without first reading the files through to compare lengths."""
        lines = read_lines(self.links) if self.links else iter(())
        from_one = self.links is not None and lacks_zero(read_lines(self.links))
        for number, (source, target) in enumerate(self._halves(), 1):
            links = next(lines, "")
            pair = self._pair(source, target, links)
            if self.links and not pair.unread:
                pair = self._linked(pair, Line(links, self.links, number), from_one)
            yield pair

    def _halves(self) -> Iterator[tuple[Half, Half]]:
        if self.is_table:
            yield from self._table_halves()
        elif len(self.files) == 1:
            yield from ((Sentence(), half) for half in read_side(self.files[0], self.encoding))
        else:
            yield from zip(*self._sides(), strict=False)

    def _sides(self) -> list[Iterator[Half]]:
        return [read_side(path, self.encoding) for path in self.files]

    def _table_halves(self) -> Iterator[tuple[Half, Half]]:
        path, layout = self.files[0], self.layout()
        for row in read_rows(path, self.encoding):
            if layout.header and row.line <= layout.header.line:
                continue
            source = Line(_cell(row, layout.source), path, row.line)
            if any(row.cells[layout.width :]):
                cause = f"{len(row.cells)} columns, not {layout.width}"
                rest = " ".join(row.cells[: layout.source] + row.cells[layout.source + 1 :])
                yield source, Broken(rest, Problem(str(path), row.line, cause))
            else:
                yield source, Line(_cell(row, layout.target), path, row.line)

    def _check_lengths(self) -> None:
        if len(self.files) == 2:
            source, target = (_length(side) for side in self._sides())
            # Empty lines at the end count only as far as the other file has sentences there.
            if source[0] > target[1] or target[0] > source[1]:
                cause = (
                    f"{source[0]} sentences, but {self.files[1]} has {target[0]}. "
                    "Each sentence needs its translation in the same place in the other file"
                )
                raise BadInput(Problem(str(self.files[0]), 0, cause))
        if self.links:
            pairs = _length(
                target if _text(target) else source for source, target in self._halves()
            )
            links = _length(read_side(self.links))
            if pairs[0] > links[1] or links[0] > pairs[1]:
                cause = f"{links[0]} lines of links for {pairs[0]} pairs"
                raise BadInput(Problem(str(self.links), 0, cause))

    def _pair(self, source: Half, target: Half, links: str) -> Pair:
        if not _text(source) and not _text(target):
            return Pair()
        first = split_half(source, self.source_language, self.tokenised, "source side")
        second = split_half(target, self.target_language, self.tokenised, "target side")
        if isinstance(first, Sentence) and isinstance(second, Sentence):
            is_raw = isinstance(source, Line) and not self.tokenised
            return Pair(first, second, raw_source=is_raw)
        problem = next(half.problem for half in (first, second) if isinstance(half, Broken))
        source_is_conllu, target_is_conllu = (
            not self.is_table and not isinstance(half, Line) for half in (source, target)
        )
        raw = (_raw(source), _raw(target), links)
        return Pair.broken(Unread(problem, *raw, source_is_conllu, target_is_conllu))

    def _linked(self, pair: Pair, line: Line, may_count_from_one: bool) -> Pair:
        sizes = len(pair.source.words), len(pair.target.words)
        try:
            pair.links = parse_links(line.text, *sizes, self.links_count_from or 0)
        except ValueError as error:
            problem = Problem(str(line.path), line.number, str(error))
            if self.links_count_from is None and may_count_from_one and _fits(line.text, *sizes):
                cause = (
                    "the links seem to count from 1: no index is 0, and this line reaches one "
                    "past the last word. Say where they count from (--links-from 1)"
                )
                raise BadInput(replace(problem, cause=cause)) from None
            raw = (format_sentence(pair.source), format_sentence(pair.target), line.text)
            return Pair.broken(Unread(problem, *raw, True, True))
        return pair


def is_conllu(path: Path, encoding: str | None = None) -> bool:
    if path.suffix.lower() in _CONLLU_SUFFIXES:
        return True
    return any(map(_CONLLU_ROW.fullmatch, islice(read_lines(path, encoding), _SAMPLE)))


def read_side(path: Path, encoding: str | None = None) -> Iterator[Half]:
    """The sentences of one language, from CoNLL-U or from text with one in each line."""
    if is_conllu(path, encoding):
        return read_conllu(path, encoding)
    return (Line(text, path, number) for number, text in enumerate(read_lines(path, encoding), 1))


def format_words(pair: Pair) -> str:
    """The pair as a `|||` line of the words that its links count."""
    sides = (pair.source, pair.target)
    # A space inside a word would shift the count.
    return f" {BARS} ".join(" ".join("_".join(form.split()) for form in s.forms) for s in sides)


def one_line(text: str) -> str:
    """The text with a space for whatever would end a line or a column in CoNLL-U."""
    return _CONTROLS.sub(" ", text).strip()


def split_half(half: Half, language: str, tokenised: bool, what: str) -> Sentence | Broken:
    if not isinstance(half, Line):
        return half
    sentence = get_language(language).split(one_line(half.text), tokenised=tokenised)
    if not sentence.words:
        cause = f"the {what} is empty"
    elif len(sentence.words) > MAX_WORDS:
        cause = f"the {what} has more than {MAX_WORDS} words; split it"
    else:
        return sentence
    return Broken(half.text, Problem(str(half.path), half.number, cause))


def _length(halves: Iterable[Half]) -> tuple[int, int]:
    """How many there are, without and with the empty ones at the end."""
    filled = total = 0
    for total, half in enumerate(halves, 1):
        if _text(half):
            filled = total
    return filled, total


def _fits(links: str, source_words: int, target_words: int) -> bool:
    try:
        parse_links(links, source_words, target_words, first=1)
    except ValueError:
        return False
    return True


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _text(half: Half) -> str:
    return half.raw if isinstance(half, Broken) else half.text.strip()


def _raw(half: Half) -> str:
    return format_sentence(half) if isinstance(half, Sentence) else _text(half)
