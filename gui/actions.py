"""Actions, each declared once on the method that performs it.

The declaration feeds the menus, the buttons, the shortcuts and the list of keys.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from treegraft.gui.preferences import preferences
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import push_button

Method = TypeVar("Method", bound=Callable[..., None])

MENUS = (
    "File",
    "Edit",
    "Go",
    "Tree",
    "Word",
    "Links",
    "Sentence",
    "Review",
    "View",
    "Models",
    "Help",
)


@dataclass(frozen=True, slots=True)
class Declaration:
    name: str
    text: str
    menu: str
    keys: tuple[str, ...]
    help: str
    # The name of the owner's property that says whether the action can be used now.
    when: str
    # None for a plain action. A switch has this state until the user changes it.
    switch: bool | None


def action(
    text: str, menu: str, *keys: str, when: str = "", switch: bool | None = None
) -> Callable[[Method], Method]:
    """Declares a method as an action. Its docstring is the tooltip. `Actions` translates them."""

    def declare(method: Method) -> Method:
        help_text = inspect.getdoc(method) or text
        declaration = Declaration(method.__name__, text, menu, keys, help_text, when, switch)
        method.__dict__["declaration"] = declaration
        return method

    return declare


def declarations(owner: type) -> Iterator[Declaration]:
    for base in reversed(owner.__mro__):
        for member in vars(base).values():
            if inspect.isfunction(member) and "declaration" in member.__dict__:
                yield member.__dict__["declaration"]


class Actions(QObject):
    """The live actions of one object, by the names of their methods."""

    def __init__(self, owner: Any, parent: QWidget, *keyboard: QWidget) -> None:
        """With `keyboard`, keys with no Ctrl or Alt act only while one of those has the focus."""
        super().__init__(parent)
        self._owner = owner
        self._active = True
        self.declared = {it.name: it for it in declarations(type(owner))}
        self._live = {name: self._bind(it, parent, keyboard) for name, it in self.declared.items()}

    def _bind(self, declared: Declaration, parent: QWidget, keyboard: Sequence[QWidget]) -> QAction:
        live = QAction(tr(declared.text), parent)
        live.setShortcuts([QKeySequence(key) for key in declared.keys])
        # A key held down must not accept trees that nobody has seen.
        live.setAutoRepeat(declared.menu in ("Go", "Edit") or declared.name.startswith("zoom"))
        shown = live.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        live.setToolTip(f"{tr(declared.help)} ({shown})" if shown else tr(declared.help))
        if keyboard and not all(key.startswith(("Ctrl", "Alt")) for key in declared.keys):
            live.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            for widget in keyboard:
                widget.addAction(live)
        else:
            parent.addAction(live)
        if declared.switch is not None:
            key = f"{type(self._owner).__name__}/{declared.name}"
            live.setCheckable(True)
            live.setChecked(bool(preferences().value(key, declared.switch, type=bool)))
            live.toggled.connect(lambda checked: preferences().setValue(key, checked))
        method = getattr(self._owner, declared.name)
        live.triggered.connect(lambda: method())
        return live

    def __getitem__(self, name: str) -> QAction:
        return self._live[name]

    def __iter__(self) -> Iterator[tuple[Declaration, QAction]]:
        return ((self.declared[name], live) for name, live in self._live.items())

    def is_on(self, name: str) -> bool:
        return self[name].isChecked()

    def refresh(self, *, active: bool | None = None) -> None:
        """Applies each action's rule. Those of a tab that is not in front are off and hidden."""
        self._active = self._active if active is None else active
        for declared, live in self:
            live.setVisible(self._active)
            if self._active:
                live.setEnabled(not declared.when or bool(getattr(self._owner, declared.when)))

    def button(self, name: str, text: str = "", *, primary: bool = False) -> QPushButton:
        live = self[name]
        button = push_button(text or live.text(), live.toolTip(), live.trigger)
        button.setAccessibleName(live.text())
        button.setDefault(primary)
        button.setEnabled(live.isEnabled())
        live.enabledChanged.connect(button.setEnabled)
        return button
