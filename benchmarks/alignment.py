"""Alignment error and CPU time of treegraft and eflomal: python benchmarks/alignment.py DATA

--neural adds LaBSE, alone and joined, on the pairs with gold links.
It also adds a corpus that LaBSE cannot know, with the French letters enciphered.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import starmap
from pathlib import Path
from random import Random
from string import ascii_lowercase

import numpy as np

from treegraft.engine.alignment.aligner import align
from treegraft.engine.alignment.neural import link_strengths
from treegraft.engine.annotation import Cell, Pair
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import Subwords, open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.languages import Language, get_language

LinkSets = list[set[Cell]]
Run = tuple[str, LinkSets, float]
NEURAL_LINK_ABOVE = 0.35
NEIGHBOURS = [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


@dataclass
class Corpus:
    """Only the first pairs have gold links. The sure ones are among the possible ones."""

    source: Language
    target: Language
    pairs: list[Pair]
    sure: LinkSets
    possible: LinkSets


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def read_links(path: Path, *, sure_only: bool = False) -> LinkSets:
    def cell(link: str) -> Cell:
        source, target = link.replace("p", "-").split("-")
        return int(source) + 1, int(target) + 1

    return [
        {cell(link) for link in line.split() if not (sure_only and "p" in link)}
        for line in read_lines(path)
    ]


def load(data: Path, source_code: str, target_code: str, extra: tuple[str, ...] = ()) -> Corpus:
    source, target = get_language(source_code), get_language(target_code)

    def read_pairs(name: str, *, tokenised: bool) -> list[Pair]:
        sides = (
            [
                language.split(line, tokenised=tokenised)
                for line in read_lines(data / f"{name}.{language.code}")
            ]
            for language in (source, target)
        )
        return [Pair(*sentences) for sentences in zip(*sides, strict=True)]

    name = f"links/{source_code}{target_code}"
    pairs = read_pairs(name, tokenised=True)
    for bitext in extra:
        pairs += read_pairs(f"bitext/{bitext}", tokenised=False)
    gold = data / f"{name}.gold"
    return Corpus(source, target, pairs, read_links(gold, sure_only=True), read_links(gold))


def enciphered(corpus: Corpus) -> Corpus:
    """With the target's letters from a to z swapped at random."""
    swapped = "".join(Random(0).sample(ascii_lowercase, len(ascii_lowercase)))
    key = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), swapped + swapped.upper())
    texts = (" ".join(pair.target.forms).translate(key) for pair in corpus.pairs)
    targets = (corpus.target.split(text, tokenised=True) for text in texts)
    return replace(corpus, pairs=list(map(Pair, (pair.source for pair in corpus.pairs), targets)))


def score(corpus: Corpus, found: LinkSets) -> tuple[float, float, float]:
    """Precision, recall and alignment error rate, in percent."""
    found = found[: len(corpus.sure)]
    sure = sum(len(links & gold) for links, gold in zip(found, corpus.sure, strict=True))
    possible = sum(len(links & gold) for links, gold in zip(found, corpus.possible, strict=True))
    proposed, wanted = sum(map(len, found)), sum(map(len, corpus.sure))
    error = 1 - (sure + possible) / (proposed + wanted)
    return 100 * possible / proposed, 100 * sure / wanted, 100 * error


def grow_diag(forward: set[Cell], backward: set[Cell], *, final_and: bool = False) -> set[Cell]:
    links, candidates = forward & backward, forward ^ backward
    rows, columns = {row for row, _ in links}, {column for _, column in links}

    def add(row: int, column: int) -> None:
        links.add((row, column))
        rows.add(row)
        columns.add(column)

    size = -1
    while size < len(links):
        size = len(links)
        for row, column in sorted(candidates - links):
            touches = any((row + down, column + right) in links for down, right in NEIGHBOURS)
            if touches and (row not in rows or column not in columns):
                add(row, column)
    if final_and:
        for row, column in sorted(forward) + sorted(backward):
            if row not in rows and column not in columns:
                add(row, column)
    return links


SYMMETRISATIONS: dict[str, Callable[[set[Cell], set[Cell]], set[Cell]]] = {
    "intersection": set.intersection,
    "union": set.union,
    "grow-diag": grow_diag,
    "grow-diag-final-and": lambda forward, backward: grow_diag(forward, backward, final_and=True),
}


def cpu_seconds() -> float:
    """Of this process and its children, since eflomal runs as one."""
    return sum(os.times()[:4])


def eflomal_directions(sources: list[str], targets: list[str]) -> list[tuple[set[Cell], set[Cell]]]:
    import eflomal

    with tempfile.TemporaryDirectory() as folder:
        forward, backward = Path(folder, "forward"), Path(folder, "backward")
        eflomal.Aligner().align(sources, targets, str(forward), str(backward))
        return list(zip(read_links(forward), read_links(backward), strict=True))


def run_eflomal(corpus: Corpus, *, stems: bool) -> Run:
    """With whichever symmetrisation scores best on the gold links."""

    def line(language: Language, forms: list[str]) -> str:
        return " ".join(map(language.stem if stems else language.normalise, forms))

    sources = [line(corpus.source, pair.source.forms) for pair in corpus.pairs]
    targets = [line(corpus.target, pair.target.forms) for pair in corpus.pairs]
    start = cpu_seconds()
    directions = eflomal_directions(sources, targets)
    seconds = cpu_seconds() - start
    joined = {name: [join(*both) for both in directions] for name, join in SYMMETRISATIONS.items()}
    best = min(joined, key=lambda name: score(corpus, joined[name])[2])
    return f"eflomal on {'stems' if stems else 'words'}, {best}", joined[best], seconds


def run_treegraft(corpus: Corpus, encoder: EncoderId | None = None) -> Run:
    start = cpu_seconds()
    results = align(corpus.pairs, corpus.source, corpus.target, encoder=encoder)
    found = [set(result.chosen) for result in results]
    return "treegraft with LaBSE, cached" if encoder else "treegraft", found, cpu_seconds() - start


def run_neural_alone(corpus: Corpus, encoder: EncoderId) -> Run:
    """The time is that of encoding, whatever the cache holds. The cache is filled afterwards."""
    opened = open_encoder(encoder)
    sentences = [side.forms for pair in corpus.pairs for side in (pair.source, pair.target)]
    model, start = opened.load(), cpu_seconds()
    sides = starmap(Subwords, model.encode(sentences))
    found = [
        {(row + 1, column + 1) for row, column in np.argwhere(strengths > NEURAL_LINK_ABOVE)}
        for strengths in map(link_strengths, sides, sides)
    ]
    seconds = cpu_seconds() - start
    opened.prepare(sentences)
    return "LaBSE alone", found, seconds


def runs(corpus: Corpus, encoder: EncoderId | None, *, peers: bool) -> Iterator[Run]:
    if peers:
        yield run_eflomal(corpus, stems=False)
        yield run_eflomal(corpus, stems=True)
    yield run_treegraft(corpus)
    if encoder and len(corpus.pairs) == len(corpus.sure):
        yield run_neural_alone(corpus, encoder)
        yield run_treegraft(corpus, encoder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--neural", action="store_true")
    parser.add_argument("--no-peers", action="store_true", help="leave out eflomal")
    arguments = parser.parse_args()
    data = arguments.data
    corpora = {
        "zhen": load(data, "zh", "en"),
        "zhen, ntrex, flores": load(data, "zh", "en", ("ntrex", "flores")),
        "enfr": load(data, "en", "fr"),
    }
    encoder = library.install(None) if arguments.neural else None
    if encoder:
        corpora["enfr, enciphered"] = enciphered(corpora["enfr"])
    # Compiling happens once for an installation, so it is kept out of the times.
    warm_up = corpora["zhen"]
    list(align(warm_up.pairs[:2], warm_up.source, warm_up.target))

    print("| Corpus | Pairs | Aligner | Precision | Recall | Error | CPU s |")
    print("|---|--:|---|--:|--:|--:|--:|")
    for name, corpus in corpora.items():
        for aligner, found, seconds in runs(corpus, encoder, peers=not arguments.no_peers):
            figures = " | ".join(f"{figure:.1f}" for figure in (*score(corpus, found), seconds))
            print(f"| {name} | {len(corpus.pairs):,} | {aligner} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
