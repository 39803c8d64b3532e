"""How many more rows a task needs reviewed, before it can train and before its scores count."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from treegraft.engine.annotation import Status
from treegraft.engine.languages import Language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, is_held_out, text_key

T = TypeVar("T")


class Needs(NamedTuple):
    """Further reviewed rows: those to learn from, and held-out ones to score on."""

    to_train: int
    to_score: int


@dataclass(frozen=True)
class HoldOut(Generic[T]):
    """A task that holds rows out by their text."""

    language_of: Callable[[Project], Language]
    text_of: Callable[[T], str]
    # The fewest reviewed rows that it can learn from.
    least: Callable[[Project], int]
    # Whether training can use a reviewed row that is not held out.
    teaches: Callable[[T], bool] = lambda _: True

    def holds(self, project: Project, item: T) -> bool:
        return is_held_out(self.language_of(project), self.text_of(item))

    def needs(
        self, project: Project, collection: Collection[T], progress: Progress = SILENT
    ) -> Needs:
        """Reads only until there are enough, which is a few hundred rows."""
        language, to_train, tested = self.language_of(project), self.least(project), set[str]()
        for _, item in project.records(collection).track("Reading", progress, Status.REVIEWED):
            if is_held_out(language, text := self.text_of(item)):
                tested.add(text_key(language, text))
            elif self.teaches(item):
                to_train -= 1
            if to_train <= 0 and len(tested) >= ENOUGH_SENTENCES:
                break
        return Needs(max(to_train, 0), max(ENOUGH_SENTENCES - len(tested), 0))
