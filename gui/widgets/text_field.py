"""A line of text that leaves the window its own shortcuts."""

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

_EXPORT = QKeyCombination(Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_E)


class TextField(QLineEdit):
    """A plain one keeps Undo even with nothing to undo, and on Linux takes Ctrl+E for End."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_export = event.keyCombination() == _EXPORT
            is_spare = event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable()
            if is_export or is_spare:
                return False
        return super().event(event)
