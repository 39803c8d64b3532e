"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QWidget

from treegraft.gui.engine_text import engine_text
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, label

Buttons = QDialogButtonBox.StandardButton
_MOST_OF_SCREEN = 0.93


class Dialog(QDialog):
    """With a title and standard buttons. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str, buttons: Buttons) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            accepts = self.buttons.buttonRole(button) == QDialogButtonBox.ButtonRole.AcceptRole
            tooltip = tr("Go ahead (Enter)") if accepts else tr("Close this dialog (Esc)")
            described(button, button.text().replace("&", ""), tooltip)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def name_ok(self, text: str) -> None:
        """Says on the OK button what it does."""
        button = self.buttons.button(Buttons.Ok)
        button.setText(text)
        button.setAccessibleName(text)

    def accept_unless(self, refusal: str, status: QLabel) -> None:
        """Stays open and shows the refusal, if there is one."""
        if refusal:
            status.setText(engine_text(refusal))
        else:
            super().accept()

    def open(self) -> None:
        self.resize(self.size().boundedTo(self.screen().availableSize() * _MOST_OF_SCREEN))
        super().open()


class Notice(Dialog):
    """Only Enter, Esc or a click closes it, so typing that was meant for another goes nowhere."""

    def __init__(
        self, parent: QWidget, title: str, text: str, buttons: Buttons = Buttons.Ok
    ) -> None:
        super().__init__(parent, title, buttons)
        self.text = label(text, wrap=True)
        self.setLayout(column(self.text, self.buttons))
        self.resize(420, 110)
        # On the button, a space would close it.
        self.text.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.text.setFocus()


class Question(Notice):
    def __init__(
        self, parent: QWidget, title: str, text: str, answer: str, then: Callable[[], object]
    ) -> None:
        super().__init__(parent, title, text, Buttons.Ok | Buttons.Cancel)
        self.name_ok(answer)
        self.accepted.connect(then)
