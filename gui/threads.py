"""Work on another thread, so that the window never waits for a search or a large change."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Cancelled, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.background import Stage
from treegraft.gui.engine_text import engine_text
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, described, label, push_button, row

T = TypeVar("T")
# Called with a project and `progress=`.
Finder = Callable[..., Iterable[Any]]

_POLL_MILLISECONDS = 20
_GIVE_WAY_SECONDS = 0.1
# Most changes end sooner than a dialog could be read.
_UNNOTICED_SECONDS, _QUIET_SECONDS = 0.05, 0.4
_awaited: list["Run"] = []


class Run(threading.Thread, Progress):
    """Starts at once, and touches no Qt object: its results wait in a queue."""

    def __init__(self, work: Callable[["Run"], Iterable[Any]], delay: float = 0) -> None:
        super().__init__(daemon=True)
        self._work, self._delay = work, delay
        self.stopped = threading.Event()
        self.results: SimpleQueue[Any] = SimpleQueue()
        self.error: Exception | None = None
        self.stage = Stage("Saving")
        self.paused_until = 0.0
        self.start()

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        self.stage = Stage(stage, done, total)
        if self.stopped.wait(self.paused_until - time.monotonic()):
            raise Cancelled

    def run(self) -> None:
        try:
            if not self.stopped.wait(self._delay):
                for result in self._work(self):
                    self.results.put(result)
        except Exception as error:
            self.error = error


def give_way() -> None:
    """Pauses the other threads, with which an edit would otherwise share the interpreter."""
    for thread in threading.enumerate():
        if isinstance(thread, Run):
            thread.paused_until = time.monotonic() + _GIVE_WAY_SECONDS


def is_waiting() -> bool:
    """Whether the caller is a timer that fired inside `wait_for`, in the middle of an action."""
    return bool(_awaited)


def wait_for(work: Callable[[Run], T]) -> T:
    """Runs the work on a thread, while the window is drawn but takes no input except Cancel."""
    run = Run(lambda progress: [work(progress)])
    _wait(run)
    if run.error and run.stopped.is_set():
        raise TreegraftError(tr("That was cancelled, and nothing has changed."))
    if run.error:
        raise run.error
    result: T = run.results.get()
    return result


def _wait(run: Run) -> None:
    run.join(_UNNOTICED_SECONDS)
    if not run.is_alive():
        return
    loop, timer, since = QEventLoop(), QTimer(interval=_POLL_MILLISECONDS), time.monotonic()
    dialog: _WaitDialog | None = None

    def follow() -> None:
        if not run.is_alive() or (not dialog and time.monotonic() > since + _QUIET_SECONDS):
            loop.quit()
        elif dialog:
            dialog.show_progress()

    timer.timeout.connect(follow)
    timer.start()
    _awaited.append(run)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if run.is_alive():
        dialog = _WaitDialog(run)
        loop.exec()
        dialog.accept()
    _awaited.remove(run)
    timer.stop()
    # The loops also end when the desktop's session does.
    run.join()


def wait_to_read(project: Project, read: Callable[[Project], T]) -> T:
    """As `wait_for`, for work that only reads the project. Cancel stops it inside a query too."""

    def work(run: Run) -> T:
        with _reading(project.path, run) as copy:
            return read(copy)

    return wait_for(work)


@contextmanager
def _reading(path: Path, run: Run) -> Iterator[Project]:
    with Project.open(path, read_only=True) as project:
        project.database.stop_when(run.stopped.is_set)
        yield project


class _WaitDialog(QDialog):
    def __init__(self, run: Run) -> None:
        super().__init__(QApplication.activeWindow(), modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._run, self._stage, self._bar = run, label(), QProgressBar()
        self.setMinimumWidth(340)
        described(self._bar, tr("Progress"))
        self.cancel_button = push_button(tr("Cancel"), tr("Stop, and change nothing"), self.reject)
        # Keys that were typed for the window must not press it.
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._stage, self._bar, row(STRETCH, self.cancel_button)))
        self.show_progress()
        self.show()

    def show_progress(self) -> None:
        stage = Stage("Stopping") if self._run.stopped.is_set() else self._run.stage
        self._stage.setText(f"{engine_text(stage.name)}…")
        self._bar.setMaximum(stage.total)
        self._bar.setValue(stage.done)

    def reject(self) -> None:
        """It stays until the work has stopped, so that no edit meets a half-made change."""
        self._run.stopped.set()
        self.cancel_button.setEnabled(False)


class Lookup(QObject):
    """Answers one question at a time, on a thread. A new one drops the last."""

    found = Signal(list)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, project_path: Path | None = None) -> None:
        """With no project, it can only `compute`."""
        super().__init__(parent)
        self._path = project_path
        self._run: Run | None = None
        self._show: Callable[[Any], object] | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def start(self, find: Finder, limit: int | None = None, delay: float = 0) -> None:
        """Results come as they are `found`. With a delay, a superseded question costs nothing."""
        path = self._path
        assert path is not None

        def read(run: Run) -> Iterable[Any]:
            with _reading(path, run) as project:
                yield from islice(find(project, progress=run), limit)

        self._follow(Run(read, delay))

    def ask(
        self, workflow: Callable[..., T], show: Callable[[T], object], delay: float = 0
    ) -> None:
        """For a workflow that has one result."""
        self.start(lambda project, progress: [workflow(project, progress=progress)], delay=delay)
        self._show = show

    def compute(self, work: Callable[[], T], show: Callable[[T], object], delay: float = 0) -> None:
        """As `ask`, for work that needs no project."""
        self._follow(Run(lambda _: [work()], delay))
        self._show = show

    def finish(self) -> None:
        """Waits for the answer, for an action that cannot go on without it."""
        if run := self._run:
            self._timer.stop()
            _wait(run)
            if run is self._run:
                self._collect()

    def stop(self) -> None:
        if self._run:
            self._run.stopped.set()
        self._run = None
        self._timer.stop()

    def _follow(self, run: Run) -> None:
        self.stop()
        self._run, self._show = run, None
        self._timer.start()

    def _collect(self) -> None:
        run = self._run
        assert run is not None
        has_ended = not run.is_alive()
        if self._show and not has_ended:
            return
        results = [run.results.get() for _ in range(run.results.qsize())]
        if has_ended:
            self.stop()
        if results and self._show:
            self._show(results[0])
        elif results:
            self.found.emit(results)
        if isinstance(run.error, TreegraftError) and has_ended:
            self.failed.emit(engine_text(run.error))
        elif run.error and has_ended:
            raise run.error
        elif has_ended:
            self.finished.emit()
