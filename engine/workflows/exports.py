"""Writing the work of any tab."""

from collections.abc import Collection
from pathlib import Path

from treegraft.engine.annotation import Side, Status
from treegraft.engine.progress import SILENT, Progress, Work
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations import exporting as abbreviations
from treegraft.engine.workflows.compression import exporting as compression
from treegraft.engine.workflows.corpus import exporting as corpus
from treegraft.engine.workflows.entities import exporting as entities
from treegraft.engine.workflows.names import exporting as names
from treegraft.engine.workflows.tally import Tally

_EXPORTS: dict[Task, Work] = {
    Task.ENTITIES: entities.export,
    Task.NAMES: names.export,
    Task.ABBREVIATIONS: abbreviations.export,
    Task.COMPRESSION: compression.export,
}
_ONLY_FOR_ENTITIES = (".iob2", ".jsonl")


def export(
    project: Project,
    path: Path,
    task: Task | None = None,
    statuses: Collection[Status] = (),
    side: Side = Side.TARGET,
    progress: Progress = SILENT,
) -> corpus.ExportReport | Tally:
    """With no `task`, the trees and links, unless the extension is one for entities."""
    project.check_output(path)
    if task is None and path.suffix.lower() not in _ONLY_FOR_ENTITIES:
        return corpus.export(project, path, statuses, side, progress)
    tally: Tally = _EXPORTS[task or Task.ENTITIES](project, path, statuses, progress=progress)
    return tally
