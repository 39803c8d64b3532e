"""Going through a project's pairs in batches, on every core."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from threading import Thread
from typing import TypeVar
from uuid import UUID, uuid4

from treegraft.engine.annotation import Pair, Status
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import Columns
from treegraft.engine.store.project import Project

T = TypeVar("T")
# Given the project, makes the function that is applied to each pair. It is pickled for the
# workers, so it is a function or a partial of one.
Setup = Callable[[Project], Callable[[Pair], T]]

_BATCH = 500
_WATCH_SECONDS = 0.5
# With fewer pairs, starting the workers costs more than they save.
FEWEST_IN_PARALLEL = 2_000


def map_pairs(
    project: Project, setup: Setup[T], statuses: Sequence[Status], stage: str, progress: Progress
) -> Iterator[tuple[int, T]]:
    """Each pair's id and result, in corpus order. Workers read the project for themselves."""
    total = project.pairs.count(*statuses)
    if total < FEWEST_IN_PARALLEL:
        apply = setup(project)
        results = ((key, apply(pair)) for key, pair in project.pairs.scan(*statuses))
        yield from progress.track(stage, results, total)
        return
    from joblib import Parallel, delayed

    starts = range(0, int(project.pairs.last_position) + 1, _BATCH)
    parallel = Parallel(
        -1, return_as="generator", initializer=_watch_parent, initargs=(os.getpid(),)
    )
    progress.report(stage, 0, total)
    job = uuid4()
    batches = parallel(
        delayed(_map_batch)(project.path, job, setup, statuses, start) for start in starts
    )
    yield from progress.track(stage, (item for batch in batches for item in batch), total)


def rewrite_pairs(
    project: Project, setup: Setup[bool], statuses: Sequence[Status], stage: str, progress: Progress
) -> None:
    """For a function that changes a pair in place, and says whether it did."""
    rows = map_pairs(project, partial(_encoding, setup), statuses, stage, progress)
    project.pairs.write_all((key, content) for key, content in rows if content)


def _encoding(setup: Setup[bool], project: Project) -> Callable[[Pair], Columns | None]:
    change = setup(project)
    return lambda pair: project.pairs.content(pair) if change(pair) else None


def _map_batch(
    path: Path, job: UUID, setup: Setup[T], statuses: Sequence[Status], start: int
) -> list[tuple[int, T]]:
    with Project.open(path, read_only=True) as project:
        project.settings.share_languages(_languages_of(job))
        apply = setup(project)
        pairs = project.pairs.scan(*statuses, after=start, through=start + _BATCH)
        return [(key, apply(pair)) for key, pair in pairs]


@lru_cache(maxsize=1)
def _languages_of(job: UUID) -> dict[str, Language]:
    """A worker keeps the project's languages, and their caches, from one batch to the next."""
    return {}


def _watch_parent(parent: int) -> None:
    """joblib's workers would otherwise wait for minutes after their parent was killed."""
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_WATCH_SECONDS)
        os._exit(1)

    Thread(target=watch, daemon=True).start()
