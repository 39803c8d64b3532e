"""Filling numba's cache after an install or an upgrade, before the first job needs it.

The kernels are reached by running the samples, so they get the signatures that real jobs use.
"""

import json
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows.background import Worker
from treegraft.engine.workflows.process import yield_to_window

_PACKAGE = "treegraft.engine."


@contextmanager
def compiling_ahead() -> Iterator[None]:
    """If it is due, in a process of its own that ends with the block."""
    worker = None
    # Without it, each job compiles what it needs.
    with suppress(OSError):
        if is_due():
            _folder().mkdir(parents=True, exist_ok=True)
            worker = Worker(_compile_when_idle)
    try:
        yield
    finally:
        if worker:
            worker.kill()


def is_due() -> bool:
    """Whether the kernels were never compiled, or they or their cached code have changed since."""
    try:
        record = json.loads(_record().read_bytes())
        return not (
            all(_state(Path(path)) == state for path, state in record["sources"].items())
            and all(map(os.path.exists, record["cached"]))
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return True


def compile_kernels() -> None:
    """Does nothing while another window's process is at it."""
    from filelock import FileLock, Timeout

    from treegraft.engine.workflows.dry_runs import DRY_RUNS

    # Under a fixed name, so that what a killed process left is cleared by the next.
    scratch = _folder() / "scratch"
    _folder().mkdir(parents=True, exist_ok=True)
    with suppress(Timeout), FileLock(_folder() / "lock", timeout=0):
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(exist_ok=True)
        for number, dry_run in enumerate(DRY_RUNS):
            dry_run(scratch / f"{number}.treegraft")
        shutil.rmtree(scratch, ignore_errors=True)
        _note_compiled()


def _compile_when_idle(progress: Progress = SILENT) -> None:
    yield_to_window(only_when_idle=True)
    compile_kernels()


def _note_compiled() -> None:
    """numba says where its cache is: beside the source, or elsewhere if that is read-only."""
    import numba
    from numba.extending import is_jitted

    sources, cached = {Path(numba.__file__), Path(__file__)}, set[Path]()
    for name, module in list(sys.modules.items()):
        for kernel in filter(is_jitted, vars(module).values() if name.startswith(_PACKAGE) else ()):
            sources.add(source := Path(kernel.py_func.__code__.co_filename))
            if folder := kernel.stats.cache_path:
                cached.update(Path(folder).glob(f"{source.stem}.*.nbi"))
    record = {"sources": {str(it): _state(it) for it in sources}, "cached": list(map(str, cached))}
    _record().write_text(json.dumps(record), "utf-8")


def _state(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def _record() -> Path:
    return _folder() / "compiled.json"


def _folder() -> Path:
    """One for each installation."""
    key = ascii((__file__, sys.prefix, sys.version, os.environ.get("NUMBA_CACHE_DIR")))
    cache = user_cache_path("treegraft", appauthor=False)
    return cache / "compiling" / f"{zlib.crc32(key.encode()):08x}"
