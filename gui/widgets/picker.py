"""A pop-up list that narrows as the user types, for labels and tags."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QTreeWidget, QTreeWidgetItem, QWidget

from treegraft.gui.keyboard import latin_key
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described
from treegraft.gui.widgets.prompt import Popup

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Picker(Popup):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        hint: str,
        choices: Mapping[str, str],
        current: str,
        pick: Callable[[str], object],
        *,
        near_miss: Callable[[str], str] = lambda _: "",
        can_add: Callable[[str], bool] = lambda _: False,
        add: Callable[[str], bool] = lambda _: False,
    ) -> None:
        """`choices` maps each name to its help. Another that it `can_add` gets the last row."""
        super().__init__(parent, name)
        self._choices, self._current, self._pick = choices, current, pick
        self._near_miss, self._can_add, self._add = near_miss, can_add, add
        self.input.setPlaceholderText(hint)
        self.input.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.input.installEventFilter(self)
        self.input.textChanged.connect(self._narrow)
        self.input.returnPressed.connect(self._choose)
        self.list = QTreeWidget(columnCount=2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setColumnWidth(0, 130)
        self.list.itemClicked.connect(self._choose)
        described(self.list, tr("Matching choices"))
        layout = column(self.input, self.list)
        layout.setContentsMargins(4, 4, 4, 4)
        self.setLayout(layout)
        self.resize(560, 260)
        self._narrow("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self.list, event)
        # Labels and tags are Latin, whatever layout the user writes the corpus in.
        if character := latin_key(event):
            self.input.insert(character)
        return bool(character)

    def _narrow(self, text: str) -> None:
        text = text.strip()
        typed = text.casefold()
        names = [name for name in self._choices if typed in name.casefold()]
        if typed:
            names.sort(
                key=lambda name: (name.casefold() != typed, not name.casefold().startswith(typed))
            )
        self.list.clear()
        items = {name: QTreeWidgetItem(self.list, [name, self._choices[name]]) for name in names}
        if names:
            keeps_current = not typed and self._current in items
            self.list.setCurrentItem(items[self._current if keeps_current else names[0]])
        elif meant := self._near_miss(text):
            QTreeWidgetItem(self.list, [meant, tr("Did you mean this?")])
        is_known = any(typed == name.casefold() for name in names)
        if text and not is_known and self._can_add(text):
            QTreeWidgetItem(self.list, [text, tr("New: add it to the scheme")])

    def _choose(self) -> None:
        item = self.list.currentItem()
        name = item.text(0) if item else self.input.text().strip()
        self.close()
        # Neither a guess at a slip nor a new name is marked, so Enter alone takes neither.
        if item is None or name in self._choices or self._add(name):
            self._pick(name)
