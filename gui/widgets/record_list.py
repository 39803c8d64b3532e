"""A collection's records, a page at a time, with a search and filters."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox

from treegraft.engine.annotation import Status
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Records, Selection
from treegraft.gui.fonts import corpus_font
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import choice_box, described, refill
from treegraft.gui.widgets.paged_table import PagedTable
from treegraft.gui.widgets.table import Column
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.words import STATUS_NAMES

_TYPING_PAUSE_MILLISECONDS = 200


class _Identified(Protocol):
    @property
    def id(self) -> int: ...


Listed = TypeVar("Listed", bound=_Identified)


class RecordList(PagedTable[Listed], Generic[Listed]):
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
        super().__init__(tr("Review list"), columns)
        self.collection = collection
        self._project, self._narrow, self._page, self._current_id = project, narrow, page, 0
        self.search = TextField(placeholderText=tr("Find text"), clearButtonEnabled=True)
        self.search.setFont(corpus_font(14))
        described(self.search, tr("Find text"), tr("Show only the rows that hold this text"))
        self.status_filter = choice_box(tr("Status"), tr("Show only the rows with this status"), {})
        self.page_shown.connect(self._mark_current)
        self.table.selectionModel().currentRowChanged.connect(self._follow_selection)
        self._lookup = Lookup(self, project.path)
        typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        typing_pause.timeout.connect(self.first)
        self.search.textChanged.connect(lambda: typing_pause.start())
        self.search.returnPressed.connect(self._enter_list)
        self.controls.addWidget(self.search)
        for box in (self.status_filter, *boxes):
            box.activated.connect(lambda: self.first())
            self.controls.addWidget(box)

    @property
    def view(self) -> Selection:
        status = self.status_filter.currentData()
        return self._narrow(Selection(status and Status(status), self.search.text()))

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
            self.fetch(1, current, True, lambda it: self.show_after(it[0] if it else None))
        else:
            self.refresh()

    def fetch(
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
            self.table.selectRow(max(0, self.table.currentIndex().row()))

    def _mark_current(self) -> None:
        for place, record in enumerate(self.table.records):
            if record.id == self._current_id:
                self.table.selectRow(place)

    def _follow_selection(self) -> None:
        if (record := self.table.current) and record.id != self._current_id:
            self._current_id = record.id
            self.chosen.emit(record.id)
