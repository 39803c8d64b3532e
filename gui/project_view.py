"""The tabs of an open project, and the actions that work in all of them."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtWidgets import QTabWidget

from treegraft.engine.annotation import Side, Status
from treegraft.engine.store.collection import CORPUS_NAME, Damaged
from treegraft.engine.store.grammar import GRAMMAR
from treegraft.engine.store.history import ADD_FILES, Step
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import contents
from treegraft.engine.workflows.background import Failed
from treegraft.engine.workflows.corpus.browsing import next_in_queue
from treegraft.engine.workflows.encoders import missing_encoder
from treegraft.engine.workflows.next_step import Action, next_step
from treegraft.engine.workflows.quality.collections import QUALITY
from treegraft.engine.workflows.treebank.editing import Editor, Outcome
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs.history import HistoryDialog
from treegraft.gui.encoder_offers import warn_of_missing
from treegraft.gui.engine_text import engine_text
from treegraft.gui.next_step import NextStepBar
from treegraft.gui.preferences import place_in, remember_place
from treegraft.gui.project_settings import ProjectSettings
from treegraft.gui.tabs.abbreviations.tab import AbbreviationsTab
from treegraft.gui.tabs.alignment.tab import AlignmentTab
from treegraft.gui.tabs.compression.tab import CompressionTab
from treegraft.gui.tabs.corpus.tab import CorpusTab
from treegraft.gui.tabs.entities.tab import EntitiesTab
from treegraft.gui.tabs.grammar.tab import GrammarTab
from treegraft.gui.tabs.models.tab import ModelsTab
from treegraft.gui.tabs.more_tabs import MoreTabs
from treegraft.gui.tabs.names.tab import NamesTab
from treegraft.gui.tabs.quality.tab import QualityTab
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.tabs.trees.tab import TreesTab
from treegraft.gui.threads import Lookup
from treegraft.gui.training import Training
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import described, label, panel, row
from treegraft.gui.workspace import Workspace

_ABOUT_LINKS = re.compile(r"\b(un)?links?\b", re.IGNORECASE)
# The tabs whose records no other tab shows.
_APART = (TaskTab, GrammarTab, QualityTab)
_TALLIES = {
    Status.REJECTED: tr("{count:,} rejected"),
    Status.IN_PROGRESS: tr("{count:,} in progress"),
    Status.SKIPPED: tr("{count:,} skipped"),
    Status.BROKEN: tr("{count:,} needs repair"),
}


class ProjectView(QTabWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(documentMode=True)
        self.workspace = workspace
        workspace.setParent(self)
        self.commands = Actions(self, self)
        self.settings = ProjectSettings(workspace, self)
        self.training = Training(workspace, self)
        self.corpus = CorpusTab(workspace, self.training)
        self.alignment = AlignmentTab(workspace)
        self.trees = TreesTab(workspace)
        self.grammar = GrammarTab(workspace)
        self.quality = QualityTab(workspace)
        self.quality.word_requested.connect(self._show_word)
        self.models = ModelsTab(workspace, self.training)
        self.entities = EntitiesTab(workspace)
        self.names = NamesTab(workspace)
        self.abbreviations = AbbreviationsTab(workspace)
        self.compression = CompressionTab(workspace)
        self._task_tabs: list[TaskTab[Any]] = [
            self.entities,
            self.names,
            self.abbreviations,
            self.compression,
        ]
        self.tabs: list[Tab] = [
            self.corpus,
            self.alignment,
            self.trees,
            self.grammar,
            self.quality,
            self.models,
            *self._task_tabs,
        ]
        for tab in self.tabs:
            self.setTabToolTip(self.addTab(tab, tr(tab.title)), tab.purpose)
        described(self.tabBar(), tr("Tabs"))
        self.more = MoreTabs(self, self._contents())
        self.next_step = NextStepBar(self._ways())
        # How many trees were reviewed when Quality was last in front.
        self._checked = 0
        self._progress = label()
        self._progress.setContentsMargins(10, 0, 10, 0)
        self.setCornerWidget(panel(row(self.next_step, self._progress)))
        self.currentChanged.connect(self._bring_to_front)
        self.currentChanged.connect(workspace.messages.clear_news)
        workspace.tab_requested.connect(self.show_tab)
        workspace.word_requested.connect(self._show_word)
        workspace.project_changed.connect(self._refresh)
        workspace.jobs.busy_changed.connect(self._refresh)
        workspace.jobs.failed.connect(self._offer_encoder)
        warn_of_missing(workspace, missing_encoder(workspace.project))
        self._refresh()

    def _contents(self) -> dict[Tab, Callable[[], bool]]:
        project = self.workspace.project
        return {
            self.alignment: partial(contents.has_links, project),
            self.trees: partial(bool, project.pairs),
            self.grammar: partial(contents.has_grammar, project),
            self.quality: partial(contents.has_reviewed_trees, project),
            self.models: partial(contents.has_parsers, project),
            **{it: partial(contents.has_work_in, project, it.spec.task) for it in self._task_tabs},
        }

    def _ways(self) -> dict[Action, Callable[[], object]]:
        return {
            Action.ADD_TEXT: self.corpus.add_files,
            Action.CHECK_PAIRING: self.corpus.show_doubtful,
            Action.PROJECT: self.training.align_and_project,
            Action.DRAFT: self.training.draft,
            Action.REVIEW: self._review,
            Action.RETRAIN: self.training.retrain,
            Action.CHECK_QUALITY: self.show_quality,
            Action.NAME_LANGUAGE: self.settings.edit_settings,
            Action.RELEASE: lambda: self.tab.release(),
        }

    def _review(self) -> None:
        if self.workspace.pair.status not in (Status.UNREVIEWED, Status.IN_PROGRESS):
            self.workspace.go_to(next_in_queue(self.workspace.project))
        self._show_word(0)

    @property
    def tab(self) -> Tab:
        return self.tabs[self.currentIndex()]

    @property
    def can_undo(self) -> bool:
        return self.workspace.jobs.allows_undo and bool(self.workspace.project.history.next_undo)

    @property
    def can_redo(self) -> bool:
        return self.workspace.jobs.allows_undo and bool(self.workspace.project.history.next_redo)

    def return_to_place(self, tab: str = "") -> None:
        """Goes to where the user left this project, but in `tab` if that is given."""
        front, ids = place_in(self.workspace.project.path)
        self.workspace.go_to(self.workspace.project.pairs.summary(ids.get(self.trees.title, 0)))
        for task_tab in self._task_tabs:
            task_tab.row = task_tab.items.row(ids.get(task_tab.title, 0))
        is_known = any(it.title == front for it in self.tabs)
        self.show_tab(tab or (front if is_known else self._first_tab()))

    def _first_tab(self) -> str:
        """Where the next step is."""
        workspace = self.workspace
        if self.corpus.is_empty:
            return next((tab.title for tab in self._task_tabs if not tab.is_empty), "Corpus")
        is_projected = workspace.project.models.active(Role.TARGET_PARSER)
        trees, entities = (
            set(tab.counts()) - {Status.UNREVIEWED} for tab in (self.trees, self.entities)
        )
        if entities and not trees and not is_projected:
            return self.entities.title
        has_trees = bool(trees) or any(it.head is not None for it in workspace.pair.target.words)
        is_treebank = has_trees and not workspace.settings.has_source
        return "Trees" if is_projected or is_treebank else "Corpus"

    def show_tab(self, title: str) -> None:
        place = [tab.title for tab in self.tabs].index(title)
        tab = self.tabs[place]
        # A project with no corpus is for one of the tasks, and nothing says which yet.
        is_blank = isinstance(tab, TaskTab) and tab.is_empty and self.corpus.is_empty
        for shown in self._task_tabs if is_blank else [tab]:
            self.more.reveal(shown)
        if place == self.currentIndex():
            self._bring_to_front()
        self.setCurrentIndex(place)

    def _show_word(self, word_id: int) -> None:
        """Of the current pair. 0 is the sentence as a whole."""
        self.show_tab(self.trees.title)
        self.trees.canvas.setFocus()
        if word_id:
            self.trees.canvas.jump_to(WordRef(Side.TARGET, word_id))

    def _bring_to_front(self) -> None:
        for tab in sorted(self.tabs, key=lambda tab: tab is self.tab):
            tab.set_in_front(tab is self.tab)
        self._refresh()

    def action_sets(self) -> list[Actions]:
        training = [] if isinstance(self.tab, TaskTab) else [self.training.commands]
        return [*self.tab.action_sets(), self.settings.commands, self.commands, *training]

    def shut(self) -> None:
        ids = {tab.title: tab.row.id for tab in self._task_tabs if tab.row}
        ids[self.trees.title] = self.workspace.pair_id
        remember_place(self.workspace.project.path, self.tab.title, ids)
        self.workspace.jobs.busy_changed.disconnect(self._refresh)
        self.workspace.jobs.failed.disconnect(self._offer_encoder)
        self._close_history()
        for lookup in self.findChildren(Lookup):
            lookup.stop()
        for tab in self.tabs:
            tab.set_in_front(False)
        self.hide()
        self.workspace.close()

    @action("Undo", "Edit", "Ctrl+Z", when="can_undo")
    def undo(self) -> None:
        """Take back the last edit, even one from before a restart"""
        self._replay(self.workspace.project.history.next_undo, Editor.undo)

    @action("Redo", "Edit", "Ctrl+Shift+Z", "Ctrl+Y", when="can_redo")
    def redo(self) -> None:
        """Make the undone edit again"""
        self._replay(self.workspace.project.history.next_redo, Editor.redo)

    @action("History", "Edit", "Ctrl+Shift+H")
    def show_history(self) -> None:
        """List the latest edits of all tabs, and go back to one"""
        self._close_history()
        HistoryDialog(self, self.workspace, self._tab_of, self._show_step).show()

    def _offer_encoder(self, failure: Failed) -> None:
        warn_of_missing(self.workspace, failure.missing_encoder)

    def _close_history(self) -> None:
        for dialog in self.findChildren(HistoryDialog):
            dialog.close()

    @action("Next tab", "Go", "Ctrl+PgDown", "Ctrl+Tab")
    def next_tab(self) -> None:
        """Go to the next tab"""
        self._turn(1)

    @action("Previous tab", "Go", "Ctrl+PgUp", "Ctrl+Shift+Tab")
    def previous_tab(self) -> None:
        """Go to the previous tab"""
        self._turn(-1)

    def _turn(self, by: int) -> None:
        shown = [place for place in range(len(self.tabs)) if self.isTabVisible(place)]
        self.setCurrentIndex(shown[(shown.index(self.currentIndex()) + by) % len(shown)])

    @property
    def has_more_tabs(self) -> bool:
        return self.more.has_any

    @action("More tabs", "Go", when="has_more_tabs")
    def show_more_tabs(self) -> None:
        """Choose one of the tabs that hold nothing yet"""
        self.more.choices.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    @action("Back to Quality", "Go", "Ctrl+B")
    def show_quality(self) -> None:
        """Go to the findings of the Quality tab, where you left them"""
        self.show_tab(self.quality.title)

    def _replay(self, step: Step | None, replay: Callable[[Editor], Outcome]) -> None:
        """Shows where it happened, so that nothing is undone out of sight."""
        workspace = self.workspace
        if step is None:
            return
        workspace.messages.clear_news()
        tab = self._tab_of(step)
        # Trees and Alignment show each other's work.
        if tab and (isinstance(tab, _APART) or isinstance(self.tab, _APART)):
            self.show_tab(tab.title)
        if workspace.project.history.is_large(step):
            with workspace.reporting():
                workspace.on_thread(replay)
            workspace.reload()
        else:
            workspace.apply(partial(replay, workspace.editor))
        if isinstance(tab, _APART):
            tab.show_step(step)

    def _tab_of(self, step: Step) -> Tab | None:
        """None for a change to the project's settings."""
        if step.collection.startswith(f"{GRAMMAR}/"):
            return self.grammar
        if step.collection.startswith(f"{QUALITY}/"):
            return self.quality
        if step.collection != CORPUS_NAME:
            return next((it for it in self._task_tabs if it.spec.task.owns(step.collection)), None)
        if step.name == ADD_FILES:
            return self.corpus
        return self.alignment if _ABOUT_LINKS.search(step.name) else self.trees

    def _show_step(self, step: Step) -> None:
        if tab := self._tab_of(step):
            self.show_tab(tab.title)
            tab.show_step(step)

    def _refresh(self) -> None:
        project, counts = self.workspace.project, self.tab.progress_counts()
        done, total = counts[Status.REVIEWED], counts.total()
        parts = [self.tab.progress_text.format(done=done, total=total)]
        parts += [text.format(count=counts[it]) for it, text in _TALLIES.items() if counts[it]]
        self._progress.setText("  ·  ".join(parts) if counts else "")
        for name, text, step in (
            ("undo", tr("Undo {step}"), project.history.next_undo),
            ("redo", tr("Redo {step}"), project.history.next_redo),
        ):
            shown = engine_text(step.name).lower() if step else ""
            self.commands[name].setText(text.format(step=shown).strip())
        self.more.refresh()
        self._show_next_step()
        self.commands.refresh()
        self.settings.commands.refresh()
        # A task's tab trains its own model under the same key.
        self.training.commands.refresh(active=not isinstance(self.tab, TaskTab))

    def _show_next_step(self) -> None:
        """A task's tab and an empty one say it themselves, and a job has its bar."""
        project, tab = self.workspace.project, self.tab
        if tab is self.quality:
            self._checked = project.pairs.count(Status.REVIEWED)
        step = None
        if not isinstance(tab, TaskTab) and not self.corpus.is_empty:
            # The tab that shows a damaged sentence reports it.
            with suppress(Damaged):
                step = next_step(project, self._checked)
        if step and (tab.is_idle or step.action is Action.REVIEW):
            is_there = step.action is Action.REVIEW and tab is self.trees
            self.next_step.show_step(step, is_there=is_there)
        else:
            self.next_step.hide()
