"""Confirmed names and best matches, as a table."""

from collections.abc import Iterable
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.tally import Tally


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
