"""What every tab does: it redraws only while it is in front, and only then has its keys."""

from collections import Counter
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.store.history import Step
from treegraft.engine.workflows.treebank.sample import load_sample
from treegraft.gui.actions import Actions
from treegraft.gui.exchange import Exchange
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, label, panel, push_button, row
from treegraft.gui.words import number_of
from treegraft.gui.workspace import Workspace

_EMPTY_PAGE_WIDTH = 620


class Tab(Exchange):
    """Shows its `body`, or while it is empty, what it is for and how to begin."""

    # Names the tab in code and in the preferences, and is translated for showing.
    title: ClassVar[str]
    purpose: ClassVar[str]
    first_step: ClassVar[str] = tr("Add parallel text or a treebank to begin.")
    progress_text: ClassVar[str] = tr("{done:,} of {total:,} reviewed")

    def __init__(self, workspace: Workspace, *keyboard: QWidget) -> None:
        """Plain keys act while one of the `keyboard` widgets has the focus."""
        super().__init__(workspace)
        self.commands = Actions(self, self, *keyboard)
        self._in_front = False
        self.body = QWidget()
        self.add_button = self.commands.button("add_files")
        self.sample_button = push_button(
            tr("Open the sample"),
            tr("Try this tab on a model-written sample, in a project of its own"),
            lambda: workspace.sample_requested.emit(self.title),
        )
        self._advice = label(self.first_step, wrap=True)
        self._first_steps = row(self.add_button, self.sample_button, STRETCH)
        self._welcome = column(
            label(tr(self.title), scale=1.8, bold=True),
            label(self.purpose, wrap=True, scale=1.2),
            self._advice,
            self._first_steps,
        )
        welcome = panel(self._welcome)
        welcome.setFixedWidth(_EMPTY_PAGE_WIDTH)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.body)
        self._pages.addWidget(panel(column(STRETCH, row(STRETCH, welcome, STRETCH), STRETCH)))
        workspace.project_changed.connect(self._turn_page)
        workspace.jobs.busy_changed.connect(self._follow_job)

    @property
    def is_empty(self) -> bool:
        return not len(self.project.pairs)

    @property
    def has_body(self) -> bool:
        return not self.is_empty

    @property
    def is_idle(self) -> bool:
        return self.workspace.jobs.is_idle

    @property
    def can_work(self) -> bool:
        return self.is_idle and self.has_body

    def counts(self) -> Counter[Status]:
        return self.project.pairs.counts()

    def progress_counts(self) -> Counter[Status]:
        """Of whatever `progress_text` counts."""
        return self.counts()

    @property
    def lacks_sample(self) -> bool:
        """In the sample project."""
        return self.is_empty

    def record_name(self, step: Step) -> str:
        """What the history calls the record that one of this tab's steps changed."""
        summary = self.project.pairs.summary(step.record)
        return (summary.sent_id or number_of(summary.position)) if summary else ""

    def show_step(self, step: Step) -> None:
        """Goes to the record that one of this tab's steps changed."""
        self.workspace.go_to(self.project.pairs.summary(step.record))

    def load_sample(self) -> None:
        self.workspace.run(tr("Sample"), load_sample, lambda _: None)

    def offer_first(self, button: QPushButton) -> None:
        """Another way to begin, on the empty page."""
        self._first_steps.insertWidget(self._first_steps.count() - 1, button)

    def action_sets(self) -> list[Actions]:
        """Its own, and those that its parts have given it."""
        return self.findChildren(Actions, options=Qt.FindChildOption.FindDirectChildrenOnly)

    def refresh_actions(self) -> None:
        for actions in self.action_sets():
            actions.refresh()

    def inform(self, text: str) -> None:
        self.workspace.messages.inform(text)

    def refresh(self) -> None:
        """Shows the project as it is now."""
        raise NotImplementedError

    def refresh_if_shown(self) -> None:
        if self._in_front and not self.is_empty:
            self.refresh()

    def set_in_front(self, in_front: bool) -> None:
        self._in_front = in_front
        if in_front:
            self._pages.setCurrentIndex(self.is_empty)
        self.refresh_if_shown()
        for actions in self.action_sets():
            actions.refresh(active=in_front and (self.has_body or actions is self.commands))

    def _turn_page(self) -> None:
        if self._in_front and self._pages.currentIndex() != self.is_empty:
            self.set_in_front(True)

    def _follow_job(self) -> None:
        busy = tr("Working: see the bar below. The first time takes up to a minute longer.")
        self._advice.setText(self.first_step if self.is_idle else busy)
        self.sample_button.setEnabled(self.is_idle)
        if self._in_front:
            self.refresh_actions()
