"""Shapes that have been laid out, and what lies at each point of them."""

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainterPathStroker

from treegraft.engine.annotation import Cell, Side
from treegraft.gui.widgets.canvas.shapes import Part, Shapes, Text, WordRef

MARGIN = 14.0
_REACH = 9.0


class Picture:
    def __init__(self) -> None:
        self.shapes = Shapes()
        self.size = QSizeF(2 * MARGIN, 2 * MARGIN)
        self.right_to_left = dict.fromkeys(Side, False)

    def text_at(self, point: QPointF) -> Text | None:
        return next((it for it in self.shapes.texts if it.word and it.rect.contains(point)), None)

    def word_at(self, point: QPointF) -> WordRef | None:
        return next((ref for ref, box in self.shapes.boxes.items() if box.contains(point)), None)

    def stroke_at(self, point: QPointF) -> WordRef | Cell | None:
        """What the nearest line within reach stands for."""
        for reach in (_REACH / 3, _REACH):
            stroker = QPainterPathStroker()
            stroker.setWidth(reach)
            for stroke in self.shapes.strokes:
                if stroke.stands_for and stroker.createStroke(stroke.path).contains(point):
                    return stroke.stands_for
        return None

    def text_of(self, word: WordRef, part: Part) -> Text | None:
        return next((it for it in self.shapes.texts if (it.word, it.part) == (word, part)), None)
