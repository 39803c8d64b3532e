"""Source words across, target words down, each cell shaded by the aligner's probability."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QTableView

from treegraft.engine.annotation import Cell, Pair
from treegraft.gui.fonts import corpus_font
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import described, isolate, plain_tooltip
from treegraft.gui.widgets.table import NO_PARENT, Index, Role

_CELL = 24
_LONGEST_TITLE = 110


def _cell(index: Index) -> Cell:
    return index.column() + 1, index.row() + 1


class _Model(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.pair, self.theme = Pair(), Theme()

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
            colour = self.theme[Ink.PROJECTED]
            colour.setAlphaF(0.6 * min(1, probability))
            return colour
        if role == Role.ToolTipRole:
            forms = self.pair.source[cell[0]].form, self.pair.target[cell[1]].form
            about = f"{probability:.0%}, {tr(link.origin.kind) if link else tr('not linked')}"
            return plain_tooltip(f"{' – '.join(map(isolate, forms))}\n{about}")
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None


class _TurnedHeader(QHeaderView):
    """Titles that read upwards, so that the cells can be square."""

    def _title(self, section: int) -> str:
        return str(self.model().headerData(section, self.orientation(), Role.DisplayRole))

    def sectionSizeFromContents(self, section: int) -> QSize:
        length = self.fontMetrics().horizontalAdvance(self._title(section))
        return QSize(_CELL, min(length + 10, _LONGEST_TITLE))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        is_current = section == self.selectionModel().currentIndex().column()
        painter.fillRect(
            rect, Theme.of(self.palette())[Ink.SELECTION] if is_current else self.palette().button()
        )
        painter.translate(rect.left(), rect.bottom())
        painter.rotate(-90)
        painter.setFont(self.font())
        turned = QRect(4, 0, rect.height() - 4, rect.width())
        painter.drawText(turned, Qt.AlignmentFlag.AlignVCenter, self._title(section))


class Matrix(QTableView):
    toggled = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        described(self, tr("Link matrix"), tr("Click a cell, or press Space, to link or unlink"))
        self._model = _Model()
        self.setHorizontalHeader(_TurnedHeader(Qt.Orientation.Horizontal, self))
        self.setModel(self._model)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setFont(corpus_font(14))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setFont(corpus_font(14))
            header.setMinimumSectionSize(_CELL)
            header.setDefaultSectionSize(_CELL)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        self.clicked.connect(self._toggle)

    def show_pair(self, pair: Pair) -> None:
        model, old = self._model, self._model.pair
        has_other_words = (old.source.forms, old.target.forms) != (
            pair.source.forms,
            pair.target.forms,
        )
        if has_other_words:
            model.beginResetModel()
        model.pair, model.theme = pair, Theme.of(self.palette())
        if has_other_words:
            model.endResetModel()
        self.viewport().update()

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
