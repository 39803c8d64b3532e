"""Splitting Khmer and Thai into words, beside longest matching and khmercut.

Usage: python benchmarks/words.py DATA

Times are CPU seconds.
"""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import khmercut

from treegraft.engine.annotation import Sentence
from treegraft.engine.languages import get_language
from treegraft.engine.words.clusters import clusters_of
from treegraft.engine.words.scores import score_words
from treegraft.engine.words.splitter import Splitter
from treegraft.engine.workflows.segmenting import read_words

Corpus = Sequence[Sentence]
Split = Callable[[str], Sentence]

MAX_CLUSTERS = 15


def iob2_words(path: Path) -> Corpus:
    blocks = path.read_text("utf-8").strip().split("\n\n")
    sentences = ([line.split("\t")[0] for line in block.split("\n")] for block in blocks)
    return [Sentence.from_text(" ".join(forms), forms) for forms in sentences]


def longest_matching(corpus: Corpus) -> Split:
    known = {form for sentence in corpus for form in sentence.forms}

    def split(text: str) -> Sentence:
        clusters, forms = clusters_of(text), []
        while clusters:
            sizes = range(min(MAX_CLUSTERS, len(clusters)), 1, -1)
            size = next((size for size in sizes if "".join(clusters[:size]) in known), 1)
            forms.append("".join(clusters[:size]))
            del clusters[:size]
        return Sentence.from_text(text, forms)

    return split


def by_khmercut(text: str) -> Sentence:
    return Sentence.from_text(text, khmercut.tokenize(text))


def report(name: str, split: Split, gold: Corpus, training: str = "") -> None:
    texts = ["".join(sentence.forms) for sentence in gold]
    split(texts[0])
    start = time.process_time()
    found = [split(text) for text in texts]
    speed = len(texts) / (time.process_time() - start)
    scores = score_words(gold, found)
    tags = f"{scores.tag_accuracy:.1f}" if scores.tag_accuracy else ""
    print(f"| {name} | {scores.f1:.1f} | {tags} | {training} | {speed:,.0f} |", flush=True)


def report_splitter(name: str, code: str, corpus: Corpus, gold: Corpus, *, tags: bool) -> None:
    start = time.process_time()
    splitter = Splitter.train(get_language(code), corpus, tags=tags)
    report(name, splitter.split, gold, f"{time.process_time() - start:.1f}")


def main(folder: Path) -> None:
    print("| Splitter | F1 | Tags | Training, s | Sentences a second |\n|---|--:|--:|--:|--:|")
    corpus, gold = (read_words([folder / f"km-words-{part}.txt"])[0] for part in ("train", "dev"))
    report_splitter("Khmer, treegraft", "km", corpus, gold, tags=True)
    for size in (1000, 60):
        spread = corpus[:: len(corpus) // size][:size]
        report_splitter(f"Khmer, from {size:,} untagged sentences", "km", spread, gold, tags=False)
    report("Khmer, longest matching", longest_matching(corpus), gold)
    report("Khmer, khmercut", by_khmercut, gold)
    corpus, gold = (iob2_words(folder / f"th-{part}.iob2") for part in ("train", "dev"))
    report_splitter("Thai, treegraft", "th", corpus, gold, tags=False)
    report("Thai, longest matching", longest_matching(corpus), gold)


if __name__ == "__main__":
    main(Path(sys.argv[1], "entities"))
