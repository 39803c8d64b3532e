"""Bringing a corpus into a project."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from platformdirs import user_documents_path

from treegraft.engine.annotation import (
    Layer,
    Links,
    Origin,
    Pair,
    Sentence,
    Side,
    Status,
    Tree,
    Unread,
)
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.formats.corpus import Corpus, is_conllu, one_line
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import SUFFIX, Project

# The comment that keeps a filtered pair out of training after it has left its project.
FILTERED = "filtered"


@dataclass(slots=True)
class ImportReport:
    pairs: int = 0
    # One for each pair that was kept for repair.
    problems: list[Problem] = field(default_factory=list)
    # What was left out on purpose, such as a header.
    notes: list[str] = field(default_factory=list)


def import_corpus(
    path: Path, corpus: Corpus, *, guessed: Collection[Side] = (), progress: Progress = SILENT
) -> ImportReport:
    """Adds the corpus to the project at `path`, which is created if need be. All or nothing.

    The annotation of the `guessed` sides is a tool's output, not people's work. The links go
    with the target.
    """
    with Project.open(path) if path.exists() else Project.creating(path) as project:
        corpus = _adopt_languages(project, corpus)
        pairs = progress.track("Reading the corpus", corpus.pairs())
        return add_pairs(project, corpus, (as_guesses(pair, guessed) for pair in pairs))


def add_pairs(project: Project, corpus: Corpus, pairs: Iterable[Pair]) -> ImportReport:
    report = ImportReport(notes=_notes(corpus))
    is_annotated = is_conllu(corpus.files[-1], corpus.encoding)
    with project.database.transaction():
        project.settings.change(
            source_language=corpus.source_language,
            target_language=corpus.target_language,
            has_source=project.settings.current.has_source or corpus.is_parallel,
        )
        for position, pair in enumerate(pairs, int(project.pairs.last_position) + 1):
            if pair.is_blank:
                continue
            if not pair.unread:
                pair.status = status_on_import(pair.target)
                if pair.target.has_guesses:
                    pair.filter_reason = pair.target.get_comment(FILTERED)
                if not is_annotated:
                    introduce(project, pair, position)
                elif (sent_id := pair.target.sent_id) and project.pairs.find(sent_id):
                    pair = _repeated(pair, corpus.files[-1])
            project.pairs.insert(position, pair)
            if pair.unread:
                report.problems.append(pair.unread.problem)
            else:
                report.pairs += 1
        if not report.pairs and not report.problems:
            raise BadInput(Problem(str(corpus.files[-1]), 0, "the file holds no sentence"))
    return report


def preview(corpus: Corpus, count: int) -> tuple[Corpus, list[Pair], list[str]]:
    """The corpus with its languages, its first pairs, and what an import would leave out."""
    corpus = corpus.with_languages()
    return corpus, list(islice(corpus.first_pairs(), count)), _notes(corpus)


def project_path_for(files: Sequence[Path]) -> Path:
    """Where a corpus's project goes unless the user says otherwise: beside it, if possible."""
    last = files[-1].absolute()
    folder = last.parent if os.access(last.parent, os.W_OK) else user_documents_path()
    folder = folder if folder.is_dir() else Path.home()
    return folder / f"{last.name if len(files) == 1 else last.stem}{SUFFIX}"


def status_on_import(sentence: Sentence) -> Status:
    if Tree(sentence).is_complete and not sentence.has_guesses:
        return Status.REVIEWED
    begun = any(word.is_fixed(Layer.HEAD) for word in sentence.words)
    return Status.IN_PROGRESS if begun else Status.UNREVIEWED


def introduce(project: Project, pair: Pair, position: float) -> None:
    """Gives a sentence that came as plain text an id, and its source in a comment."""
    settings = project.settings.current
    sent_id = pair.source.sent_id
    if not sent_id or project.pairs.find(sent_id):
        sent_id = project.pairs.unused_id(f"{settings.target_language}-{position:.0f}")
    pair.target.comments.insert(0, f"# sent_id = {sent_id}")
    if (written := pair.target.text).split() != pair.target.spelled_out().split():
        # Invisible marks between the words belong to none of them, which UD does not allow.
        pair.target.refresh_text()
        pair.target.set_comment("text_as_written", written)
    pair.target.set_comment(f"text_{settings.source_language}", one_line(pair.source.text))
    if pair.source.words and not pair.source.sent_id:
        pair.source.comments.insert(0, f"# sent_id = {sent_id}")


def _adopt_languages(project: Project, corpus: Corpus) -> Corpus:
    settings = project.settings.current
    known = (settings.source_language, settings.target_language)
    corpus = corpus.with_languages(*("" if code == UNDETERMINED else code for code in known))
    for ours, theirs in zip(known, (corpus.source_language, corpus.target_language), strict=True):
        if ours not in (UNDETERMINED, theirs):
            raise TreegraftError(
                f"{project.path} holds {ours} where these files have {theirs}. "
                "Import them into a new project."
            )
    return corpus


def as_guesses(pair: Pair, sides: Collection[Side]) -> Pair:
    for word in (word for side in sides for word in pair.side(side).words):
        for layer in Layer:
            if word.is_fixed(layer):
                word.origins[layer] = Origin.predicted()
    if Side.TARGET in sides:
        pair.links = Links.of(replace(link, origin=Origin.predicted()) for link in pair.links)
    return pair


def _repeated(pair: Pair, path: Path) -> Pair:
    problem = Problem(str(path), 0, f"sent_id {pair.target.sent_id} is in the project already")
    source, target = format_sentence(pair.source), format_sentence(pair.target)
    return Pair.broken(Unread(problem, source, target, "", True, True))


def _notes(corpus: Corpus) -> list[str]:
    if not corpus.is_table:
        return []
    layout, notes = corpus.layout(), []
    if header := layout.header:
        above = ", and nothing above it is a pair" if header.line > 1 else ""
        notes.append(f"Line {header.line} names the columns{above}.")
    if layout.width > 2:
        notes.append(
            f"Only columns {layout.source + 1} and {layout.target + 1} of {layout.width} are read."
        )
    return notes
