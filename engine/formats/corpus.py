"""A corpus in any of its shapes, read as pairs: a treebank, one two-sided file, or two files."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from pathlib import Path

from treegraft.engine.annotation import Pair, Sentence
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import tmx, xlsx
from treegraft.engine.formats.columns import Layout, find_layout
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.pharaoh import lacks_zero, parse_links
from treegraft.engine.formats.rows import read_rows
from treegraft.engine.formats.sides import (
    Line,
    RawSide,
    is_conllu,
    is_numbered,
    join_sides,
    read_side,
    read_text,
    text_of,
    unread,
)
from treegraft.engine.languages import Language, choose_language, get_language
from treegraft.engine.languages.names import name_of, recognise
from treegraft.engine.languages.tags import Tag

_SAMPLE = 100


@dataclass(frozen=True, slots=True)
class CorpusFiles:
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
    # Pair two files of different lengths from the top, and keep what is left over for repair.
    uneven: bool = False
    # People made or checked the links.
    links_reviewed: bool = False
    # A workbook's sheet, by its name or its number.
    sheet: str = ""
    # The languages as they were named before they became codes: `ug-Arab` picks a file's text.
    as_named: tuple[str, str] | None = None

    @property
    def is_tmx(self) -> bool:
        return len(self.files) == 1 and self.files[0].suffix.lower() == ".tmx"

    @property
    def is_parallel(self) -> bool:
        return len(self.files) == 2 or not is_conllu(self.files[0], self.encoding)

    @property
    def is_table(self) -> bool:
        return len(self.files) == 1 and not self.is_tmx and self.is_parallel

    @property
    def is_workbook(self) -> bool:
        return len(self.files) == 1 and xlsx.is_workbook(self.files[0])

    @property
    def _names(self) -> tuple[str, str]:
        source, target = self.as_named or ("", "")
        return source or self.source_language, target or self.target_language

    def with_languages(self, source: str = "", target: str = "") -> "CorpusFiles":
        """Fills in each language left empty: from the arguments, the file or the script."""
        if self.sheet and not self.is_workbook:
            raise BadInput(Problem(str(self.files[0]), 0, "only an .xlsx workbook has sheets"))
        named = replace(
            self,
            source_language=self.source_language or source,
            target_language=self.target_language or target,
        )
        sample = list(islice(named._sides(), _SAMPLE))
        # The columns of a broken CoNLL-U sentence would drown its script in Latin letters.
        sample = [sides for sides in sample if not any(isinstance(it, Broken) for it in sides)]
        scripts = [recognise(" ".join(text_of(sides[side]) for sides in sample)) for side in (0, 1)]
        names = (named.source_language, named.target_language)
        source, target = (
            choose_language(name or declared, script).code
            for name, declared, script in zip(
                names, named._declared_languages(), scripts, strict=True
            )
        )
        return replace(self, source_language=source, target_language=target, as_named=named._names)

    def pairs(self, language_named: Callable[[str], Language] = get_language) -> Iterator[Pair]:
        """Every pair in order. A line that is empty in both files gives a blank pair.

        A project passes `language_named`, so that its own languages split the text.
        """
        self._check_lengths()
        return self.first_pairs(language_named)

    def first_pairs(
        self, language_named: Callable[[str], Language] = get_language
    ) -> Iterator[Pair]:
        """For a preview: `pairs`, without first reading the files through to compare lengths."""
        lines = read_text(self.links) if self.links else iter(())
        from_one = self.links is not None and lacks_zero(read_text(self.links))
        languages = language_named(self.source_language), language_named(self.target_language)
        for number, sides in enumerate(self._sides(), 1):
            links = next(lines, "")
            pair = join_sides(sides, languages, self.tokenised, links)
            if self.links and not pair.unread:
                pair = self._linked(pair, Line(links, self.links, number), from_one)
            yield pair

    def notes(self, units: int | None = None) -> list[str]:
        """What is left out on purpose. A preview looks at only so many `units` of a TMX file."""
        if self.is_tmx:
            return self._tmx_notes(units)
        if not self.is_table:
            return [
                f"The number that starts each line of {path.name} is no word."
                for path in self.files
                if not is_conllu(path, self.encoding) and is_numbered(path, self.encoding)
            ]
        layout, path, notes = self._layout(), self.files[0], []
        if header := layout.header:
            above = ", and nothing above it is a pair" if header.line > 1 else ""
            notes.append(f"Line {header.line} names the columns{above}.")
        if layout.width > 2:
            notes.append(
                f"Of {layout.width} columns, {layout.source + 1} and {layout.target + 1} are read."
            )
        if self.is_workbook and (note := xlsx.sheet_note(path, self.sheet)):
            notes.append(note)
        return notes

    def _tmx_notes(self, limit: int | None) -> list[str]:
        tags = self._tmx_tags()
        codes, variants, others = 0, 0, set[Tag]()
        for unit in islice(tmx.read_units(self.files[0], self.encoding), limit):
            read = {tag for tag in unit.sides(*tags) if tag}
            codes += unit.codes
            variants += unit.variants - len(read)
            others |= unit.texts.keys() - read
        notes = [f"Formatting codes left out: {codes:,}."] if codes else []
        if variants:
            ours = {tag.language for tag in tags}
            names = {str(it) if it.language in ours else name_of(it.language) for it in others}
            listed = ", ".join(sorted(names)) or "a second one in the same language"
            notes.append(f"Variants left out: {variants:,} ({listed}).")
        return notes

    def _tmx_tags(self) -> tuple[Tag, Tag]:
        units = list(islice(tmx.read_units(self.files[0], self.encoding), _SAMPLE))
        try:
            return tmx.choose_languages(units, *self._names)
        except ValueError as error:
            raise BadInput(Problem(str(self.files[0]), 0, str(error))) from None

    def _declared_languages(self) -> tuple[str, str]:
        """What the file itself says, in its header or its tags."""
        if self.is_tmx:
            source, target = self._tmx_tags()
            return source.language, target.language
        return self._layout().languages if self.is_table else ("", "")

    def _layout(self) -> Layout:
        path = self.files[0]
        rows = list(islice(read_rows(path, self.encoding, self.sheet), _SAMPLE))
        if not rows:
            raise BadInput(Problem(str(path), 0, "the file is empty"))
        try:
            return find_layout(rows, self._names, self.columns, self.has_header)
        except ValueError as error:
            raise BadInput(Problem(str(path), rows[0].line, str(error))) from None

    def _sides(self) -> Iterator[tuple[RawSide, RawSide]]:
        first, last = self.files[0], self.files[-1]
        if self.is_tmx:
            tags = self._tmx_tags()
            for unit in tmx.read_units(first, self.encoding):
                source, target = (unit.texts[tag] if tag else "" for tag in unit.sides(*tags))
                yield Line(source, first, unit.line), Line(target, first, unit.line)
        elif self.is_table:
            yield from self._table_sides()
        elif len(self.files) == 1:
            yield from ((Sentence(), side) for side in read_side(first, self.encoding))
        else:
            for number, (one, other) in enumerate(zip_longest(*self._each_file()), 1):
                yield one or Line("", first, number), other or Line("", last, number)

    def _each_file(self) -> list[Iterator[RawSide]]:
        return [read_side(path, self.encoding) for path in self.files]

    def _table_sides(self) -> Iterator[tuple[RawSide, RawSide]]:
        path, layout = self.files[0], self._layout()
        for row in read_rows(path, self.encoding, self.sheet):
            if layout.header and row.line <= layout.header.line:
                continue
            source = Line(row.cell(layout.source), path, row.line)
            if row.fault or any(row.cells[layout.width :]):
                cause = row.fault or f"{len(row.cells)} columns, not {layout.width}"
                rest = " ".join(row.cells[: layout.source] + row.cells[layout.source + 1 :])
                yield source, Broken(rest, Problem(str(path), row.line, cause), is_text=True)
            else:
                yield source, Line(row.cell(layout.target), path, row.line)

    def _check_lengths(self) -> None:
        if len(self.files) == 2 and not self.uneven:
            source, target = (_length(side) for side in self._each_file())
            # Empty lines at the end count only as far as the other file has sentences there.
            if source[0] > target[1] or target[0] > source[1]:
                cause = (
                    f"{source[0]} sentences, but {self.files[1]} has {target[0]}. Make them match, "
                    "or pair them from the top (--uneven) and shift one side afterwards"
                )
                raise BadInput(Problem(str(self.files[0]), 0, cause))
        if self.links:
            pairs = _length(
                target if text_of(target) else source for source, target in self._sides()
            )
            links = _length(read_side(self.links))
            if pairs[0] > links[1] or links[0] > pairs[1]:
                cause = f"{links[0]} lines of links for {pairs[0]} pairs"
                raise BadInput(Problem(str(self.links), 0, cause))

    def _linked(self, pair: Pair, line: Line, may_count_from_one: bool) -> Pair:
        sizes = len(pair.source.words), len(pair.target.words)
        try:
            pair.links = parse_links(
                line.text, *sizes, self.links_count_from or 0, reviewed=self.links_reviewed
            )
        except ValueError as error:
            problem = Problem(str(line.path), line.number, str(error))
            if self.links_count_from is None and may_count_from_one and _fits(line.text, *sizes):
                cause = (
                    "the links seem to count from 1: no index is 0, and this line reaches one "
                    "past the last word. Say where they count from (--links-from 1)"
                )
                raise BadInput(replace(problem, cause=cause)) from None
            return unread(pair, problem, line.text)
        return pair


def _length(sides: Iterable[RawSide]) -> tuple[int, int]:
    """How many there are, without and with the empty ones at the end."""
    filled = total = 0
    for total, side in enumerate(sides, 1):
        if text_of(side):
            filled = total
    return filled, total


def _fits(links: str, source_words: int, target_words: int) -> bool:
    try:
        parse_links(links, source_words, target_words, first=1)
    except ValueError:
        return False
    return True
