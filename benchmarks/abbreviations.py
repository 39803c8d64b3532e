"""Shortening and mining abbreviations, beside CRFsuite: python benchmarks/abbreviations.py DATA"""

import argparse
import resource
import time
from collections.abc import Callable
from itertools import compress
from pathlib import Path

from treegraft.engine.abbreviations.mining import mine
from treegraft.engine.abbreviations.model import AbbreviationModel
from treegraft.engine.abbreviations.spelling import places, tag
from treegraft.engine.abbreviations.starter import starter_pairs
from treegraft.engine.abbreviations.texts import Texts
from treegraft.engine.abbreviations.types import PAPER, Known, Settings, Validation
from treegraft.engine.learning.crf import Crf
from treegraft.engine.progress import SILENT

TOP = 3000
GROUPS = 200
# How often a dev pair's forms must occur, as strings, for the pair to count as reachable.
LEAST_SHORT, LEAST_FULL = 5, 2


def read_pairs(path: Path) -> list[Known]:
    return [Known(*line.split("\t")[:2]) for line in path.read_text(encoding="utf-8").splitlines()]


def print_header(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{'---|' * len(titles)}")


def plain_features(full: str) -> list[list[str]]:
    padded = f"^{full}$"
    in_words = [(word, pos, at) for word, pos in tag(full) for at in range(len(word))]
    return [
        [
            *(f"char{shift} {padded[place + shift]}" for shift in range(3)),
            *(f"pair{shift} {padded[place + shift : place + shift + 2]}" for shift in range(2)),
            f"word {word} {at}",
            f"tag {pos} {at} {len(word)}",
            f"place {place} {len(full)}",
        ]
        for place, (word, pos, at) in enumerate(in_words)
    ]


def crfsuite(train: list[Known]) -> Callable[[str], list[str]]:
    examples = [
        (plain_features(full), ["keep" if at in kept else "drop" for at in range(len(full))])
        for short, full in train
        if (kept := places(short, full))
    ]
    crf = Crf.train(examples, "", SILENT)
    return lambda full: ["".join(compress(full, map("keep".__eq__, crf.tag(plain_features(full)))))]


def measure_shortening(model: AbbreviationModel, train: list[Known], dev: list[Known]) -> None:
    starter, _ = AbbreviationModel.train(starter_pairs())
    methods = {
        "First character of each word": lambda full: ["".join(word[0] for word, _ in tag(full))],
        "CRFsuite, plain features": crfsuite(train),
        "treegraft, starter list": lambda full: [found.short for found in starter.shorten(full)],
        "treegraft": lambda full: [found.short for found in model.shorten(full)],
    }
    print_header(f"Shortening {len(dev)} forms", "Right first", "Among the first five")
    for name, shorten in methods.items():
        guesses = [(short, shorten(full)) for short, full in dev]
        first = sum(short == guessed[0] for short, guessed in guesses) / len(dev)
        among = sum(short in guessed for short, guessed in guesses) / len(dev)
        print(f"| {name} | {100 * first:.1f} | {100 * among:.1f} |")


def new_pairs(
    model: AbbreviationModel, texts: Texts, settings: Settings, listed: set[tuple[str, str]]
) -> list[tuple[str, str]]:
    found, _ = mine(model, texts, settings)
    return [pair for entry in found if (pair := (entry.short, entry.full)) not in listed][:TOP]


def write_groups(lines: list[str], path: Path) -> None:
    """As a new user's queue begins."""
    starter, _ = AbbreviationModel.train(starter_pairs())
    best: dict[str, str] = {}
    for found in mine(starter, Texts(lines), Settings())[0]:
        best.setdefault(found.short, found.full)
    rows = [f"{short}\t{full}\n" for short, full in best.items()]
    path.write_text("".join(rows[:GROUPS]), encoding="utf-8")


def print_validations(name: str, validations: list[Validation]) -> None:
    print_header(name, "Precision", "Recall", "F1")
    for row in validations:
        print(f"| {row.features} | {row.precision:.1f} | {row.recall:.1f} | {row.f1:.1f} |")


def measure_scale(model: AbbreviationModel, lines: list[str]) -> Texts:
    print_header("Corpus", "Characters", "CPU seconds to index and mine", "Peak MB")
    # Loads the compiled kernels, which would otherwise be counted against the tenth.
    mine(model, Texts(lines[:1000]), Settings())
    for name, part in (("A tenth", lines[: len(lines) // 10]), ("All", lines)):
        started = time.process_time()
        texts = Texts(part)
        mine(model, texts, Settings())
        seconds = time.process_time() - started
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"| {name} | {texts.size:,} | {seconds:.1f} | {peak} |", flush=True)
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--top", type=Path, help="write the best new pairs here, for reading")
    parser.add_argument("--groups", type=Path, help="only write the first short forms here")
    parser.add_argument("--bytes", type=int, default=0, help="find them in so many last bytes")
    arguments = parser.parse_args()
    folder = arguments.data / "abbreviations"
    train = read_pairs(folder / "pairs-train.tsv")
    dev = [pair for pair in read_pairs(folder / "pairs-dev.tsv") if pair.short]
    news = (folder / "news.txt").read_text(encoding="utf-8")
    if arguments.groups:
        # The order's weights were fitted to the other half.
        lines = news.splitlines()
        half = "\n".join(lines[len(lines) // 2 :]).encode()
        last = half[-arguments.bytes :].decode(errors="ignore")
        write_groups(last.splitlines(), arguments.groups)
        return

    model, _ = AbbreviationModel.train(train)
    measure_shortening(model, train, dev)
    texts = measure_scale(model, news.splitlines())

    listed = {(short, full) for short, full in train}
    tops = {"Trained without the corpus": new_pairs(model, texts, Settings(), listed)}
    for name, settings in (("Trained with the corpus", Settings()), ("Paper's settings", PAPER)):
        model, validations = AbbreviationModel.train(train, texts, settings=settings)
        print_validations(name, validations)
        tops[name] = new_pairs(model, texts, settings, listed)
    if arguments.top:
        lines = (f"{short}\t{full}\n" for short, full in tops["Trained with the corpus"])
        arguments.top.write_text("".join(lines), encoding="utf-8")

    reachable = {
        (short, full)
        for short, full in dev
        if short not in full and news.count(full) >= LEAST_FULL and news.count(short) >= LEAST_SHORT
    }
    print_header("Mining", f"Reachable dev pairs in the top {TOP:,} new ones", "Percent")
    for name, top in tops.items():
        hits = len(reachable.intersection(top))
        print(f"| {name} | {hits} of {len(reachable)} | {100 * hits / len(reachable):.1f} |")


if __name__ == "__main__":
    main()
