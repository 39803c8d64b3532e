"""Bringing sentences and pairs into the Compression tab."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.errors import EditRefused, Problem, TreegraftError
from treegraft.engine.formats.compression_files import Entry, parse_entries
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED, Language
from treegraft.engine.limits import MAX_ITEMS
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.compression import reading, training
from treegraft.engine.workflows.compression.collections import (
    MODEL_TEXT,
    SAVED_SENTENCES,
    SENTENCES,
    Compression,
)
from treegraft.engine.workflows.corpus.sides import CorpusSide, sides_of
from treegraft.engine.workflows.tasks import Loaded


def items_of(sources: Sources, language: Language) -> Iterator[Compression]:
    items = (reading.item_of(entry, language, sources) for entry in reading.entries_of(sources))
    return (item for item in items if item.text)


def preview(sources: Sources, count: int) -> list[Compression]:
    return list(islice(items_of(sources, reading.language_of(sources)), count))


def load(project: Project, sources: Sources, progress: Progress = SILENT) -> Loaded:
    """A sentence with a compression counts as reviewed. Text is parsed, if there is a parser."""
    found = reading.language_of(sources)
    return _add(project, reading.entries_of(sources), found, sources, progress)


def load_text(project: Project, text: str, progress: Progress = SILENT) -> Loaded:
    entries = list(parse_entries(text, "pasted text"))
    return _add(project, entries, reading.language_among(entries), Sources(), progress)


def _add(
    project: Project,
    entries: Iterable[Entry],
    found: Language,
    sources: Sources,
    progress: Progress,
) -> Loaded:
    loaded, rewritten = Loaded(), list[Problem]()

    def noting(items: Iterable[Compression]) -> Iterator[Compression]:
        for item in progress.track("Reading and parsing", items):
            if problem := reading.problem_of(item):
                (rewritten if item.is_rewritten else loaded.problems).append(problem)
            yield item

    with project.database.transaction():
        language = tasks.adopt_language(project, Task.COMPRESSION, found)
        read = (reading.item_of(entry, language, sources) for entry in entries)
        items = reading.parsed((it for it in read if it.text), training.parser_of(project))
        loaded.count = project.records(SENTENCES).add_all(noting(items)) - len(loaded.problems)
        if not loaded.count and not loaded.problems:
            raise TreegraftError("There is no sentence to add.")
    if rewritten:
        loaded.notes.append(f"Not pure deletions, so kept but not trained on: {len(rewritten):,}.")
        loaded.problems += rewritten
    return loaded


def fitting_sides(project: Project) -> list[CorpusSide]:
    code = tasks.language_of(project, Task.COMPRESSION).code
    first = project.records(SAVED_SENTENCES).page(Selection(), 1)
    used = first[0].item.side if first else None
    if code == UNDETERMINED:
        # With no name to go by, no other side is known to be in the same language.
        return [side for side in sides_of(project) if used in (None, side)]
    return [side for side in sides_of(project) if side == used or side.language(project) == code]


def use_side(project: Project, side: CorpusSide, progress: Progress = SILENT) -> Loaded:
    """Lists those of its sentences that are not here yet, as far as the tab has room."""
    if side not in fitting_sides(project):
        raise TreegraftError("This tab holds another language than that side of the corpus.")
    items, loaded = project.records(SAVED_SENTENCES), Loaded()
    listed = items.all()
    texts, pair_ids = {it.text for it in listed}, {it.pair_id for it in listed if it.side == side}
    new = (
        Compression(text, side=side, pair_id=pair_id)
        for pair_id, _, text in progress.track("Reading", side.texts(project), len(project.pairs))
        if pair_id not in pair_ids and text not in texts
    )
    with project.database.transaction():
        language = project.settings.current.language_named(side.language(project))
        tasks.adopt_language(project, Task.COMPRESSION, language)
        loaded.count = items.add_all(islice(new, MAX_ITEMS - len(listed)))
    if next(new, None):
        loaded.notes.append(f"A tab holds at most {MAX_ITEMS:,} rows, so the rest are left out.")
    training.parse_all(project, progress, missing_only=True)
    return loaded


def repair(project: Project, item_id: int, text: str) -> None:
    """Reads the mended text as a file would be. It gets its tree at the next parsing."""
    with TemporaryDirectory() as folder:
        write_text(path := Path(folder, "mended.txt"), [text])
        items = list(items_of(Sources((path,)), tasks.language_of(project, Task.COMPRESSION)))
    if problem := next((it.problem for it in items if not it.conllu), None):
        raise EditRefused(f"Line {problem.line}: {problem.cause}.")
    tasks.replace_broken(project, SENTENCES, item_id, items)


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    pairs, text = (
        resource_path(f"samples/compression/{it}") for it in ("pairs.conllu", "text.txt")
    )
    load(project, Sources((pairs,), "en"), progress)
    documents.load(project, Sources((text,)), MODEL_TEXT, progress)
    training.train(project, progress)
