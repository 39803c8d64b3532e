"""A canvas on which dragging selects a run of words, and draws no arc."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent

from treegraft.gui.widgets.canvas.painting import Marks
from treegraft.gui.widgets.canvas.shapes import Part, WordRef
from treegraft.gui.widgets.canvas.view import Canvas


class RunCanvas(Canvas):
    dragged = Signal()
    resized = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        # The run reaches from here to the selected word.
        self._start: WordRef | None = None
        self._is_dragging = False

    @property
    def run(self) -> range:
        """The places of the selected words, counted from 0."""
        if self.selected is None:
            return range(0)
        first, last = sorted(((self._start or self.selected).id, self.selected.id))
        return range(first - 1, last)

    def select(self, word: WordRef | None) -> None:
        self._start = None
        super().select(word)

    def select_run(self, start: WordRef, end: WordRef) -> None:
        self._start = start
        super().select(end)

    def extend(self, rightwards: int) -> None:
        if start := self._start or self.selected:
            self.step(rightwards)
            self.select_run(start, self.selected or start)

    def _marks(self) -> Marks:
        side = self.selected and self.selected.side
        run = {WordRef(side, place + 1) for place in self.run} if side else set()
        return replace(super()._marks(), run=run)

    def _word_under(self, event: QMouseEvent) -> WordRef | None:
        return self.diagram.word_at(self._point(event)) if self.diagram else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        text = self.diagram and self.diagram.text_at(self._point(event))
        word, start = self._word_under(event), self._start or self.selected
        if text and text.part is Part.LABEL:
            self.select(text.word)
            self.part_clicked.emit(text.word, text.part)
        elif word and start and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.select_run(start, word)
        elif word:
            self._is_dragging = event.button() is Qt.MouseButton.LeftButton
            self._start = word
            self._drag_to(word)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_dragging and (word := self._word_under(event)):
            self._drag_to(word)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        was_dragging, self._is_dragging = self._is_dragging, False
        if was_dragging and len(self.run) > 1:
            self.dragged.emit()

    def _drag_to(self, word: WordRef) -> None:
        # Not `select`, whose scrolling would move the words from under the pointer.
        self.selected = word
        self.viewport().update()
        self.selection_changed.emit()
