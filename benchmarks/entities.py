"""Finding entities in Thai, Khmer and Chinese, beside a plain CRFsuite CRF.

Usage: python benchmarks/entities.py DATA [LANGUAGE...]
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any, TypeVar

import pycrfsuite
from threadpoolctl import threadpool_limits

from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.recogniser import Recogniser
from treegraft.engine.entities.scores import ALL_TYPES, SpanScores, score
from treegraft.engine.entities.training import compare, retrain, train
from treegraft.engine.entities.types import Method
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.iob import parse_tagged
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model

T = TypeVar("T")
# A system's name, its scores, and the seconds that it took to train, or 0.
Result = tuple[str, dict[str, SpanScores], float]

# The type that is reported for each language, beside all types together.
TYPES = {"th": "ORG", "km": "NAME", "zh": "ORG"}
LABELLED = 1000
SEEDS = range(3)


def read(path: Path) -> list[Sentence]:
    return [pair.target for _, pair in parse_tagged(read_lines(path), str(path))]


def load(folder: Path, code: str) -> tuple[list[Sentence], list[Sentence], list[Sentence]]:
    """Labelled, unlabelled and dev sentences. None has parts of speech."""
    sentences = read(folder / f"{code}-train.iob2")
    raw = folder / f"{code}-unlabelled.txt"
    if raw.exists():
        rest = [line.split() for line in raw.read_text(encoding="utf-8").splitlines()]
    else:
        rest = [sentence.forms for sentence in sentences[LABELLED:]]
    dev = read(folder / f"{code}-dev.iob2")
    return sentences[:LABELLED], [Sentence.of(forms) for forms in rest], dev


def plain_features(forms: Sequence[str]) -> list[list[str]]:
    padded = ["", "", *forms, "", ""]
    return [
        [
            *(f"{offset}={padded[at + 2 + offset]}" for offset in range(-2, 3)),
            *(f"first {size}={form[:size]}" for size in (1, 2, 3)),
            *(f"last {size}={form[-size:]}" for size in (1, 2, 3)),
            f"before={padded[at + 1]} {form}",
            f"after={form} {padded[at + 3]}",
            f"shape={form.isdigit()} {form.isascii()} {form.istitle()}",
        ]
        for at, form in enumerate(forms)
    ]


def train_peer(labelled: Sequence[Sentence], path: str) -> None:
    settings = {"c1": 0.1, "c2": 0.1, "max_iterations": 100, "feature.possible_transitions": True}
    trainer = pycrfsuite.Trainer("lbfgs", settings, verbose=False)
    for sentence in labelled:
        tags = ["O"] * len(sentence.words)
        for start, end, name in sentence.entities.confirmed:
            tags[start:end] = [f"B-{name}"] + [f"I-{name}"] * (end - start - 1)
        trainer.append(plain_features(sentence.forms), tags)
    trainer.train(path)


def peer_spans(tagger: Any, sentence: Sentence) -> list[Span]:
    spans: list[Span] = []
    for at, tag in enumerate(tagger.tag(plain_features(sentence.forms))):
        if tag.startswith("I-") and spans and spans[-1][1:] == (at, tag[2:]):
            spans[-1] = spans[-1]._replace(end=at + 1)
        elif tag != "O":
            spans.append(Span(at, at + 1, tag[2:]))
    return spans


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def measure(folder: Path, code: str, seed: int) -> Iterator[Result]:
    """The seed orders the sentences, which decides each pass and each round's text."""
    labelled, unlabelled, dev = load(folder, code)
    for sentences in labelled, unlabelled:
        random.Random(seed).shuffle(sentences)
    language = get_language(code)
    indicators = built_in_indicators(language)
    gold = [sentence.entities.confirmed for sentence in dev]

    def scored(recogniser: Recogniser) -> dict[str, SpanScores]:
        suggested = recogniser.suggest_all(Sentence.of(sentence.forms) for sentence in dev)
        return score(gold, [each.spans for each in suggested])

    with tempfile.TemporaryDirectory() as scratch:
        path = str(Path(scratch, "peer"))
        _, seconds = timed(lambda: train_peer(labelled, path))
        tagger = pycrfsuite.Tagger()
        with tagger.open(path):
            yield "plain CRFsuite", score(gold, [peer_spans(tagger, it) for it in dev]), seconds

    # Compiling and importing are not part of any training's cost.
    train(language, labelled[:100], unlabelled[:100], indicators, rounds=1)
    alone, seconds = timed(lambda: train(language, labelled, [], indicators).recogniser)
    yield "default, with no unlabelled text", scored(alone), seconds
    full, seconds = timed(lambda: train(language, labelled, unlabelled, indicators).recogniser)
    yield "**default**", scored(full), seconds
    previous = Recogniser.read(ModelFile(write_model("entities", full.parts()), code, "entities"))
    quick, seconds = timed(lambda: retrain(previous, labelled, indicators))
    yield "quick retrain of the default", scored(quick), seconds
    for method, scores in compare(language, labelled, unlabelled, indicators, dev).items():
        if method is not Method.DEFAULT:
            yield f"method `{method}`", scores, 0.0


def report(folder: Path, code: str) -> None:
    for results in zip(*(measure(folder, code, seed) for seed in SEEDS), strict=True):
        names, scores, seconds = zip(*results, strict=True)
        f1 = [it[TYPES[code]].f1 for it in scores]
        print(
            f"| {code} {TYPES[code]} | {names[0]} | {mean(f1):.1f} ({min(f1):.1f}–{max(f1):.1f}) "
            f"| {mean(it[ALL_TYPES].f1 for it in scores):.1f} "
            f"| {f'{mean(seconds):.1f}' if any(seconds) else ''} |",
            flush=True,
        )


if __name__ == "__main__":
    print("| Entities | System | Mean F1 (range) | All types | CPU s |\n|---|---|--:|--:|--:|")
    with threadpool_limits(1):
        for chosen in sys.argv[2:] or TYPES:
            report(Path(sys.argv[1], "entities"), chosen)
