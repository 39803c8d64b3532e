"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

Buttons = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """With a title and standard buttons. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str, buttons: Buttons) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
