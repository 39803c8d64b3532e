"""A first parser for five languages with no module and no trees: python benchmarks/panel.py DATA

The 3,009 lines of NTREX and FLORES are projected from English alone, or from five sources that
vote. Each row is `trees project`, then `trees train --projected` without and with the language's
100 trees, then `trees parse` and `trees score` on its 400 development trees, with their gold words.
--related gives every command the seven PUD treebanks, and --neural LaBSE as well.
--cipher permutes the target's letters, so that no encoder can know it.
"""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from treegraft.engine.encoder import library
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.parsing.types import Weighing
from treegraft.engine.workflows.treebank.batch import (
    parse_file,
    project_files,
    score_files,
    train_files,
)

PANEL = ("kk", "wo", "cy", "mt", "ta")
SOURCES = ("en", "fr", "ru", "id", "tr")


@dataclass(frozen=True)
class Bench:
    data: Path
    folder: Path
    # The encoder and the related treebanks, as the workflows take them.
    aids: dict[str, Any]

    def text(self, code: str, corpora: Sequence[str] = ("ntrex", "flores")) -> Path:
        path = self.folder / f"{code}.txt"
        parts = (self.data / "bitext" / f"{name}.{code}" for name in corpora)
        path.write_bytes(b"".join(part.read_bytes() for part in parts))
        return path

    def parsed_source(self, code: str, text: Path) -> Path:
        """By a parser of all the language's treebanks in DATA."""
        path, model = self.folder / f"{code}.conllu", self.folder / f"{code}.model"
        if not path.exists():
            trees = self.data / "trees"
            treebanks = [*sorted(trees.glob(f"{code}-*.conllu")), trees / f"pud-{code}.conllu"]
            train_files(treebanks, model, language=code, **self.aids)
            parse_file(model, text, path)
        return path

    def score(
        self, code: str, gold: Path, treebanks: Sequence[Path], projected: Sequence[Path]
    ) -> tuple[Scores, Weighing | None]:
        model, parsed = (self.folder / f"{code}-target.{kind}" for kind in ("model", "conllu"))
        result = train_files(treebanks, model, projected=projected, language=code, **self.aids)
        parse_file(model, gold, parsed)
        return score_files(gold, parsed), result.weighing


@contextmanager
def bench(data: Path, keep: Path | None, neural: bool, related: bool = False) -> Iterator[Bench]:
    treebanks = [(it.stem[4:], it) for it in sorted(data.glob("trees/pud-*.conllu"))]
    aids: dict[str, Any] = {"related": treebanks} if neural or related else {}
    if neural:
        aids["encoder"] = library.install(None)
    with TemporaryDirectory() as temporary:
        folder = (keep or Path(temporary)) / ("neural" if neural else "built-in")
        folder.mkdir(parents=True, exist_ok=True)
        yield Bench(data, folder, aids)


def enciphered(folder: Path, text: Path, *treebanks: Path) -> list[Path]:
    plain = text.read_text(encoding="utf-8")
    letters = sorted({it for it in plain.lower() if it.isalpha() and plain.count(it) > 100})
    key = dict(zip(letters, random.Random(0).sample(letters, len(letters)), strict=True))
    table = str.maketrans(key | {a.upper(): b.upper() for a, b in key.items()})
    paths = [folder / f"cipher-{it.name}" for it in (text, *treebanks)]
    paths[0].write_text(plain.translate(table), encoding="utf-8")
    for treebank, path in zip(treebanks, paths[1:], strict=True):
        trees = load_conllu(treebank)
        for tree in trees:
            tree.comments.clear()
            for word in tree.words:
                word.form, word.lemma = word.form.translate(table), word.lemma.translate(table)
        write_conllu(path, trees)
    return paths


def measure(ours: Bench, target: str, sources: Sequence[str], cipher: bool) -> list[float]:
    """Prints a row, and returns its scores."""
    (code, first), *more = [(it, ours.parsed_source(it, ours.text(it))) for it in sources]
    text = ours.text(target)
    few, gold = (ours.data / "panel" / f"{target}-{part}.conllu" for part in ("100", "score"))
    if cipher:
        text, few, gold = enciphered(ours.folder, text, few, gold)
    projected, seconds = ours.folder / f"{text.stem}-from-{len(sources)}.conllu", ""
    if not projected.exists():
        start = time.perf_counter()
        corpus = CorpusFiles((first, text), code, target)
        project_files(corpus, projected, more_sources=more, **ours.aids)
        seconds = f"{time.perf_counter() - start:.0f}"
    scores, weighing = ours.score(target, gold, [], [projected])
    results = [scores.upos, scores.uas, scores.las]
    results.append(ours.score(target, gold, [few], [projected])[0].las)
    interval = "{:.1f} to {:.1f}".format(*scores.las_interval)
    print(row(len(sources), target, *results, interval, describe(weighing), seconds), flush=True)
    return results


def describe(weighing: Weighing | None) -> str:
    if weighing is None:
        return ""
    shares = f"{weighing.multilingual:.2f} / {weighing.built_in:.2f}"
    return f"{shares}: {weighing.weight:.2f}, {weighing.verdict.name.lower()}"


def row(*cells: object) -> str:
    return f"| {' | '.join(f'{it:.1f}' if isinstance(it, float) else str(it) for it in cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--languages", nargs="+", choices=PANEL, default=PANEL)
    parser.add_argument("--sources", nargs="+", type=int, choices=range(1, 6), default=(1, 5))
    parser.add_argument("--neural", action="store_true")
    parser.add_argument("--related", action="store_true")
    parser.add_argument("--cipher", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder that keeps sources and projections")
    options = parser.parse_args()
    titles = "UPOS | UAS | LAS | LAS, 100 trees | LAS, 95% interval | Weighing | Projecting, wall s"
    print(f"| Sources | Target | {titles} |\n|--:|---|--:|--:|--:|--:|---|---|--:|")
    with bench(options.data, options.keep, options.neural, options.related) as ours:
        for count in options.sources:
            sources = SOURCES[:count]
            results = [measure(ours, it, sources, options.cipher) for it in options.languages]
            means = map(fmean, zip(*results, strict=True))
            print(row(count, "Mean", *means, "", "", ""), flush=True)


if __name__ == "__main__":
    main()
