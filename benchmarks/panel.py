"""A first parser for five languages with no module and no trees: python benchmarks/panel.py DATA

The 3,009 lines of NTREX and FLORES are projected from English alone, and from five sources that
vote. Each row is `trees project`, then `trees train --projected`, then `trees parse` and
`trees score` on the language's 400 development trees, with their gold words.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.workflows.treebank.batch import (
    parse_file,
    project_files,
    score_files,
    train_files,
)

PANEL = ("kk", "wo", "cy", "mt", "ta")
SOURCES = ("en", "fr", "ru", "id", "tr")


def text(data: Path, folder: Path, code: str) -> Path:
    path = folder / f"{code}.txt"
    parts = (data / "bitext" / f"{name}.{code}" for name in ("ntrex", "flores"))
    path.write_bytes(b"".join(part.read_bytes() for part in parts))
    return path


def parsed_source(data: Path, folder: Path, code: str) -> Path:
    """By a parser of the language's PUD treebank, and for English of EWT's two parts as well."""
    path, model = folder / f"{code}.conllu", folder / f"{code}.model"
    if not path.exists():
        trees = data / "trees"
        treebanks = [*sorted(trees.glob(f"{code}-ewt-*.conllu")), trees / f"pud-{code}.conllu"]
        train_files(treebanks, model, language=code)
        parse_file(model, text(data, folder, code), path)
    return path


def measure(data: Path, folder: Path, target: str, sources: Sequence[str]) -> tuple[Scores, float]:
    """Also the seconds that `trees project` took."""
    (code, first), *more = [(code, parsed_source(data, folder, code)) for code in sources]
    corpus = CorpusFiles((first, text(data, folder, target)), code, target)
    projected, model, parsed = (
        folder / f"{target}-from-{len(sources)}.{kind}" for kind in ("conllu", "model", "parsed")
    )
    start = time.perf_counter()
    project_files(corpus, projected, more_sources=more)
    seconds = time.perf_counter() - start
    train_files([], model, projected=[projected], language=target)
    gold = data / "panel" / f"{target}-score.conllu"
    parse_file(model, gold, parsed)
    return score_files(gold, parsed), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--languages", nargs="+", choices=PANEL, default=PANEL)
    parser.add_argument("--sources", nargs="+", type=int, choices=range(1, 6), default=(1, 5))
    parser.add_argument("--keep", type=Path, help="a folder that keeps the parsed sources")
    options = parser.parse_args()
    print("| Sources | Target | UPOS | UAS | LAS | LAS, 95% interval | Projecting, wall s |")
    print("|--:|---|--:|--:|--:|---|--:|")
    with TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        for count in options.sources:
            results = []
            for target in options.languages:
                scores, seconds = measure(options.data, folder, target, SOURCES[:count])
                results.append((scores.upos, scores.uas, scores.las))
                figures = " | ".join(f"{figure:.1f}" for figure in results[-1])
                interval = "{:.1f} to {:.1f}".format(*scores.las_interval)
                print(
                    f"| {count} | {target} | {figures} | {interval} | {seconds:.0f} |", flush=True
                )
            means = " | ".join(f"{fmean(column):.1f}" for column in zip(*results, strict=True))
            print(f"| {count} | Mean | {means} | | |", flush=True)


if __name__ == "__main__":
    main()
