"""Going through a project's pairs in batches, on every core."""

import math
import os
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar
from uuid import UUID, uuid4

from treegraft.engine.annotation import Pair, Status
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import Columns
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Record
from treegraft.engine.workflows.process import collect_seldom

T = TypeVar("T")
# Given the project, makes the function that gives a result for each of a few pairs. It is pickled
# for the workers, so it is a function or a partial of one. What it makes may not read the project.
Setup = Callable[[Project], Callable[[list[Pair]], Iterable[T]]]

_STRETCH = 500
# Enough for a parser to work on at once, and few enough to stay in the processor's cache.
_BATCH = 24
_WATCH_SECONDS = 0.5
# With fewer pairs, starting the workers costs more than they save.
FEWEST_IN_PARALLEL = 2_000


def batches(items: Iterable[T], size: int = _BATCH) -> Iterator[list[T]]:
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, size)), [])


def map_pairs(
    project: Project,
    setup: Setup[T],
    statuses: Sequence[Status],
    stage: str,
    progress: Progress,
    about: float = math.inf,
) -> Iterator[tuple[int, T]]:
    """Each pair's id and result, in corpus order. Workers read the project for themselves.

    Of a larger corpus it takes `about` so many pairs, from evenly spaced stretches.
    """
    total = project.pairs.count(*statuses)
    if not total:
        return
    if total < FEWEST_IN_PARALLEL:
        results = _results(setup(project), project.pairs.scan(*statuses))
        yield from progress.track(stage, results, total)
        return
    share = min(about / total, 1)
    total = round(share * total)
    starts = range(0, int(project.pairs.last_position) + 1, _STRETCH)
    shared = project.path, uuid4(), setup, statuses
    calls = ((*shared, start, start + share * _STRETCH) for start in starts)
    progress.report(stage, 0, total)
    yield from progress.track(stage, in_parallel(_map_stretch, calls), total)


def in_parallel(function: Callable[..., list[T]], calls: Iterable[Sequence[object]]) -> Iterator[T]:
    """The results of the function on each of these arguments, in order and end to end."""
    from joblib import Parallel, delayed

    # joblib takes the growing caches of words for a leak, and replaces the worker. No work is lost.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs")
    parallel = Parallel(
        -1, return_as="generator", initializer=_start_worker, initargs=(os.getpid(),)
    )
    for results in parallel(delayed(function)(*arguments) for arguments in calls):
        yield from results


def rewrite_pairs(
    project: Project, setup: Setup[bool], statuses: Sequence[Status], stage: str, progress: Progress
) -> None:
    """For a function that changes pairs in place, and says of each whether it did."""
    rows = map_pairs(project, partial(_encoding, setup), statuses, stage, progress)
    project.pairs.write_all((key, content) for key, content in rows if content)


def _encoding(setup: Setup[bool], project: Project) -> Callable[[list[Pair]], list[Columns | None]]:
    change = setup(project)
    return lambda pairs: [
        project.pairs.content(pair) if is_changed else None
        for pair, is_changed in zip(pairs, change(pairs), strict=True)
    ]


def _results(
    apply: Callable[[list[Pair]], Iterable[T]], records: Iterable[Record[Pair]]
) -> Iterator[tuple[int, T]]:
    for batch in batches(records):
        yield from zip([it.id for it in batch], apply([it.item for it in batch]), strict=True)


def _map_stretch(
    path: Path, job: UUID, setup: Setup[T], statuses: Sequence[Status], start: float, end: float
) -> list[tuple[int, T]]:
    with Project.open(path, read_only=True) as project:
        project.settings.share_languages(languages_of(path))
        if not (kept := _kept_for(job)):
            kept.append(setup(project))
        return list(_results(kept[0], project.pairs.scan(*statuses, after=start, through=end)))


@lru_cache(maxsize=1)
def _kept_for(job: UUID) -> list[Callable[[list[Pair]], Iterable[Any]]]:
    """A worker sets up once, since that may mean reading a model."""
    return []


@lru_cache(maxsize=1)
def languages_of(path: Path) -> dict[str, Language]:
    """A worker keeps a project's languages, and their caches, from one stage to the next."""
    return {}


def _start_worker(parent: int) -> None:
    """joblib's workers would otherwise wait for minutes after their parent was killed."""
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_WATCH_SECONDS)
        os._exit(1)

    collect_seldom()
    Thread(target=watch, daemon=True).start()
