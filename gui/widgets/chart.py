"""A small line chart."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from treegraft.gui.theme import Ink, Theme
from treegraft.gui.widgets.layouts import described

Point = tuple[float, float]

_MARGINS = (46, 26, -22, -40)
_TICKS = 4
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def ticks(highest: float) -> list[float]:
    """Round numbers from 0 that reach the highest value."""
    rough = max(highest, _TICKS) / _TICKS
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * count for count in range(math.ceil(max(highest, step) / step) + 1)]


class LineChart(QWidget):
    def __init__(self, y_title: str, x_title: str, placeholder: str) -> None:
        super().__init__()
        described(self, f"{y_title}, by {x_title.lower()}")
        self.setMinimumHeight(140)
        self._titles, self._placeholder = (y_title, x_title), placeholder
        self.points: Sequence[Point] = ()

    def show_points(self, points: Sequence[Point]) -> None:
        self.points = points
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = Theme.of(self.palette())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme[Ink.PAPER])
            if self.points:
                self._draw(painter, theme)
            else:
                painter.drawText(self.rect().adjusted(20, 0, -20, 0), _CENTRED, self._placeholder)

    def _draw(self, painter: QPainter, theme: Theme) -> None:
        area = QRectF(self.rect().adjusted(*_MARGINS))
        xs, ys = (ticks(max(values)) for values in zip(*self.points, strict=True))

        def place(x: float, y: float) -> QPointF:
            return area.bottomLeft() + QPointF(
                area.width() * x / xs[-1], -area.height() * y / ys[-1]
            )

        def write(centre: QPointF, text: str, width: float) -> None:
            painter.drawText(
                QRectF(centre.x() - width / 2, centre.y() - 9, width, 18), _CENTRED, text
            )

        for y in ys:
            painter.setPen(
                QPen(theme[Ink.FAINT], 1, Qt.PenStyle.DotLine if y else Qt.PenStyle.SolidLine)
            )
            painter.drawLine(place(0, y), place(xs[-1], y))
        painter.setPen(theme[Ink.TEXT])
        for y in ys:
            write(place(0, y) - QPointF(20, 0), f"{y:g}", 40)
        for x in xs:
            write(place(x, 0) + QPointF(0, 11), f"{x:,.0f}", 70)
        write(QPointF(area.center().x(), 12), self._titles[0], area.width())
        write(QPointF(area.center().x(), area.bottom() + 28), self._titles[1], area.width())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme[Ink.PROJECTED], 2))
        painter.setBrush(theme[Ink.PROJECTED])
        line = [place(*point) for point in self.points]
        painter.drawPolyline(line)
        for point in line:
            painter.drawEllipse(point, 2.5, 2.5)
