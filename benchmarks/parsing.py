"""Tagging, parsing and word splitting, beside UDPipe 1.

Usage: python benchmarks/parsing.py DATA [--speed]

UDPipe takes about seven minutes. With --speed, only the speeds of parsing are compared, in about
two: UDPipe then learns for one iteration, which gives a network of the same size. Times are CPU
seconds.
"""

import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from ufal import udpipe

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.formats.conllu import format_sentence, load_conllu, parse_sentence
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.scoring import score
from treegraft.engine.workflows.process import collect_seldom

Treebank = Sequence[Sentence]
# Parses sentences that have only their words, and says how many seconds that took.
Run = Callable[[Treebank], tuple[Treebank, float]]

CHINESE_HELD_OUT = 200
SPEED_RUNS = 5


def train_treegraft(trees: Treebank) -> Run:
    return run_treegraft(Parser.train(get_language("ug"), reviewed=trees))


def run_treegraft(parser: Parser) -> Run:
    def run(sentences: Treebank) -> tuple[Treebank, float]:
        start = time.process_time()
        parser.parse_all(sentences)
        return sentences, time.process_time() - start

    return run


def train_udpipe(trees: Treebank, options: str = "") -> Run:
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText(as_conllu(trees))
    sentences, error = udpipe.Sentences(), udpipe.ProcessingError()
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.push_back(sentence)
    data = udpipe.Trainer.train(
        "morphodita_parsito", sentences, udpipe.Sentences(), "none", options, options, error
    )
    if error.occurred():
        raise RuntimeError(error.message)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.udpipe")
        path.write_bytes(data)
        model = udpipe.Model.load(str(path))

    def run(sentences: Treebank) -> tuple[Treebank, float]:
        pipeline, text = udpipe.Pipeline(model, "conllu", "", "", "conllu"), as_conllu(sentences)
        start = time.process_time()
        output = pipeline.process(text)
        seconds = time.process_time() - start
        return [parse_sentence(block) for block in output.strip().split("\n\n")], seconds

    return run


def as_conllu(sentences: Treebank) -> str:
    return "".join(format_sentence(each).rstrip("\n") + "\n\n" for each in sentences)


def calibration(gold: Treebank, parsed: Treebank) -> str:
    """The expected calibration error of heads, and the errors' share in the least sure 30%."""
    words = [
        (found.origins[Layer.HEAD].probability, found.head == wanted.head)
        for pair in zip(gold, parsed, strict=True)
        for wanted, found in zip(*(sentence.words for sentence in pair), strict=True)
        if Layer.HEAD in found.origins
    ]
    if not words:
        return " | "
    chances, right = np.array(sorted(words, key=lambda word: word[0])).T
    error = sum(abs(tenth.sum()) for tenth in np.array_split(chances - right, 10)) / len(words)
    wrong = 1 - right
    return f"{error:.1%} | {wrong[: round(0.3 * len(words))].sum() / wrong.sum():.0%}"


def uyghur_row(name: str, train: Callable[[Treebank], Run], trees: Treebank, dev: Treebank) -> str:
    start = time.process_time()
    run = train(trees)
    training = time.process_time() - start
    parsed, seconds = run([sentence.without_annotation() for sentence in dev])
    scores = score(dev, parsed)
    return (
        f"| {name} | {len(trees):,} | {scores.upos:.1f} | {scores.uas:.1f} | {scores.las:.1f} "
        f"| {training:.1f} | {scores.words / seconds:,.0f} | {calibration(dev, parsed)} |"
    )


def word_f1(gold: Treebank, system: Treebank) -> float:
    wanted, found = (
        set(pairwise(accumulate((len(form) for each in side for form in each.forms), initial=0)))
        for side in (gold, system)
    )
    return 200 * len(wanted & found) / (len(wanted) + len(found))


def print_chinese(folder: Path) -> None:
    trees, language = load_conllu(folder / "zh-gsd.conllu"), get_language("zh")
    trees, held_out = trees[:-CHINESE_HELD_OUT], trees[-CHINESE_HELD_OUT:]
    start = time.process_time()
    parser = Parser.train(language, reviewed=trees)
    seconds = time.process_time() - start
    print(f"\nChinese: {len(trees)} trees in {seconds:.1f} s, scored on {len(held_out)} others.\n")
    print("| Words | Word F1 | UPOS | UAS | LAS |\n|---|---|---|---|---|")
    for name, sentences in {
        "gold": [each.without_annotation() for each in held_out],
        "treegraft's segmenter": [parser.split(each.text) for each in held_out],
        "jieba": [language.split(each.text) for each in held_out],
    }.items():
        parser.parse_all(sentences)
        scores = score(held_out, sentences)
        figures = (word_f1(held_out, sentences), scores.upos, scores.uas, scores.las)
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")


def seconds_in_new_process(model: bytes, trees: Treebank, dev: Treebank) -> float:
    """It has met the words of the training trees, as after training, and none of the others."""
    collect_seldom()
    run = run_treegraft(Parser.from_bytes(model, "The parser"))
    run([it.without_annotation() for it in trees])
    return run([it.without_annotation() for it in dev])[1]


def print_speeds(trees: Treebank, dev: Treebank) -> None:
    parser = Parser.train(get_language("ug"), reviewed=trees)
    scores = score(dev, run_treegraft(parser)([it.without_annotation() for it in dev])[0])
    print(f"treegraft: UPOS {scores.upos:.1f}, UAS {scores.uas:.1f}, LAS {scores.las:.1f}")
    model = parser.to_bytes()
    run_udpipe, ours, theirs = train_udpipe(trees, "iterations=1"), [], []
    for _ in range(SPEED_RUNS):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            ours.append(process.submit(seconds_in_new_process, model, trees, dev).result())
        theirs.append(run_udpipe([it.without_annotation() for it in dev])[1])
    words = sum(len(it.words) for it in dev)
    for name, seconds in (("treegraft", ours), ("UDPipe 1", theirs)):
        print(f"{name}: {', '.join(f'{words / it:,.0f}' for it in seconds)} words a second")
    print(f"Ratio of the best runs: {min(theirs) / min(ours):.1f}")


def main(data: Path, *, only_speed: bool) -> None:
    # As in every job and command.
    collect_seldom()
    folder = data / "trees"
    trees, dev = (load_conllu(folder / f"ug-{part}.conllu") for part in ("train", "dev"))
    if only_speed:
        print_speeds(trees, dev)
        return
    # Compiles the kernels, which happens once after installing.
    train_treegraft(trees[:1])([trees[0].without_annotation()])
    print(
        "| Parser | Trees | UPOS | UAS | LAS | Training, s | Words/s "
        "| Calibration error | Head errors in the least sure 30% |\n" + "|---" * 9 + "|"
    )
    # All the trees come first, so that the timed parse meets the dev words for the first time.
    for name, train in (("treegraft", train_treegraft), ("UDPipe 1", train_udpipe)):
        for part in (trees, trees[:100]):
            print(uyghur_row(name, train, part, dev), flush=True)
    print_chinese(folder)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--speed"]):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), only_speed=len(sys.argv) > 2)
