"""A message with a long text that can be copied."""

from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPlainTextEdit, QWidget

from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.widgets.layouts import column, described, label


class TextDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, message: str, text: str) -> None:
        super().__init__(parent, title, Buttons.Close)
        self.text = QPlainTextEdit(readOnly=True, plainText=text)
        described(self.text, title)
        copy = self.buttons.addButton("Copy", QDialogButtonBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(text))
        self.setLayout(column(label(message, wrap=True), self.text, self.buttons))
        self.resize(760, 420)
