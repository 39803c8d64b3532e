"""What the tabs of one open project share: the project, the current pair and the job runner."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, Signal

from treegraft.engine.annotation import Pair
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.drafts import discard_draft, merge_draft
from treegraft.engine.store.listing import Summary
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.background import Work, on_draft, on_snapshot
from treegraft.engine.workflows.browsing import next_to_review
from treegraft.engine.workflows.editing import Editor, Outcome
from treegraft.gui.jobs import Job, JobRunner
from treegraft.gui.widgets.problem_bar import ProblemBar


class Workspace(QObject):
    # The current pair is another one, or has changed.
    pair_changed = Signal()
    # Something in the project has changed: pairs, models or settings.
    project_changed = Signal()
    tab_requested = Signal(str)

    def __init__(self, project: Project, jobs: JobRunner, messages: ProblemBar) -> None:
        super().__init__()
        self.project = project
        self.jobs = jobs
        self.messages = messages
        self.editor = Editor(project)
        self.summary: Summary | None = None
        self.pair = Pair()
        # What the last edit did, until the user moves on.
        self.outcome = Outcome(())
        self.go_to(next_to_review(project) or project.listing.at(0))
        self._warm_up()

    @property
    def settings(self) -> Settings:
        return self.project.settings.current

    @property
    def pair_id(self) -> int:
        return self.summary.id if self.summary else 0

    def go_to(self, summary: Summary | None, outcome: Outcome | None = None) -> None:
        if summary is not None:
            with self.reporting():
                self.pair, self.summary = self.project.pairs[summary.id], summary
                self.outcome = outcome or Outcome(())
                self.pair_changed.emit()

    def edit(self, change: Callable[..., Outcome], *arguments: object) -> bool:
        """Calls a method of the editor on the current pair. Says whether it was allowed."""
        return self.apply(partial(change, self.pair_id, *arguments))

    def apply(self, change: Callable[[], Outcome]) -> bool:
        with self.reporting():
            outcome = change()
            self.messages.clear_refusal()
            self._show(outcome)
            return True
        return False

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows an error that the user can mend, and goes on."""
        try:
            yield
        except TreegraftError as error:
            self.messages.refuse(str(error))

    def run(self, title: str, workflow: Work, then: Callable[[Any], None]) -> None:
        """Runs a workflow that changes the project, while the user goes on correcting."""
        path = self.project.path

        def tidy() -> None:
            discard_draft(path)
            self.reload()

        work = partial(on_draft, path, workflow)
        self.jobs.start(Job(title, work, then, partial(merge_draft, self.project), tidy))

    def read(self, title: str, workflow: Work, then: Callable[[Any], None]) -> None:
        """Runs a workflow that only reads the project."""
        self.jobs.start(Job(title, partial(on_snapshot, self.project.path, workflow), then))

    def reload(self) -> None:
        """To be called after the models or the settings have changed."""
        self.editor.reload()
        self._warm_up()
        self._show(Outcome(()))

    def _show(self, outcome: Outcome) -> None:
        """Stays on the current pair, unless the change was elsewhere or took it away."""
        listing = self.project.listing
        elsewhere = outcome.pair_ids and self.pair_id not in outcome.pair_ids
        summary = listing.summary(outcome.pair_ids[0] if elsewhere else self.pair_id)
        self.go_to(summary or listing.at(self.summary.position if self.summary else 0), outcome)
        self.project_changed.emit()

    def _warm_up(self) -> None:
        with self.reporting():
            Thread(target=self.editor.annotator.warm_up).start()
