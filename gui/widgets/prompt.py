"""A line of text, typed in a pop-up beside the word that it belongs to."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent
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

    def show_beside(self, box: QRect, *, above: bool) -> None:
        screen = self.screen().availableGeometry()
        x = max(screen.left(), min(box.left(), screen.right() - self.width()))
        y = box.top() - self.height() - 2 if above else box.bottom() + 2
        self.move(x, max(screen.top(), min(y, screen.bottom() - self.height())))
        self.show()
        self.input.setFocus()


class Prompt(Popup):
    def __init__(
        self, parent: QWidget, caption: str, text: str, take: Callable[[str], bool]
    ) -> None:
        """Stays open, with what was typed, for as long as `take` refuses it."""
        super().__init__(parent, caption)
        self._take = take
        self.input.setFont(corpus_font(17))
        self.input.setText(text)
        self.input.selectAll()
        self.input.returnPressed.connect(self._submit)
        self.rows = column(label(caption), self.input)
        self.setLayout(self.rows)
        self.resize(max(380, self.sizeHint().width()), self.sizeHint().height())

    def offer(self, texts: Sequence[str]) -> None:
        """An empty line starts with the first of them, which only Enter takes."""
        if texts and not self.input.text():
            self.input.setText(texts[0])
            self.input.selectAll()

    def _submit(self) -> bool:
        if is_taken := self._take(self.input.text()):
            self.close()
        return is_taken

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click outside keeps what was typed. Only Esc drops it."""
        if self.input.isModified() and not self.rect().contains(event.position().toPoint()):
            self._submit()
        else:
            super().mousePressEvent(event)
