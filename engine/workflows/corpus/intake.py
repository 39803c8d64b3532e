"""Taking the pairs of one corpus into a project: their ids, their words, and what is repeated."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import filterfalse

from treegraft.engine.annotation import Flag, Layer, Pair, Sentence, Status
from treegraft.engine.annotation.offsets import letters
from treegraft.engine.annotation.pair_merging import is_finished
from treegraft.engine.annotation.resplitting import split_again
from treegraft.engine.annotation.scheme import Value, given_values
from treegraft.engine.errors import Problem, counted
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.pharaoh import format_links
from treegraft.engine.formats.readers.glossed import GlossedReader
from treegraft.engine.formats.sides import is_conllu, one_line, unread
from treegraft.engine.languages.names import bare_code
from treegraft.engine.store.collection import Columns
from treegraft.engine.store.pairs import names_like, text_key
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.corpus.declared_columns import note_columns
from treegraft.engine.workflows.segmenting import (
    corpus_splitter,
    split_target,
    splitter_for_new_text,
)

# The comment that keeps a filtered pair out of training after it has left its project.
FILTERED = "filtered"


@dataclass(slots=True)
class ImportReport:
    pairs: int = 0
    # One for each pair that was kept for repair.
    problems: list[Problem] = field(default_factory=list)
    # What was left out on purpose, such as a header.
    notes: list[str] = field(default_factory=list)
    # Pairs from running text that are flagged for a person to look at.
    doubtful: int = 0


class Intake:
    """To be used inside one transaction, once the project has the corpus's languages."""

    def __init__(self, project: Project, corpus: CorpusFiles) -> None:
        self._project, self._corpus = project, corpus
        self.report = ImportReport()
        # The values that people gave, for the scheme.
        self.given = Counter[Value]()
        self.is_treebank = is_conllu(corpus.files[-1], corpus.encoding)
        self._splitter, self._split = corpus_splitter(project), splitter_for_new_text(project)
        self._is_taught = bool(project.settings.current.grammar or self._splitter or project.pairs)
        # Only the translation is taken from a bare pair, which would lose a glossed one's analysis.
        self._is_bare = corpus.is_parallel and not (
            self.is_treebank or corpus.links or isinstance(corpus.reader, GlossedReader)
        )
        untranslated = project.pairs.untranslated() if self._is_bare else ()
        self._untranslated = {letters(text): key for key, text in untranslated}
        self._texts = set(map(hash, project.pairs.text_keys()))
        self._sent_ids: set[str] = set()
        # So that an id which comes a thousand times does not try each suffix again.
        self._untried: dict[str, Iterator[str]] = {}
        self._renamed: list[tuple[str, str]] = []
        self._repeats: list[int] = []
        self._translated = 0

    @property
    def takes_rows(self) -> bool:
        """Whether the pairs are plain text, and the project has nothing to say of their words."""
        return self._is_bare and not self._is_taught

    def add_row(self, content: Columns, position: int) -> bool:
        """One that was made elsewhere, unless it is a repeat or its id is taken. Says which."""
        key = hash(content["search_key"])
        if key in self._texts or self._project.pairs.id_of(str(content["sent_id"])):
            return False
        self._texts.add(key)
        self._project.pairs.write(None, content, position)
        self.report.pairs += 1
        return True

    def add_all(self, pairs: Iterable[Pair]) -> None:
        for position, pair in enumerate(pairs, int(self._project.pairs.last_position) + 1):
            self.add(pair, position)

    def add(self, pair: Pair, position: int) -> None:
        if pair.is_blank:
            return
        note_columns(self._project, pair)
        if self._untranslated and (known := self._untranslated.pop(letters(pair.target.text), 0)):
            self._translate(known, pair)
            return
        if pair.target.words:
            pair = self._admit(pair, position)
        if pair.unread:
            pair.unread = replace(pair.unread, links_reviewed=self._corpus.links_reviewed)
            self.report.problems.append(pair.unread.problem)
        else:
            self.report.pairs += 1
            self._flag_if_repeated(pair, position)
        self.given.update(given_values(pair.target))
        self._project.pairs.add(pair, position)

    def notes(self) -> list[str]:
        notes = []
        if count := self._translated:
            notes.append(f"The project had {count:,} of them, and takes their translation.")
        if self._renamed:
            old, new = self._renamed[0]
            notes.append(
                f"Given a new sent_id, since theirs was taken: {len(self._renamed):,} "
                f"({old} is {new})."
            )
        if self._repeats:
            numbers = [f"number {self._repeats[0]}", *map(str, self._repeats[1:])]
            notes.append(f"Repeated, and flagged as such: {counted(numbers)}.")
        return notes

    def _translate(self, pair_id: int, pair: Pair) -> None:
        """For a sentence that came without its translation, as from the Entities tab."""
        with self._project.pairs.editing(pair_id) as earlier:
            earlier.translation = pair.translation
            earlier.flags |= pair.flags & Flag.DOUBTFUL_PAIRING
            earlier.pairing_confidence = pair.pairing_confidence
            # A sentence from a treebank keeps the comments that it came with.
            if earlier.target.raw:
                _quote_source(self._project.settings.current, earlier)
        self.report.pairs += 1
        self._translated += 1

    def _admit(self, pair: Pair, position: int) -> Pair:
        if self._splitter:
            split_target(pair, self._splitter)
        pair.status = status_on_import(pair.target)
        if pair.target.has_guessed_syntax:
            pair.filter_reason = pair.target.get_comment(FILTERED)
        pair = self._with_free_id(pair)
        if not self.is_treebank:
            introduce(self._project, pair, position)
        if self._is_taught:
            split_again(pair, self._split)
        return pair

    def _with_free_id(self, pair: Pair) -> Pair:
        """Two corpora may both count from 1, but a treebank may not repeat an id."""
        sent_id, path = pair.target.sent_id, self._corpus.files[-1]
        if sent_id in self._sent_ids and self.is_treebank:
            problem = Problem(str(path), 0, f"sent_id {sent_id} is in the file twice")
            return unread(pair, problem, format_links(pair.links))
        if sent_id:
            self._sent_ids.add(sent_id)
            if (is_taken := self._project.pairs.id_of)(sent_id):
                names = self._untried.setdefault(sent_id, names_like(sent_id))
                unused = next(filterfalse(is_taken, names))
                pair.target.set_comment("sent_id", unused)
                self._renamed.append((sent_id, unused))
        return pair

    def _flag_if_repeated(self, pair: Pair, position: int) -> None:
        key = hash(text_key(self._project.settings.current, pair.source.text, pair.target.text))
        if key in self._texts:
            pair.flags |= Flag.REPEATED
            self._repeats.append(position)
        self._texts.add(key)


def status_on_import(sentence: Sentence) -> Status:
    if is_finished(sentence):
        return Status.REVIEWED
    begun = any(word.is_fixed(Layer.HEAD) for word in sentence.words)
    return Status.IN_PROGRESS if begun else Status.UNREVIEWED


def introduce(project: Project, pair: Pair, position: float) -> None:
    """Gives a sentence that came as text an id if it has none, and its source in a comment."""
    settings, sent_id = project.settings.current, pair.source.sent_id
    if not pair.target.sent_id and (not sent_id or project.pairs.id_of(sent_id)):
        sent_id = project.pairs.unused_id(numbered_id(settings, position))
    add_comments(settings, pair, sent_id)


def numbered_id(settings: Settings, position: float) -> str:
    return f"{bare_code(settings.target_language)}-{position:.0f}"


def add_comments(settings: Settings, pair: Pair, sent_id: str) -> None:
    """The target keeps its own id, if it has one."""
    if not pair.target.sent_id:
        comments = pair.target.comments
        # A document or a paragraph is announced before its first sentence.
        place = sum(line.startswith(("# newdoc", "# newpar")) for line in comments)
        comments.insert(place, f"# sent_id = {sent_id}")
    pair.target.set_aside_invisible_marks()
    _quote_source(settings, pair)
    if pair.source.words and not pair.source.sent_id:
        pair.source.comments.insert(0, f"# sent_id = {pair.target.sent_id}")


def _quote_source(settings: Settings, pair: Pair) -> None:
    if pair.source.words:
        pair.target.set_comment(settings.comment_keys[settings.shown], one_line(pair.source.text))
