"""A task's items, a page at a time, with a search, a filter and a choice of order."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Order, Row, Selection
from treegraft.engine.workflows.tasks import Item
from treegraft.gui.fonts import corpus_font
from treegraft.gui.threads import Lookup, once
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import choice_box, column, described, refill, row
from treegraft.gui.widgets.paged_table import PagedTable
from treegraft.gui.widgets.table import Column
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.words import STATUS_NAMES

_TYPING_PAUSE_MILLISECONDS = 200


class ReviewTable(QWidget, Generic[Item]):
    # The user chose the row with this id.
    chosen = Signal(int)

    def __init__(
        self,
        project: Project,
        collection: Collection[Item],
        columns: Sequence[Column[Item]],
        ranking: str,
    ) -> None:
        """`ranking` names the order by rank."""
        super().__init__()
        self._items, self._current_id = project.records(collection), 0
        self.search = TextField(placeholderText=tr("Find text"), clearButtonEnabled=True)
        self.search.setFont(corpus_font(14))
        described(self.search, tr("Find text"), tr("Show only the rows that hold this text"))
        self.status_filter = choice_box(tr("Status"), tr("Show only the rows with this status"), {})
        self.order = choice_box(
            tr("Order"),
            tr("The order of the list, and of review"),
            {ranking: Order.RANK.value, tr("In the order loaded"): Order.POSITION.value},
        )
        status = Column[Item](tr("Status"), lambda item: STATUS_NAMES[item.status], 11)
        self.pages = PagedTable(
            tr("Review list"), list(map(_of_row, (*columns, status))), self._fetch
        )
        self.table = self.pages.table
        self.pages.page_shown.connect(self._mark_current)
        self.table.selectionModel().currentRowChanged.connect(self._follow_selection)
        self._deliver: Callable[[list[Row[Item]]], None] = lambda _: None
        self._lookup = Lookup(self, project.path)
        self._lookup.found.connect(lambda found: self._deliver(found[0]))
        typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        typing_pause.timeout.connect(self.pages.first)
        self.search.textChanged.connect(lambda: typing_pause.start())
        self.search.returnPressed.connect(self._enter_list)
        for box in (self.status_filter, self.order):
            box.activated.connect(lambda: self.pages.first())
        layout = column(row(self.search, self.status_filter, self.order), self.pages)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def view(self) -> Selection:
        status = self.status_filter.currentData()
        return Selection(
            status and Status(status), self.search.text(), Order(self.order.currentData())
        )

    def show_current(self, current: Row[Item] | None, *, turn_to_it: bool) -> None:
        counts = self._items.counts()
        chosen = self.view.status
        choices = {
            f"{STATUS_NAMES[it]} ({counts[it]:,})": it.value
            for it in Status
            if counts[it] or it is chosen
        }
        refill(self.status_filter, {tr("Any status"): None, **choices})
        self._current_id = current.id if current else 0
        is_listed = any(it.id == self._current_id for it in self.table.records)
        if current and turn_to_it and not is_listed:
            self._fetch(1, current, True, lambda it: self.pages.show_after(it[0] if it else None))
        else:
            self.pages.refresh()

    def _fetch(
        self,
        size: int,
        edge: Row[Item] | None,
        back: bool,
        deliver: Callable[[list[Row[Item]]], None],
    ) -> None:
        view, collection = self.view, self._items.collection
        self._lookup.stop()
        if view.text:
            self._deliver = deliver
            self._lookup.start(
                once(lambda it, progress: it.records(collection).page(view, size, edge, back=back))
            )
        else:
            deliver(self._items.page(view, size, edge, back=back))

    def _enter_list(self) -> None:
        """Never with a current row that the list does not show: the next Enter would accept it."""
        if self.table.records:
            self.table.setFocus()
            self.table.selectRow(max(0, self.table.currentIndex().row()))

    def _mark_current(self) -> None:
        for place, record in enumerate(self.table.records):
            if record.id == self._current_id:
                self.table.selectRow(place)

    def _follow_selection(self) -> None:
        if (record := self.table.current) and record.id != self._current_id:
            self._current_id = record.id
            self.chosen.emit(record.id)


def _of_row(column: Column[Item]) -> Column[Row[Item]]:
    return Column[Row[Item]](
        column.title,
        lambda record: column.text(record.item),
        column.width,
        column.is_corpus_text,
        column.is_number,
    )
