"""Bringing sentences into the Entities tab, and the segmenter that splits them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Passage
from treegraft.engine.errors import BadInput, EditRefused, Problem
from treegraft.engine.formats.iob import parse_passages
from treegraft.engine.formats.sides import Line
from treegraft.engine.languages import Language, check_language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import segmenting, tasks
from treegraft.engine.workflows.entities import training
from treegraft.engine.workflows.entities.collections import PASSAGES, language_of
from treegraft.engine.workflows.entities.reading import EntitySources, from_line
from treegraft.engine.workflows.tasks import Loaded

_UNSPACED = ("km", "th", "lo", "my", "ja")


def preview(sources: EntitySources, count: int) -> list[Passage]:
    return list(islice(sources.passages(sources.find_language()), count))


def load(project: Project, sources: EntitySources, progress: Progress = SILENT) -> Loaded:
    """All or nothing. Raw text is split, and gets suggestions, if there is a model already."""
    items, loaded = project.records(PASSAGES), Loaded()
    seen, repeats = {row.item.text for row in items.scan()}, 0

    def noting(language: Language) -> Iterator[Passage]:
        nonlocal repeats
        for passage in progress.track("Reading", sources.passages(language)):
            if passage.problem:
                loaded.problems.append(passage.problem)
            repeats += passage.text in seen
            yield passage

    with project.database.transaction():
        language = tasks.adopt_language(project, Task.ENTITIES, sources.find_language())
        loaded.count = items.add_all(noting(language)) - len(loaded.problems)
        if not loaded.count and not loaded.problems:
            raise BadInput(Problem(str(sources.files[0]), 0, "the file holds no sentence"))
    if repeats:
        loaded.notes.append(
            f"{repeats:,} of them were here already; Undo takes the files out again."
        )
    if not sources.guessed:
        training.suggest(project, progress)
    return loaded


def lacks_splitter(project: Project, passage: Passage) -> bool:
    """Whether raw text in a script without spaces stands as it came, for want of a model."""
    has_model = any(project.models.states(role) for role in (Role.SPLITTER, Role.RECOGNISER))
    return passage.is_raw and not has_model and language_of(project).code in _UNSPACED


def load_files(project: Project, paths: Sequence[Path], progress: Progress = SILENT) -> Loaded:
    return load(project, EntitySources(tuple(paths)), progress)


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    files = (resource_path(f"samples/entities/{it}") for it in ("labelled.iob2", "unlabelled.txt"))
    load(project, EntitySources(tuple(files), "km"), progress)
    training.train(project, progress=progress)


def repair(project: Project, item_id: int, text: str) -> None:
    """Reads the mended text as the file's was read. It may hold several sentences now."""
    broken, lines = project.records(PASSAGES)[item_id], text.split("\n")
    if broken.is_raw:
        language = language_of(project)
        numbered = (Line(line, Path(), number) for number, line in enumerate(lines, 1))
        passages = [it for line in numbered if (it := from_line(line, language))]
    else:
        passages = list(parse_passages(lines, ""))
    if problem := next((it.problem for it in passages if it.problem), None):
        raise EditRefused(f"Line {problem.line}: {problem.cause}.")
    for first in passages[:1]:
        first.starts_document = broken.starts_document
    tasks.replace_broken(project, PASSAGES, item_id, passages)


def train_splitter(
    project: Project, paths: Sequence[Path], progress: Progress = SILENT
) -> list[Problem]:
    code = language_of(project).code
    splitter, problems = segmenting.train_splitter(paths, "", None, progress)
    check_language(paths[0], splitter.language.code, code)
    report = {"from": [path.name for path in paths]}
    project.models.add(Role.SPLITTER, splitter.to_bytes(), report)
    training.suggest(project, progress)
    return problems
