"""Any file that holds sentences, as pairs with no source: tagged columns, CoNLL-U or raw text."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from treegraft.engine.annotation import Entities, Pair, Sentence, Side, Status, Suggestions
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import entity_jsonl, iob
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.sides import Line, RawSide, is_conllu, join_sides, read_side
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED, Language
from treegraft.engine.workflows.corpus.importing import as_guesses
from treegraft.engine.workflows.corpus.intake import status_on_import
from treegraft.engine.workflows.tasks import language_for

_UNREADABLE = (".json", ".xlsx", ".tmx")


@dataclass(frozen=True)
class EntitySources(Sources):
    # An entity may start with an I tag.
    iob1: bool = False
    words_only: bool = False
    # CoNLL-U is read whole, and not only for its written tokens.
    keeps_trees: bool = False

    def find_language(self) -> Language:
        pairs = replace(self, tokenised=True).pairs(Language(UNDETERMINED))
        return language_for(self.language, (it.target.text for it in pairs if not it.unread))

    def pairs(self, language: Language) -> Iterator[Pair]:
        return (pair for _, pair in self.located(language))

    def located(self, language: Language) -> Iterator[tuple[Problem, Pair]]:
        """Each with its place, as a problem with no cause. Raw text is split by a general rule."""
        for path in self.files:
            for line, pair in self._read(path, language):
                if self.words_only:
                    pair.target.entities = Entities()
                if self.guessed:
                    _as_suggestions(as_guesses(pair, [Side.TARGET]))
                if pair.target.words:
                    pair.status = status_on_import(pair.target)
                if not pair.is_blank:
                    yield Problem(str(path), line, ""), pair

    def _read(self, path: Path, language: Language) -> Iterator[tuple[int, Pair]]:
        if path.suffix.lower() in _UNREADABLE:
            cause = "entities are read from text, CoNLL-U, .jsonl, or columns of words and tags"
            raise BadInput(Problem(str(path), 0, cause))
        if path.suffix.lower() == entity_jsonl.SUFFIX:
            yield from entity_jsonl.read_pairs(path, language, self.encoding, self.tokenised)
        elif _has_tag_columns(path, self.encoding):
            lines = read_lines(path, self.encoding)
            yield from iob.parse_tagged(
                lines, str(path), iob1=self.iob1, words_only=self.words_only
            )
        else:
            for side in read_side(path, self.encoding):
                if isinstance(side, Sentence) and not self.keeps_trees:
                    side = Sentence.of([it.form for it in side.tokens], text=side.spelled_out())
                line = side.number if isinstance(side, Line) else 0
                yield line, untranslated(side, language, self.tokenised)


def untranslated(target: RawSide, language: Language, tokenised: bool = False) -> Pair:
    """Blank if it is a line with no word."""
    if isinstance(target, Line) and not language.tokenise(target.text):
        return Pair()
    pair = join_sides((Sentence(), target), (language, language), tokenised)
    if isinstance(target, Line):
        pair.target.set_aside_invisible_marks()
    return pair


def holds_entities(path: Path) -> bool:
    """False too for a file that cannot be read: whoever loads it will say why."""
    with suppress(BadInput):
        return path.suffix.lower() == entity_jsonl.SUFFIX or _has_tag_columns(path)
    return False


def _has_tag_columns(path: Path, encoding: str | None = None) -> bool:
    # CoNLL-2003's entities and CoNLL-X's trees share this extension.
    may_have = path.suffix.lower() == ".conll" or not is_conllu(path, encoding)
    return may_have and iob.is_iob(path, encoding)


def _as_suggestions(pair: Pair) -> None:
    if pair.unread and pair.unread.target_is_tagged:
        # Or mending it would make its tags a person's.
        pair.unread = replace(pair.unread, target=f"{iob.UNREVIEWED_COMMENT}\n{pair.unread.target}")
    elif pair.entities.status is Status.REVIEWED or pair.entities.confirmed:
        suggestions = Suggestions.of(pair.entities.spans)
        pair.target.entities = Entities(rejected=pair.entities.rejected, suggestions=suggestions)
