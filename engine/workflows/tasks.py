"""What the tasks beside the treebank share: a review queue, and a language each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, TypeVar

from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput, EditRefused, Problem, TreegraftError
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import (
    UNDETERMINED,
    Language,
    choose_language,
)
from treegraft.engine.languages.names import name_of
from treegraft.engine.store.collection import Collection, Task, collection_of, the_only
from treegraft.engine.store.project import Project


class Reviewable(Protocol):
    status: Status


T = TypeVar("T")
Item = TypeVar("Item", bound=Reviewable)

_GLANCE = 100


@dataclass(slots=True)
class Loaded:
    count: int = 0
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def readable(
    sources: Sources,
    read: Callable[[Path, str | None], Iterable[T | Problem]],
    problems: list[Problem],
) -> Iterator[T]:
    """The entries of all the files. What cannot be read goes to `problems`."""
    for path in sources.files:
        for entry in read(path, sources.encoding):
            if isinstance(entry, Problem):
                problems.append(entry)
            else:
                yield entry


def nothing_read(sources: Sources, problems: Sequence[Problem], cause: str) -> BadInput:
    """Names the first line that could not be read, if that is why."""
    return BadInput(problems[0] if problems else Problem(str(sources.files[0]), 0, cause))


def language_for(name: str, texts: Iterable[str]) -> Language:
    """The named language, or else the one whose words the first texts have."""
    return choose_language(name, " ".join(islice(texts, _GLANCE)))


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
    if found.code != UNDETERMINED and (ours.tag == ours.code or found.tag != found.code):
        project.records(language_collection(task)).set_only(found.tag)
    return language_of(project, task)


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


def replace_broken(
    project: Project, collection: Collection[T], item_id: int, mended: Sequence[T]
) -> None:
    """What was mended may be several items now."""
    if not mended:
        raise EditRefused("No sentence is left. To take it out of the project, use Delete.")
    with project.history.step("Repair sentence"):
        project.records(collection).put(item_id, mended[0])
        project.records(collection).add_all(mended[1:])


def set_options(project: Project, collection: Collection[T], options: T) -> None:
    with project.history.step("Change settings"):
        project.records(collection).set_only(options)


def change_options(project: Project, collection: Collection[Any], **changes: Any) -> None:
    set_options(project, collection, replace(project.records(collection).only, **changes))
