"""How many planted slips lead the list of likely mistakes: python benchmarks/mistakes.py DATA

2% of a gold treebank's words get a wrong head or a wrong label, in equal numbers. The slips are
plausible. A head becomes a sister or the grandparent, if the treebank has that label between
those tags and no more arcs cross. A label becomes another that it has between the same tags, by
frequency. Punctuation is spared. With --careless, a head is any word within three, and a label
any of the treebank's. A treebank's own mistakes count against the list.
ug-dev is for tuning (--dev), and the others are scored.
"""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import ROOT, Pair, Sentence, Status, Tree, Word
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality.mistakes import Suspect, cross_validate, likely_mistakes
from treegraft.engine.workflows.treebank.parsers import read_treebanks

SLIPS = 0.02
# The file, its language, and how many of its trees are used.
DEV = [("ug-dev", "ug", 900)]
TEST = [
    ("pud-fr", "fr", 100),
    ("pud-ru", "ru", 300),
    ("pud-tr", "tr", 1000),
    ("pud-zh", "zh", 1000),
    ("en-ewt-test", "en", 2077),
]
# The true head and label, by sent_id and word id.
Planted = dict[tuple[str, int], tuple[int | None, str]]


def crossings(tree: Sentence, word: Word, head: int) -> int:
    low, high = sorted((word.id, head))
    others = (sorted((it.id, it.head or ROOT)) for it in tree.words)
    return sum(left < low < right < high or low < left < high < right for left, right in others)


class Planter:
    def __init__(self, trees: list[Sentence], seed: int, careless: bool) -> None:
        self.random, self.careless = Random(seed), careless
        self.wanted = round(SLIPS * sum(len(it.words) for it in trees))
        self.words = [(t, it) for t in trees for it in t.words if it.head and it.tag != "PUNCT"]
        self.seen = defaultdict[tuple[str, str], Counter[str]](Counter)
        for tree, word in self.words:
            self.seen[tree[word.head].tag, word.tag][word.label] += 1
        self.all_labels = sorted({word.label for _, word in self.words})

    def plant(self) -> Planted:
        planted: Planted = {}
        self.random.shuffle(self.words)
        for tree, word in self.words:
            if len(planted) == self.wanted:
                break
            true = word.head, word.label
            if len(planted) % 2 and (labels := self.wrong_labels(tree, word)):
                [word.label] = self.random.choices(list(labels), list(labels.values()))
            elif not len(planted) % 2 and (heads := self.wrong_heads(tree, word)):
                word.head = self.random.choice(heads)
            else:
                continue
            planted[tree.sent_id, word.id] = true
        return planted

    def wrong_labels(self, tree: Sentence, word: Word) -> Counter[str]:
        usual = self.seen[tree[word.head].tag, word.tag]
        labels = Counter(self.all_labels if self.careless else usual)
        del labels[word.label]
        return labels

    def wrong_heads(self, tree: Sentence, word: Word) -> list[int]:
        if self.careless:
            near = (it for it in tree.words if abs(it.id - word.id) <= 3 and it.id != word.head)
            return [it.id for it in near if not Tree(tree).dominates(word, it)]
        sisters = [it.id for it in tree.words if it.head == word.head and it is not word]
        return [
            head
            for head in (tree[word.head].head, *sisters)
            if head
            and self.seen[tree[head].tag, word.tag][word.label]
            and crossings(tree, word, head) <= crossings(tree, word, word.head)
        ]


def findings(trees: list[Sentence], language: str) -> tuple[list[Suspect], list[Suspect]]:
    """Before the parser is asked, and after."""
    with TemporaryDirectory() as folder, Project.create(Path(folder, "p.treegraft")) as project:
        project.settings.change(target_language=language, has_source=False)
        project.pairs.add_all(Pair(target=it, status=Status.REVIEWED) for it in trees)
        before = likely_mistakes(project).suspects
        cross_validate(project)
        return before, likely_mistakes(project).suspects


def report(name: str, trees: list[Sentence], language: str, planted: Planted) -> str:
    def hits(suspects: list[Suspect]) -> list[Suspect]:
        return [it for it in suspects if (it.place.tree.sent_id, it.place.word_id) in planted]

    start = time.process_time()
    before, after = findings(trees, language)
    mended = [
        planted[it.place.tree.sent_id, it.place.word_id] == (it.head, it.label)
        for it in hits(after)
    ]
    cells = (
        *(name, len(trees), sum(len(it.words) for it in trees), len(planted)),
        f"{len(hits(after[:100]))} of {len(after[:100])}",
        f"{len(hits(after))} of {len(after)}",
        sum(mended),
        f"{len(hits(before[:100]))} of {len(before[:100])}",
        f"{time.process_time() - start:.0f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--careless", action="store_true")
    parser.add_argument("--only", help="the name of one treebank")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(
        "| Treebank | Trees | Words | Slips | Planted, first 100 | Planted, whole list "
        "| Right alternative | Variation alone, first 100 | CPU seconds |"
    )
    for name, language, size in DEV if options.dev else TEST:
        if options.only in (None, name):
            trees = read_treebanks([options.data / "trees" / f"{name}.conllu"], None)[0][:size]
            planted = Planter(trees, options.seed, options.careless).plant()
            print(report(name, trees, language, planted), flush=True)


if __name__ == "__main__":
    main()
