"""Splitting words: the panel beside UDPipe 1; Khmer and Thai beside longest matching and khmercut.

Usage: python benchmarks/words.py DATA [--only panel | unspaced] [--epochs N] [--languages CODE...]

UDPipe takes about seven minutes a language at its default of 100 epochs. Times are CPU seconds.
"""

import argparse
import io
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import khmercut
from udtools import udeval
from ufal import udpipe

from treegraft.engine.annotation import Sentence
from treegraft.engine.formats.conllu import format_sentence, load_conllu, parse_sentence
from treegraft.engine.languages import get_language
from treegraft.engine.words.clusters import clusters_of
from treegraft.engine.words.scores import score_words
from treegraft.engine.words.splitter import Splitter
from treegraft.engine.workflows.segmenting import read_words

Corpus = Sequence[Sentence]
Split = Callable[[str], Sentence]

MAX_CLUSTERS = 15
PANEL = {"wo": "Wolof", "cy": "Welsh", "ta": "Tamil", "mt": "Maltese", "kk": "Kazakh"}


def train_udpipe(trees: Corpus, epochs: int) -> Split:
    """Its tokeniser alone, with the default settings. It is told where the sentences end."""
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText("".join(format_sentence(it).rstrip("\n") + "\n\n" for it in trees))
    sentences, error = udpipe.Sentences(), udpipe.ProcessingError()
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.push_back(sentence)
    data = udpipe.Trainer.train(
        "morphodita_parsito",
        sentences,
        udpipe.Sentences(),
        f"epochs={epochs}",
        "none",
        "none",
        error,
    )
    if error.occurred():
        raise RuntimeError(error.message)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.udpipe")
        path.write_bytes(data)
        model = udpipe.Model.load(str(path))

    def split(text: str) -> Sentence:
        pipeline = udpipe.Pipeline(model, "tokenizer=presegmented", "none", "none", "conllu")
        return parse_sentence(pipeline.process(text).strip())

    return split


def word_f1(gold: Corpus, split: Split) -> float:
    """The Words score of UD's own evaluation, which also counts the words of multiword tokens."""

    def load(sentences: Corpus) -> object:
        bare = [it.without_annotation() for it in sentences]
        for word in (word for it in bare for word in it.words):
            word.head, word.label = word.id - 1, "dep"
        text = "".join(format_sentence(it).rstrip("\n") + "\n\n" for it in bare)
        return udeval.load_conllu(io.StringIO(text), "words", {})

    found = [split(it.spelled_out()) for it in gold]
    return float(100 * udeval.evaluate(load(gold), load(found))["Words"].f1)


def print_panel(folder: Path, codes: Sequence[str], epochs: int) -> None:
    print("| Language | Untrained | treegraft | UDPipe 1 |\n|---|--:|--:|--:|")
    for code in codes:
        trees, gold = (load_conllu(folder / f"{code}-{part}.conllu") for part in ("100", "score"))
        language = get_language(code)
        ways = (
            language.split,
            Splitter.train(language, trees, tags=False).split,
            train_udpipe(trees, epochs),
        )
        print(
            f"| {PANEL[code]} | {' | '.join(f'{word_f1(gold, it):.1f}' for it in ways)} |",
            flush=True,
        )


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


def print_unspaced(folder: Path) -> None:
    print("| Splitter | F1 | Tags | Training, s | Sentences a second |\n|---|--:|--:|--:|--:|")
    corpus, gold = (read_words([folder / f"km-words-{part}.txt"])[0] for part in ("train", "dev"))
    report_splitter("Khmer, treegraft", "km", corpus, gold, tags=True)
    for size in (1000, 60):
        spread = corpus[:: len(corpus) // size][:size]
        report_splitter(f"Khmer, from {size:,} untagged sentences", "km", spread, gold, tags=False)
    report("Khmer, untrained", get_language("km").split, gold)
    report("Khmer, longest matching", longest_matching(corpus), gold)
    report("Khmer, khmercut", by_khmercut, gold)
    corpus, gold = (iob2_words(folder / f"th-{part}.iob2") for part in ("train", "dev"))
    report_splitter("Thai, treegraft", "th", corpus, gold, tags=False)
    report("Thai, untrained", get_language("th").split, gold)
    report("Thai, longest matching", longest_matching(corpus), gold)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=("panel", "unspaced"))
    parser.add_argument("--epochs", type=int, default=100)
    parser.add_argument("--languages", nargs="+", choices=PANEL, default=list(PANEL))
    options = parser.parse_args()
    if options.only != "unspaced":
        print_panel(options.data / "panel", options.languages, options.epochs)
    if options.only != "panel":
        print_unspaced(options.data / "entities")
