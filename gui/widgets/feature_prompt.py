"""The pop-up in which a word's features are typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QWidget

from treegraft.engine.annotation.scheme import OutsideScheme, Value, with_features
from treegraft.gui.engine_text import engine_text
from treegraft.gui.translation import tr
from treegraft.gui.widgets.feature_completer import Complete, FeatureCompleter
from treegraft.gui.widgets.layouts import STRETCH, label, panel, push_button, row
from treegraft.gui.widgets.prompt import Prompt

_LIST_HEIGHT, _WIDTH = 130, 520


class FeaturePrompt(Prompt):
    def __init__(
        self,
        parent: QWidget,
        text: str,
        take: Callable[[str], bool],
        complete: Complete,
        slip: Callable[[], OutsideScheme | None],
        add: Callable[[tuple[Value, ...]], bool],
    ) -> None:
        """`slip` is why `take` last refused, if the scheme was why. `add` widens the scheme."""
        caption = tr("Features, as Case=Acc|Number=Plur. Tab completes")
        super().__init__(parent, caption, text, take)
        self._slip, self._add = slip, add
        self._shown: OutsideScheme | None = None
        choices = QListWidget()
        choices.setFixedHeight(_LIST_HEIGHT)
        self.completer = FeatureCompleter(self.input, complete, choices)
        self.problem = label(wrap=True)
        self.mend = push_button("", tr("Take what you probably meant"), self._mend)
        adding = tr("Add to the scheme") + " (Ctrl+Enter)"
        self.add = push_button(adding, tr("Allow it from now on"), self._add_and_submit)
        self._offers = panel(row(self.mend, self.add, STRETCH))
        for widget in (self.problem, self._offers, choices):
            self.rows.addWidget(widget)
        self.input.textChanged.connect(lambda: self._show_slip(None))
        self._show_slip(None)
        self.completer.refresh()
        self.input.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Ctrl+Enter adds a value only once the user has seen that it is new."""
        if not (isinstance(event, QKeyEvent) and self._shown):
            return False
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._add_and_submit()
        event.accept()
        return True

    def _submit(self) -> bool:
        if not (is_taken := super()._submit()):
            self._show_slip(self._slip())
        return is_taken

    def _show_slip(self, slip: OutsideScheme | None) -> None:
        """The message bar has it too, but a pop-up takes all the clicks."""
        self._shown = slip
        self.problem.setVisible(slip is not None)
        self._offers.setVisible(slip is not None)
        self.completer.list.setVisible(slip is None)
        if slip:
            self.completer.dismiss()
            self.problem.setText(engine_text(slip))
            names = ", ".join(slip.meant.values())
            self.mend.setText(tr("Use {values}", values=names) + " (Tab)")
            self.mend.setVisible(bool(names))
        self.resize(_WIDTH, self.sizeHint().height())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab never leaves the line."""
        if forward and self._shown and self._shown.meant:
            self._mend()
        return True

    def _mend(self) -> None:
        if self._shown:
            self.input.setText(with_features(self.input.text(), self._shown.meant))
            self._submit()

    def _add_and_submit(self) -> None:
        if self._shown and self._add(self._shown.values):
            self._submit()
