"""A read-only table of any records, described by its columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from treegraft.engine.languages.names import is_right_to_left
from treegraft.gui.fonts import corpus_font
from treegraft.gui.widgets.layouts import described, isolate, plain_tooltip
from treegraft.gui.words import LEFT_TO_RIGHT

Record = TypeVar("Record")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()

_LONGEST_CELL = 400
_TEXT_ROLES = (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole)
_ROLES = frozenset({*_TEXT_ROLES, Role.FontRole, Role.CheckStateRole})


@dataclass(frozen=True)
class Column(Generic[Record]):
    title: str
    text: Callable[[Record], str]
    # In characters; 0 shares what is left.
    width: int = 0
    is_corpus_text: bool = False
    is_number: bool = False
    # Passed back by a table that sorts; None if it cannot sort by this column.
    order: Any = None


class _Model(QAbstractTableModel, Generic[Record]):
    def __init__(self, columns: Sequence[Column[Record]], has_ticks: bool) -> None:
        super().__init__()
        self.columns, self._has_ticks = columns, has_ticks
        self.records: list[Record] = []
        self.unticked: set[int] = set()

    def flags(self, index: Index) -> Qt.ItemFlag:
        tickable = Qt.ItemFlag.ItemIsUserCheckable if self._has_ticks else Qt.ItemFlag.NoItemFlags
        return super().flags(index) | tickable

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        self.unticked ^= {index.row()}
        self.dataChanged.emit(index, index)
        return True

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.records)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_title = role == Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self.columns[section].title if is_title else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _ROLES:
            return None
        column = self.columns[index.column()]
        if role == Role.CheckStateRole and self._has_ticks and index.column() == 0:
            return (
                Qt.CheckState.Unchecked if index.row() in self.unticked else Qt.CheckState.Checked
            )
        if role == Role.FontRole:
            return corpus_font(15) if column.is_corpus_text else None
        if role not in _TEXT_ROLES:
            return None
        text = " ".join(column.text(self.records[index.row()])[:_LONGEST_CELL].split())
        if role == Role.TextAlignmentRole:
            follows_script = column.is_corpus_text and not text.startswith(LEFT_TO_RIGHT)
            right = column.is_number or (follows_script and is_right_to_left(text))
            edge = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
            return edge | Qt.AlignmentFlag.AlignVCenter
        # The space keeps a figure apart from the next column's text.
        text = isolate(text) if column.is_corpus_text else text + "\u00a0" * column.is_number
        return text if role == Role.DisplayRole else plain_tooltip(text)


class Table(QTableView, Generic[Record]):
    def __init__(
        self, name: str, columns: Sequence[Column[Record]], *, ticks: bool = False
    ) -> None:
        super().__init__()
        self.columns = columns
        self._model = _Model(columns, ticks)
        self.setModel(self._model)
        described(self, name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        has_corpus_text = any(column.is_corpus_text for column in columns)
        self.verticalHeader().setDefaultSectionSize(32 if has_corpus_text else 24)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        for place, column in enumerate(columns):
            if column.width:
                header.resizeSection(
                    place, self.fontMetrics().horizontalAdvance("0") * column.width + 16
                )
            else:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)

    @property
    def records(self) -> Sequence[Record]:
        return self._model.records

    @property
    def current(self) -> Record | None:
        index = self.currentIndex()
        return self.records[index.row()] if index.isValid() else None

    def show_records(
        self, records: Sequence[Record], is_ticked: Callable[[Record], bool] = lambda _: True
    ) -> None:
        self._model.beginResetModel()
        self._model.records = list(records)
        self._model.unticked = {at for at, it in enumerate(records) if not is_ticked(it)}
        self._model.endResetModel()

    def update_records(self, records: Sequence[Record]) -> None:
        """Newer versions of the same records. The selection and the ticks stay."""
        self._model.records = list(records)
        self.viewport().update()

    def fit_height(self, rows: int, least: int | None = None) -> None:
        """On a small screen, it may shrink to the `least` number of rows."""
        header, height = self.horizontalHeader(), self.verticalHeader().defaultSectionSize()
        frame = 4 if header.isHidden() else 4 + header.sizeHint().height()
        self.setMinimumHeight(frame + min(rows, least or rows) * height)
        self.setMaximumHeight(frame + rows * height)

    def add_records(self, records: Sequence[Record]) -> None:
        if records:
            count = len(self.records)
            self._model.beginInsertRows(NO_PARENT, count, count + len(records) - 1)
            self._model.records += records
            self._model.endInsertRows()

    def tick(self, is_ticked: Callable[[Record], bool]) -> None:
        self._model.unticked = {at for at, it in enumerate(self.records) if not is_ticked(it)}
        self.viewport().update()

    @property
    def ticked(self) -> list[Record]:
        return [it for place, it in enumerate(self.records) if place not in self._model.unticked]
