"""Taking turns with other processes, in a wait that can be cancelled."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from treegraft.engine.progress import Progress

_POLL_SECONDS = 0.2


@contextmanager
def in_turn(lock_file: Path, stage: str, progress: Progress) -> Iterator[None]:
    """Reports the `stage` for as long as another process holds the lock."""
    lock = FileLock(lock_file, timeout=_POLL_SECONDS)
    while not lock.is_locked:
        try:
            lock.acquire()
        except Timeout:
            progress.report(stage)
    try:
        yield
    finally:
        lock.release()
