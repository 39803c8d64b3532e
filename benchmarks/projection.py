"""What a parser learns from projected trees: python benchmarks/projection.py DATA

A Chinese parser reads the raw Chinese-Uyghur pairs, which are then aligned and projected. Parsers
trained on the result are scored on ug-dev, with its gold words.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from treegraft.engine.alignment.aligner import align
from treegraft.engine.annotation import Links, Pair, Sentence
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import Language, get_language
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.scoring import score
from treegraft.engine.projection.projector import Projector
from treegraft.engine.projection.word_order import in_usual_order

GOLD_SIZES = (20, 100, 400, 1656)
CHINESE, UYGHUR = map(get_language, ("zh", "ug"))


def read_bitext(data: Path, names: Sequence[str], *codes: str) -> list[tuple[str, ...]]:
    def lines(name: str, code: str) -> list[str]:
        text = (data / "bitext" / f"{name}.{code}").read_text(encoding="utf-8")
        return [line.strip() for line in text.removesuffix("\n").split("\n")]

    return [row for name in names for row in zip(*(lines(name, c) for c in codes), strict=True)]


def link(pairs: list[Pair], source: Language, target: Language) -> None:
    for pair, alignment in zip(pairs, list(align(pairs, source, target)), strict=True):
        pair.links.replace_guesses(alignment.chosen, alignment.probabilities)


def project(pairs: list[Pair], projector: Projector) -> list[Sentence]:
    copies = [Pair(pair.source, pair.target.copy(), pair.links) for pair in pairs]
    for pair in copies:
        projector.project(pair)
    return [pair.target for pair in copies if not pair.filter_reason]


def print_header(title: str) -> None:
    print(f"\n| {title} | Projected trees | Gold trees | UPOS | UAS | LAS | LAS, 95% interval |")
    print("|---|---|---|---|---|---|---|")


def print_row(
    name: str,
    language: Language,
    test: list[Sentence],
    projected: Sequence[Sentence] = (),
    reviewed: Sequence[Sentence] = (),
) -> None:
    parser = Parser.train(language, reviewed=reviewed, projected=projected)
    parsed = [sentence.without_annotation() for sentence in test]
    for sentence in parsed:
        parser.parse(sentence)
    scores = score(test, parsed)
    low, high = scores.las_interval
    print(
        f"| {name} | {len(projected)} | {len(reviewed)} | {scores.upos:.1f} | {scores.uas:.1f} "
        f"| {scores.las:.1f} | {low:.1f} to {high:.1f} |",
        flush=True,
    )


def chinese_to_uyghur(data: Path) -> None:
    trees = data / "trees"
    chinese_trees = load_conllu(trees / "zh-gsd.conllu") + load_conllu(trees / "pud-zh.conllu")
    chinese_parser = Parser.train(CHINESE, reviewed=chinese_trees)
    pairs = [
        Pair(chinese_parser.split(source), UYGHUR.split(target))
        for source, target in read_bitext(data, ("ntrex", "flores", "tatoeba"), "zh", "ug")
    ]
    for pair in pairs:
        chinese_parser.parse(pair.source)
    link(pairs, CHINESE, UYGHUR)
    unlinked = [Pair(pair.source, pair.target, Links()) for pair in pairs]

    test, gold = load_conllu(trees / "ug-dev.conllu"), load_conllu(trees / "ug-train.conllu")
    projector, without_rules = (
        Projector(CHINESE, UYGHUR),
        Projector(CHINESE, UYGHUR, use_rules=False),
    )
    projected = in_usual_order(project(pairs, projector))
    print_header("Chinese to Uyghur")
    print_row("default", UYGHUR, test, projected)
    print_row("no rules", UYGHUR, test, in_usual_order(project(pairs, without_rules)))
    print_row("no links", UYGHUR, test, project(unlinked, projector))
    for size in GOLD_SIZES:
        print_row("gold alone", UYGHUR, test, reviewed=gold[:size])
        print_row("projection, then gold", UYGHUR, test, projected, gold[:size])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    chinese_to_uyghur(data)


if __name__ == "__main__":
    main()
