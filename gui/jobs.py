"""Runs one long job at a time without holding up the window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Progress, Work
from treegraft.engine.workflows.background import (
    Ending,
    Failed,
    Finished,
    Stage,
    Stopped,
    Worker,
    failure_of,
)
from treegraft.gui.threads import Run, is_waiting, wait_for
from treegraft.gui.translation import tr

_POLL_MILLISECONDS = 40


@dataclass(frozen=True, slots=True)
class Job:
    title: str
    work: Work
    # Given the work's result, once all is done.
    then: Callable[[Any], object]
    # Saves the work's output in the project first, on a thread.
    save: Callable[[Progress], None] | None = None
    # Runs last, however the job ended.
    tidy: Callable[[], None] = lambda: None
    # It becomes an undo step, so nothing is undone while it runs, or edited while it is saved.
    is_step: bool = False


class JobRunner(QObject):
    busy_changed = Signal()
    progressed = Signal(Stage)
    # Some more of a job's results have reached the project.
    saved_some = Signal()
    failed = Signal(Failed)
    cancelled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self._worker: Worker | None = None
        self._saving: Run | None = None
        self._finished = Finished(None)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    @property
    def is_idle(self) -> bool:
        return self.job is None

    @property
    def is_saving(self) -> bool:
        return self._saving is not None

    @property
    def allows_undo(self) -> bool:
        return not (self.job and self.job.is_step)

    def start(self, job: Job) -> None:
        if self.job:
            advice = tr("Wait for “{job}” to end, or cancel it.", job=self.job.title)
            self.failed.emit(Failed(advice))
            return
        self.job, self._worker = job, Worker(job.work)
        self._timer.start(_POLL_MILLISECONDS)
        self.busy_changed.emit()

    def cancel(self) -> None:
        """Results that are already being saved are kept: half of them would be no use."""
        if self._worker:
            self._worker.cancel()
            self.progressed.emit(Stage(tr("Stopping")))

    def abandon(self) -> None:
        """Ends the job at once, as when its project closes."""
        if self._worker:
            self._worker.kill()
        if saving := self._saving:
            self._timer.stop()
            wait_for(lambda _: saving.join())
        if self.job:
            self._end(Stopped())

    def _advance(self) -> None:
        # A job's ending must not break into another change, which holds the project's lock.
        if is_waiting():
            return
        news = self._worker.poll() if self._worker else self._follow_saving()
        if isinstance(news, Stage):
            self.progressed.emit(news)
        elif isinstance(news, Finished) and self._worker and self.job and (save := self.job.save):
            self._worker, self._finished = None, news
            if self.job.is_step:
                self._save_at_once(save)
            else:
                self._saving = Run(lambda progress: [save(progress)])
        elif news is not None:
            self._end(news)

    def _save_at_once(self, save: Callable[[Progress], None]) -> None:
        self._timer.stop()
        try:
            wait_for(save)
        except Exception as error:
            self._end(failure_of(error))
        else:
            self._end(self._finished)

    def _follow_saving(self) -> Stage | Ending:
        assert self._saving is not None
        if self._saving.is_alive():
            self.saved_some.emit()
            return self._saving.stage
        return failure_of(self._saving.error) if self._saving.error else self._finished

    def _end(self, ending: Ending) -> None:
        job = self.job
        assert job is not None
        self._timer.stop()
        self.job = self._worker = self._saving = None
        try:
            job.tidy()
        except TreegraftError as error:
            ending = Failed(str(error))
        self.busy_changed.emit()
        if isinstance(ending, Failed):
            self.failed.emit(ending)
        elif isinstance(ending, Finished):
            job.then(ending.result)
        else:
            self.cancelled.emit()
