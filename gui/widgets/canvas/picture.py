"""Shapes that have been laid out, and what lies at each point of them."""

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainterPathStroker

from treegraft.engine.annotation import Cell, Links, Side
from treegraft.gui.widgets.canvas.shapes import Part, Shapes, Text, WordRef

MARGIN = 14.0
_REACH = 9.0


class Picture:
    def __init__(self) -> None:
        self.shapes = Shapes()
        self.size = QSizeF(2 * MARGIN, 2 * MARGIN)
        self.right_to_left = dict.fromkeys(Side, False)
        # The top and the bottom of each side of a wrapped pair.
        self.extents: dict[Side, tuple[float, float]] = {}

    def pair_up(self, links: Links) -> None:
        for link in links:
            source, target = map(WordRef, Side, link.cell)
            self.shapes.counterparts.setdefault(source, []).append(target)
            self.shapes.counterparts.setdefault(target, []).append(source)

    def text_at(self, point: QPointF) -> Text | None:
        return next((it for it in self.shapes.texts if it.word and it.rect.contains(point)), None)

    def word_at(self, point: QPointF) -> WordRef | None:
        return next((ref for ref, box in self.shapes.boxes.items() if box.contains(point)), None)

    def stroke_at(self, point: QPointF, selected: WordRef | None = None) -> WordRef | Cell | None:
        """What the nearest line within reach stands for."""
        guides = self.shapes.guides.get(selected, []) if selected else []
        for reach in (_REACH / 3, _REACH):
            stroker = QPainterPathStroker()
            stroker.setWidth(reach)
            for stroke in (*guides, *self.shapes.strokes):
                if stroke.stands_for and stroker.createStroke(stroke.path).contains(point):
                    return stroke.stands_for
        return None

    def word_in_next_line(self, word: WordRef, downward: int) -> WordRef | None:
        """The nearest word of the same sentence, in the line below (1) or above (-1)."""
        here = self.shapes.boxes[word]
        distances = {
            other: (lines, abs(box.center().x() - here.center().x()))
            for other, box in self.shapes.boxes.items()
            if other.side is word.side and (lines := (box.top() - here.top()) * downward) > 0
        }
        return min(distances, key=distances.__getitem__, default=None)

    def text_of(self, word: WordRef, part: Part) -> Text | None:
        return next((it for it in self.shapes.texts if (it.word, it.part) == (word, part)), None)
