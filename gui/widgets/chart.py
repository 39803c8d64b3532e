"""A small line chart."""

import math
from collections.abc import Mapping, Sequence
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from treegraft.gui.theme import Ink, Theme
from treegraft.gui.widgets.layouts import described

Point = tuple[float, float]

_MARGINS = (46, 26, -22, -40)
_TICKS = 4
_MOST_DOTS = 60
_KEY_LINE, _KEY_HEIGHT = 24, 18
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_STYLES = (
    (Ink.PROJECTED, Qt.PenStyle.SolidLine),
    (Ink.DOUBT, Qt.PenStyle.DashLine),
    (Ink.RULE, Qt.PenStyle.DashDotLine),
    (Ink.PREDICTED, Qt.PenStyle.DotLine),
    (Ink.TEXT, Qt.PenStyle.DashDotDotLine),
    (Ink.FAINT, Qt.PenStyle.SolidLine),
)


def ticks(lowest: float, highest: float) -> list[float]:
    """Round numbers that reach from the lowest value to the highest."""
    rough = max(highest - lowest, _TICKS) / _TICKS
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(lowest / step)
    return [step * count for count in range(first, max(math.ceil(highest / step), first + 1) + 1)]


class LineChart(QWidget):
    def __init__(
        self, y_title: str, x_title: str, placeholder: str, *, from_zero: bool = True
    ) -> None:
        super().__init__()
        described(self, y_title, f"{y_title} / {x_title}")
        self.setMinimumHeight(140)
        self._titles, self._placeholder = (y_title, x_title), placeholder
        self._from_zero = from_zero
        self.lines: Mapping[str, Sequence[Point]] = {}

    @property
    def points(self) -> list[Point]:
        return [point for line in self.lines.values() for point in line]

    def show_points(self, points: Sequence[Point]) -> None:
        self.show_lines({"": points})

    def show_lines(self, lines: Mapping[str, Sequence[Point]]) -> None:
        """By their names, which make the key."""
        self.lines = lines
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
        pens = [QPen(theme[ink], 2, dashes) for ink, dashes in _STYLES]
        area = QRectF(self.rect().adjusted(*_MARGINS))
        area.setTop(area.top() + self._draw_key(painter, pens))
        across, up = zip(*self.points, strict=True)
        xs, ys = ticks(0, max(across)), ticks(0 if self._from_zero else min(up), max(up))

        def place(x: float, y: float) -> QPointF:
            height = area.height() * (y - ys[0]) / (ys[-1] - ys[0])
            return area.bottomLeft() + QPointF(area.width() * x / xs[-1], -height)

        def write(centre: QPointF, text: str, width: float) -> None:
            painter.drawText(
                QRectF(centre.x() - width / 2, centre.y() - 9, width, 18), _CENTRED, text
            )

        for y in ys:
            dashes = Qt.PenStyle.SolidLine if y == ys[0] else Qt.PenStyle.DotLine
            painter.setPen(QPen(theme[Ink.FAINT], 1, dashes))
            painter.drawLine(place(0, y), place(xs[-1], y))
        painter.setPen(theme[Ink.TEXT])
        for y in ys:
            write(place(0, y) - QPointF(20, 0), f"{y:g}", 40)
        for x in xs:
            write(place(x, ys[0]) + QPointF(0, 11), f"{x:,.0f}", 70)
        write(QPointF(area.center().x(), 12), self._titles[0], area.width())
        write(QPointF(area.center().x(), area.bottom() + 28), self._titles[1], area.width())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for points, pen in zip(self.lines.values(), cycle(pens)):
            line = [place(*point) for point in points]
            painter.setPen(pen)
            painter.drawPolyline(line)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(pen.color())
            for point in line if len(line) <= _MOST_DOTS else ():
                painter.drawEllipse(point, 3, 3)

    def _draw_key(self, painter: QPainter, pens: Sequence[QPen]) -> int:
        """Returns the height that it took."""
        left, top = _MARGINS[:2]
        x, rows = left, 0
        for name, pen in zip(filter(None, self.lines), cycle(pens)):
            width = _KEY_LINE + self.fontMetrics().horizontalAdvance(name) + 16
            if not rows or x + width > self.width():
                x, rows = left, rows + 1
            middle = top + (rows - 1) * _KEY_HEIGHT + 4
            painter.setPen(pen)
            painter.drawLine(x, middle, x + _KEY_LINE, middle)
            painter.drawText(x + _KEY_LINE + 4, middle + 5, name)
            x += width
        return rows and rows * _KEY_HEIGHT + 4
