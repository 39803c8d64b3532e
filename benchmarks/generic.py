"""Projection between languages with no module of their own: python benchmarks/generic.py DATA

The gold trees of one PUD treebank are projected to the words of another, and completed by a parser
that learns from the projection alone. The figures are UAS against that other's gold trees. Chinese
goes through the generic module, under the code of Cantonese, except in the rows with more pairs.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

from alignment import eflomal_directions, read_lines

from treegraft.engine.annotation import ROOT, Pair, Sentence
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import Language, get_language
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.scoring import score
from treegraft.engine.parsing.types import Guesses
from treegraft.engine.projection.projector import Projector
from treegraft.engine.workflows.treebank.batch import (
    parse_file,
    project_files,
    score_files,
    train_files,
)

DIRECTIONS = [("en", "tr"), ("zh", "tr"), ("tr", "en"), ("zh", "en"), ("en", "zh")]
MORE_PAIRS = ("ntrex", "flores")


def treebank(data: Path, code: str) -> Path:
    return data / "trees" / f"pud-{code}.conllu"


def generic(code: str) -> Language:
    return get_language("yue" if code == "zh" else code)


def neighbour_score(gold: list[Sentence], step: int) -> float:
    """Each word attaches to the one `step` away, and the word with no such neighbour is root."""
    right = [
        word.head == (word.id + step if 1 <= word.id + step <= len(sentence.words) else ROOT)
        for sentence in gold
        for word in sentence.words
    ]
    return 100 * sum(right) / len(right)


def prototype_scores(data: Path, source_code: str, target_code: str) -> list[float]:
    """eflomal on four-letter stems, intersected; no rules or word order; treegraft's parser.

    First with the projected arcs kept and their gaps filled, then with the parser's own trees.
    """
    source, target = generic(source_code), generic(target_code)
    originals, gold = (load_conllu(treebank(data, code)) for code in (source_code, target_code))
    directions = eflomal_directions(
        [" ".join(map(source.stem, sentence.forms)) for sentence in originals],
        [" ".join(map(target.stem, sentence.forms)) for sentence in gold],
    )
    projector, trees = Projector(source, target, use_rules=False), []
    for original, translation, (forward, backward) in zip(originals, gold, directions, strict=True):
        pair = Pair(original, translation.without_annotation())
        pair.links.replace_guesses(forward & backward, dict.fromkeys(forward & backward, 1.0))
        projector.project(pair)
        trees.append(pair.target)
    parser = Parser.train(target, projected=trees)
    scores = []
    for guesses in (Guesses.KEEP, Guesses.REPLACE):
        completed = [tree.copy() for tree in trees]
        for tree in completed:
            parser.parse(tree, guesses)
        scores.append(score(gold, completed).uas)
    return scores


def treegraft_scores(data: Path, source: str, target: str, also: Sequence[str] = ()) -> list[float]:
    """What `trees project --keep-all` writes, and a parser that `trees train` makes of that."""
    codes = [code if also else generic(code).code for code in (source, target)]
    corpus = CorpusFiles((treebank(data, source), treebank(data, target)), *codes)
    with tempfile.TemporaryDirectory() as folder:
        output, tables = Path(folder, "trees.conllu"), [Path(folder, f"{n}.txt") for n in also]
        for name, table in zip(also, tables, strict=True):
            sides = (read_lines(data / "bitext" / f"{name}.{code}") for code in (source, target))
            lines = (f"{a.strip()} ||| {b.strip()}\n" for a, b in zip(*sides, strict=True))
            table.write_text("".join(lines), encoding="utf-8")
        project_files(corpus, output, also=tables, keep_all=True)
        model, parsed, gold = Path(folder, "model"), Path(folder, "parsed"), treebank(data, target)
        train_files([], model, projected=[output], language=codes[1])
        parse_file(model, gold, parsed)
        return [score_files(gold, trees).uas for trees in (output, parsed)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data

    print(
        "| From 1,000 pairs | Next word | Previous word | Prototype, gaps filled "
        "| Prototype, parsed anew | treegraft, written | treegraft, parsed anew |"
    )
    print("|---" + "|--:" * 6 + "|")
    for source, target in DIRECTIONS:
        gold = load_conllu(treebank(data, target))
        scores = [neighbour_score(gold, 1), neighbour_score(gold, -1)]
        scores += [*prototype_scores(data, source, target), *treegraft_scores(data, source, target)]
        figures = " | ".join(f"{figure:.1f}" for figure in scores)
        print(f"| {source} to {target} | {figures} |", flush=True)

    print(f"\n| With {' and '.join(MORE_PAIRS)} for aligning | Written | Parsed anew |")
    print("|---|--:|--:|")
    for source in ("en", "zh"):
        written, parsed = treegraft_scores(data, source, "tr", MORE_PAIRS)
        print(f"| {source} to tr | {written:.1f} | {parsed:.1f} |", flush=True)


if __name__ == "__main__":
    main()
