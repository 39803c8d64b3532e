"""The bundled sample, which goes through the same steps as any corpus."""

from pathlib import Path

from platformdirs import user_data_path

from treegraft.engine.annotation import Side
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.importing import add_pairs, as_guesses
from treegraft.engine.workflows.treebank.pipeline import align_and_project


def sample_corpus() -> CorpusFiles:
    folder = resource_path("samples/zh-ug")
    return CorpusFiles((folder / "source.conllu", folder / "target.txt"), "zh", "ug")


def sample_path() -> Path:
    folder = user_data_path("treegraft", appauthor=False, ensure_exists=True)
    return folder / f"Sample{SUFFIX}"


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    corpus = sample_corpus()
    # The Chinese trees are model-labelled, so they must not pass for people's work.
    add_pairs(project, corpus, (as_guesses(pair, [Side.SOURCE]) for pair in corpus.pairs()))
    align_and_project(project, progress=progress)
