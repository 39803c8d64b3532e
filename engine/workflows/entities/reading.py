"""Any file that holds sentences, as passages: tagged columns, CoNLL-U or raw text."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Opinion, Passage, Sentence, Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import entity_jsonl, iob
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.sides import Line, is_conllu, read_side
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED, Language
from treegraft.engine.limits import MAX_WORDS
from treegraft.engine.workflows.tasks import language_for

if TYPE_CHECKING:
    from treegraft.engine.words.splitter import Splitter

_UNREADABLE = (".json", ".xlsx", ".tmx")


@dataclass(frozen=True)
class EntitySources(Sources):
    # An entity may start with an I tag.
    iob1: bool = False
    words_only: bool = False

    def find_language(self) -> Language:
        passages = replace(self, tokenised=True).passages(Language(UNDETERMINED))
        return language_for(self.language, (it.text for it in passages if not it.problem))

    def passages(self, language: Language) -> Iterator[Passage]:
        """Raw text is split by the language's general rule, until `split_again`."""
        for path in self.files:
            if path.suffix.lower() in _UNREADABLE:
                cause = "entities are read from text, CoNLL-U, .jsonl, or columns of words and tags"
                raise BadInput(Problem(str(path), 0, cause))
            if path.suffix.lower() == entity_jsonl.SUFFIX:
                exported = entity_jsonl.read_passages(path, self.encoding)
                exported = map(_words_alone, exported) if self.words_only else exported
                yield from map(as_suggestions, exported) if self.guessed else exported
            elif _has_tag_columns(path, self.encoding):
                tagged = iob.read_passages(
                    path, self.encoding, iob1=self.iob1, words_only=self.words_only
                )
                yield from map(as_suggestions, tagged) if self.guessed else tagged
            else:
                yield from self._untagged(path, language)

    def _untagged(self, path: Path, language: Language) -> Iterator[Passage]:
        for half in read_side(path, self.encoding):
            if isinstance(half, Sentence):
                forms = [token.form for token in half.tokens]
                yield Passage.of(forms, text=half.spelled_out())
            elif isinstance(half, Broken):
                yield Passage(half.raw, status=Status.BROKEN, problem=half.problem)
            elif passage := from_line(half, language, tokenised=self.tokenised):
                yield passage


def holds_entities(path: Path) -> bool:
    """False too for a file that cannot be read: whoever loads it will say why."""
    with suppress(BadInput):
        return path.suffix.lower() == entity_jsonl.SUFFIX or _has_tag_columns(path)
    return False


def _has_tag_columns(path: Path, encoding: str | None = None) -> bool:
    # CoNLL-2003's entities and CoNLL-X's trees share this extension.
    may_have = path.suffix.lower() == ".conll" or not is_conllu(path, encoding)
    return may_have and iob.is_iob(path, encoding)


def _words_alone(passage: Passage) -> Passage:
    bare = replace(passage, confirmed=[], rejected=[], opinion=Opinion())
    return passage if passage.problem else replace(bare, status=Status.UNREVIEWED)


def from_line(line: Line, language: Language, *, tokenised: bool = False) -> Passage | None:
    forms = language.split(line.text, tokenised=tokenised).forms
    if not forms:
        return None
    if len(forms) > MAX_WORDS:
        cause = f"the line has more than {MAX_WORDS} words; put each sentence on its own line"
        problem = Problem(str(line.path), line.number, cause)
        return Passage(line.text, status=Status.BROKEN, is_raw=True, problem=problem)
    passage = Passage.of(forms, text=line.text)
    passage.is_raw = not tokenised
    return passage


def as_suggestions(passage: Passage) -> Passage:
    if passage.problem and not passage.is_raw:
        # Or mending it would make its tags a person's.
        passage.text = f"{iob.UNREVIEWED_COMMENT}\n{passage.text}"
    elif passage.status is Status.REVIEWED or passage.confirmed:
        passage.opinion, passage.confirmed = Opinion.of(passage.spans), []
        passage.status = Status.UNREVIEWED
    return passage


def split_again(passage: Passage, splitter: "Splitter | None") -> Passage:
    """Words that a person gave or corrected stay, and are only tagged."""
    if splitter is None or passage.problem:
        return passage
    if passage.is_raw:
        before = replace(passage)
        splitter.split_passage(passage)
        if not 0 < len(passage.words) <= MAX_WORDS:
            passage.words, passage.tags, passage.opinion = before.words, [], before.opinion
            passage.confirmed, passage.rejected = before.confirmed, before.rejected
    else:
        passage.tags = splitter.tag(passage.forms)
    return passage
