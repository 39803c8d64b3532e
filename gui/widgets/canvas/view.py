"""The canvas on screen. It reports gestures, and leaves it to the tab what they mean."""

from collections.abc import Set

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QScrollBar

from treegraft.gui.theme import Ink, Theme
from treegraft.gui.widgets.canvas.painting import Marks, paint
from treegraft.gui.widgets.canvas.picture import Picture
from treegraft.gui.widgets.canvas.shapes import Part, WordRef
from treegraft.gui.widgets.layouts import described

_ZOOM_LIMITS = (0.1, 4.0)
_ZOOM_STEP = 1.15
_SCROLL_MARGIN = 120
_EDITED_BY_A_CLICK = (Part.LABEL, Part.TAG, Part.LEMMA, Part.FEATURE, Part.GLOSS)


class Canvas(QAbstractScrollArea):
    selection_changed = Signal()
    # From one word to another, by dragging or by two clicks.
    connected = Signal(WordRef, WordRef)
    part_clicked = Signal(WordRef, Part)
    link_clicked = Signal(object)
    # Left to itself, the canvas fits the sentence between these sizes, and scrolls past them.
    automatic_zoom = (0.9, 1.35)

    def __init__(self, name: str) -> None:
        super().__init__()
        described(self, name)
        self.viewport().setMouseTracking(True)
        self.horizontalScrollBar().setSingleStep(40)
        self.verticalScrollBar().setSingleStep(20)
        self.diagram: Picture | None = None
        self.selected: WordRef | None = None
        # The word from which a connection is being drawn.
        self.anchor: WordRef | None = None
        self._pointer = QPointF()
        self._moved: Set[WordRef] = frozenset()
        self._placeholder = ""
        self._chosen_zoom: float | None = None

    def show_diagram(
        self, diagram: Picture, moved: Set[WordRef] = frozenset(), placeholder: str = ""
    ) -> None:
        self.diagram, self._moved, self._placeholder = diagram, moved, placeholder
        self.anchor = None
        if self.selected not in diagram.shapes.boxes:
            self.selected = None
        self._update_scroll_bars()
        if self.selected and not self.viewport().rect().contains(self.position_of(self.selected)):
            self.bring_into_view(self.selected)

    def select(self, word: WordRef | None) -> None:
        self.selected = word
        if word and self.diagram:
            self.bring_into_view(word)
        self.viewport().update()
        self.selection_changed.emit()

    def jump_to(self, word: WordRef) -> None:
        """Selects a word for its own sake, and not as the other end of a connection."""
        self.anchor = None
        self.select(word)

    def start_connection(self, word: WordRef | None) -> None:
        """None calls it off."""
        self.anchor = word
        self._pointer = QPointF()
        self.select(word or self.selected)

    def step(self, rightwards: int) -> None:
        """Selects the word that is next on screen, whichever way the sentence runs."""
        if self.selected and self.diagram:
            side = self.selected.side
            self.advance(-rightwards if self.diagram.right_to_left[side] else rightwards)

    def advance(self, words: int) -> None:
        """Selects a later or an earlier word in reading order."""
        if self.selected and self.diagram:
            word = WordRef(self.selected.side, self.selected.id + words)
            if word in self.diagram.shapes.boxes:
                self.select(word)

    def change_line(self, downward: int) -> None:
        if self.selected and self.diagram:
            self.select(self.diagram.word_in_next_line(self.selected, downward) or self.selected)

    def go_to_end(self, *, last: bool) -> None:
        if self.selected and self.diagram:
            words = [it for it in self.diagram.shapes.boxes if it.side is self.selected.side]
            self.select(words[-1 if last else 0])

    def position_of(self, word: WordRef, part: Part = Part.FORM) -> QPoint:
        """The middle of a part of the word, in the viewport."""
        assert self.diagram is not None
        text = self.diagram.text_of(word, part)
        rect = text.rect if text else self.diagram.shapes.boxes[word]
        return self.to_viewport(rect.center())

    def screen_box(self, word: WordRef) -> QRect:
        assert self.diagram is not None
        box = self._transform().mapRect(self.diagram.shapes.boxes[word]).toRect()
        return box.translated(self.viewport().mapToGlobal(QPoint()))

    def to_viewport(self, point: QPointF) -> QPoint:
        return self._transform().map(point).toPoint()

    @property
    def zoom(self) -> float:
        if self._chosen_zoom or not self.diagram:
            return self._chosen_zoom or 1
        room, size = self.maximumViewportSize(), self.diagram.size
        height = room.height() - self.horizontalScrollBar().sizeHint().height()
        fitting = min(room.width() / size.width(), height / size.height())
        return max(self.automatic_zoom[0], min(fitting, self.automatic_zoom[1]))

    def set_zoom(self, zoom: float | None) -> None:
        """None leaves the size to the canvas."""
        self._chosen_zoom = zoom and max(_ZOOM_LIMITS[0], min(zoom, _ZOOM_LIMITS[1]))
        self._update_scroll_bars()
        self.select(self.selected)

    def zoom_by(self, steps: float) -> None:
        self.set_zoom(self.zoom * _ZOOM_STEP**steps)

    def fit_width(self) -> None:
        if self.diagram:
            self.set_zoom(self.viewport().width() / self.diagram.size.width())

    def _transform(self) -> QTransform:
        assert self.diagram is not None
        spare = self.viewport().size().toSizeF() - self.diagram.size * self.zoom
        x = max(0, spare.width() / 2) - self.horizontalScrollBar().value()
        y = max(0, spare.height() / 2) - self.verticalScrollBar().value()
        return QTransform(self.zoom, 0, 0, self.zoom, x, y)

    def _update_scroll_bars(self) -> None:
        if self.diagram:
            room, size = self.viewport().size(), self.diagram.size * self.zoom
            for bar, shown, whole in (
                (self.horizontalScrollBar(), room.width(), size.width()),
                (self.verticalScrollBar(), room.height(), size.height()),
            ):
                bar.setPageStep(shown)
                bar.setRange(0, max(0, int(whole) - shown))
        self.viewport().update()

    def _axes(self, point: QPoint) -> list[tuple[QScrollBar, int, int]]:
        """Each scroll bar, with the point's place and the viewport's size along it."""
        return [
            (self.horizontalScrollBar(), point.x(), self.viewport().width()),
            (self.verticalScrollBar(), point.y(), self.viewport().height()),
        ]

    def bring_into_view(self, word: WordRef) -> None:
        for bar, at, shown in self._axes(self.position_of(word)):
            margin = min(_SCROLL_MARGIN, shown // 4)
            bar.setValue(bar.value() + at - max(margin, min(at, shown - margin)))

    def _marks(self) -> Marks:
        return Marks(self.selected, self._moved)

    def _point(self, event: QMouseEvent) -> QPointF:
        return self._transform().inverted()[0].map(event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        # Over the words, the tooltip would get in the way of every pause.
        is_in_the_way = event.type() == QEvent.Type.ToolTip and self.selected is not None
        return is_in_the_way or super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_scroll_bars()
        if self.selected:
            self.bring_into_view(self.selected)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = Theme.of(self.palette())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme[Ink.PAPER])
            if not self.diagram or not self.diagram.shapes.texts:
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), centred, self._placeholder)
                return
            painter.setTransform(self._transform())
            paint(painter, self.diagram.shapes, theme, self._marks())
            if self.anchor:
                box = self.diagram.shapes.boxes[self.anchor]
                painter.setPen(QPen(theme[Ink.PROJECTED], 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, 4, 4)
                if not self._pointer.isNull() and not box.contains(self._pointer):
                    painter.drawLine(box.center(), self._pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.diagram:
            return
        point = self._point(event)
        text, word = self.diagram.text_at(point), self.diagram.word_at(point)
        anchor, self.anchor = self.anchor, None
        if event.button() is not Qt.MouseButton.LeftButton:
            self.select(text.word if text else self.selected)
        elif anchor and word and word != anchor:
            self.connected.emit(anchor, word)
        elif text and text.part in _EDITED_BY_A_CLICK:
            self.select(text.word)
            self.part_clicked.emit(text.word, text.part)
        elif word and not anchor:
            # Selects without scrolling, which would move the words from under the pointer.
            self.selected = self.anchor = word
            self._pointer = point
            self.selection_changed.emit()
        else:
            line = text.word if text else self.diagram.stroke_at(point, self.selected)
            line = None if anchor else line
            self.select(line if isinstance(line, WordRef) else self.selected)
            if isinstance(line, tuple):
                self.link_clicked.emit(line)
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        word = self.diagram and self.diagram.word_at(self._point(event))
        if word:
            self.anchor = None
            self.select(word)
            self.part_clicked.emit(word, Part.FORM)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.anchor:
            return
        if event.buttons():
            for bar, at, shown in self._axes(event.position().toPoint()):
                bar.setValue(bar.value() + at - max(0, min(at, shown)))
        self._pointer = self._point(event)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not (self.anchor and self.diagram):
            return
        word = self.diagram.word_at(self._point(event))
        if word != self.anchor:
            anchor = self.anchor
            self.start_connection(None)
            if word:
                self.connected.emit(anchor, word)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(event.angleDelta().y() / 120)
        elif self.verticalScrollBar().maximum() or event.angleDelta().x():
            super().wheelEvent(event)
        else:
            bar = self.horizontalScrollBar()
            bar.setValue(bar.value() - event.angleDelta().y())
