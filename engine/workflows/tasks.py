"""What the tasks beside the treebank share: a review queue, and models in files and projects."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec

from treegraft.engine.annotation import Status
from treegraft.engine.errors import EditRefused, Problem, TreegraftError
from treegraft.engine.formats.files import reading
from treegraft.engine.languages import (
    UNDETERMINED,
    Language,
    check_language,
    choose_language,
)
from treegraft.engine.languages.names import name_of, recognise
from treegraft.engine.limits import MAX_ARCHIVE_BYTES
from treegraft.engine.progress import Progress, Work
from treegraft.engine.store.collection import Collection, Task, collection_of, the_only
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Records, Row, Selection


class Reviewable(Protocol):
    status: Status


class Model(Protocol):
    @property
    def language(self) -> Language: ...


T = TypeVar("T")
M = TypeVar("M", bound=Model)
Item = TypeVar("Item", bound=Reviewable)
# Given a model file's bytes, and the name by which errors call it.
Reader = Callable[[bytes, str], T]

_GLANCE = 100


@dataclass(slots=True)
class Loaded:
    count: int = 0
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def language_for(name: str, texts: Iterable[str]) -> Language:
    """The named language, or else the one whose script the first texts are in."""
    return choose_language(name, recognise(" ".join(islice(texts, _GLANCE))))


def language_collection(task: Task) -> Collection[str]:
    """Apart from the options, so that undoing a change of those leaves the language alone."""
    return collection_of(f"{task}/language", str, identity=the_only)


def language_of(project: Project, task: Task) -> Language:
    return project.settings.current.language_named(project.records(language_collection(task)).only)


def adopt_language(project: Project, task: Task, found: Language) -> Language:
    """The first files that show a language give the tab its own. Later ones must agree."""
    ours = language_of(project, task)
    if UNDETERMINED not in (ours.code, found.code) and ours != found:
        raise TreegraftError(
            f"This tab holds {name_of(ours.code)}, but these files are in {name_of(found.code)}. "
            "Load them into another project."
        )
    if found.code != UNDETERMINED:
        project.records(language_collection(task)).set_only(found.code)
    return language_of(project, task)


def next_to_review(
    items: Records[T], view: Selection, after: Row[T] | None = None
) -> Row[T] | None:
    """The next unfinished item in this order, going round to the start if need be."""
    for edge in (after, None):
        found = [
            row
            for status in (Status.UNREVIEWED, Status.IN_PROGRESS)
            for row in items.page(replace(view, status=status), 1, edge)
        ]
        if found:
            return min(found, key=lambda row: (getattr(row, view.order), row.position))
    return None


def change(
    project: Project,
    collection: Collection[T],
    item_id: int,
    name: str,
    correct: Callable[[T], object],
) -> None:
    """One undo step, which changes one item in place."""
    with project.history.step(name), project.records(collection).editing(item_id) as item:
        correct(item)


def skip(item: Reviewable) -> None:
    """One that is reviewed stays so: going past it must not take it out of the corpus."""
    if item.status in (Status.UNREVIEWED, Status.IN_PROGRESS):
        item.status = Status.SKIPPED


def reopen(item: Reviewable) -> None:
    if item.status is Status.BROKEN:
        raise EditRefused("This could not be read. Repair it, or delete it.")
    item.status = Status.IN_PROGRESS


def replace_broken(
    project: Project, collection: Collection[T], item_id: int, mended: Sequence[T]
) -> None:
    """What was mended may be several items now."""
    if not mended:
        raise EditRefused("No sentence is left. To take it out of the project, use Delete.")
    with project.history.step("Repair sentence"):
        project.records(collection).put(item_id, mended[0])
        project.records(collection).add_all(mended[1:])


def delete(project: Project, collection: Collection[Any], item_id: int) -> None:
    with project.history.step("Delete"):
        project.records(collection).delete(item_id)


def set_options(project: Project, collection: Collection[T], options: T) -> None:
    with project.history.step("Change settings"):
        project.records(collection).set_only(options)


def change_options(project: Project, collection: Collection[Any], **changes: Any) -> None:
    set_options(project, collection, replace(project.records(collection).only, **changes))


def load_model(path: Path, read: Reader[T]) -> T:
    return read(model_bytes(path), str(path))


def model_bytes(path: Path) -> bytes:
    with reading(path, MAX_ARCHIVE_BYTES) as file:
        return file.read()


def model_in_use(project: Project, role: Role, read: Reader[M]) -> M | None:
    """None too if it is damaged or left over from another language: neither may block training."""
    if record := project.models.active(role):
        with suppress(TreegraftError):
            return _checked(project, role, project.models.data(record.id), "The model", read)
    return None


def import_model(
    project: Project, role: Role, path: Path, read: Reader[Model], then: Work, progress: Progress
) -> None:
    """`then` makes the task's guesses again, as it does for `use_model`."""
    data = model_bytes(path)
    _checked(project, role, data, str(path), read)
    project.models.add(role, data, {"from": [path.name]})
    then(project, progress=progress)


def use_model(
    project: Project, record: ModelRecord, read: Reader[Model], then: Work, progress: Progress
) -> None:
    """Rolls back, or forward, to another of the project's models."""
    _checked(project, record.role, project.models.data(record.id), "That model", read)
    project.models.activate(record.id)
    then(project, progress=progress)


def _checked(project: Project, role: Role, data: bytes, name: str, read: Reader[M]) -> M:
    model, task = read(data, name), next(task for task in Task if task.owns(role))
    check_language(name, model.language.code, language_of(project, task).code)
    return model


def add_model(
    project: Project, role: Role, data: bytes, report: object, *, active: bool = True
) -> None:
    project.models.add(role, data, msgspec.to_builtins(report), active=active)


def report_of(record: ModelRecord | None, kind: type[T]) -> T:
    """A model that came from a file has the report's defaults."""
    try:
        return msgspec.convert(record.report if record else {}, kind)
    except msgspec.ValidationError as error:
        raise TreegraftError(f"The report on a model is damaged: {error}.") from None
