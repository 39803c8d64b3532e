"""One line that says what happened, or what to do."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton

from treegraft.engine.errors import Problem
from treegraft.gui.dialogs.text import TextDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import label, push_button, row

# Or a message that starts with a right-to-left word would run from the right.
_FROM_THE_LEFT = "\N{LEFT-TO-RIGHT MARK}"


class ProblemBar(QFrame):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._ink = Ink.SELECTION
        self._label = label(wrap=True)
        self._details = ""
        self._is_refusal = self._is_news = False
        self._more = push_button(tr("Details…"), tr("See the whole list"), self._show_details)
        close = push_button(tr("Dismiss"), tr("Hide this message"), self.clear)
        close.clicked.connect(self.dismissed)
        self.remedy: QPushButton | None = None
        self._row = row(self._label, self._more, close, grow=self._label)
        self._row.setContentsMargins(10, 4, 10, 4)
        self.setLayout(self._row)
        self.hide()

    @property
    def text(self) -> str:
        return self._label.text().removeprefix(_FROM_THE_LEFT)

    def inform(self, text: str, problems: Sequence[Problem] = ()) -> None:
        if problems:
            text = f"{engine_text(text)} " + tr(
                "Problems: {count:,}. The first: {problem}",
                count=len(problems),
                problem=engine_text(problems[0]),
            )
            self.warn(text, "\n".join(map(str, problems)))
        else:
            self._show(text, "", Ink.SELECTION)

    def warn(self, text: str, details: str = "") -> None:
        self._show(text, details, Ink.MOVED)

    def offer(self, text: str, act: Callable[[], object]) -> None:
        """Gives the message that is showing a button, which goes with it."""
        self._drop_remedy()
        self.remedy = push_button(text, text, act)
        self._row.insertWidget(1, self.remedy)

    def withdraw(self, text: str) -> None:
        """Takes that offer back, if it still stands. The message stays."""
        if self.remedy and self.remedy.text() == text:
            self._drop_remedy()

    def _drop_remedy(self) -> None:
        if self.remedy:
            self.remedy.hide()
            self.remedy.deleteLater()
        self.remedy = None

    def refuse(self, text: str) -> None:
        """A warning that lasts until the next edit succeeds."""
        self.warn(text)
        self._is_refusal = True

    def clear_refusal(self) -> None:
        if self._is_refusal:
            self.clear()

    def clear_news(self) -> None:
        """What was said no longer holds. A warning stays until it is dismissed."""
        if self._is_news:
            self.clear()

    def clear(self) -> None:
        self._label.clear()
        self._drop_remedy()
        self._is_refusal = False
        self.hide()

    def _show(self, text: str, details: str, ink: Ink) -> None:
        self._ink = ink
        self.update()
        self._label.setText(_FROM_THE_LEFT + engine_text(text))
        self._drop_remedy()
        self._details, self._is_refusal = details, False
        self._is_news = ink is Ink.SELECTION
        self._more.setVisible(bool(details))
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Theme.of(self.palette())[self._ink])

    def _show_details(self) -> None:
        TextDialog(self, tr("Details"), self.text, engine_text(self._details)).open()
