"""A collection's records, a page at a time, with a search and filters."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QEvent, QItemSelectionModel, QKeyCombination, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Order, Records, Selection
from treegraft.gui.fonts import corpus_font
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    choice_box,
    column,
    described,
    label,
    push_button,
    refill,
    row,
)
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.words import STATUS_NAMES

PAGE_SIZE = 100
_SCROLLING_KEYS = (QKeyCombination(Qt.Key.Key_PageUp), QKeyCombination(Qt.Key.Key_PageDown))
_TYPING_PAUSE_MILLISECONDS = 200


class _Identified(Protocol):
    @property
    def id(self) -> int: ...


Listed = TypeVar("Listed", bound=_Identified)


class _Page(Table[Listed]):
    def event(self, event: QEvent) -> bool:
        """Page Up and Page Down scroll here, though elsewhere in the tab they are shortcuts."""
        if isinstance(event, QKeyEvent) and event.keyCombination() in _SCROLLING_KEYS:
            event.accept()
        return super().event(event)


class RecordList(QWidget, Generic[Listed]):
    # The user chose the row with this id.
    chosen = Signal(int)

    def __init__(
        self,
        project: Project,
        collection: Collection[Any],
        columns: Sequence[Column[Listed]],
        narrow: Callable[[Selection], Selection],
        *boxes: QComboBox,
        page: Callable[..., list[Any]] = Records.page,
    ) -> None:
        """`narrow` adds the choices in the further `boxes` to the selection. `page` is the method
        of the collection's `Records` that gives the rows."""
        super().__init__()
        # The record just before this page; None on the first page.
        self._edge: Listed | None = None
        self._sorted_by, self._descending = 0, False
        self.table = _Page(tr("Review list"), columns)
        self.caption = label()
        header = self.table.horizontalHeader()
        header.setSortIndicatorShown(any(it.order is not None for it in columns))
        header.sectionClicked.connect(self.sort_by)
        self._show_sorting()
        self.buttons = {
            "First": push_button(tr("First", "page"), tr("First page"), self.first),
            "Previous": push_button(tr("Previous", "page"), tr("Previous page"), self.previous),
            "Next": push_button(tr("Next", "page"), tr("Next page"), self.next),
            "Last": push_button(tr("Last", "page"), tr("Last page"), self.last),
        }
        self.collection = collection
        self._project, self._narrow, self._page, self._current_id = project, narrow, page, 0
        self.search = TextField(placeholderText=tr("Find text"), clearButtonEnabled=True)
        self.search.setFont(corpus_font(14))
        described(self.search, tr("Find text"), tr("Show only the rows that hold this text"))
        self.status_filter = choice_box(tr("Status"), tr("Show only the rows with this status"), {})
        self.table.selectionModel().currentRowChanged.connect(self._follow_selection)
        self._lookup = Lookup(self, project.path)
        typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        typing_pause.timeout.connect(self.first)
        self.search.textChanged.connect(lambda: typing_pause.start())
        self.search.returnPressed.connect(self._enter_list)
        for box in (self.status_filter, *boxes):
            box.activated.connect(lambda: self.first())
        pager = row(self.caption, STRETCH, *self.buttons.values())
        layout = column(row(self.search, self.status_filter, *boxes), self.table, pager)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def view(self) -> Selection:
        status = self.status_filter.currentData()
        order = self.table.columns[self._sorted_by].order or Order.POSITION
        view = Selection(status and Status(status), self.search.text(), order, self._descending)
        return self._narrow(view)

    @property
    def selected(self) -> list[Listed]:
        """In the list's order. There may be several if the table's selection mode allows it."""
        places = sorted(it.row() for it in self.table.selectionModel().selectedRows())
        return [self.table.records[place] for place in places]

    def show_current(self, current: Listed | None, *, turn_to_it: bool = False) -> None:
        counts, chosen = self._project.records(self.collection).counts(), self.view.status
        choices = {
            f"{STATUS_NAMES[it]} ({counts[it]:,})": it.value
            for it in Status
            if counts[it] or it is chosen
        }
        refill(self.status_filter, {tr("Any status"): None, **choices})
        self._current_id = current.id if current else 0
        is_listed = any(it.id == self._current_id for it in self.table.records)
        if current and turn_to_it and not is_listed:
            self._fetch(1, current, True, lambda it: self._show_after(it[0] if it else None))
        else:
            self._show_after(self._edge, self.table.verticalScrollBar().value())

    def sort_by(self, place: int) -> None:
        if self.table.columns[place].order is not None:
            self._descending = place == self._sorted_by and not self._descending
            self._sorted_by = place
            self.first()
        self._show_sorting()

    def first(self) -> None:
        self._show_after(None)

    def next(self) -> None:
        self._show_after(self.table.records[-1] if self.table.records else None)

    def previous(self) -> None:
        self._show_before(self.table.records[0] if self.table.records else None)

    def last(self) -> None:
        self._show_before(None)

    def _show_before(self, edge: Listed | None) -> None:
        def start_there(records: list[Listed]) -> None:
            self._show_after(records[0] if len(records) > PAGE_SIZE else None)

        self._fetch(PAGE_SIZE + 1, edge, True, start_there)

    def _show_after(self, edge: Listed | None, scrolled: int = 0) -> None:
        def show(records: list[Listed]) -> None:
            self._edge = edge
            self.table.show_records(records[:PAGE_SIZE])
            self.table.verticalScrollBar().setValue(scrolled)
            for name, button in self.buttons.items():
                goes_back = name in ("First", "Previous")
                button.setEnabled(edge is not None if goes_back else len(records) > PAGE_SIZE)
            self._mark_current()

        self._fetch(PAGE_SIZE + 1, edge, False, show)

    def _show_sorting(self) -> None:
        order = Qt.SortOrder.DescendingOrder if self._descending else Qt.SortOrder.AscendingOrder
        self.table.horizontalHeader().setSortIndicator(self._sorted_by, order)

    def _fetch(
        self, size: int, edge: Listed | None, back: bool, deliver: Callable[[list[Listed]], None]
    ) -> None:
        view, collection = self.view, self.collection

        def read(project: Project, **_: object) -> list[Listed]:
            return self._page(project.records(collection), view, size, edge, back=back)

        self._lookup.stop()
        if view.is_indexed:
            deliver(read(self._project))
        else:
            self._lookup.ask(read, deliver)

    def _enter_list(self) -> None:
        """Never with a current row that the list does not show: the next Enter would accept it."""
        if self.table.records:
            self.table.setFocus()
            self._select(max(0, self.table.currentIndex().row()))

    def _mark_current(self) -> None:
        for place, record in enumerate(self.table.records):
            if record.id == self._current_id:
                self._select(place)

    def _select(self, place: int) -> None:
        """Unlike `selectRow`, whichever of Ctrl and Shift is still held down."""
        flags = QItemSelectionModel.SelectionFlag
        index = self.table.model().index(place, 0)
        self.table.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def _follow_selection(self) -> None:
        if (record := self.table.current) and record.id != self._current_id:
            self._current_id = record.id
            self.chosen.emit(record.id)
