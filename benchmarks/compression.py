"""Sentence compression, beside the five rules and cutting off the end.

Usage: python benchmarks/compression.py DATA [--neural]

It takes a few minutes. With --neural, the parser and the compressor use LaBSE.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.conditions import Compressions
from treegraft.engine.compression.model import Compressor
from treegraft.engine.compression.pairs import kept_words, target_length
from treegraft.engine.compression.rules import cut_end, rules_compressions
from treegraft.engine.compression.scoring import score
from treegraft.engine.compression.types import Kept, Loss
from treegraft.engine.encoder.library import install
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.prior import Prior
from treegraft.engine.progress import SILENT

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


def train(examples: Sequence[Example], loss: Loss, encoder: EncoderId | None) -> Compressor:
    pairs = [(it.sentence, it.kept) for it in examples if it.kept]
    return Compressor.train(ENGLISH, pairs, loss, encoder=encoder)


def cross_validate(
    examples: list[Example], loss: Loss, encoder: EncoderId | None
) -> Iterator[tuple[Compressor, Sentence]]:
    """Folds are runs of sentences, so that few documents are on both sides."""
    for fold in range(FOLDS):
        start, end = (len(examples) * edge // FOLDS for edge in (fold, fold + 1))
        model = train(examples[:start] + examples[end:], loss, encoder)
        yield from ((model, it.sentence) for it in examples[start:end])


def without_grammar(model: Compressor, sentence: Sentence) -> Kept:
    scores = model.scores(sentence)
    found = Compressions(sentence, scores, {}, keep_negation=True, keep_grammar=False)
    return found.at_length(length(sentence))


def compare(name: str, examples: list[Example], encoder: EncoderId | None) -> None:
    sentences = [it.sentence for it in examples]
    tests = list(cross_validate(examples, Loss.BIGRAM, encoder))
    systems = {
        "Cut off the end": [cut_end(it, length(it)) for it in sentences],
        "Rules": [rules_compressions(it).at_length(length(it)) for it in sentences],
        "SVM": [model.compress(it, length(it)) for model, it in tests],
        "SVM, no conditions of grammar": [without_grammar(*test) for test in tests],
        "SVM, its own length": [model.compressions(it).at_own_length() for model, it in tests],
    }
    if name == "written" and not encoder:
        for loss in (Loss.WORD, Loss.ZERO_ONE):
            tested = cross_validate(examples, loss, encoder)
            systems[f"SVM, {loss} loss"] = [model.compress(it, length(it)) for model, it in tested]
    sources, references = [it.forms for it in sentences], [it.reference for it in examples]
    for system, kept in systems.items():
        it = score(sources, references, list(map(forms, sentences, kept)))
        print(
            f"| `{name}` | {system} | {it.rate:.1f} | {it.f1:.1f} "
            f"| {it.interval[0]:.1f}–{it.interval[1]:.1f} | {it.bleu:.1f} |",
            flush=True,
        )


def main(data: Path, encoder: EncoderId | None) -> None:
    trees = [it for path in sorted(data.glob("trees/en-ewt-*")) for it in load_conllu(path)]
    parser = Parser.train(ENGLISH, reviewed=trees, prior=Prior.of(encoder, [], SILENT))
    print("| Corpus | System | Rate | F1 | 95% interval | BLEU |\n|---|---|--:|--:|--:|--:|")
    compare("written", read(data, WRITTEN, parser, tokenised=True), encoder)
    compare("broadcast", read(data, ["broadcast"], parser, tokenised=True), encoder)
    compare("google", read(data, ["google"], parser, tokenised=False), encoder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), install(None) if "--neural" in sys.argv[2:] else None)
