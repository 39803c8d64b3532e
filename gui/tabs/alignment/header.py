"""The matrix's titles. Those of the columns run vertically, so that the cells can be square."""

import unicodedata
from collections.abc import Mapping
from itertools import groupby

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QHeaderView, QWidget

from treegraft.gui.fonts import corpus_font
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.widgets.layouts import isolate

_MARGIN = 4
# In ems. A longer title is cut short, and its cells' tooltips give it whole.
_LONGEST = 7.5
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def is_upright(letter: str) -> bool:
    """Han, kana, Hangul and Yi, and their punctuation, are stacked in vertical text."""
    return unicodedata.east_asian_width(letter) in ("W", "F")


def vertical_runs(title: str) -> list[tuple[str, int]]:
    """The pieces from top to bottom, each with the degrees by which it is turned."""
    if not any(map(is_upright, title)):
        return [(title, -90 if len(title) > 1 else 0)]
    runs = []
    for upright, group in groupby(title, is_upright):
        text = "".join(group)
        runs += [(it, 0) for it in text] if upright or len(text) == 1 else [(text, 90)]
    return runs


class Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.titles: list[str] = []
        # By word id.
        self.marks: Mapping[int, Ink] = {}
        self._pixels = 14
        self._is_on_top = orientation is Qt.Orientation.Horizontal

    def set_size(self, cell: int, pixels: int) -> None:
        self._pixels = pixels
        self.setDefaultSectionSize(cell)

    def thickness(self, pixels: int) -> int:
        """How much room the titles take, in a font of this size."""
        metrics = QFontMetrics(corpus_font(pixels))

        def length(title: str) -> int:
            if not self._is_on_top:
                return metrics.horizontalAdvance(title)
            runs = vertical_runs(title)
            return sum(metrics.horizontalAdvance(it) if turn else pixels + 1 for it, turn in runs)

        longest = max(map(length, self.titles), default=0)
        return min(longest + 2, round(_LONGEST * pixels)) + 2 * _MARGIN

    def sizeHint(self) -> QSize:
        thickness = self.thickness(self._pixels)
        return QSize(thickness, thickness)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        ink = self.marks.get(section + 1)
        painter.fillRect(rect, Theme.of(self.palette())[ink] if ink else self.palette().button())
        # Without a rule between them, stacked titles would be read across.
        painter.setPen(self.palette().mid().color())
        painter.drawLine(
            rect.topRight() if self._is_on_top else rect.bottomLeft(), rect.bottomRight()
        )
        painter.setFont(corpus_font(self._pixels))
        painter.setPen(self.palette().buttonText().color())
        title = self.titles[section]
        if self._is_on_top:
            self._paint_vertically(painter, rect.adjusted(0, _MARGIN, 0, -_MARGIN), title)
            return
        rect = rect.adjusted(_MARGIN, 0, -_MARGIN, 0)
        text = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, rect.width())
        rect.setLeft(rect.right() - painter.fontMetrics().horizontalAdvance(text))
        painter.drawText(rect, _CENTRED, isolate(text))

    def _paint_vertically(self, painter: QPainter, rect: QRect, title: str) -> None:
        metrics = painter.fontMetrics()
        room = rect.height() - self._pixels * any(map(is_upright, title)) // 2
        if metrics.horizontalAdvance(title) > rect.height():
            title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, room)
        foot = rect.bottom()
        for text, turn in reversed(vertical_runs(title)):
            length = metrics.horizontalAdvance(text) if turn else self._pixels + 1
            painter.save()
            painter.translate(rect.left() + rect.width() / 2, foot - length / 2)
            painter.rotate(turn)
            painter.drawText(QRect(-1, -1, 2, 2), _CENTRED, isolate(text))
            painter.restore()
            foot -= length
