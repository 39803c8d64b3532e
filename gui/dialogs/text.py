"""A long text, to copy or to edit."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPlainTextEdit, QWidget

from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.fonts import corpus_font
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, label, push_button


class TextDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, message: str, text: str) -> None:
        super().__init__(parent, title, Buttons.Close)
        self.text = QPlainTextEdit(readOnly=True, plainText=text)
        described(self.text, title)
        copy = push_button(
            tr("Copy"), tr("Copy all of it"), lambda: QApplication.clipboard().setText(text)
        )
        self.buttons.addButton(copy, QDialogButtonBox.ButtonRole.ActionRole)
        self.setLayout(column(label(message, wrap=True), self.text, self.buttons))
        self.resize(760, 420)


class EditTextDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, message: str, text: str, take: Callable[[str], str]
    ) -> None:
        """`take` returns why it refused the text, or nothing."""
        super().__init__(parent, title, Buttons.Ok | Buttons.Cancel)
        self._take = take
        self.text = QPlainTextEdit(plainText=text, tabChangesFocus="\t" not in text)
        self.text.setFont(corpus_font(16))
        described(self.text, title)
        self.status = label(message, wrap=True)
        self.setLayout(column(self.text, self.status, self.buttons))
        self.resize(760, 480)

    def accept(self) -> None:
        self.accept_unless(self._take(self.text.toPlainText()), self.status)
