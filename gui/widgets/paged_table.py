"""A table that holds one page of a long list at a time."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from PySide6.QtCore import QEvent, QKeyCombination, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, label, push_button, row
from treegraft.gui.widgets.table import Column, Record, Table

PAGE_SIZE = 100
_SCROLLING_KEYS = (QKeyCombination(Qt.Key.Key_PageUp), QKeyCombination(Qt.Key.Key_PageDown))


class _Page(Table[Record]):
    def event(self, event: QEvent) -> bool:
        """Page Up and Page Down scroll here, though elsewhere in the tab they are shortcuts."""
        if isinstance(event, QKeyEvent) and event.keyCombination() in _SCROLLING_KEYS:
            event.accept()
        return super().event(event)


class PagedTable(QWidget, Generic[Record]):
    page_shown = Signal()

    def __init__(self, name: str, columns: Sequence[Column[Record]]) -> None:
        super().__init__()
        # The record just before this page; None on the first page.
        self._edge: Record | None = None
        self._sorted_by, self.descending = 0, False
        self.table = _Page(name, columns)
        self.caption, self.controls = label(), row()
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
        pager = row(self.caption, STRETCH, *self.buttons.values())
        layout = column(self.controls, self.table, pager)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def fetch(
        self, size: int, edge: Record | None, back: bool, deliver: Callable[[list[Record]], None]
    ) -> None:
        """Delivers, now or later, the records after the edge, or before it."""
        raise NotImplementedError

    @property
    def order(self) -> Any:
        return self.table.columns[self._sorted_by].order

    def sort_by(self, place: int) -> None:
        if self.table.columns[place].order is not None:
            self.descending = place == self._sorted_by and not self.descending
            self._sorted_by = place
            self.first()
        self._show_sorting()

    def first(self) -> None:
        self.show_after(None)

    def next(self) -> None:
        self.show_after(self.table.records[-1] if self.table.records else None)

    def previous(self) -> None:
        self._show_before(self.table.records[0] if self.table.records else None)

    def last(self) -> None:
        self._show_before(None)

    def refresh(self) -> None:
        self.show_after(self._edge, self.table.verticalScrollBar().value())

    def _show_before(self, edge: Record | None) -> None:
        def start_there(records: list[Record]) -> None:
            self.show_after(records[0] if len(records) > PAGE_SIZE else None)

        self.fetch(PAGE_SIZE + 1, edge, True, start_there)

    def show_after(self, edge: Record | None, scrolled: int = 0) -> None:
        def show(records: list[Record]) -> None:
            self._edge = edge
            self.table.show_records(records[:PAGE_SIZE])
            self.table.verticalScrollBar().setValue(scrolled)
            for name, button in self.buttons.items():
                goes_back = name in ("First", "Previous")
                button.setEnabled(edge is not None if goes_back else len(records) > PAGE_SIZE)
            self.page_shown.emit()

        self.fetch(PAGE_SIZE + 1, edge, False, show)

    def _show_sorting(self) -> None:
        order = Qt.SortOrder.DescendingOrder if self.descending else Qt.SortOrder.AscendingOrder
        self.table.horizontalHeader().setSortIndicator(self._sorted_by, order)
