"""Source words across, target words down, each cell shaded by the aligner's probability."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QTableView

from treegraft.engine.annotation import Cell, Pair, Side
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.alignment.header import Header
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import described, isolate, plain_tooltip
from treegraft.gui.widgets.table import NO_PARENT, Index, Role

# The sizes that are tried, the largest first: of a cell, and of the letters.
_SIZES = ((28, 15), (24, 14), (21, 14), (18, 13), (16, 12), (15, 12), (14, 11))
_CROSS = 0.1


def _cell(index: Index) -> Cell:
    return index.column() + 1, index.row() + 1


class _Model(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.pair = Pair()
        self.selected: WordRef | None = None

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.pair.target.words)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.pair.source.words)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        sentence = (
            self.pair.source if orientation is Qt.Orientation.Horizontal else self.pair.target
        )
        if role == Role.DisplayRole and section < len(sentence.words):
            return isolate(sentence.words[section].form)
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        links, cell = self.pair.links, _cell(index)
        link, probability = links.present.get(cell), links.probabilities.get(cell, 0)
        if role == Role.DisplayRole:
            if link is None:
                return "×" if cell in links.removed else ""
            return "○" if not link.sure else "■" if link.origin.is_human else "●"
        if role == Role.BackgroundRole:
            # The selected word's row or column is grey where it would be blank.
            is_crossed = probability < _CROSS and self.selected in [*map(WordRef, Side, cell)]
            colour = Theme.of(QGuiApplication.palette())[Ink.TEXT if is_crossed else Ink.PROJECTED]
            colour.setAlphaF(_CROSS if is_crossed else 0.6 * min(1, probability))
            return colour
        if role == Role.ToolTipRole:
            forms = self.pair.source[cell[0]].form, self.pair.target[cell[1]].form
            about = f"{probability:.0%}, {tr(link.origin.kind) if link else tr('not linked')}"
            return plain_tooltip(f"{' – '.join(map(isolate, forms))}\n{about}")
        return None


class _Symbols(QStyledItemDelegate):
    """Qt's own margins leave a small cell no room for its symbol."""

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        painter.fillRect(option.rect, index.data(Role.BackgroundRole))
        painter.setPen(option.palette.text().color())
        if symbol := index.data():
            painter.drawText(option.rect, Qt.AlignmentFlag.AlignCenter, symbol)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))


class Matrix(QTableView):
    toggled = Signal(object)
    moved_to = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        described(self, tr("Link matrix"), tr("Click a cell, or press Space, to link or unlink"))
        self._model = _Model()
        self.headers = {
            Side.SOURCE: Header(Qt.Orientation.Horizontal, self),
            Side.TARGET: Header(Qt.Orientation.Vertical, self),
        }
        self.setHorizontalHeader(self.headers[Side.SOURCE])
        self.setVerticalHeader(self.headers[Side.TARGET])
        self.setModel(self._model)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setItemDelegate(_Symbols(self))
        self.clicked.connect(self._toggle)

    def show_pair(self, pair: Pair) -> None:
        model, old = self._model, self._model.pair
        has_other_words = (old.source.forms, old.target.forms) != (
            pair.source.forms,
            pair.target.forms,
        )
        if has_other_words:
            model.beginResetModel()
        model.pair = pair
        if has_other_words:
            for side, header in self.headers.items():
                header.titles = list(pair.side(side).forms)
            model.endResetModel()
            self._fit_cells()
        self.viewport().update()

    def mark(self, selected: WordRef | None, inks: Mapping[WordRef, Ink]) -> None:
        self._model.selected = selected
        for side, header in self.headers.items():
            header.marks = {word.id: ink for word, ink in inks.items() if word.side is side}
            header.viewport().update()
        if selected and not self.hasFocus():
            shown = {word.side: word.id - 1 for word in inks}
            row = shown.get(Side.TARGET, max(0, self.rowAt(0)))
            column = shown.get(Side.SOURCE, max(0, self.columnAt(0)))
            self.scrollTo(self._model.index(row, column))
        self.viewport().update()

    def _size_with(self, cell: int, pixels: int) -> QSize:
        source, target = self.headers.values()
        frame = 2 * self.frameWidth()
        return QSize(
            target.thickness(pixels) + cell * len(source.titles) + frame,
            source.thickness(pixels) + cell * len(target.titles) + frame,
        )

    def least_width(self) -> int:
        """In which all columns show, at the largest size that the height allows."""
        sizes = [self._size_with(*it) for it in _SIZES[2:]]
        fitting = (it.width() for it in sizes if it.height() <= self.height())
        return next(fitting, sizes[-1].width() + self.verticalScrollBar().sizeHint().width())

    def _fit_cells(self) -> None:
        for cell, pixels in _SIZES:
            if (self.size() - self._size_with(cell, pixels)).isValid():
                break
        self.setFont(corpus_font(pixels))
        for header in self.headers.values():
            header.set_size(cell, pixels)
        self.updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cells()
        super().resizeEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and self.hasFocus():
            self.moved_to.emit(_cell(current))

    @property
    def current_cell(self) -> Cell | None:
        return _cell(self.currentIndex()) if self.currentIndex().isValid() else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid():
            self.toggled.emit(_cell(index))
