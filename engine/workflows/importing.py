"""Bringing a corpus into a project."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from platformdirs import user_documents_path

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence, Status, Tree, Unread
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.formats.corpus import Corpus, is_conllu, one_line
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import SUFFIX, Project


@dataclass(slots=True)
class ImportReport:
    pairs: int = 0
    # One for each pair that was kept for repair.
    problems: list[Problem] = field(default_factory=list)
    # What was left out on purpose, such as a header.
    notes: list[str] = field(default_factory=list)


def import_corpus(
    path: Path, corpus: Corpus, *, as_guesses: bool = False, progress: Progress = SILENT
) -> ImportReport:
    """Adds the corpus to the project at `path`, which is created if need be. All or nothing.

    `as_guesses` says that the target's annotation is another tool's output, not people's work.
    """
    with Project.open(path) if path.exists() else Project.creating(path) as project:
        corpus = _adopt_languages(project, corpus)
        pairs = progress.track("Reading the corpus", corpus.pairs())
        return add_pairs(project, corpus, map(_as_guesses, pairs) if as_guesses else pairs)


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


def _as_guesses(pair: Pair) -> Pair:
    for word in pair.target.words:
        for layer in Layer:
            if word.is_fixed(layer):
                word.origins[layer] = Origin.predicted()
    return pair


def _repeated(pair: Pair, path: Path) -> Pair:
    problem = Problem(str(path), 0, f"sent_id {pair.target.sent_id} is in the project already")
    source, target = format_sentence(pair.source), format_sentence(pair.target)
    return Pair.broken(Unread(problem, source, target, "", True, True))


def _notes(corpus: Corpus) -> list[str]:
    header = corpus.layout().header if corpus.is_table else None
    if header is None:
        return []
    above = ", and nothing above it is a pair" if header.line > 1 else ""
    return [
        f"Line {header.line} names the columns ({', '.join(filter(None, header.cells))}){above}."
    ]
