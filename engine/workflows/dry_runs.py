"""Each tab's jobs on its sample, in a project that is thrown away, to reach every kernel."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from treegraft.engine.formats.sides import Line
from treegraft.engine.languages import get_language
from treegraft.engine.store.project import Project
from treegraft.engine.words.splitter import Splitter
from treegraft.engine.workflows.abbreviations import loading as abbreviations
from treegraft.engine.workflows.compression import loading as compression
from treegraft.engine.workflows.corpus.importing import add_pairs
from treegraft.engine.workflows.corpus.running_text import align_lines
from treegraft.engine.workflows.entities import loading as entities
from treegraft.engine.workflows.names import loading as names
from treegraft.engine.workflows.treebank import sample
from treegraft.engine.workflows.treebank.pipeline import align_and_project

# Is given the path at which it may make a project.
DryRun = Callable[[Path], None]

_FEW = 20
_WITH_NO_MODULE = "kk-Arab"


def _in_project(load_sample: Callable[[Project], object]) -> DryRun:
    def run(path: Path) -> None:
        with Project.creating(path) as project:
            load_sample(project)

    return run


def _as_new_language(project: Project) -> None:
    """With no analyser for the target, the aligner makes a second pass."""
    corpus = replace(sample.sample_corpus(), target_language=_WITH_NO_MODULE)
    add_pairs(project, corpus, islice(corpus.pairs(), 2 * _FEW))
    align_and_project(project)


def _split_and_pair(path: Path) -> None:
    """Raw documents need both, and the treebank's sample neither."""
    corpus = sample.sample_corpus()
    pairs = list(corpus.pairs())[:_FEW]
    languages = get_language(corpus.source_language), get_language(corpus.target_language)
    splitter = Splitter.train(languages[0], [it.source for it in pairs])
    # A model's arrays are read-only once it has been saved, which is another type to numba.
    for each in (splitter, Splitter.from_bytes(splitter.to_bytes(), path.name)):
        each.split(pairs[0].source.text)
    source = [Line(it.source.text, path, 0) for it in pairs]
    align_lines(source, [Line(it.target.text, path, 0) for it in pairs], languages)


# What most users need first comes first.
DRY_RUNS: tuple[DryRun, ...] = (
    _in_project(sample.load_sample),
    _in_project(_as_new_language),
    _split_and_pair,
    *(_in_project(it.load_sample) for it in (entities, names, abbreviations, compression)),
)
