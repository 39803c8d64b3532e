"""The tabs of an open project, and the actions that work in all of them."""

from PySide6.QtWidgets import QTabWidget

from treegraft.engine.annotation import Status
from treegraft.engine.store.models import Role
from treegraft.gui.actions import Actions, action
from treegraft.gui.exchange import Exchange
from treegraft.gui.lookups import Lookup
from treegraft.gui.tabs.alignment.tab import AlignmentTab
from treegraft.gui.tabs.corpus.tab import CorpusTab
from treegraft.gui.tabs.models.tab import ModelsTab
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.tabs.trees.tab import TreesTab
from treegraft.gui.training import Training
from treegraft.gui.widgets.layouts import label
from treegraft.gui.words import STATUS_NAMES
from treegraft.gui.workspace import Workspace


class ProjectView(QTabWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(documentMode=True)
        self.workspace = workspace
        workspace.setParent(self)
        self.commands = Actions(self, self)
        self.exchange = Exchange(workspace, self)
        self.training = Training(workspace, self)
        self.corpus = CorpusTab(workspace, self.training)
        self.alignment = AlignmentTab(workspace)
        self.trees = TreesTab(workspace)
        self.models = ModelsTab(workspace, self.training)
        self.tabs: list[Tab] = [self.corpus, self.alignment, self.trees, self.models]
        for tab in self.tabs:
            self.addTab(tab, tab.title)
        self._progress = label()
        self._progress.setContentsMargins(0, 0, 10, 0)
        self.setCornerWidget(self._progress)
        self.currentChanged.connect(self._bring_to_front)
        workspace.tab_requested.connect(self.show_tab)
        workspace.project_changed.connect(self._refresh)
        workspace.jobs.busy_changed.connect(self._refresh)
        self._refresh()

    @property
    def can_undo(self) -> bool:
        return self.workspace.project.history.next_undo is not None

    @property
    def can_redo(self) -> bool:
        return self.workspace.project.history.next_redo is not None

    def first_tab(self) -> str:
        """Where the next step is."""
        workspace = self.workspace
        is_projected = workspace.project.models.active(Role.TARGET_PARSER)
        return "Trees" if is_projected or not workspace.settings.has_source else "Corpus"

    def show_tab(self, title: str) -> None:
        place = [tab.title for tab in self.tabs].index(title)
        if place == self.currentIndex():
            self._bring_to_front(place)
        self.setCurrentIndex(place)

    def _bring_to_front(self, place: int) -> None:
        for tab in self.tabs:
            tab.set_in_front(tab is self.tabs[place])

    def action_sets(self) -> list[Actions]:
        return [
            self.exchange.commands,
            self.commands,
            *self.tabs[self.currentIndex()].action_sets(),
            self.training.commands,
        ]

    def shut(self) -> None:
        self.workspace.jobs.busy_changed.disconnect(self._refresh)
        for lookup in self.findChildren(Lookup):
            lookup.stop()
        self.hide()
        self.workspace.close()

    @action("Undo", "Edit", "Ctrl+Z", when="can_undo")
    def undo(self) -> None:
        """Take back the last edit, even one from before a restart"""
        self.workspace.apply(self.workspace.editor.undo)

    @action("Redo", "Edit", "Ctrl+Shift+Z", "Ctrl+Y", when="can_redo")
    def redo(self) -> None:
        """Make the undone edit again"""
        self.workspace.apply(self.workspace.editor.redo)

    @action("Next tab", "Go", "Ctrl+PgDown", "Ctrl+Tab")
    def next_tab(self) -> None:
        """Go to the next tab"""
        self.setCurrentIndex((self.currentIndex() + 1) % self.count())

    @action("Previous tab", "Go", "Ctrl+PgUp", "Ctrl+Shift+Tab")
    def previous_tab(self) -> None:
        """Go to the previous tab"""
        self.setCurrentIndex((self.currentIndex() - 1) % self.count())

    def _refresh(self) -> None:
        project = self.workspace.project
        counts = project.listing.status_counts()
        others = (Status.IN_PROGRESS, Status.SKIPPED, Status.BROKEN)
        parts = [f"{counts[Status.REVIEWED]:,} of {counts.total():,} reviewed"]
        parts += [f"{counts[it]:,} {STATUS_NAMES[it].lower()}" for it in others if counts[it]]
        self._progress.setText("  ·  ".join(parts))
        for name, step in (
            ("undo", project.history.next_undo),
            ("redo", project.history.next_redo),
        ):
            self.commands[name].setText(
                f"{name.title()} {step.name.lower() if step else ''}".strip()
            )
        self.commands.refresh()
        self.training.commands.refresh()
        self.exchange.commands.refresh()
