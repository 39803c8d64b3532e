"""Runs one long job at a time without holding up the window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.drafts import Steps
from treegraft.engine.workflows.background import (
    Ending,
    Failed,
    Finished,
    Stage,
    Stopped,
    Work,
    Worker,
)
from treegraft.gui.translation import tr

_POLL_MILLISECONDS = 40


@dataclass(frozen=True, slots=True)
class Job:
    title: str
    work: Work
    # Given the work's result, once all is done.
    then: Callable[[Any], object]
    # What the window does with the work's output first, a short step at a time.
    take_over: Callable[[], Steps] | None = None
    # Runs last, however the job ended.
    tidy: Callable[[], None] = lambda: None
    # It becomes an undo step, so no earlier step may be undone while it runs.
    is_step: bool = False


class JobRunner(QObject):
    busy_changed = Signal()
    progressed = Signal(Stage)
    failed = Signal(Failed)
    cancelled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self._worker: Worker | None = None
        self._steps: Steps | None = None
        self._finished = Finished(None)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    @property
    def is_idle(self) -> bool:
        return self.job is None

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
        """Results that are already being taken over are kept: half of them would be no use."""
        if self._worker:
            self._worker.cancel()
            self.progressed.emit(Stage(tr("Stopping")))

    def abandon(self) -> None:
        """Ends the job at once, as when its project closes."""
        if self._worker:
            self._worker.kill()
        # Results that are being taken over are finished first: half of an import is no use.
        while self._steps and isinstance(self._take_step(), Stage):
            pass
        if self.job:
            self._end(Stopped())

    def _advance(self) -> None:
        news = self._worker.poll() if self._worker else self._take_step()
        if isinstance(news, Stage):
            self.progressed.emit(news)
        elif isinstance(news, Finished) and self._worker and self.job and self.job.take_over:
            self._worker, self._finished, self._steps = None, news, self.job.take_over()
            self._timer.start(0)
        elif news is not None:
            self._end(news)

    def _take_step(self) -> Stage | Ending:
        assert self._steps is not None
        try:
            step = next(self._steps, None)
        except TreegraftError as error:
            return Failed(str(error))
        return self._finished if step is None else Stage(tr("Saving the results"), *step)

    def _end(self, ending: Ending) -> None:
        job = self.job
        assert job is not None
        self._timer.stop()
        if self._steps:
            self._steps.close()
        self.job = self._worker = self._steps = None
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
