"""Sentence compression, beside the five rules and cutting off the end.

Usage: python benchmarks/compression.py DATA

It takes about five minutes. Times are CPU seconds.
"""

import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.model import Compressor
from treegraft.engine.compression.ngrams import NgramModel
from treegraft.engine.compression.pairs import kept_words, target_length
from treegraft.engine.compression.rules import by_rules, cut_end, rules_at_length
from treegraft.engine.compression.scoring import score
from treegraft.engine.compression.types import Kept, Loss
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.parser import Parser

RATE = 0.7
FOLDS = 5
ENGLISH = get_language("en")
WRITTEN = ["written-train", "written-dev"]


class Example(NamedTuple):
    sentence: Sentence
    # None if the reference is not a pure deletion. It is then scored, but not learned from.
    kept: Kept | None
    reference: list[str]


def forms(sentence: Sentence, kept: Kept) -> list[str]:
    return [word.form for word in sentence.words if word.id in kept]


def length(sentence: Sentence) -> int:
    return target_length(len(sentence.words), RATE)


def read(data: Path, names: Sequence[str], parser: Parser, *, tokenised: bool) -> list[Example]:
    def split(text: str) -> Sentence:
        return ENGLISH.split(text, tokenised=True) if tokenised else parser.split(text)

    texts = [(data / "compression" / f"{name}.tsv").read_text("utf-8") for name in names]
    rows = [line.split("\t") for text in texts for line in text.splitlines()]
    sentences = [split(source) for source, _ in rows]
    parser.parse_all(sentences)
    examples = []
    for sentence, (_, compression) in zip(sentences, rows, strict=True):
        kept = kept_words(sentence, compression)
        reference = forms(sentence, kept) if kept else split(compression).forms
        examples.append(Example(sentence, kept, reference))
    return examples


def train(examples: Sequence[Example], loss: Loss = Loss.BIGRAM) -> Compressor:
    return Compressor.train(ENGLISH, [(it.sentence, it.kept) for it in examples if it.kept], loss)


def cross_validate(
    examples: list[Example], loss: Loss, pairs: int | None = None, *, free: bool = False
) -> Iterator[Kept]:
    """Folds are runs of sentences, so that few documents are on both sides."""
    for fold in range(FOLDS):
        start, end = (len(examples) * edge // FOLDS for edge in (fold, fold + 1))
        others = examples[:start] + examples[end:]
        model = train(others[:: len(others) // pairs][:pairs] if pairs else others, loss)
        for it in examples[start:end]:
            found = model.compressions(it.sentence)
            yield found.at_own_length() if free else found.at_length(length(it.sentence))


def compare(name: str, examples: list[Example], language_model: NgramModel) -> None:
    sentences = [it.sentence for it in examples]
    systems = {
        "Cut off the end": (cut_end(it, length(it)) for it in sentences),
        "Rules, all five in full": map(by_rules, sentences),
        "Rules": (rules_at_length(it, length(it)) for it in sentences),
        "SVM, bigram loss": cross_validate(examples, Loss.BIGRAM),
        "SVM, its own length": cross_validate(examples, Loss.BIGRAM, free=True),
    }
    if name == "written":
        systems["SVM, word loss"] = cross_validate(examples, Loss.WORD)
        systems["SVM, 0–1 loss"] = cross_validate(examples, Loss.ZERO_ONE)
        systems["SVM, bigram loss, 60 pairs"] = cross_validate(examples, Loss.BIGRAM, 60)
    sources, references = [it.forms for it in sentences], [it.reference for it in examples]
    outputs = {system: list(map(forms, sentences, kept)) for system, kept in systems.items()}
    for system, output in {**outputs, "References": references}.items():
        it = score(sources, references, output, language_model)
        print(
            f"| `{name}` | {system} | {it.rate:.1f} | {it.f1:.1f} "
            f"| {it.interval[0]:.1f}–{it.interval[1]:.1f} | {it.bleu:.1f} | {it.perplexity:.0f} |",
            flush=True,
        )


def time_all_lengths(model: Compressor, parser: Parser, words: Sequence[str], size: int) -> float:
    times = []
    for start in range(0, 20 * size, size):
        sentence = ENGLISH.split(" ".join(words[start : start + size]), tokenised=True)
        parser.parse(sentence)
        began = time.process_time()
        model.compressions(sentence).all_lengths()
        times.append(time.process_time() - began)
    return statistics.median(times)


def report_times(data: Path, parser: Parser) -> None:
    trees = load_conllu(data / "trees" / "ug-train.conllu")
    start = time.process_time()
    Parser.train(get_language("ug"), reviewed=trees)
    middle = time.process_time()
    examples = read(data, WRITTEN, parser, tokenised=True)
    model = train(examples)
    end = time.process_time()
    print("\n| Job | CPU time |\n|---|--:|")
    print(f"| Train the parser on `ug-train` | {middle - start:.1f} s |")
    print(f"| Parse `written` and train on it | {end - middle:.1f} s |")
    words = [form for it in examples for form in it.sentence.forms]
    for size in (60, 500):
        seconds = time_all_lengths(model, parser, words, size)
        print(f"| Decode {size} words at every length | {1000 * seconds:.0f} ms |")


def main(data: Path) -> None:
    trees = [it for path in sorted(data.glob("trees/en-ewt-*")) for it in load_conllu(path)]
    parser = Parser.train(ENGLISH, reviewed=trees)
    language_model = NgramModel(it.forms for it in trees)
    print("| Corpus | System | Rate | F1 | 95% interval | BLEU | Perplexity |")
    print("|---|---|--:|--:|--:|--:|--:|")
    compare("written", read(data, WRITTEN, parser, tokenised=True), language_model)
    compare("broadcast", read(data, ["broadcast"], parser, tokenised=True), language_model)
    compare("google", read(data, ["google"], parser, tokenised=False), language_model)
    report_times(data, parser)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
