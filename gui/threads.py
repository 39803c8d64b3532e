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
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton, QWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Cancelled, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.background import Stage
from treegraft.gui.translation import tr
from treegraft.gui.words import engine_text

T = TypeVar("T")
# Called with a project and `progress=`.
Finder = Callable[..., Iterable[Any]]

_POLL_MILLISECONDS = 20
_GIVE_WAY_SECONDS = 0.1
# Most changes end sooner than a dialog could be read.
_UNNOTICED_SECONDS, _QUIET_SECONDS = 0.05, 0.4


def once(workflow: Callable[..., Any]) -> Finder:
    """For a workflow that has one result."""
    return lambda project, progress: [workflow(project, progress=progress)]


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


def wait_for(work: Callable[[Run], T], parent: QWidget | None = None) -> T:
    """Runs the work on a thread, while the window is drawn but takes no input except Cancel."""
    run = Run(lambda progress: [work(progress)])
    run.join(_UNNOTICED_SECONDS)
    loop, timer, since = QEventLoop(), QTimer(interval=_POLL_MILLISECONDS), time.monotonic()
    dialog: QProgressDialog | None = None

    def follow() -> None:
        if not run.is_alive() or (not dialog and time.monotonic() > since + _QUIET_SECONDS):
            loop.quit()
        elif dialog:
            stage = run.stage
            dialog.setLabelText(f"{engine_text(stage.name)}…")
            dialog.setMaximum(stage.total)
            dialog.setValue(min(stage.done, stage.total - 1))

    timer.timeout.connect(follow)
    timer.start()
    if run.is_alive():
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if run.is_alive():
        dialog = _progress_dialog(parent or QApplication.activeWindow(), run.stopped.set)
        loop.exec()
        dialog.canceled.disconnect()
        dialog.close()
        dialog.deleteLater()
    timer.stop()
    if isinstance(run.error, Cancelled):
        raise TreegraftError(tr("That was cancelled, and nothing has changed."))
    if run.error:
        raise run.error
    result: T = run.results.get()
    return result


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


def _progress_dialog(parent: QWidget | None, cancel: Callable[[], None]) -> QProgressDialog:
    dialog = QProgressDialog(parent, autoClose=False, autoReset=False)
    # Keys that were typed for the window must not press it.
    button = QPushButton(tr("Cancel"), autoDefault=False)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    dialog.setCancelButton(button)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.canceled.connect(cancel)
    dialog.show()
    return dialog


class Lookup(QObject):
    """Reads from a project, one question at a time. A new one drops the last."""

    found = Signal(list)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, project_path: Path) -> None:
        super().__init__(parent)
        self._path = project_path
        self._run: Run | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def start(self, find: Finder, limit: int | None = None, delay: float = 0) -> None:
        """With a delay, a question that the next key supersedes costs nothing."""
        self.stop()

        def read(run: Run) -> Iterable[Any]:
            with _reading(self._path, run) as project:
                yield from islice(find(project, progress=run), limit)

        self._run = Run(read, delay)
        self._timer.start()

    def stop(self) -> None:
        if self._run:
            self._run.stopped.set()
        self._run = None
        self._timer.stop()

    def _collect(self) -> None:
        run = self._run
        assert run is not None
        has_ended = not run.is_alive()
        results = [run.results.get() for _ in range(run.results.qsize())]
        if has_ended:
            self.stop()
        if results:
            self.found.emit(results)
        if isinstance(run.error, TreegraftError) and has_ended:
            self.failed.emit(str(run.error))
        elif run.error and has_ended:
            raise run.error
        elif has_ended:
            self.finished.emit()
