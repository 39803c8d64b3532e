"""Bringing a corpus into a project."""

import hashlib
import os
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from platformdirs import user_documents_path

from treegraft.engine.annotation import (
    Flag,
    Layer,
    Origin,
    Pair,
    Sentence,
    Side,
    Status,
)
from treegraft.engine.annotation.offsets import letters
from treegraft.engine.annotation.pair_merging import is_finished
from treegraft.engine.annotation.resplitting import split_again
from treegraft.engine.annotation.scheme import Value, given_values
from treegraft.engine.errors import BadInput, Problem, TreegraftError, counted
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.pharaoh import format_links
from treegraft.engine.formats.readers.glossed import GlossedReader
from treegraft.engine.formats.sides import is_conllu, one_line, unread
from treegraft.engine.languages import UNDETERMINED, is_same_writing
from treegraft.engine.languages.names import bare_code, name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.pairs import text_key
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.declared_columns import note_columns
from treegraft.engine.workflows.corpus.running_text import pair_running_text
from treegraft.engine.workflows.corpus.scheme import admit_grammar, admit_imported
from treegraft.engine.workflows.segmenting import (
    corpus_splitter,
    split_target,
    splitter_for_new_text,
)

# The comment that keeps a filtered pair out of training after it has left its project.
FILTERED = "filtered"
_QUICKLY_READ_BYTES = 500_000


@dataclass(slots=True)
class ImportReport:
    pairs: int = 0
    # One for each pair that was kept for repair.
    problems: list[Problem] = field(default_factory=list)
    # What was left out on purpose, such as a header.
    notes: list[str] = field(default_factory=list)
    # Pairs from running text that are flagged for a person to look at.
    doubtful: int = 0


def import_corpus(
    path: Path, corpus: CorpusFiles, *, guessed: Collection[Side] = (), progress: Progress = SILENT
) -> ImportReport:
    """Adds the corpus to the project at `path`, which is created if need be."""
    if not path.exists():
        with Project.creating(path) as project:
            return add_corpus(project, corpus, guessed, progress)
    with Project.open(path) as project, project.history.step(ADD_FILES):
        return add_corpus(project, corpus, guessed, progress)


def add_corpus(
    project: Project,
    corpus: CorpusFiles,
    guessed: Collection[Side] = (),
    progress: Progress = SILENT,
) -> ImportReport:
    """All or nothing.

    The annotation of the `guessed` sides is a tool's output, not people's work.
    """
    mapping = {**project.settings.current.tag_mapping, **corpus.tag_mapping}
    corpus = adopt_languages(project, replace(corpus, tag_mapping=mapping))
    if corpus.documents:
        text = pair_running_text(project, corpus, progress)
        report = add_pairs(project, corpus, progress.track("Reading the corpus", text.pairs))
        return replace(report, notes=report.notes + text.notes, doubtful=text.doubtful)
    pairs = progress.track(
        "Reading the corpus", corpus.pairs(project.settings.current.language_named)
    )
    return add_pairs(project, corpus, (as_guesses(pair, guessed) for pair in pairs))


def add_pairs(project: Project, corpus: CorpusFiles, pairs: Iterable[Pair]) -> ImportReport:
    report, settings = ImportReport(notes=corpus.notes()), project.settings.current
    is_annotated = is_conllu(corpus.files[-1], corpus.encoding)
    inputs = map(input_key, filter(None, (*corpus.files, corpus.links)))
    seen, repeats = set(map(hash, project.pairs.text_keys())), list[str]()
    sent_ids = _SentIds(project, corpus.files[-1], is_annotated)
    given, is_first = Counter[Value](), not project.pairs.count(Status.REVIEWED, Status.IN_PROGRESS)
    is_empty = not project.pairs
    with project.database.transaction():
        project.settings.change(
            source_language=corpus.source_language,
            target_language=corpus.target_language,
            has_source=settings.has_source or corpus.is_parallel,
            inputs=sorted({*settings.inputs, *inputs}),
            tag_mapping={**settings.tag_mapping, **corpus.tag_mapping},
        )
        if project.settings.current.indexed_by != settings.indexed_by:
            project.pairs.index_again(SILENT)
        splitter, split = corpus_splitter(project), splitter_for_new_text(project)
        is_taught = bool(settings.grammar or splitter or project.pairs)
        is_bare = corpus.is_parallel and not is_annotated and not corpus.links
        # Only the translation is taken from a bare pair, which would lose a glossed one's analysis.
        is_bare = is_bare and not isinstance(corpus.reader, GlossedReader)
        translated = 0
        waiting = {letters(text): key for key, text in project.pairs.untranslated() if is_bare}
        for position, pair in enumerate(pairs, int(project.pairs.last_position) + 1):
            if pair.is_blank:
                continue
            note_columns(project, pair)
            if waiting and (known := waiting.pop(letters(pair.target.text), None)):
                # It came without its translation, as from the Entities tab.
                with project.pairs.editing(known) as earlier:
                    earlier.translation = pair.translation
                    earlier.flags |= pair.flags & Flag.DOUBTFUL_PAIRING
                    earlier.pairing_confidence = pair.pairing_confidence
                    if earlier.target.raw:
                        # A sentence from a treebank keeps the comments that it came with.
                        _note_source(project, earlier)
                report.pairs += 1
                translated += 1
                continue
            if pair.target.words:
                if splitter:
                    split_target(pair, splitter)
                pair = _admit(project, pair, position, sent_ids)
                if is_taught:
                    split_again(pair, split)
            if pair.unread:
                pair.unread = replace(pair.unread, links_reviewed=corpus.links_reviewed)
                report.problems.append(pair.unread.problem)
            else:
                report.pairs += 1
                key = hash(text_key(project.settings.current, pair.source.text, pair.target.text))
                if key in seen:
                    pair.flags |= Flag.REPEATED
                    repeats.append(f"number {position}" if not repeats else str(position))
                seen.add(key)
            given.update(given_values(pair.target))
            project.pairs.add(pair, position)
        if not report.pairs and not report.problems:
            raise BadInput(Problem(str(corpus.files[-1]), 0, "the file holds no sentence"))
        report.notes += admit_imported(project, given, is_first=is_first)
        if is_empty:
            admit_grammar(project)
    source, target = map(name_of, (corpus.source_language, corpus.target_language))
    if corpus.is_parallel:
        report.notes.append(f"Source: {source}. Target: {target}.")
    elif not is_annotated:
        report.notes.append(f"The text has no translation. Its language: {target}.")
    if translated:
        report.notes.append(f"The project had {translated:,} of them, and takes their translation.")
    if sent_ids.renamed:
        old, new = sent_ids.renamed[0]
        report.notes.append(
            f"Given a new sent_id, since theirs was taken: {len(sent_ids.renamed):,} "
            f"({old} is {new})."
        )
    if repeats:
        report.notes.append(f"Repeated, and flagged as such: {counted(repeats)}.")
    return report


@dataclass(slots=True)
class _SentIds:
    """Those of one file."""

    project: Project
    path: Path
    is_treebank: bool
    seen: set[str] = field(default_factory=set)
    renamed: list[tuple[str, str]] = field(default_factory=list)

    def admit(self, pair: Pair) -> Pair:
        """Two corpora may both count from 1, but a treebank may not repeat an id."""
        sent_id = pair.target.sent_id
        if sent_id in self.seen and self.is_treebank:
            problem = Problem(str(self.path), 0, f"sent_id {sent_id} is in the file twice")
            return unread(pair, problem, format_links(pair.links))
        if sent_id:
            self.seen.add(sent_id)
            if (unused := self.project.pairs.unused_id(sent_id)) != sent_id:
                pair.target.set_comment("sent_id", unused)
                self.renamed.append((sent_id, unused))
        return pair


def _admit(project: Project, pair: Pair, position: float, sent_ids: _SentIds) -> Pair:
    pair.status = status_on_import(pair.target)
    if pair.target.has_guessed_syntax:
        pair.filter_reason = pair.target.get_comment(FILTERED)
    pair = sent_ids.admit(pair)
    if not sent_ids.is_treebank:
        introduce(project, pair, position)
    return pair


def input_key(path: Path) -> str:
    """Stands for a file in a project's settings, without giving its place away to colleagues."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def preview(corpus: CorpusFiles, count: int) -> tuple[CorpusFiles, list[Pair], list[str]]:
    """The corpus with its languages, its first pairs, and what an import would leave out."""
    corpus = corpus.with_languages()
    # Small files are read through, so that uneven ones are refused while options can be changed.
    is_small = sum(path.stat().st_size for path in corpus.files) < _QUICKLY_READ_BYTES
    pairs = corpus.pairs() if is_small and not corpus.documents else corpus.first_pairs()
    return corpus, list(islice(pairs, count)), corpus.notes(count)


def project_path_for(files: Sequence[Path]) -> Path:
    """Where a corpus's project goes unless the user says otherwise: beside it, if possible."""
    last = files[-1].absolute()
    folder = last.parent if os.access(last.parent, os.W_OK) else user_documents_path()
    folder = folder if folder.is_dir() else Path.home()
    return folder / f"{last.name if len(files) == 1 else last.stem}{SUFFIX}"


def status_on_import(sentence: Sentence) -> Status:
    if is_finished(sentence):
        return Status.REVIEWED
    begun = any(word.is_fixed(Layer.HEAD) for word in sentence.words)
    return Status.IN_PROGRESS if begun else Status.UNREVIEWED


def introduce(project: Project, pair: Pair, position: float) -> None:
    """Gives a sentence that came as text an id if it has none, and its source in a comment."""
    settings = project.settings.current
    if not (sent_id := pair.target.sent_id):
        sent_id = pair.source.sent_id
        if not sent_id or project.pairs.id_of(sent_id):
            sent_id = project.pairs.unused_id(
                f"{bare_code(settings.target_language)}-{position:.0f}"
            )
        comments = pair.target.comments
        # A document or a paragraph is announced before its first sentence.
        place = sum(line.startswith(("# newdoc", "# newpar")) for line in comments)
        comments.insert(place, f"# sent_id = {sent_id}")
    pair.target.set_aside_invisible_marks()
    _note_source(project, pair)
    if pair.source.words and not pair.source.sent_id:
        pair.source.comments.insert(0, f"# sent_id = {sent_id}")


def _note_source(project: Project, pair: Pair) -> None:
    settings = project.settings.current
    if pair.source.words:
        pair.target.set_comment(settings.comment_keys[settings.shown], one_line(pair.source.text))


def adopt_languages(project: Project, corpus: CorpusFiles) -> CorpusFiles:
    settings = project.settings.current
    known = (settings.source_language, settings.target_language)
    corpus = corpus.with_languages(*("" if code == UNDETERMINED else code for code in known))
    for ours, theirs in zip(known, (corpus.source_language, corpus.target_language), strict=True):
        if ours != UNDETERMINED and not is_same_writing(ours, theirs):
            raise TreegraftError(
                f"{project.path} holds {ours} where these files have {theirs}. "
                "Import them into a new project."
            )
    # A project keeps its own spelling of a code, which its comments use.
    source, target = ("" if code == UNDETERMINED else code for code in known)
    return replace(
        corpus,
        source_language=source or corpus.source_language,
        target_language=target or corpus.target_language,
    )


def as_guesses(pair: Pair, sides: Collection[Side]) -> Pair:
    for word in (word for side in sides for word in pair.side(side).words):
        for layer in Layer:
            if word.is_fixed(layer):
                word.origins[layer] = Origin.predicted()
    if pair.unread:
        pair.unread = replace(pair.unread, guessed=list(sides))
    return pair
