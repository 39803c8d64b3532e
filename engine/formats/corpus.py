"""A corpus in any of its shapes, read as pairs: in one file or in two."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Pair
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats import xlsx
from treegraft.engine.formats.columns import ONE_SIDE_ONLY, find_layout, has_one_column
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.link_words import (
    CHANGED_WORDS,
    LinkWords,
    Reading,
    counts_changed_words,
    find_reading,
    with_old_words,
)
from treegraft.engine.formats.numbering import numbering_notes
from treegraft.engine.formats.pharaoh import lacks_zero, parse_links
from treegraft.engine.formats.readers.base import SAMPLE, Reader
from treegraft.engine.formats.readers.glossed import GlossedReader, program_of
from treegraft.engine.formats.readers.one_side import SideReader
from treegraft.engine.formats.readers.running_text import RunningTextReader
from treegraft.engine.formats.readers.table import TableReader, first_rows
from treegraft.engine.formats.readers.tmx import TmxReader
from treegraft.engine.formats.readers.two_files import TwoFileReader, length_of
from treegraft.engine.formats.sides import (
    Line,
    is_conllu,
    join_sides,
    read_side,
    read_text,
    text_of,
    unread,
)
from treegraft.engine.languages import Language, choose_language, get_language
from treegraft.engine.languages.recognition import are_swapped, named_by_file, recognise


@dataclass(frozen=True)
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
    # Counted from 1; 0 for none. Two files have their ids in the first.
    id_column: int | None = None
    # Running text, whose sentences are yet to be found and paired.
    documents: bool = False
    # Whose words the links count in raw text. If None, it is told from the file.
    links_words: LinkWords | None = None
    # For glossed text: roles by tier or marker, and the user's entries of the table to UD.
    tiers: Mapping[str, str] = field(default_factory=dict)
    tag_mapping: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def reader(self) -> Reader:
        first, encoding = self.files[0], self.encoding
        if glossed := self._glossed_reader():
            return glossed
        if self.documents:
            if self.links:
                raise BadInput(
                    Problem(str(self.links), 0, "links go by line, not with running text")
                )
            return RunningTextReader(self.files, encoding)
        if len(self.files) == 2:
            source, target = (SideReader(path, encoding) for path in self.files)
            # Links go by line.
            by_id = False if self.links else None if self.id_column is None else self.id_column > 0
            return TwoFileReader(source, target, self.uneven, by_id)
        if first.suffix.lower() == ".tmx":
            return TmxReader(first, encoding, self._names)
        alone = SideReader(first, encoding, self.sheet)
        if is_conllu(first, encoding) or alone.book:
            return alone
        rows = first_rows(first, encoding, self.sheet)
        is_wide = alone.header is None and any(any(it.cells[2:]) for it in rows)
        if not (self.columns or self.links) and (
            has_one_column(rows) or (self.id_column != 0 and not is_wide and alone.has_one_text)
        ):
            return alone
        try:
            layout = find_layout(rows, self._names, self.columns, self.has_header, self.id_column)
        except ValueError as error:
            raise BadInput(Problem(str(first), rows[0].line, str(error))) from None
        return TableReader(first, encoding, self.sheet, layout)

    def _glossed_reader(self) -> GlossedReader | None:
        for path in self.files:
            if program := program_of(path, self.encoding):
                if self.documents:
                    cause = "glossed text has its own sentences, so it is not running text"
                    raise BadInput(Problem(str(path), 0, cause))
                if len(self.files) > 1:
                    cause = "glossed text holds both sides, so give it alone"
                    raise BadInput(Problem(str(path), 0, cause))
                choices = self.tiers, self.tag_mapping, self.tokenised
                return GlossedReader(path, self.encoding, program, self._names, *choices)
        if self.tiers:
            raise BadInput(Problem(str(self.files[0]), 0, "only ELAN and Toolbox files have tiers"))
        return None

    @property
    def is_parallel(self) -> bool:
        return self.reader.is_parallel

    @property
    def is_table(self) -> bool:
        return isinstance(self.reader, TableReader)

    @property
    def is_workbook(self) -> bool:
        return len(self.files) == 1 and xlsx.is_workbook(self.files[0])

    @property
    def _names(self) -> tuple[str, str]:
        source, target = self.as_named or ("", "")
        return source or self.source_language, target or self.target_language

    def with_languages(self, source: str = "", target: str = "") -> "CorpusFiles":
        """Fills in each language left empty: from the arguments, the file, or its words."""
        if self.sheet and not self.is_workbook:
            raise BadInput(Problem(str(self.files[0]), 0, "only an .xlsx workbook has sheets"))
        named = replace(
            self,
            source_language=self.source_language or source,
            target_language=self.target_language or target,
        )
        sample = list(islice(named.reader.sides(), SAMPLE))
        # The columns of a broken CoNLL-U sentence would drown its script in Latin letters.
        sample = [sides for sides in sample if not any(isinstance(it, Broken) for it in sides)]
        texts = [" ".join(text_of(sides[side]) for sides in sample) for side in (0, 1)]
        names = (named.source_language, named.target_language)
        # One file's name cannot speak for two sides.
        paths = self.files if len(self.files) == 2 or not named.is_parallel else ()
        chosen = [
            name
            or declared
            or (paths and text and not recognise(text) and named_by_file(paths[side], text))
            or ""
            for side, name, declared, text in zip(
                (0, -1), names, named.reader.languages(), texts, strict=True
            )
        ]
        source, target = (it.tag for it in map(choose_language, chosen, texts))
        if are_swapped(names, texts):
            raise TreegraftError("One side's text is in the other's language. Are they swapped?")
        return replace(self, source_language=source, target_language=target, as_named=named._names)

    def with_both_sides(self) -> "CorpusFiles":
        """`with_languages`, for work that cannot do without a translation."""
        corpus = self.with_languages()
        if not corpus.is_parallel:
            raise BadInput(Problem(str(self.files[0]), 0, ONE_SIDE_ONLY))
        return corpus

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
        for number, sides in enumerate(self.reader.sides(), 1):
            links = next(lines, "")
            pair = join_sides(sides, languages, self.tokenised, links)
            if self.links and not pair.unread:
                if self._reading.counts_old_words(links):
                    pair = with_old_words(pair, languages)
                pair = self._linked(pair, Line(links, self.links, number), from_one)
            yield pair

    def notes(self, limit: int | None = None) -> list[str]:
        return (
            self.link_notes
            + self.reader.notes(limit)
            + numbering_notes(islice(self.reader.sides(), SAMPLE))
        )

    @property
    def link_notes(self) -> list[str]:
        return self._reading.notes

    @cached_property
    def _reading(self) -> Reading:
        if self.links_words or self.tokenised or not self.links:
            return Reading(self.links_words or LinkWords.NEW)
        languages = get_language(self.source_language), get_language(self.target_language)
        pairs = (join_sides(sides, languages, False) for sides in self.reader.sides())
        lines = zip(pairs, read_text(self.links), strict=False)
        return find_reading(self.links, lines, languages, self.links_count_from or 0)

    def _check_lengths(self) -> None:
        self.reader.check()
        if self.links:
            sides = self.reader.sides()
            pairs = length_of(target if text_of(target) else source for source, target in sides)
            links = length_of(read_side(self.links))
            if pairs[0] > links[1] or links[0] > pairs[1]:
                cause = f"{links[0]} lines of links for {pairs[0]} pairs"
                raise BadInput(Problem(str(self.links), 0, cause))

    def _linked(self, pair: Pair, line: Line, may_count_from_one: bool) -> Pair:
        sizes = len(pair.source.words), len(pair.target.words)
        if pair.target.raw and counts_changed_words(line.text):
            return unread(pair, Problem(str(line.path), line.number, CHANGED_WORDS), line.text)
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


def _fits(links: str, source_words: int, target_words: int) -> bool:
    try:
        parse_links(links, source_words, target_words, first=1)
    except ValueError:
        return False
    return True
