"""A line of text, typed in a pop-up beside the word that it belongs to."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from treegraft.gui.fonts import corpus_font
from treegraft.gui.widgets.layouts import column, described, label


class Popup(QFrame):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.input = QLineEdit()
        described(self.input, name)

    def show_at(self, point: QPoint) -> None:
        screen = self.screen().availableGeometry()
        x = max(screen.left(), min(point.x() - 60, screen.right() - self.width()))
        self.move(x, max(screen.top(), min(point.y(), screen.bottom() - self.height())))
        self.show()
        self.input.setFocus()


class Prompt(Popup):
    def __init__(
        self, parent: QWidget, caption: str, text: str, take: Callable[[str], bool]
    ) -> None:
        """Stays open, with what was typed, for as long as `take` refuses it."""
        super().__init__(parent, caption)
        self.input.setFont(corpus_font(17))
        self.input.setText(text)
        self.input.selectAll()
        self.input.returnPressed.connect(lambda: take(self.input.text()) and self.close())
        self.setLayout(column(label(caption), self.input))
        self.resize(max(380, self.sizeHint().width()), self.sizeHint().height())
