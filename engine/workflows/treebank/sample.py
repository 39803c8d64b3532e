"""The bundled samples, which go through the same steps as any corpus."""

from pathlib import Path

from platformdirs import user_data_path

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.misc import GLOSS_ORIGIN, PREDICTED, SEGMENTS_ORIGIN, XPOS_ORIGIN
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.importing import add_pairs, as_guesses
from treegraft.engine.workflows.encoders import note_offer
from treegraft.engine.workflows.treebank.pipeline import align_and_project


def sample_corpus() -> CorpusFiles:
    folder = resource_path("samples/zh-ug")
    return CorpusFiles((folder / "source.conllu", folder / "target.txt"), "zh", "ug")


def glossed_corpus() -> CorpusFiles:
    return CorpusFiles((resource_path("samples/en-tr") / "story.txt",), "en", "tr")


def sample_path(name: str = "Sample") -> Path:
    folder = user_data_path("treegraft", appauthor=False, ensure_exists=True)
    return folder / f"{name}{SUFFIX}"


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    corpus = sample_corpus()
    # The Chinese trees are model-labelled, so they must not pass for people's work.
    add_pairs(project, corpus, (as_guesses(pair, [Side.SOURCE]) for pair in corpus.pairs()))
    align_and_project(project, progress=progress)


def load_glossed_sample(project: Project, progress: Progress = SILENT) -> None:
    """Only imports it, and leaves each further step to the user."""
    corpus = glossed_corpus().with_languages()
    pairs = list(progress.track("Reading the corpus", corpus.pairs()))
    trees = load_conllu(corpus.files[0].with_name("translation.conllu"))
    for pair, tree in zip(pairs, trees, strict=True):
        pair.source.words = tree.words
        # The glosses are model-labelled too.
        for word in (it for it in pair.target.words if it.get_misc("MSeg")):
            for key in (GLOSS_ORIGIN, SEGMENTS_ORIGIN, XPOS_ORIGIN):
                word.set_misc(key, PREDICTED)
    add_pairs(project, corpus, (as_guesses(pair, list(Side)) for pair in pairs))
    # Its steps need no download.
    note_offer(project)
