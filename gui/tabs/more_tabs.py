"""Keeps each tab out of sight until it holds something or is asked for."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QMenu, QTabBar, QTabWidget, QToolButton, QWidget

from treegraft.gui.tabs.tab import Tab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import described


class MoreTabs(QToolButton):
    """The menu of the hidden tabs, after the last one. A tab that has appeared stays."""

    def __init__(self, tabs: QTabWidget, has_content: Mapping[Tab, Callable[[], bool]]) -> None:
        super().__init__(autoRaise=True)
        self.setText(tr("More"))
        # Any higher, and it would take room from the tree.
        self.setFixedHeight(self.fontMetrics().height())
        described(self, tr("More tabs"), tr("The tabs that hold nothing yet"))
        self._tabs, self._hidden = tabs, dict(has_content)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.choices = QMenu(self, toolTipsVisible=True)
        self.setMenu(self.choices)
        self._items = {tab: self.choices.addAction(tr(tab.title)) for tab in has_content}
        for tab, item in self._items.items():
            tabs.setTabVisible(tabs.indexOf(tab), False)
            item.setToolTip(tab.purpose)
            item.triggered.connect(partial(self._ask_for, tab))
        # A tab that cannot be chosen holds the button, which thus follows the others.
        self._place = tabs.addTab(QWidget(), "")
        tabs.setTabEnabled(self._place, False)
        tabs.tabBar().setTabButton(self._place, QTabBar.ButtonPosition.LeftSide, self)

    @property
    def has_any(self) -> bool:
        return bool(self._hidden)

    def reveal(self, tab: Tab) -> None:
        if self._hidden.pop(tab, None):
            self._items[tab].setVisible(False)
            self._tabs.setTabVisible(self._tabs.indexOf(tab), True)
            self._tabs.setTabVisible(self._place, self.has_any)

    def refresh(self) -> None:
        for tab in [tab for tab, has_content in self._hidden.items() if has_content()]:
            self.reveal(tab)

    def _ask_for(self, tab: Tab, _checked: bool = False) -> None:
        tab.workspace.tab_requested.emit(tab.title)
