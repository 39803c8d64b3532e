"""Table cells that show all of their text, on as many lines as it takes."""

import math
import re
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPalette, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from treegraft.gui.widgets.table import Index

_PADDING = 3
_EDITOR_MARGIN = 40
# Between features and between the parts of a gloss, where Qt sees no place for a break.
_BREAKS = re.compile(r"(?<=[|.])")


class WrappingDelegate(QStyledItemDelegate):
    """Qt's own cuts off a value that has no spaces."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table

    def _lay_out(self, index: Index) -> QTextLayout:
        layout = QTextLayout(_BREAKS.sub("\u200b", index.data() or ""), self._table.font())
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        layout.setTextOption(option)
        layout.beginLayout()
        top = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._table.columnWidth(index.column()) - 2 * _PADDING)
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout

    def height_of(self, index: Index) -> int:
        return math.ceil(self._lay_out(index).boundingRect().height()) + _PADDING

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # PySide's stubs lack the option's fields.
        cell: Any = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        cell.text = ""
        style = self._table.style()
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, self._table)
        is_selected = cell.state & QStyle.StateFlag.State_Selected
        role = QPalette.ColorRole.HighlightedText if is_selected else QPalette.ColorRole.Text
        layout, box = self._lay_out(index), cell.rect
        top = box.top() + (box.height() - layout.boundingRect().height()) / 2
        painter.save()
        painter.setClipRect(box)
        painter.setPen(cell.palette.color(role))
        layout.draw(painter, QPointF(box.left() + _PADDING, top))
        painter.restore()

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """An editor has one line, so it grows sideways instead."""
        box, room = self._table.visualRect(index), self._table.viewport().width()
        needed = editor.fontMetrics().horizontalAdvance(index.data() or "") + _EDITOR_MARGIN
        width = min(max(box.width(), needed), room)
        editor.setProperty("frame", True)
        editor.setGeometry(max(0, min(box.left(), room - width)), box.top(), width, box.height())
