"""The bundled sample, which goes through the same steps as any corpus."""

from pathlib import Path

from treegraft.engine.formats.corpus import Corpus
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.importing import add_pairs
from treegraft.engine.workflows.pipeline import align_and_project


def sample_corpus() -> Corpus:
    folder = resource_path("samples/zh-ug")
    return Corpus((folder / "source.conllu", folder / "target.txt"), "zh", "ug")


def create_sample(path: Path, progress: Progress = SILENT) -> None:
    corpus = sample_corpus()
    with Project.creating(path) as project:
        add_pairs(project, corpus, corpus.pairs())
        align_and_project(project, progress)
