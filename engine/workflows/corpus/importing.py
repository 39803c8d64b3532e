"""Bringing a corpus into a project."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

from platformdirs import user_documents_path

from treegraft.engine.annotation import (
    Layer,
    Origin,
    Pair,
    Side,
    Status,
)
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import UNDETERMINED, is_same_writing
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.bulk import is_bulky, take_in_bulk
from treegraft.engine.workflows.corpus.intake import ImportReport, Intake
from treegraft.engine.workflows.corpus.running_text import pair_running_text
from treegraft.engine.workflows.corpus.scheme import admit_grammar, admit_imported

_QUICKLY_READ_BYTES = 500_000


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
    with _intake(project, corpus) as intake:
        settings = project.settings.current
        if intake.takes_rows and not guessed and is_bulky(corpus):
            take_in_bulk(intake, corpus, settings, progress)
        else:
            pairs = progress.track("Reading the corpus", corpus.pairs(settings.language_named))
            intake.add_all(as_guesses(pair, guessed) for pair in pairs)
    return intake.report


def add_pairs(project: Project, corpus: CorpusFiles, pairs: Iterable[Pair]) -> ImportReport:
    with _intake(project, corpus) as intake:
        intake.add_all(pairs)
    return intake.report


@contextmanager
def _intake(project: Project, corpus: CorpusFiles) -> Iterator[Intake]:
    """One transaction, which leaves the settings, the scheme and the report complete."""
    notes, is_empty = corpus.notes(), not project.pairs
    is_first = not project.pairs.count(Status.REVIEWED, Status.IN_PROGRESS)
    with project.database.transaction():
        _adopt_settings(project, corpus)
        yield (intake := Intake(project, corpus))
        if not intake.report.pairs and not intake.report.problems:
            raise BadInput(Problem(str(corpus.files[-1]), 0, "the file holds no sentence"))
        notes += admit_imported(project, intake.given, is_first=is_first)
        if is_empty:
            admit_grammar(project)
    source, target = map(name_of, (corpus.source_language, corpus.target_language))
    if corpus.is_parallel:
        notes.append(f"Source: {source}. Target: {target}.")
    elif not intake.is_treebank:
        notes.append(f"The text has no translation. Its language: {target}.")
    intake.report.notes = notes + intake.notes()


def _adopt_settings(project: Project, corpus: CorpusFiles) -> None:
    settings = project.settings.current
    inputs = map(input_key, filter(None, (*corpus.files, corpus.links)))
    project.settings.change(
        source_language=corpus.source_language,
        target_language=corpus.target_language,
        has_source=settings.has_source or corpus.is_parallel,
        inputs=sorted({*settings.inputs, *inputs}),
        tag_mapping={**settings.tag_mapping, **corpus.tag_mapping},
    )
    if project.settings.current.indexed_by != settings.indexed_by:
        project.pairs.index_again(SILENT)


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
