"""What the tabs of one open project share: the project, the current pair and the job runner."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.annotation.scheme import OutsideScheme
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.progress import Progress, Work
from treegraft.engine.store.collection import Collection, Task
from treegraft.engine.store.database import FileChanged
from treegraft.engine.store.job_workspace import discard_workspace, take_results
from treegraft.engine.store.pairs import CORPUS, Summary
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.background import on_snapshot, on_workspace
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.corpus.browsing import next_in_queue
from treegraft.engine.workflows.treebank.editing import Editor, Outcome
from treegraft.gui.engine_text import engine_text
from treegraft.gui.jobs import Job, JobRunner
from treegraft.gui.safekeeping import Safekeeping
from treegraft.gui.scheme_guide import SchemeGuide
from treegraft.gui.threads import give_way, wait_for
from treegraft.gui.translation import tr
from treegraft.gui.widgets.problem_bar import ProblemBar

T = TypeVar("T")

_WARMING_POLL_MILLISECONDS = 50
_OUTDATED = tr("That has changed meanwhile. Please edit it again.")


class Workspace(QObject):
    # The current pair is another one, or has changed.
    pair_changed = Signal()
    # Something in the project has changed: pairs, models or settings.
    project_changed = Signal()
    # An edit or another pair is next: the last moment to save what is being typed.
    saving_typed = Signal()
    accepted = Signal()
    parser_ready = Signal()
    # Another program has changed the file, so the work must be kept elsewhere.
    file_lost = Signal(str)
    tab_requested = Signal(str)
    # Of the current pair, in Trees.
    word_requested = Signal(int)
    doubtful_pairs_added = Signal()
    sample_requested = Signal(str)
    news_requested = Signal()

    def __init__(self, project: Project, jobs: JobRunner, messages: ProblemBar) -> None:
        super().__init__()
        self.project = project
        self.jobs = jobs
        self._side_jobs = JobRunner(self)
        self._side_jobs.failed.connect(jobs.failed)
        self.messages = messages
        self.editor = Editor(project)
        self.guide = SchemeGuide(self)
        self.accepted.connect(self.guide.count_again)
        self.summary: Summary | None = None
        self.pair = Pair()
        # What the last edit did, until the user moves on.
        self.outcome = Outcome(())
        self._is_saving = self._is_heap_settled = False
        # Each says whether a record that a tab shows is still as the project has it.
        self.on_screen: list[Callable[[], bool]] = [self._pair_is_current]
        self._warming = QTimer(self, interval=_WARMING_POLL_MILLISECONDS)
        self._warming.timeout.connect(self._check_warmth)
        self.go_to(next_in_queue(project) or project.pairs.at(0))
        self._warm_up()
        self.safekeeping = Safekeeping(self, project, messages)
        jobs.saved_some.connect(self._follow_job)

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
        is_current = all(seen.side(side).forms == self.pair.side(side).forms for side in Side)
        return self.allows(is_current=is_current) and self.edit(change, *arguments)

    def allows(self, *, is_current: bool) -> bool:
        """Refuses an edit of something that has changed since the user saw it."""
        if not is_current:
            self.messages.refuse(_OUTDATED)
        return is_current

    def apply(
        self, change: Callable[[], object], go_on: Callable[[], Summary | None] | None = None
    ) -> bool:
        """Makes an edit, and says whether it was allowed.

        `go_on` names the pair to show afterwards, which spares drawing this one again.
        """
        if refusal := self.attempt(change, go_on):
            self.messages.refuse(refusal)
            self.guide.offer_to_add(self.messages.offer, partial(self.apply, change, go_on))
        return not refusal

    def attempt(
        self, change: Callable[[], object], go_on: Callable[[], Summary | None] | None = None
    ) -> str:
        """As `apply`, for a dialog: returns why the edit was refused, if it was."""
        give_way()
        self._save_typed()
        try:
            with self.project.database.transaction():
                # Nobody may accept a guess that a job wrote after the last drawing.
                if self._is_outdated():
                    raise EditRefused(_OUTDATED)
                outcome = change()
        except TreegraftError as refusal:
            self._follow_job()
            return self.explain(refusal)
        self.messages.clear_refusal()
        if go_on and (following := go_on()):
            self.go_to(following)
            self.project_changed.emit()
        else:
            self._show(outcome if isinstance(outcome, Outcome) else Outcome(()))
        return ""

    def on_thread(self, change: Callable[[Editor], T]) -> T:
        """Makes an edit that may take long, with an editor of its own, while the window waits."""
        self._save_typed()

        def work(progress: Progress) -> T:
            with self.project.for_this_thread() as project:
                return change(Editor(project, progress))

        result = wait_for(work)
        self.messages.clear_refusal()
        self._show(result if isinstance(result, Outcome) and result.step else Outcome(()))
        return result

    def apply_in_bulk(self, change: Callable[[Editor], object]) -> str:
        """For a dialog, which stays on the current pair. Returns why it was refused, if it was."""
        last = self.project.history.next_undo
        try:
            self.on_thread(change)
        except TreegraftError as refusal:
            return self.explain(refusal)
        is_changed = self.project.history.next_undo != last
        self.messages.inform(
            tr("Done. One Undo takes it all back.") if is_changed else tr("Nothing changed.")
        )
        return ""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows an error that the user can mend, and goes on."""
        try:
            yield
        except TreegraftError as error:
            self.messages.refuse(self.explain(error))

    def explain(self, error: TreegraftError) -> str:
        self.guide.slip = error if isinstance(error, OutsideScheme) else None
        if isinstance(error, FileChanged):
            self.file_lost.emit(engine_text(error))
        return engine_text(error)

    def run(
        self,
        title: str,
        workflow: Work,
        then: Callable[[Any], None],
        *,
        task: Task | None = None,
        key: str = "",
        step: str = "",
        unasked: bool = False,
        through: Collection[Pair] = CORPUS,
    ) -> None:
        """Runs a workflow that changes the project, while the user goes on correcting.

        With a `task`, it changes only that task's own records and models. `on_workspace` explains
        `key` and `step`. A job that is `unasked` leaves the tree before the user's eyes alone.
        A pair that was edited meanwhile takes the guesses that belong to the collection `through`.
        """
        path, collections = self.project.path, COLLECTIONS | {CORPUS.name: through}

        def save(progress: Progress) -> None:
            with self.project.for_this_thread() as project:
                take_results(project, collections, task, lambda: [self.pair_id] * unasked, progress)

        def tidy() -> None:
            discard_workspace(path, task)
            self.reload()
            if step:
                self.safekeeping.back_up()

        work = partial(on_workspace, path, workflow, task=task, key=key, step=step)
        with self.reporting():
            self.project.database.check_file()
            self.jobs.start(Job(title, work, then, save, tidy, is_step=bool(step)))

    def read(self, title: str, workflow: Work, then: Callable[[Any], None]) -> None:
        """Runs a workflow that only reads the project, if need be beside another job."""
        with self.reporting():
            self.project.database.check_file()
            runner = self.jobs if self.jobs.is_idle else self._side_jobs
            runner.start(Job(title, partial(on_snapshot, self.project.path, workflow), then))

    def _is_outdated(self) -> bool:
        return self.jobs.is_saving and not all(is_current() for is_current in self.on_screen)

    def _pair_is_current(self) -> bool:
        row = self.project.pairs.row(self.pair_id)
        return row is None or row.item == self.pair

    def _follow_job(self) -> None:
        if self._is_outdated():
            self._show(Outcome(()))

    def reload(self) -> None:
        """To be called after the models or the settings have changed."""
        self.editor.reload()
        self.guide.count_again()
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
        pairs = self.project.pairs
        elsewhere = outcome.pair_ids and self.pair_id not in outcome.pair_ids
        summary = pairs.summary(outcome.pair_ids[0] if elsewhere else self.pair_id)
        summary = summary or pairs.at(self.summary.position if self.summary else 0)
        if summary is None:
            self.pair, self.summary = Pair(), None
        self.go_to(summary, outcome)
        self.project_changed.emit()

    def _warm_up(self) -> None:
        with self.reporting():
            Thread(target=self.editor.annotator.warm_up).start()
            self._warming.start()

    def _check_warmth(self) -> None:
        if self.editor.annotator.is_warm:
            self._warming.stop()
            if not self._is_heap_settled:
                # Going through all that is loaded by now would pause the window for 0.2 s.
                gc.freeze()
                self._is_heap_settled = self.editor.annotator.has_parser
            self.parser_ready.emit()

    def close(self) -> None:
        self._save_typed()
        self._side_jobs.abandon()
        self._warming.stop()
        self.jobs.saved_some.disconnect(self._follow_job)
        self.safekeeping.close()
        self.project.close()
        gc.unfreeze()
