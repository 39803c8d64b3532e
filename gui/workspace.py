"""What the tabs of one open project share: the project, the current pair and the job runner."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.backups import back_up
from treegraft.engine.store.drafts import Steps, discard_draft, merge_draft
from treegraft.engine.store.listing import Summary
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.store.shelves import Task
from treegraft.engine.store.task_drafts import discard_task_draft, merge_task_draft
from treegraft.engine.workflows.background import Work, on_draft, on_snapshot, on_task_draft
from treegraft.engine.workflows.browsing import next_to_review
from treegraft.engine.workflows.editing import Editor, Outcome
from treegraft.gui.jobs import Job, JobRunner
from treegraft.gui.lookups import Lookup, give_way, once
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.problem_bar import ProblemBar

_WARMING_POLL_MILLISECONDS = 50
_CHECKPOINT_MILLISECONDS = 250
_BACKUP_MILLISECONDS = 30 * 60_000


class Workspace(QObject):
    # The current pair is another one, or has changed.
    pair_changed = Signal()
    # Something in the project has changed: pairs, models or settings.
    project_changed = Signal()
    # An edit or another pair is next: the last moment to save what is being typed.
    saving_typed = Signal()
    accepted = Signal()
    parser_ready = Signal()
    # A job has just written a batch of some task's items.
    items_merged = Signal()
    tab_requested = Signal(str)
    sample_requested = Signal(str)
    files_requested = Signal()

    def __init__(self, project: Project, jobs: JobRunner, messages: ProblemBar) -> None:
        super().__init__()
        self.project = project
        self.jobs = jobs
        self._side_jobs = JobRunner(self)
        self._side_jobs.failed.connect(jobs.failed)
        self.messages = messages
        self.editor = Editor(project)
        self.summary: Summary | None = None
        self.pair = Pair()
        # What the last edit did, until the user moves on.
        self.outcome = Outcome(())
        self._is_saving = False
        self._warming = QTimer(self, interval=_WARMING_POLL_MILLISECONDS)
        self._warming.timeout.connect(self._check_warmth)
        self.go_to(next_to_review(project) or project.listing.at(0))
        self._warm_up()
        self._backups = Lookup(self, project.path)
        self._backups.failed.connect(
            lambda cause: messages.warn(tr("No backup was made. {cause}", cause=cause))
        )
        self._timers = [
            self._every(_BACKUP_MILLISECONDS, self._back_up),
            self._every(_CHECKPOINT_MILLISECONDS, self._catch_up),
        ]
        self._back_up()

    def _every(self, milliseconds: int, act: Callable[[], None]) -> QTimer:
        timer = QTimer(self)
        timer.timeout.connect(act)
        timer.start(milliseconds)
        return timer

    def _back_up(self) -> None:
        self._backups.start(once(lambda project, progress: back_up(project)))

    def _catch_up(self) -> None:
        if self.project.database.is_behind:
            self.project.database.checkpoint()

    @property
    def settings(self) -> Settings:
        return self.project.settings.current

    @property
    def pair_id(self) -> int:
        return self.summary.id if self.summary else 0

    def go_to(self, summary: Summary | None, outcome: Outcome | None = None) -> None:
        if summary is not None:
            if summary.id != self.pair_id:
                self._save_typed()
            with self.reporting():
                self.pair, self.summary = self.project.pairs[summary.id], summary
                self.outcome = outcome or Outcome(())
                self.pair_changed.emit()

    def edit(self, change: Callable[..., Outcome], *arguments: object) -> bool:
        """Calls a method of the editor on the current pair. Says whether it was allowed."""
        return self.apply(partial(change, self.pair_id, *arguments))

    def edit_unchanged(
        self, seen: Pair, change: Callable[..., Outcome], *arguments: object
    ) -> bool:
        """For an edit that was begun on `seen`: a job may have split the source anew since."""
        if any(seen.side(side).forms != self.pair.side(side).forms for side in Side):
            self.messages.refuse(
                tr("The words have changed meanwhile. Please make that edit again.")
            )
            return False
        return self.edit(change, *arguments)

    def apply_in_bulk(self, change: Callable[[], Outcome]) -> str:
        """For a dialog, which stays on the current pair. Returns why it was refused, if it was."""
        self._save_typed()
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            count = len(change().pair_ids)
        except TreegraftError as refusal:
            return str(refusal)
        finally:
            QApplication.restoreOverrideCursor()
        self._show(Outcome(()))
        done = tr_count(
            "{count:,} sentence changed. One Undo takes it all back.",
            "{count:,} sentences changed. One Undo takes it all back.",
            count,
        )
        self.messages.inform(done if count else tr("Nothing changed."))
        return ""

    def apply(
        self, change: Callable[[], Outcome], go_on: Callable[[], Summary | None] | None = None
    ) -> bool:
        """`go_on` names the pair to show afterwards, which spares drawing this one again."""
        give_way()
        self._save_typed()
        with self.reporting():
            outcome = change()
            self.messages.clear_refusal()
            if go_on and (following := go_on()):
                self.go_to(following)
                self.project_changed.emit()
            else:
                self._show(outcome)
            return True
        return False

    def attempt(self, change: Callable[[], object]) -> str:
        """Makes an edit to a task's items. Returns why it was refused, if it was."""
        give_way()
        try:
            change()
        except TreegraftError as refusal:
            return str(refusal)
        self.messages.clear_refusal()
        self.project_changed.emit()
        return ""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows an error that the user can mend, and goes on."""
        try:
            yield
        except TreegraftError as error:
            self.messages.refuse(str(error))

    def run(
        self,
        title: str,
        workflow: Work,
        then: Callable[[Any], None],
        *,
        key: str = "",
        unasked: bool = False,
    ) -> None:
        """Runs a workflow that changes the project, while the user goes on correcting.

        A job that the user did not ask for just now leaves the tree before their eyes alone.
        With a `key`, an interrupted job goes on from its last finished stage the next time.
        """
        path = self.project.path

        def take_over() -> Steps:
            for step in merge_draft(self.project, lambda: [self.pair_id] if unasked else []):
                # At once, so that nobody accepts a tree that they have not seen.
                if self.summary and self.project.pairs[self.pair_id] != self.pair:
                    self._show(Outcome(()))
                yield step

        def tidy() -> None:
            discard_draft(path, unless_resumable=True)
            self.reload()

        self.jobs.start(Job(title, partial(on_draft, path, workflow, key), then, take_over, tidy))

    def run_task(
        self, task: Task, title: str, workflow: Work, then: Callable[[Any], None], *, step: str = ""
    ) -> None:
        """As `run`, for a workflow that changes one task's items and models.

        With a `step`, what it adds is an undo step of that name.
        """
        path = self.project.path

        def take_over() -> Steps:
            for done in merge_task_draft(self.project, task, step):
                self.items_merged.emit()
                yield done

        def tidy() -> None:
            discard_task_draft(path)
            self.project_changed.emit()

        self.jobs.start(
            Job(
                title,
                partial(on_task_draft, path, task, workflow),
                then,
                take_over,
                tidy,
                is_step=bool(step),
            )
        )

    def read(self, title: str, workflow: Work, then: Callable[[Any], None]) -> None:
        """Runs a workflow that only reads the project, if need be beside another job."""
        with self.reporting():
            self.project.database.check_file()
            runner = self.jobs if self.jobs.is_idle else self._side_jobs
            runner.start(Job(title, partial(on_snapshot, self.project.path, workflow), then))

    def reload(self) -> None:
        """To be called after the models or the settings have changed."""
        self.editor.reload()
        self._warm_up()
        self._show(Outcome(()))

    def _save_typed(self) -> None:
        # Saving is an edit itself.
        if not self._is_saving:
            self._is_saving = True
            try:
                self.saving_typed.emit()
            finally:
                self._is_saving = False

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
            self._warming.start()

    def _check_warmth(self) -> None:
        if self.editor.annotator.is_warm:
            self._warming.stop()
            self.parser_ready.emit()

    def close(self) -> None:
        self._save_typed()
        self._side_jobs.abandon()
        for timer in (self._warming, *self._timers):
            timer.stop()
        self.project.close()
