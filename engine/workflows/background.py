"""Running a workflow in a process of its own, so that the window never waits for it."""

import multiprocessing
import os
import time
import traceback
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

from treegraft.engine.encoder.types import EncoderId, MissingEncoder
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Cancelled, Progress, Work
from treegraft.engine.store.collection import Task
from treegraft.engine.store.job_workspace import job_workspace
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.process import collect_seldom, yield_to_window

_REPORT_EVERY_SECONDS = 0.1
_GRACE_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True, slots=True)
class Finished:
    result: Any


@dataclass(frozen=True, slots=True)
class Failed:
    cause: str
    details: str = ""
    missing_encoder: EncoderId | None = None


@dataclass(frozen=True, slots=True)
class Stopped:
    pass


Ending = Finished | Failed | Stopped


def failure_of(error: Exception) -> Failed:
    if isinstance(error, MissingEncoder):
        return Failed(str(error), missing_encoder=error.encoder)
    if isinstance(error, TreegraftError):
        return Failed(str(error))
    return Failed(f"The job failed: {error!r}", "".join(traceback.format_exception(error)))


def on_workspace(
    path: Path,
    workflow: Work,
    progress: Progress,
    task: Task | None = None,
    key: str = "",
    step: str = "",
) -> Any:
    """Runs a workflow that changes a project on a copy of it, for `take_results` to take over.

    With a `key`, an interrupted job goes on. With a `step`, its work is an undo step of that name.
    """
    progress.report("Preparing")
    with (
        job_workspace(path, task, key) as workspace,
        workspace.history.step(step) if step else nullcontext(),
    ):
        return workflow(workspace, progress=progress)


def on_snapshot(path: Path, workflow: Work, progress: Progress) -> Any:
    """Runs a workflow that only reads a project."""
    with Project.open(path, read_only=True) as project:
        return workflow(project, progress=progress)


class Worker:
    """Starts at once. Ask `poll` for news until it gives an `Ending`."""

    def __init__(self, work: Work) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        # Not a daemon, which could start no workers of its own. It watches this process instead.
        self._process = context.Process(target=_serve, args=(work, theirs))
        self._process.start()
        theirs.close()
        self._deadline: float | None = None

    def poll(self) -> Stage | Ending | None:
        if self._deadline is not None and time.monotonic() > self._deadline:
            self.kill()
            return Stopped()
        news = None
        try:
            while not isinstance(news, Ending) and self._pipe.poll():
                news = self._pipe.recv()
        except (EOFError, OSError):
            news = Failed("The job ended without a result. The computer may be short of memory.")
        if isinstance(news, Ending):
            self.kill()
            return Stopped() if self._deadline is not None else news
        return news

    def cancel(self) -> None:
        """Asks the work to stop, and makes it stop if it is busy in a library."""
        if self._deadline is None:
            self._deadline = time.monotonic() + _GRACE_SECONDS
            with suppress(OSError):
                self._pipe.send(Stopped())

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


class _PipedProgress(Progress):
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._stage = ""
        self._due = 0.0

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        if stage == self._stage and time.monotonic() < self._due:
            return
        if self._pipe.poll():
            raise Cancelled
        self._stage, self._due = stage, time.monotonic() + _REPORT_EVERY_SECONDS
        self._pipe.send(Stage(stage, done, total))


def _serve(work: Work, pipe: Connection) -> None:
    # A worker is killed when it is done. joblib then tidies up after it, and need not say so.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    collect_seldom()
    yield_to_window()
    Thread(target=_die_with_parent, daemon=True).start()
    ending: Ending
    try:
        ending = Finished(work(progress=_PipedProgress(pipe)))
    except Cancelled:
        ending = Stopped()
    except Exception as error:
        ending = failure_of(error)
    pipe.send(ending)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
