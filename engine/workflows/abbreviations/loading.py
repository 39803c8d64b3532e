"""Bringing texts and dictionaries into the Abbreviations tab."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from treegraft.engine.annotation import OPEN, Status
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.formats.abbreviation_lists import Entry, read_pairs
from treegraft.engine.formats.sources import Sources
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import documents
from treegraft.engine.workflows.abbreviations import mining
from treegraft.engine.workflows.abbreviations.collections import CORPUS, PAIRS, Abbreviation
from treegraft.engine.workflows.corpus.sides import CorpusSide, sides_of
from treegraft.engine.workflows.tasks import Loaded, nothing_read, readable


def entries_of(sources: Sources, problems: list[Problem]) -> Iterator[Entry]:
    for entry in readable(sources, read_pairs, problems):
        yield replace(entry, status=Status.UNREVIEWED) if sources.guessed else entry


def preview(sources: Sources, count: int) -> list[Entry]:
    return list(islice(entries_of(sources, []), count))


def load_dictionary(project: Project, sources: Sources, progress: Progress = SILENT) -> Loaded:
    """A pair that waits for review takes the dictionary's word. A verdict given here stays."""
    loaded, items, kept = Loaded(), project.records(PAIRS), 0

    def new_pairs() -> Iterator[Abbreviation]:
        nonlocal kept
        for entry in progress.track("Reading", entries_of(sources, loaded.problems)):
            pair = Abbreviation(entry.short, entry.full, entry.status)
            if row := items.find(pair.key):
                if row.item.status not in OPEN or entry.status in OPEN:
                    kept += 1
                    continue
                pair = replace(row.item, status=entry.status)
                # As a new row, so that undoing the load brings the old one back.
                items.delete_all([row.id])
            yield pair

    loaded.count = items.add_all(new_pairs())
    if not loaded.count and not kept:
        raise nothing_read(sources, loaded.problems, "holds no pair")
    if kept:
        loaded.notes.append(f"Here already, and left as they are: {kept:,}.")
    loaded.notes.append("The next Train learns from them.")
    return loaded


def fitting_sides(project: Project) -> list[CorpusSide]:
    return [side for side in sides_of(project) if side.language(project) == "zh"]


def use_side(project: Project, side: CorpusSide, progress: Progress = SILENT) -> Loaded:
    """As the corpus to mine."""
    if side not in fitting_sides(project):
        raise TreegraftError("Abbreviations are mined from Chinese text, and that side is not.")
    return documents.use_side(project, CORPUS, side, progress)


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    sources = Sources((resource_path("samples/abbreviations/corpus.txt"),))
    documents.load(project, sources, CORPUS, progress)
    mining.train(project, progress)
