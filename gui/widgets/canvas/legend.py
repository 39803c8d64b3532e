"""The key to the canvas's line styles."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import OriginKind
from treegraft.engine.annotation.doubt import DOUBTFUL_BELOW, MOST_MARKED
from treegraft.gui.theme import DOUBT_STYLE, ORIGIN_STYLES, Theme
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.painting import pen_for
from treegraft.gui.widgets.layouts import described

_KINDS = (OriginKind.CONFIRMED, OriginKind.PROJECTED, OriginKind.RULE, OriginKind.PREDICTED)
_ENTRIES = {tr(kind): ORIGIN_STYLES[kind] for kind in _KINDS} | {tr("doubtful"): DOUBT_STYLE}
_LINE, _GAP = 22, 12


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        tooltip = tr(
            "Where an arc came from. Doubtful marks the few to look at first: the least sure, "
            "{most} at most, of those less than {least:.0%} likely.",
            most=MOST_MARKED,
            least=DOUBTFUL_BELOW,
        )
        described(self, tr("Key to the lines"), tooltip)

    def sizeHint(self) -> QSize:
        return QSize(sum(map(self._width, _ENTRIES)), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _width(self, name: str) -> int:
        return _LINE + 4 + self.fontMetrics().horizontalAdvance(name) + _GAP

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, x, middle = Theme.of(self.palette()), 0, self.height() // 2
        with QPainter(self) as painter:
            for name, style in _ENTRIES.items():
                painter.setPen(pen_for(style, theme))
                painter.drawLine(x, middle, x + _LINE, middle)
                rect = self.rect().adjusted(x + _LINE + 4, 0, 0, 0)
                painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, name)
                x += self._width(name)
