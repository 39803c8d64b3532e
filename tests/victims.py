"""Processes for the safety tests to kill. Each first makes an edit, and says so."""

import time
from functools import partial

from treegraft.engine.annotation import OPEN
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.background import Stage, Worker, on_snapshot
from treegraft.engine.workflows.corpus import parallel
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.treebank import training
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.sample import sample_corpus


def _count_on(path, pipe, work):
    project = Project.open(path)
    while True:
        count = int(project.pairs[1].note or 0) + 1
        Editor(project).set_note(1, str(count))
        pipe.send(count)
        work(project)


def edit(path, pipe):
    _count_on(path, pipe, lambda project: None)


def add_files(path, pipe):
    _count_on(path, pipe, partial(add_corpus, corpus=sample_corpus()))


def retrain(path, pipe):
    _count_on(path, pipe, partial(training.retrain, compare_rules=False))


def _doing_nothing(project):
    return partial(map, bool)


def _endless(project, progress):
    parallel.FEWEST_IN_PARALLEL = 1
    list(parallel.map_pairs(project, _doing_nothing, OPEN, "Starting", progress))
    while True:
        progress.report("Running")
        time.sleep(0.05)


def run_a_job(path, pipe):
    worker = Worker(partial(on_snapshot, path, _endless))
    while worker.poll() != Stage("Running"):
        time.sleep(0.05)
    pipe.send("running")
    time.sleep(300)
