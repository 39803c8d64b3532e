"""What reviewing is in every task: a queue of records, which are skipped, reopened or deleted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Generic, TypeVar

from treegraft.engine.annotation import Status
from treegraft.engine.errors import EditRefused
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection

T = TypeVar("T")
# A `Row`, or the corpus's `Summary`.
Listed = TypeVar("Listed")

UNFINISHED = (Status.UNREVIEWED, Status.IN_PROGRESS)


def _set_own_status(record: Any, status: Status) -> None:
    record.status = status


@dataclass(frozen=True)
class Review(Generic[T]):
    """The review of one collection. Each method that edits is one undo step.

    A record may have a status for each task, so the review says which one it goes by.
    """

    collection: Collection[T]
    status_of: Callable[[T], Status] = attrgetter("status")
    set_status: Callable[[T, Status], None] = _set_own_status

    def skip(self, project: Project, record_id: int) -> None:
        """One that is reviewed stays so: going past it must not take it out of training."""
        records = project.records(self.collection)
        with project.history.step("Skip"), records.editing(record_id) as record:
            if self.status_of(record) in UNFINISHED:
                self.set_status(record, Status.SKIPPED)

    def reopen(self, project: Project, record_id: int) -> None:
        records = project.records(self.collection)
        with project.history.step("Reopen"), records.editing(record_id) as record:
            if self.status_of(record) is Status.BROKEN:
                raise EditRefused("This could not be read. Repair it, or delete it.")
            self.set_status(record, Status.IN_PROGRESS)

    def delete(self, project: Project, record_id: int) -> None:
        if self.collection.in_corpus and len(project.pairs) == 1:
            raise EditRefused("This is the project's only sentence.")
        with project.history.step("Delete"):
            project.records(self.collection).delete(record_id)


def next_to_review(
    page: Callable[[Selection, int, Listed | None], Sequence[Listed]],
    view: Selection,
    after: Listed | None = None,
) -> Listed | None:
    """The next unfinished row in the view's order, going round to the start if need be.

    `page` is `Records.page` or `Pairs.summaries`.
    """
    first = max if view.descending else min
    for edge in (after, None):
        if found := [row for it in UNFINISHED for row in page(replace(view, status=it), 1, edge)]:
            return first(found, key=attrgetter(view.order, "position"))
    return None
