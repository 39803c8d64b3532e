"""Every collection that a project may hold, and what is done to all of them alike."""

from typing import Any

from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Collection, Task
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations import collections as abbreviations
from treegraft.engine.workflows.compression import collections as compression
from treegraft.engine.workflows.entities import collections as entities
from treegraft.engine.workflows.grammar import collections as grammar
from treegraft.engine.workflows.names import collections as names
from treegraft.engine.workflows.quality import collections as quality
from treegraft.engine.workflows.tasks import language_collection

COLLECTIONS: dict[str, Collection[Any]] = {
    collection.name: collection
    for collection in (
        CORPUS,
        *entities.ALL,
        *names.ALL,
        *abbreviations.ALL,
        *compression.ALL,
        *grammar.ALL,
        *quality.ALL,
        *map(language_collection, Task),
    )
}


def clear(project: Project, task: Task, progress: Progress = SILENT) -> None:
    with project.history.step(f"Clear {task}"):
        if task is Task.ENTITIES and entities.sentences_of(project) is entities.IN_CORPUS:
            entities.clear_corpus(project, progress)
        for name in filter(task.owns, COLLECTIONS):
            records = project.records(COLLECTIONS[name])
            records.delete_all(progress.track("Removing", records.ids(), len(records)))
