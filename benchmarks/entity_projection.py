"""Recognisers for Wolof and Khmer from English labels and parallel text alone.

Usage: python benchmarks/entity_projection.py DATA [--neural]
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from entities import read
from threadpoolctl import threadpool_limits

from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.entities.scores import ALL_TYPES, score
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import get_language
from treegraft.engine.words.splitter import Splitter
from treegraft.engine.workflows.entities import batch
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.models import RECOGNISER

GOLD = {"wo": "wo-score.iob2", "km": "km-dev.iob2"}
SPLIT_LINES = 3_000


def report(data: Path, code: str, model: Path) -> None:
    sentences = read(data / "entities" / GOLD[code])
    gold = [it.entities.confirmed for it in sentences]
    recogniser = RECOGNISER.load(model).recogniser
    found = [it.spans for it in recogniser.suggest_all(Sentence.of(it.forms) for it in sentences)]
    if code == "km":
        found = [[Span(start, end, "NAME") for start, end, _ in spans] for spans in found]
    half = len(gold) // 2
    whole, later = (score(gold[at:], found[at:])[ALL_TYPES] for at in (0, half))
    figures = " | ".join(f"{it:.1f}" for it in (whole.precision, whole.recall, whole.f1, later.f1))
    print(f"| {code} | {'LaBSE' if recogniser.encoder else 'none'} | {figures} |", flush=True)


def khmer_splitter(data: Path, path: Path) -> Path:
    """From khPOS's words alone. Its tags would give the proper nouns away."""
    lines = (data / "entities/km-words-train.txt").read_text("utf-8").splitlines()[:SPLIT_LINES]
    words = ([re.sub(r"[_~^]|/[^/]*$", "", it) for it in line.split()] for line in lines)
    forms = ([it for it in each if it] for each in words)
    sentences = [Sentence.from_text("".join(it), it) for it in forms if it]
    path.write_bytes(Splitter.train(get_language("km"), sentences, tags=False).to_bytes())
    return path


def measure(data: Path, code: str, english: Path, encoder: EncoderId | None) -> None:
    spans, model, splitter = (english.with_name(code + it) for it in (".jsonl", ".model", ".words"))
    words = khmer_splitter(data, splitter) if code == "km" else None
    corpus = CorpusFiles(tuple(data / f"bitext/ntrex.{it}" for it in ("en", code)), "en", code)
    batch.project_files(corpus, english, spans, words=words, encoder=encoder)
    sources = EntitySources((), code)
    batch.train_files(sources, model, projected=[spans], words=words, encoder=encoder)
    report(data, code, model)


if __name__ == "__main__":
    print("| Target | Encoder | P | R | F1 | F1, second half |\n|---|---|--:|--:|--:|--:|")
    with threadpool_limits(1), TemporaryDirectory() as scratch:
        chosen = library.install(None) if "--neural" in sys.argv else None
        folder, source_model = Path(sys.argv[1]), Path(scratch, "en.model")
        labelled = EntitySources((folder / "entities/en-train.iob2",), "en")
        batch.train_files(labelled, source_model, encoder=chosen)
        for target in GOLD:
            measure(folder, target, source_model, chosen)
