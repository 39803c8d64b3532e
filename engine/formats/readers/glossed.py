"""Glossed text, with its free translation as the source."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from treegraft.engine.annotation import Sentence
from treegraft.engine.errors import BadInput, Problem, counted
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.formats.files import Broken, reading
from treegraft.engine.formats.glossed.conversion import comment_lines, to_sentence
from treegraft.engine.formats.glossed.elan import read_elan
from treegraft.engine.formats.glossed.flextext import read_flextext
from treegraft.engine.formats.glossed.mapping import GLOSS, POS, Meaning, TagMapping
from treegraft.engine.formats.glossed.model import (
    GlossedSentence,
    GlossedText,
    choose_tag,
    same_language,
)
from treegraft.engine.formats.glossed.tiers import Role, UnclearTiers
from treegraft.engine.formats.glossed.toolbox import is_toolbox, read_toolbox
from treegraft.engine.formats.readers.base import Reader, Sides
from treegraft.engine.formats.sides import Line, RawSide
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.limits import MAX_WORDS

_HEAD_BYTES = 4096
_MOST_LISTED = 30


class Program(Enum):
    FLEX = auto()
    ELAN = auto()
    TOOLBOX = auto()


_SUFFIXES = {".flextext": Program.FLEX, ".eaf": Program.ELAN, ".tmx": None, ".xlsx": None}
_ELEMENTS = {b"<interlinear-text": Program.FLEX, b"<ANNOTATION_DOCUMENT": Program.ELAN}


def program_of(path: Path, encoding: str | None) -> Program | None:
    """None unless the file is glossed text."""
    if path.suffix.lower() in _SUFFIXES:
        return _SUFFIXES[path.suffix.lower()]
    with reading(path) as file:
        head = file.read(_HEAD_BYTES).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if head.startswith(b"<"):
        return next((program for name, program in _ELEMENTS.items() if name in head), None)
    return Program.TOOLBOX if b"\\" in head and is_toolbox(path, encoding) else None


class MappedValue(NamedTuple):
    """A part of speech or an abbreviation that the file uses."""

    kind: str
    value: str
    times: int
    meaning: Meaning | None


@dataclass
class GlossedReader(Reader):
    path: Path
    encoding: str | None
    program: Program
    # The languages as the user named them.
    names: tuple[str, str] = ("", "")
    tiers: Mapping[str, str] = field(default_factory=dict)
    mapping: Mapping[str, str] = field(default_factory=dict)
    tokenised: bool = False

    def __post_init__(self) -> None:
        self.text = text = self._read()
        stated = text.translation_languages
        language = choose_tag(list(stated.values()), self.names[0])
        # The key of the translation that is the source.
        self._source = next((key for key, it in stated.items() if it == language), "")
        self.is_parallel = any(self._source in it.translations for it in text.sentences)
        self._check_source()

    def _check_source(self) -> None:
        """A translation must not pass for one in the language that the user named."""
        named, stated = self.names[0], self.text.translation_languages
        if named in ("", UNDETERMINED) or any(same_language(named, it) for it in stated.values()):
            return
        if self.program is Program.FLEX and stated and all(stated.values()):
            cause = f"there is no translation in {named}; the file's are in {', '.join(stated)}"
            raise BadInput(Problem(str(self.path), 0, cause))
        # Of several that name no language, the standard marker's is English as a rule.
        is_open = len(stated) > 1 and not any(stated.values()) and not same_language(named, "en")
        if is_open and Role.TRANSLATION not in self.tiers.values():
            raise UnclearTiers(self.path, f"Which translation is in {named}?", self.text.tiers)

    def _read(self) -> GlossedText:
        if self.program is Program.FLEX:
            if self.tiers:
                cause = "a FLEx file says itself what its lines hold, so leave out --tier"
                raise BadInput(Problem(str(self.path), 0, cause))
            return read_flextext(self.path, self.encoding, *self.names)
        read = read_elan if self.program is Program.ELAN else read_toolbox
        return read(self.path, self.encoding, self.tiers)

    def sides(self) -> Iterator[Sides]:
        return self._sides(TagMapping(self.mapping))

    def _sides(self, mapping: TagMapping) -> Iterator[Sides]:
        for glossed in filter(_has_text, self.text.sentences):
            translation = glossed.translations.get(self._source)
            source = Line(translation, self.path, glossed.line) if translation else Sentence()
            yield source, self._target(glossed, mapping)

    def _target(self, glossed: GlossedSentence, mapping: TagMapping) -> RawSide:
        others = [
            (f"text_{self.text.translation_languages.get(key) or key}", text)
            for key, text in glossed.translations.items()
            if key != self._source
        ]
        comments = comment_lines(glossed, others)
        if not (glossed.words or glossed.text):
            cause = "the sentence has a translation but no text"
            return Broken("", Problem(str(self.path), glossed.line, cause), is_text=True)
        if not glossed.words:
            return Line(glossed.text, self.path, glossed.line, comments=tuple(comments))
        sentence = to_sentence(glossed, comments, mapping, tokenised=self.tokenised)
        if len(sentence.words) > MAX_WORDS:
            cause = f"the sentence has more than {MAX_WORDS} words; split it"
            problem = Problem(str(self.path), glossed.line, cause)
            return Broken(format_sentence(sentence), problem)
        return sentence

    def languages(self) -> tuple[str, str]:
        return self.text.translation_languages.get(self._source, ""), self.text.language

    @cached_property
    def values(self) -> list[MappedValue]:
        """Parts of speech, then abbreviations, each with the commonest first."""
        mapping = TagMapping(self.mapping)
        for _ in self._sides(mapping):
            pass
        counts = sorted(mapping.seen.most_common(), key=lambda it: it[0][0] != POS)
        return [MappedValue(*key, count, mapping.find(*key)) for key, count in counts]

    def notes(self, limit: int | None) -> list[str]:
        text, name = self.text, self.path.name
        read = [f"{it.role}={it.name}" for it in text.tiers if it.role not in (None, Role.NOTE)]
        notes = [f"Read as {_listed(read)}."] if read else []
        others = (it for it in text.tiers if it.role in (None, Role.NOTE))
        if kept := [it.name for it in others if text.left_out[it.name] < it.count]:
            notes.append(f"Kept as notes: {_listed(kept)}.")
        left_out = text.left_out.copy()
        left_out["segments with no text"] = sum(not _has_text(it) for it in text.sentences)
        if listed := [f"{what} ({count:,})" for what, count in left_out.most_common() if count]:
            notes.append(f"Left out of {name}: {_listed(listed)}.")
        if text.unmatched:
            places = counted([f"{name}:{line}" for line in text.unmatched])
            notes.append(f"Lines that do not match their words, kept as comments: {places}.")
        return notes + list(self._notes_on_languages()) + list(self._notes_on_analyses())

    def _notes_on_languages(self) -> Iterator[str]:
        sentences = list(filter(_has_text, self.text.sentences))
        lacking = sum(self._source not in it.translations for it in sentences)
        if lacking and self.is_parallel:
            yield f"Sentences with no translation: {lacking:,}."
        if others := [it for it in self.text.translation_languages if it != self._source]:
            yield f"Further translations, kept as comments: {_listed(others)}."
        sides = zip(("translation", "text"), self.names, self.languages(), strict=True)
        for what, named, stated in sides:
            if stated and named not in ("", UNDETERMINED) and not same_language(named, stated):
                yield f"The file says that its {what} is in {stated}, not {named}."

    def _notes_on_analyses(self) -> Iterator[str]:
        if guessed := sum(bool(word.guessed) for it in self.text.sentences for word in it.words):
            yield f"Words whose analysis FLEx only guessed: {guessed:,}."
        for kind, what in ((POS, "Parts of speech"), (GLOSS, "Abbreviations")):
            if values := [it.value for it in self.values if it.kind == kind and not it.meaning]:
                yield f"{what} not mapped to UD: {_listed(values)}."


def _has_text(sentence: GlossedSentence) -> bool:
    return bool(sentence.text or sentence.words or sentence.translations)


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + f" and {more:,} more" * (more > 0)
