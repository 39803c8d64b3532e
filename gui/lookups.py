"""Reads from a project on another thread, so that a search never holds up the window."""

import threading
import time
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Cancelled, Progress
from treegraft.engine.store.project import Project

# Called with a project and `progress=`.
Finder = Callable[..., Iterable[Any]]

_POLL_MILLISECONDS = 20
_GIVE_WAY_SECONDS = 0.1


def once(workflow: Callable[..., Any]) -> Finder:
    """For a workflow that has one result."""
    return lambda project, progress: [workflow(project, progress=progress)]


class _Run(threading.Thread, Progress):
    """Touches no Qt object: its results wait in a queue."""

    def __init__(self, path: Path, find: Finder, limit: int | None, delay: float) -> None:
        super().__init__(daemon=True)
        self._path, self._find, self._limit, self._delay = path, find, limit, delay
        self.stopped = threading.Event()
        self.results: SimpleQueue[Any] = SimpleQueue()
        self.error: Exception | None = None
        self.paused_until = 0.0

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        if self.stopped.wait(self.paused_until - time.monotonic()):
            raise Cancelled

    def run(self) -> None:
        if self.stopped.wait(self._delay):
            return
        try:
            with Project.open(self._path, read_only=True) as project:
                project.database.stop_when(self.stopped.is_set)
                for result in islice(self._find(project, progress=self), self._limit):
                    self.results.put(result)
        except Cancelled:
            pass
        except Exception as error:
            self.error = error


def give_way() -> None:
    """Pauses the running look-ups, with which an edit would otherwise share the interpreter."""
    for thread in threading.enumerate():
        if isinstance(thread, _Run):
            thread.paused_until = time.monotonic() + _GIVE_WAY_SECONDS


class Lookup(QObject):
    """One question at a time. A new one stops the last, and drops its results."""

    found = Signal(list)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, project_path: Path) -> None:
        super().__init__(parent)
        self._path = project_path
        self._run: _Run | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def start(self, find: Finder, limit: int | None = None, delay: float = 0) -> None:
        """With a delay, a question that the next key supersedes costs nothing."""
        self.stop()
        self._run = _Run(self._path, find, limit, delay)
        self._run.start()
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
