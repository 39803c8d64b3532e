"""A tab of several pages, of which only the one in front reads the corpus."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from treegraft.engine.store.history import Step
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import described


class TabPage(QWidget):
    title: ClassVar[str]
    # Other actions may be possible now.
    changed = Signal()

    def leave(self) -> None:
        """Stops whatever it is reading."""
        raise NotImplementedError


P = TypeVar("P", bound=TabPage)


class PagedTab(Tab, Generic[P]):
    def set_pages(self, description: str, pages: Sequence[P]) -> None:
        self.all_pages, self.pages = pages, QTabWidget()
        described(self.pages.tabBar(), description)
        for page in pages:
            page.changed.connect(self.refresh_actions)
            self.pages.addTab(page, tr(page.title))
        self.pages.currentChanged.connect(self._turn_to_page)

    @property
    def page(self) -> P:
        return self.all_pages[self.pages.currentIndex()]

    def set_in_front(self, in_front: bool) -> None:
        if not in_front:
            self.page.leave()
        super().set_in_front(in_front)

    def record_name(self, step: Step) -> str:
        return ""

    def _turn_to_page(self) -> None:
        for page in self.all_pages:
            page.leave()
        self.refresh_if_shown()
        self.refresh_actions()
