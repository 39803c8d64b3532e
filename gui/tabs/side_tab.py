"""A task's tab that can draw on a side of the project's corpus, as well as on files of its own."""

from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QMenu, QWidget

from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.gui.actions import action
from treegraft.gui.engine_text import language_name
from treegraft.gui.tabs.review_tab import Item
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, label, panel, row
from treegraft.gui.workspace import Workspace


class SideTab(TaskTab[Item]):
    # What the tab does with a side, as the empty page says it.
    side_offer: ClassVar[str]

    def __init__(self, workspace: Workspace, spec: TaskSpec[Item], keyboard: QWidget) -> None:
        super().__init__(workspace, spec, keyboard)
        self.side_button = self.commands.button("use_corpus", primary=True)
        self._offer = panel(
            column(label(self.side_offer, wrap=True), row(self.side_button, STRETCH))
        )
        self._welcome.addWidget(self._offer)
        self.workspace.project_changed.connect(self._show_offer)

    def fitting_sides(self) -> list[CorpusSide]:
        raise NotImplementedError

    def use_side(self, side: CorpusSide) -> None:
        raise NotImplementedError

    @property
    def can_use_corpus(self) -> bool:
        return self.is_idle and bool(self.fitting_sides())

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        self._show_offer()

    def _show_offer(self) -> None:
        if self._in_front and self.is_empty:
            self._offer.setVisible(bool(self.fitting_sides()))
            self.refresh_actions()

    @action("Use the project's corpus", "File", when="can_use_corpus")
    def use_corpus(self) -> None:
        """Draw on a side of the corpus that the project has already, without loading it again"""
        sides = self.fitting_sides()
        if len(sides) == 1:
            self.use_side(sides[0])
            return
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for side in sides:
            menu.addAction(self._side_name(side), partial(self.use_side, side))
        anchor = self.side_button if self.side_button.isVisible() else self.listing
        menu.popup(anchor.mapToGlobal(anchor.rect().center()))

    def _side_name(self, side: CorpusSide) -> str:
        names = {None: tr("Target"), self.workspace.settings.shown: tr("Source")}
        name, code = names.get(side.translation, tr("Translation")), side.language(self.project)
        return name if code == UNDETERMINED else f"{name}: {language_name(code)}"
