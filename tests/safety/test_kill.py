"""`kill -9` at any moment loses no acknowledged edit, and leaves no process behind."""

import multiprocessing
import random
import sys
import time

import psutil
import pytest
import victims

from treegraft.engine.store.project import Project

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="starts its victims by forking")


@pytest.fixture(scope="module")
def context():
    context = multiprocessing.get_context("forkserver")
    modules = ["parsing.parser", "workflows.treebank.sample", "workflows.treebank.editing"]
    context.set_forkserver_preload(["pytest", *(f"treegraft.engine.{it}" for it in modules)])
    return context


def kill_soon(context, victim, path, longest_wait, generator):
    """Returns what the victim acknowledged before it died."""
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=victim, args=(path, theirs))
    process.start()
    theirs.close()
    acknowledged = [ours.recv()]
    time.sleep(generator.uniform(0, longest_wait))
    process.kill()
    process.join()
    with pytest.raises(EOFError):
        while True:
            acknowledged.append(ours.recv())
    return acknowledged


@pytest.mark.parametrize(
    ("victim", "kills", "longest_wait"),
    [(victims.edit, 60, 0.05), (victims.add_files, 28, 0.3), (victims.retrain, 12, 2.5)],
    ids=["editing", "import", "training"],
)
def test_a_hundred_kills(context, sample_path, victim, kills, longest_wait):
    generator = random.Random(kills)
    for _ in range(kills):
        last = kill_soon(context, victim, sample_path, longest_wait, generator)[-1]
        with Project.open(sample_path) as project:
            assert project.database.value("PRAGMA integrity_check") == "ok"
            # The edit that was being made may have been saved, but not acknowledged.
            assert int(project.pairs[1].note) in (last, last + 1)
            assert project.history.next_undo.id == int(project.pairs[1].note)
            assert len(project.pairs) % 150 == 0


def test_no_worker_outlives_the_app(context, sample_path):
    ours, theirs = context.Pipe(duplex=False)
    app = context.Process(target=victims.run_a_job, args=(sample_path, theirs))
    app.start()
    ours.recv()
    workers = psutil.Process(app.pid).children(recursive=True)
    assert len(workers) > 2
    app.kill()
    deadline = time.monotonic() + 30
    while any(map(is_alive, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
