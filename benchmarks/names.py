"""Accuracy and speed of name matching, beside Biopython: python benchmarks/names.py DATA"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from Bio.Align import PairwiseAligner, substitution_matrices

from treegraft.engine.languages import get_language
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.model import NameModel
from treegraft.engine.names.notations import Phones
from treegraft.engine.names.originals import words_of
from treegraft.engine.names.pronunciation import parse_name
from treegraft.engine.names.score_table import PHONES, ScoreTable, default_table_text
from treegraft.engine.names.scoring import evaluate
from treegraft.engine.names.types import Method, available
from treegraft.engine.progress import SILENT

SCRIPTS = {"zh": "Chinese", "ja": "Katakana", "ru": "Cyrillic", "ar": "Arabic"}
FEWER_PAIRS = (100, 1000)
TIMED_QUERIES = 20

Pairs = list[tuple[str, str]]


def read_pairs(path: Path) -> Pairs:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [(name, original) for name, original in (line.split("\t") for line in lines)]


def print_accuracy(label: str, matcher: Matcher, dev: Pairs, method: Method) -> None:
    scores = evaluate(matcher, dev, method, SILENT)
    print(
        f"| {label} | {method} | {scores.within[0]:.1f} | {scores.within[9]:.1f} "
        f"| {scores.mean_rank:.1f} | {scores.mrr:.3f} |",
        flush=True,
    )


def measure_accuracy(folder: Path, code: str) -> NameModel:
    language = get_language(code)
    train, dev = (read_pairs(folder / f"{code}-{part}.tsv") for part in ("train", "dev"))
    candidates = [original for _, original in dev]
    model = NameModel.train(language, train, SILENT)
    for method in available(language, has_model=True):
        print_accuracy(SCRIPTS[code], Matcher(candidates, language, model), dev, method)
    for size in FEWER_PAIRS if code == "zh" else ():
        matcher = Matcher(candidates, language, NameModel.train(language, train[:size], SILENT))
        print_accuracy(f"{SCRIPTS[code]}, {size:,} pairs", matcher, dev, Method.LEARNED)
    return model


def biopython_query(candidates: list[str]) -> Callable[[str], object]:
    """The same phones and scores, prepared beforehand, and only each character's usual reading."""
    language, table = get_language("zh"), ScoreTable.parse(default_table_text())
    phones = Phones(language, table)
    letters = {phone: chr(ord("0") + number) for number, phone in enumerate(PHONES)}
    matrix = np.array([[table.score(first, second) for second in PHONES] for first in PHONES])
    aligner = PairwiseAligner(mode="global", gap_score=table.gap)
    aligner.substitution_matrix = substitution_matrices.Array(
        "".join(letters.values()), dims=2, data=matrix.astype(float)
    )
    spelled = [
        "".join(letters[phone] for phone in phones.spell(" ".join(words_of(candidate))))
        for candidate in candidates
    ]

    def query(name: str) -> object:
        pieces = [
            ways for part in parse_name(name, language) for ways in phones.pronunciations(part)
        ]
        sounds = "".join(letters[phone] for ways in pieces for phone in ways[0].symbols)
        return np.argmax([aligner.score(sounds, candidate) for candidate in spelled if candidate])

    return query


def cpu_seconds(query: Callable[[str], object], names: list[str]) -> float:
    start = time.process_time()
    for name in names:
        query(name)
    return (time.process_time() - start) / len(names)


def measure_speed(folder: Path, model: NameModel) -> None:
    dev = read_pairs(folder / "zh-dev.tsv")
    names = [name for name, _ in dev[:TIMED_QUERIES]]
    others = (folder / "distractors.txt").read_text(encoding="utf-8").splitlines()
    candidates = list(dict.fromkeys([original for _, original in dev] + others))[:50_000]
    print(f"\n| {len(candidates):,} candidates | First query, s | Each query, ms | First, % |")
    print("|---|--:|--:|--:|")
    print(f"| Biopython | | {1000 * cpu_seconds(biopython_query(candidates), names):.1f} | |")
    for method in (Method.PHONES, Method.LEARNED):
        matcher = Matcher(candidates, model.language, model)

        def query(name: str, matcher: Matcher = matcher, method: Method = method) -> object:
            return matcher.rank(name, method)

        first, each = cpu_seconds(query, names[:1]), cpu_seconds(query, names)
        right = evaluate(matcher, dev, method, SILENT).within[0]
        print(f"| {method} | {first:.1f} | {1000 * each:.1f} | {right:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "names"
    print("| Script | Method | First, % | Top ten, % | Mean rank | MRR |")
    print("|---|---|--:|--:|--:|--:|")
    models = {code: measure_accuracy(folder, code) for code in SCRIPTS}
    measure_speed(folder, models["zh"])


if __name__ == "__main__":
    main()
