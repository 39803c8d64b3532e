"""What every tab that goes through records one by one can do with the current one."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.workflows.review import Review
from treegraft.gui.actions import action
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.workspace import Workspace

Item = TypeVar("Item")


class ReviewTab(Tab, Generic[Item]):
    def __init__(self, workspace: Workspace, review: Review[Item], *keyboard: QWidget) -> None:
        super().__init__(workspace, *keyboard)
        self.review = review
        self.items = self.project.records(review.collection)
        self.repair_button = self.commands.button("repair", primary=True)
        self.repair_button.hide()
        self.commands["repair"].setEnabled(False)
        self.commands["repair"].enabledChanged.connect(self.repair_button.setVisible)

    @property
    def item(self) -> Item | None:
        """The current record."""
        raise NotImplementedError

    @property
    def item_id(self) -> int:
        raise NotImplementedError

    def go_to_neighbour(self, *, back: bool) -> None:
        raise NotImplementedError

    def apply_and_go_on(self, change: Callable[[], object]) -> bool:
        """Makes an edit, then shows the next record of the queue. Says whether it was allowed."""
        raise NotImplementedError

    @property
    def item_status(self) -> Status | None:
        return None if (item := self.item) is None else self.review.status_of(item)

    @property
    def is_readable(self) -> bool:
        return self.item_status not in (None, Status.BROKEN)

    @property
    def can_repair(self) -> bool:
        return self.item_status is Status.BROKEN

    @property
    def is_closed(self) -> bool:
        return self.item_status in (Status.REVIEWED, Status.REJECTED, Status.SKIPPED)

    def counts(self) -> Counter[Status]:
        return self.items.counts()

    @action("Next record", "Go", "N", "PgDown", when="item")
    def next_record(self) -> None:
        """Go to the next sentence, or the next row of the list"""
        self.go_to_neighbour(back=False)

    @action("Previous record", "Go", "P", "PgUp", when="item")
    def previous_record(self) -> None:
        """Go to the previous sentence, or the previous row of the list"""
        self.go_to_neighbour(back=True)

    @action("Accept", "Review", "Return", "Enter", when="is_readable")
    def accept(self) -> None:
        """Confirm what is shown, and go on to the next in the queue"""
        raise NotImplementedError

    @action("Skip", "Review", "S", when="item")
    def skip(self) -> None:
        """Leave this out of review and training, and go on"""
        self.apply_and_go_on(partial(self.review.skip, self.project, self.item_id))

    @action("Reopen", "Review", when="is_closed")
    def reopen(self) -> None:
        """Put this back in the queue"""
        self.workspace.apply(partial(self.review.reopen, self.project, self.item_id))

    @action("Delete", "Review", when="item")
    def delete(self) -> None:
        """Take this out of the project. Undo brings it back"""
        self.workspace.apply(partial(self.review.delete, self.project, self.item_id))

    @action("Repair…", "Review", "Ctrl+Shift+R", when="can_repair")
    def repair(self) -> None:
        """Mend a sentence that could not be read, as raw text"""
        raise NotImplementedError
