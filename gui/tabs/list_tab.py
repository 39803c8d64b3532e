"""A review tab that lists its records, and takes the list's order as its queue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.store.history import Step
from treegraft.engine.store.records import Order, Records, Row
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.review import Review, next_to_review
from treegraft.gui.actions import action
from treegraft.gui.tabs.review_tab import Item, ReviewTab
from treegraft.gui.threads import wait_to_read
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import choice_box
from treegraft.gui.widgets.record_list import RecordList
from treegraft.gui.widgets.table import Column
from treegraft.gui.words import STATUS_NAMES
from treegraft.gui.workspace import Workspace


class ListTab(ReviewTab[Item]):
    def __init__(
        self,
        workspace: Workspace,
        review: Review[Item],
        columns: Sequence[Column[Item]],
        ranking: str,
        keyboard: QWidget,
    ) -> None:
        """`ranking` names the order by rank. Plain keys act in `keyboard` and in the list."""
        order = choice_box(
            tr("Order"),
            tr("The order of the list, and of review"),
            {ranking: Order.RANK.value, tr("In the order loaded"): Order.POSITION.value},
        )
        status = Column[Item](tr("Status"), lambda it: STATUS_NAMES[review.status_of(it)], 11)
        self.listing = RecordList(
            workspace.project,
            review.collection,
            list(map(_of_row, (*columns, status))),
            lambda view: replace(view, order=Order(order.currentData())),
            order,
        )
        super().__init__(workspace, review, keyboard, self.listing.table)
        self.keyboard = keyboard
        # All that the tab can `switch_to`, by the names of their collections.
        self.reviews = {review.collection.name: review}
        self.row: Row[Item] | None = None
        self._shown_id, self._is_detached = 0, False
        self.listing.chosen.connect(lambda item_id: self._show(self.items.row(item_id)))
        workspace.project_changed.connect(self.refresh_if_shown)
        workspace.on_screen.append(self._row_is_current)

    def confirm(self, item: Item) -> None:
        """What Accept does to the item."""
        raise NotImplementedError

    def show_item(self, is_new: bool) -> None:
        raise NotImplementedError

    @property
    def item(self) -> Item | None:
        return self.row.item if self.row else None

    @property
    def item_id(self) -> int:
        return self.row.id if self.row else 0

    def switch_to(self, review: Review[Item]) -> None:
        """Reviews another collection, whose records have the same type and status."""
        if review != self.review:
            self.review, self.items = review, self.project.records(review.collection)
            self.row, self._shown_id = None, 0
            self.listing.collection = review.collection
            self.listing.first()
            self.workspace.project_changed.emit()

    def detach(self) -> None:
        """Leaves the list, for something that the user has typed."""
        self.row, self._shown_id, self._is_detached = None, 0, True
        self.listing.show_current(None)
        self.commands.refresh()

    def edit(self, name: str, correct: Callable[[Item], object]) -> bool:
        """Changes the current item, as one undo step."""
        return self.row is not None and self.workspace.apply(self._change(name, correct))

    def edit_unchanged(self, seen: Item, name: str, correct: Callable[[Item], object]) -> bool:
        """For an edit that was begun in a pop-up: a job may have changed the item since."""
        return self.workspace.allows(is_current=self.item == seen) and self.edit(name, correct)

    def edit_and_go_on(self, name: str, correct: Callable[[Item], object]) -> None:
        self.apply_and_go_on(self._change(name, correct))

    def _change(self, name: str, correct: Callable[[Item], object]) -> Callable[[], None]:
        collection = self.items.collection
        return partial(tasks.change, self.project, collection, self.item_id, name, correct)

    def accept(self) -> None:
        self.edit_and_go_on("Accept", self.confirm)

    def apply_and_go_on(self, change: Callable[[], object]) -> bool:
        here = self.row
        if is_allowed := self.workspace.apply(change):
            if following := self.next_in_queue(here):
                self.go_to(following)
            else:
                self.inform(tr("Nothing is left to review here."))
        return is_allowed

    def next_in_queue(self, after: Row[Item] | None = None) -> Row[Item] | None:
        view = self.listing.view
        return self._find(lambda items: next_to_review(items.page, view, after))

    def _beside(self, edge: Row[Item] | None, *, back: bool = False) -> Row[Item] | None:
        view = self.listing.view
        return self._find(lambda items: next(iter(items.page(view, 1, edge, back=back)), None))

    def _find(self, find: Callable[[Records[Item]], Row[Item] | None]) -> Row[Item] | None:
        """In a list that is narrowed to some text, this may take reading every row."""
        if self.listing.view.is_indexed:
            return find(self.items)
        with self.workspace.reporting():
            return wait_to_read(self.project, lambda it: find(it.records(self.items.collection)))
        return None

    def go_to(self, row: Row[Item] | None) -> None:
        if row:
            self._show(row)
            self.listing.show_current(row, turn_to_it=True)

    def go_to_id(self, item_id: int) -> None:
        self.go_to(self.items.row(item_id))

    def record_name(self, step: Step) -> str:
        review = self.reviews.get(step.collection)
        row = review and self.project.records(review.collection).row(step.record)
        return self.listing.table.columns[0].text(row) if row else ""

    def show_step(self, step: Step) -> None:
        if review := self.reviews.get(step.collection):
            self.switch_to(review)
            self.go_to_id(step.record)

    def go_to_neighbour(self, *, back: bool) -> None:
        self.go_to(self._beside(self.row, back=back))

    def refresh(self) -> None:
        old, is_first = self.row, not self._shown_id
        if self._is_detached:
            self._show(None)
        else:
            self._show(
                self.items.row(self.item_id) or self.next_in_queue(old) or self._beside(None)
            )
        self.listing.show_current(self.row, turn_to_it=is_first)

    def set_in_front(self, in_front: bool) -> None:
        if in_front and self.is_empty:
            self.row, self._shown_id = None, 0
        super().set_in_front(in_front)
        if in_front:
            self.keyboard.setFocus()

    def _show(self, row: Row[Item] | None) -> None:
        is_new = row is None or row.id != self._shown_id
        self.row, self._shown_id = row, row.id if row else 0
        self._is_detached &= row is None
        self.show_item(is_new)
        self.refresh_actions()

    def _row_is_current(self) -> bool:
        return not (self.isVisible() and self.row) or self.items.row(self.row.id) == self.row

    @action("Find", "Edit", "Ctrl+F", when="item")
    def find_text(self) -> None:
        """Narrow the list to the rows that hold some text"""
        self.listing.search.setFocus()
        self.listing.search.selectAll()


def _of_row(column: Column[Item]) -> Column[Row[Item]]:
    return Column[Row[Item]](
        column.title,
        lambda row: column.text(row.item),
        column.width,
        column.is_corpus_text,
        column.is_number,
    )
