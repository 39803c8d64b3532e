"""A sentence as plain running text, in which words are marked and can be clicked."""

import math
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from treegraft.engine.annotation import Sentence
from treegraft.engine.formats.sides import one_line
from treegraft.engine.languages.names import is_right_to_left
from treegraft.gui.fonts import corpus_font
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import described

_PIXELS, _LINE, _INDENT = 15, 24, 6
# A longer text scrolls to the marked word.
_TALLEST = 3 * _LINE + 12


class RunningText(QTextEdit):
    word_clicked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        described(self, name, tr("Click a word to select it"))
        self.setFont(corpus_font(_PIXELS))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.document().setDocumentMargin(2)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self._shown: object = None
        # Where each word's token starts and ends in the document.
        self._spans: dict[int, tuple[int, int]] = {}
        self._inks: Mapping[int, Ink] = {}

    def show_sentence(self, sentence: Sentence) -> None:
        lasts = {token.first: token.last for token in sentence.multiword_tokens}
        tokens = [(token.form, token.space_after) for token in sentence.tokens]
        if (shown := (tokens, lasts)) == self._shown:
            return
        self._shown, self._spans, self._inks = shown, {}, {}
        self.setExtraSelections([])
        self.clear()
        cursor, first = QTextCursor(self.document()), 1
        cursor.beginEditBlock()
        block, directions = cursor.blockFormat(), Qt.LayoutDirection
        is_leftward = is_right_to_left("".join(sentence.forms))
        block.setLayoutDirection(directions.RightToLeft if is_leftward else directions.LeftToRight)
        # Arabic fonts ask for far more.
        block.setLineHeight(_LINE, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
        block.setLeftMargin(_INDENT)
        block.setRightMargin(_INDENT)
        cursor.setBlockFormat(block)
        for form, space_after in tokens:
            start, last = cursor.position(), lasts.get(first, first)
            cursor.insertText(one_line(form))
            self._spans |= dict.fromkeys(range(first, last + 1), (start, cursor.position()))
            cursor.insertText(" " * space_after)
            first = last + 1
        cursor.endEditBlock()
        self._fit_height()

    def mark(self, inks: Mapping[int, Ink]) -> None:
        self._inks = inks
        marks = self._colour()
        if marks and self.verticalScrollBar().maximum():
            bar, line = self.verticalScrollBar(), self.cursorRect(marks[0].cursor)
            bar.setValue(bar.value() + min(line.top(), max(0, line.bottom() - self.height())))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.extraSelections():
            self._colour()

    def _colour(self) -> list[Any]:
        theme, marks = Theme.of(self.palette()), []
        for word, ink in self._inks.items():
            mark: Any = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = self.cursor_over(word), QTextCharFormat()
            mark.format.setBackground(theme[ink])
            marks.append(mark)
        self.setExtraSelections(marks)
        return marks

    def cursor_over(self, word: int) -> QTextCursor:
        cursor, (start, end) = QTextCursor(self.document()), self._spans[word]
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _fit_height(self) -> None:
        self.setFixedHeight(min(_TALLEST, math.ceil(self.document().size().height())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() + QPointF(0, self.verticalScrollBar().value())
        place = self.document().documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        under = (word for word, (start, end) in self._spans.items() if start <= place < end)
        if word := next(under, None):
            self.word_clicked.emit(word)
