"""Confirmed names and best matches, as a table or for the aligner."""

from collections.abc import Iterable
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.store.shelves import Task
from treegraft.engine.workflows import linking, tasks
from treegraft.engine.workflows.names.shelves import NAMES


def export(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> None:
    names = (row.item for row in progress.track("Writing", project.items(NAMES).scan(*statuses)))
    rows = (
        (
            it.text,
            it.best,
            it.status,
            "" if it.original or not it.matches else round(it.matches[0].score, 3),
        )
        for it in names
    )
    write_table(path, ("name", "original", "status", "score"), rows)


def add_to_word_list(project: Project) -> int:
    """Gives the aligner the reviewed pairs, each name on its language's side. Counts the new."""
    settings, code = project.settings.current, tasks.language_of(project, Task.NAMES).code
    if not settings.has_source or code not in (settings.source_language, settings.target_language):
        raise TreegraftError(
            f"This project has no parallel corpus with a side in these names' language "
            f"({name_of(code)}), so the aligner has no use for them."
        )
    pairs = [(it.text, it.original) for it in project.items(NAMES).all(Status.REVIEWED)]
    if code != settings.source_language:
        pairs = [(original, text) for text, original in pairs]
    return linking.extend_word_list(project, pairs, "confirmed names")
