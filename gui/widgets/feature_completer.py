"""Completing features as they are typed: a name, then its value."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget

from treegraft.engine.annotation.usage import Completion
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import described

# From the line's text and the cursor's place.
Complete = Callable[[str, int], Sequence[Completion]]

_VISIBLE_ROWS, _WIDTH = 8, 200
_STEPS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class FeatureCompleter(QObject):
    """Tab takes the marked choice. So does Enter, but only one that the arrows have marked.

    QCompleter's pop-up would take every Enter, and a slip would then pass for a choice.
    """

    def __init__(self, field: QLineEdit, complete: Complete, inside: QListWidget | None = None):
        """The list floats under the field, unless it is one `inside` the caller's layout."""
        super().__init__(field)
        self._field, self._complete, self._floats = field, complete, inside is None
        self._completions: Sequence[Completion] = ()
        self._is_chosen = False
        self.list = QListWidget(field) if inside is None else inside
        if self._floats:
            self.list.setWindowFlags(Qt.WindowType.ToolTip)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        described(self.list, tr("Matching choices"), tr("Tab takes the marked one"))
        self.list.itemClicked.connect(self._take)
        field.textEdited.connect(self.refresh)
        field.cursorPositionChanged.connect(self._follow_cursor)
        field.installEventFilter(self)

    def refresh(self) -> None:
        field = self._field
        # Typing would replace what is selected.
        is_replacing = field.selectedText() == field.text()
        found = self._complete(
            *(("", 0) if is_replacing else (field.text(), field.cursorPosition()))
        )
        self._show([] if [it.text for it in found] == [field.text()] else found)

    def dismiss(self) -> None:
        self._show([])

    def _follow_cursor(self) -> None:
        if self._completions:
            self.refresh()

    def _show(self, completions: Sequence[Completion]) -> None:
        self._completions, self._is_chosen = completions, False
        self.list.clear()
        self.list.addItems([it.choice for it in completions])
        self.list.setCurrentRow(0)
        if self._floats:
            self._place()
            self.list.setVisible(bool(completions))

    def _place(self) -> None:
        rows = min(self.list.count(), _VISIBLE_ROWS)
        self.list.resize(_WIDTH, rows * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth())
        field, height = self._field, self.list.height()
        below = field.mapToGlobal(QPoint(0, field.height()))
        fits = below.y() + height <= field.screen().availableGeometry().bottom()
        self.list.move(below if fits else field.mapToGlobal(QPoint(0, -height)))

    def _take(self) -> None:
        """A name goes on to its values."""
        taken = self._completions[self.list.currentRow()]
        self._field.setText(taken.text)
        self._field.setModified(True)
        self._field.setCursorPosition(taken.cursor)
        self._show(self._complete(taken.text, taken.cursor) if taken.choice.endswith("=") else [])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide) and self._floats:
            self.dismiss()
        if not isinstance(event, QKeyEvent):
            return False
        is_ours = self._handles(key := Qt.Key(event.key()))
        if is_ours and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        if not is_ours or event.type() != QEvent.Type.KeyPress:
            return False
        if key in _STEPS:
            self.list.setCurrentRow((self.list.currentRow() + _STEPS[key]) % self.list.count())
            self._is_chosen = True
        elif key == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            self._take()
        return True

    def _handles(self, key: Qt.Key) -> bool:
        return bool(self._completions) and (
            key in (*_STEPS, Qt.Key.Key_Tab)
            or (key in _ENTER and self._is_chosen)
            or (key == Qt.Key.Key_Escape and self._floats)
        )
