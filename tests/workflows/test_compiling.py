import multiprocessing
import os
import subprocess
import sys

import pytest
from filelock import FileLock

from treegraft.engine.workflows import compiling, dry_runs
from treegraft.engine.workflows.compiling import compile_kernels, compiling_ahead, is_due

# The engine's own kernels stay out of it, so that these tests have little to compile.
WITH_ONE_KERNEL = """
import sys, kernel
from treegraft.engine.workflows import compiling
sys.modules["treegraft.engine.kernel"] = kernel
sys.modules["treegraft.engine.workflows.dry_runs"] = kernel
due = compiling.is_due()
if due:
    compiling.compile_kernels()
print(due, compiling.is_due())
"""
KERNEL = """
from numba import njit
@njit(cache=True)
def one(): return 1
DRY_RUNS = [lambda path: one()]
"""


def test_it_is_due_after_an_install_an_upgrade_or_a_cleared_cache(tmp_path, private_home):
    def start():
        environment = {k: v for k, v in os.environ.items() if k != "NUMBA_CACHE_DIR"}
        command = [sys.executable, "-c", WITH_ONE_KERNEL]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).split()

    (tmp_path / "kernel.py").write_text(KERNEL)
    # As in a read-only folder, no cache can be made beside the source.
    (tmp_path / "__pycache__").touch()
    assert start() == ["True", "False"]
    (tmp_path / "kernel.py").write_text(KERNEL + "# upgraded")
    assert start() == ["True", "False"]
    [index] = private_home.rglob("kernel.*.nbi")
    index.unlink()
    assert start() == ["True", "False"]


def test_the_process_ends_with_the_window_and_leaves_the_work_due():
    before = set(multiprocessing.active_children())
    with compiling_ahead():
        [process] = set(multiprocessing.active_children()) - before
    assert not process.is_alive()
    assert is_due()


@pytest.mark.parametrize("reason", ["compiled", "no folder"])
def test_no_process_starts(reason, monkeypatch, tmp_path):
    if reason == "compiled":
        monkeypatch.setattr(dry_runs, "DRY_RUNS", ())
        compile_kernels()
    else:
        (tmp_path / "file").touch()
        monkeypatch.setattr(compiling, "user_cache_path", lambda *_, **__: tmp_path / "file")
    before = set(multiprocessing.active_children())
    with compiling_ahead():
        assert set(multiprocessing.active_children()) <= before


def test_a_second_window_leaves_it_to_the_first(monkeypatch):
    paths = []
    monkeypatch.setattr(dry_runs, "DRY_RUNS", [paths.append])
    compile_kernels()
    with FileLock(paths[0].parents[1] / "lock"):
        compile_kernels()
    assert len(paths) == 1


def test_the_dry_runs_finish_and_leave_no_project(private_home):
    compile_kernels()
    assert not is_due()
    assert not list(private_home.rglob("*.treegraft*"))
