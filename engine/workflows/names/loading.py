"""Bringing names, candidates and documents into the Names tab, and a person's verdicts."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.errors import EditRefused, Problem, TreegraftError
from treegraft.engine.formats.name_lists import Entry, read_candidates, read_names
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.limits import MAX_NAME_CHARACTERS
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.corpus.sides import CorpusSide, sides_of
from treegraft.engine.workflows.names import training
from treegraft.engine.workflows.names.collections import CANDIDATES, DOCUMENTS, NAMES, Name
from treegraft.engine.workflows.names.finding import listed
from treegraft.engine.workflows.tasks import Loaded

# By the first word of a letter's Unicode name, what the public file for its script is called.
_PUBLIC_FILES = {
    "CJK": "chinese",
    "KATAKANA": "katakana",
    "CYRILLIC": "russian",
    "ARABIC": "arabic",
}
# A list in which this share of the names have an original holds nothing to match.
_ALL_BUT_SLIPS = 0.9


def entries_of(sources: Sources, problems: list[Problem]) -> Iterator[Entry]:
    for entry in tasks.readable(sources, read_names, problems):
        yield Entry(entry.line, entry.name) if sources.guessed else entry


def preview(sources: Sources, count: int) -> list[Entry]:
    return list(islice(entries_of(sources, []), count))


def load_names(project: Project, sources: Sources, progress: Progress = SILENT) -> Loaded:
    """A name with an original beside it counts as reviewed. Training pairs settle no other name."""
    loaded, items, names = Loaded(), project.records(NAMES), list[Name]()
    for path in sources.files:
        reading = entries_of(replace(sources, files=(path,)), loaded.problems)
        entries = list(progress.track("Reading", reading))
        names += _names_in(entries)
        if scored := sum(it.is_scored for it in entries):
            loaded.notes.append(
                f"Originals left out as a tool's guesses, since {path.name} has scores: "
                f"{scored:,}. If people gave them, title that column count."
            )
    if not names:
        raise tasks.nothing_read(sources, loaded.problems, "the list is empty")
    rows = list(items.scan())
    known = {_key(it.item) for it in rows} | {
        _key(Name(it.item.text)) for it in rows if not it.item.is_training
    }
    waiting = {
        it.item.text: it.id
        for it in rows
        if it.item.status is Status.UNREVIEWED and not it.item.is_training
    }
    new = [it for key, it in {_key(it): it for it in names}.items() if key not in known]
    answered = {it.text for it in new if it.original and not it.is_training}
    with project.database.transaction():
        found = tasks.language_for(sources.language, (it.text for it in names))
        # Names in another script join the glossary, and leave the tab its language.
        if tasks.language_of(project, Task.NAMES).code in (UNDETERMINED, found.code):
            tasks.adopt_language(project, Task.NAMES, found)
        items.delete_all(waiting[text] for text in answered & waiting.keys())
        loaded.count = items.add_all(it for it in new if it.original or it.text not in answered)
    if pairs := sum(it.is_training for it in new):
        loaded.notes.append(f"Pairs to train on, kept apart from your own names: {pairs:,}.")
    if settled := len(answered & waiting.keys()):
        loaded.notes.append(f"Names in the list that took this file's original: {settled:,}.")
    if repeats := len(names) - loaded.count:
        loaded.notes.append(f"Repeated, and added only once: {repeats:,}.")
    training.match_all(project, progress)
    return loaded


def _names_in(entries: Sequence[Entry]) -> Iterator[Name]:
    """Of one file. Bare pairs are for training; a glossary has statuses, or names to match."""
    is_pairs = sum(bool(it.original) for it in entries) >= _ALL_BUT_SLIPS * len(entries)
    for it in entries:
        if it.original:
            is_training = is_pairs and not it.has_status
            yield Name(
                it.name, it.original, Status.REVIEWED, is_imported=True, is_training=is_training
            )
        else:
            yield Name(it.name)


def _key(name: Name) -> tuple[str, str, bool]:
    return name.text, name.original, name.is_training


def load_public_pairs(
    project: Project, paths: Sequence[Path], progress: Progress = SILENT
) -> Loaded:
    """Of the downloaded files, the one for the script that the tab holds; at first, Chinese."""
    first = project.records(NAMES).page(Selection(), 1)
    script = unicodedata.name(first[0].item.text[0], "").partition(" ")[0] if first else "CJK"
    if script not in _PUBLIC_FILES:
        raise TreegraftError("The public pairs are in Chinese, katakana, Cyrillic and Arabic only.")
    files = tuple(path for path in paths if _PUBLIC_FILES[script] in path.name)
    return load_names(project, Sources(files), progress)


def preview_candidates(sources: Sources, count: int) -> list[str]:
    return read_candidates(sources.files[0], sources.encoding)[:count]


def load_candidates(project: Project, sources: Sources, progress: Progress = SILENT) -> Loaded:
    lists = (
        piece
        for path in sources.files
        for piece in documents.pieces(path.name, read_candidates(path, sources.encoding))
    )
    loaded = Loaded(documents.add_documents(project, CANDIDATES, lists, progress))
    training.match_all(project, progress)
    return loaded


def load_documents(project: Project, sources: Sources, progress: Progress = SILENT) -> Loaded:
    loaded = documents.load(project, sources, DOCUMENTS, progress)
    training.match_all(project, progress)
    return loaded


def fitting_sides(project: Project) -> list[CorpusSide]:
    """Those that are English, or may be: originals are matched by their English sounds."""
    return [
        side
        for side in sides_of(project)
        if (code := side.language(project)) == "en"
        or (code == UNDETERMINED and side.is_latin(project))
    ]


def use_side(project: Project, side: CorpusSide, progress: Progress = SILENT) -> Loaded:
    """As the documents in which originals are looked for."""
    if side not in fitting_sides(project):
        raise TreegraftError("Originals are looked for in English text, and that side is not.")
    loaded = documents.use_side(project, DOCUMENTS, side, progress)
    training.match_all(project, progress)
    return loaded


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    queries, pairs, texts = (
        resource_path(f"samples/names/{it}") for it in ("queries.txt", "pairs.tsv", "documents.txt")
    )
    load_documents(project, Sources((texts,)), progress)
    load_names(project, Sources((queries, pairs), "zh"), progress)
    training.train(project, progress)


def confirm(name: Name, original: str) -> None:
    original = " ".join(original.split())
    if not 0 < len(original) <= MAX_NAME_CHARACTERS:
        raise EditRefused("Choose a match, or write the original yourself.")
    name.is_imported &= original == name.original
    name.original, name.status = original, Status.REVIEWED


def confirm_typed(project: Project, text: str, original: str) -> int:
    """For a name that the user typed, which may be in the list already. Returns its id."""
    row = listed(project, text)
    name = row.item if row else Name(text)
    confirm(name, original)
    with project.history.step("Confirm name"):
        if row is None:
            if tasks.language_of(project, Task.NAMES).code == UNDETERMINED:
                tasks.adopt_language(project, Task.NAMES, tasks.language_for("", [text]))
            return project.records(NAMES).add(name)
        project.records(NAMES).put(row.id, name)
        return row.id
