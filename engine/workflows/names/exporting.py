"""Confirmed names and best matches, as a table or for the aligner."""

from collections.abc import Iterable
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.tally import Tally
from treegraft.engine.workflows.treebank import linking


def export(
    project: Project,
    path: Path,
    statuses: Iterable[Status] = (),
    progress: Progress = SILENT,
    *,
    with_training: bool = False,
) -> Tally:
    """The user's own names. A tab that has only training pairs gives those."""
    items, tally = project.records(NAMES), Tally()
    names = [row.item for row in progress.track("Writing", items.scan(*statuses))]
    if not with_training and not all(row.item.is_training for row in items.scan()):
        if pairs := sum(it.is_training for it in names):
            tally.note = f"Training pairs left out: {pairs:,}."
        names = [it for it in names if not it.is_training]
    rows = (
        (
            it.text,
            it.best,
            it.status,
            "" if it.original or not it.matches else round(it.matches[0].score, 3),
        )
        for it in tally.counting(names)
    )
    write_table(path, ("name", "original", "status", "score"), rows)
    return tally


def add_to_word_list(project: Project) -> int:
    """Gives the aligner the reviewed pairs, each name on its language's side. Counts the new."""
    settings, code = project.settings.current, tasks.language_of(project, Task.NAMES).code
    if not settings.has_source or code not in (settings.source.code, settings.target.code):
        raise TreegraftError(
            f"This project has no parallel corpus with a side in these names' language "
            f"({name_of(code)}), so the aligner has no use for them."
        )
    pairs = [(it.text, it.original) for it in project.records(NAMES).all(Status.REVIEWED)]
    is_source = code == settings.source.code
    wants_latin = CorpusSide(None if is_source else settings.shown).is_latin(project)
    usable = [(text, original) for text, original in pairs if is_latin(original) == wants_latin]
    if pairs and not usable:
        other = settings.target_language if is_source else settings.source_language
        raise TreegraftError(
            f"These names' originals are not in the script of the corpus's other side "
            f"({name_of(other)}), so the aligner has no use for them."
        )
    pairs = usable if is_source else [(original, text) for text, original in usable]
    return linking.extend_word_list(project, pairs, "confirmed names")
