"""Alignment error with and without glosses: python benchmarks/glosses.py DATA

The glosses are made from the gold links that are scored, so the gain is an upper bound:
real glosses often use another word than the free translation does.
The first 120 pairs of each corpus are for tuning (--dev), and the others are scored.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from alignment import Corpus, LinkSets, load, score

from treegraft.engine.alignment.aligner import align
from treegraft.engine.annotation import Pair

DEV_PAIRS, SMALL = 120, 60
# For each pair, each target word's gloss.
Glosses = list[list[str]]


def swapped(corpus: Corpus) -> Corpus:
    def turn(links: LinkSets) -> LinkSets:
        return [{(column, row) for row, column in cells} for cells in links]

    pairs = [Pair(pair.target, pair.source) for pair in corpus.pairs]
    return Corpus(corpus.target, corpus.source, pairs, turn(corpus.sure), turn(corpus.possible))


def part(corpus: Corpus, start: int, end: int) -> Corpus:
    cut = slice(start, end)
    return replace(
        corpus, pairs=corpus.pairs[cut], sure=corpus.sure[cut], possible=corpus.possible[cut]
    )


def exact(corpus: Corpus) -> Glosses:
    """The source words that a word has sure links with."""
    return [
        [
            ".".join(pair.source[row].form.lower() for row, at in sorted(links) if at == word.id)
            for word in pair.target.words
        ]
        for pair, links in zip(corpus.pairs, corpus.sure, strict=True)
    ]


def by_form(corpus: Corpus) -> Glosses:
    """Each form always has its commonest gloss, as from a dictionary."""
    seen = defaultdict[str, Counter[str]](Counter)
    for pair, glosses in zip(corpus.pairs, exact(corpus), strict=True):
        for form, gloss in zip(pair.target.forms, glosses, strict=True):
            seen[form][gloss] += 1
    return [[seen[it].most_common(1)[0][0] for it in pair.target.forms] for pair in corpus.pairs]


def quarter(corpus: Corpus) -> Glosses:
    return [row if at % 4 == 0 else [""] * len(row) for at, row in enumerate(exact(corpus))]


def noisy(corpus: Corpus, wrong: float = 0.4) -> Glosses:
    """This share of the forms have a random word of the corpus as their gloss."""
    random = Random(0)
    words = [form.lower() for pair in corpus.pairs for form in pair.source.forms]
    forms = sorted({form for pair in corpus.pairs for form in pair.target.forms})
    spoilt = {form: random.choice(words) for form in forms if random.random() < wrong}
    return [
        [spoilt.get(form, gloss) for form, gloss in zip(pair.target.forms, row, strict=True)]
        for pair, row in zip(corpus.pairs, by_form(corpus), strict=True)
    ]


CONDITIONS: dict[str, Callable[[Corpus], Glosses]] = {
    "None": lambda corpus: [[""] * len(pair.target.words) for pair in corpus.pairs],
    "From the gold links": exact,
    "The same, in every fourth sentence": quarter,
    "One gloss for each form": by_form,
    "The same, wrong for 40% of forms": noisy,
    "All wrong": lambda corpus: noisy(corpus, 1),
    "In the target's language": lambda corpus: [pair.target.forms for pair in corpus.pairs],
}


def links_with(corpus: Corpus, glosses: Glosses) -> LinkSets:
    pairs = [Pair(pair.source, pair.target.copy()) for pair in corpus.pairs]
    for pair, row in zip(pairs, glosses, strict=True):
        for word, gloss in zip(pair.target.words, row, strict=True):
            word.set_misc("Gloss", gloss)
    return [set(it.chosen) for it in align(pairs, corpus.source, corpus.target)]


def error(corpus: Corpus, size: int, gloss: Callable[[Corpus], Glosses]) -> float:
    """Each run of `size` pairs is glossed and aligned on its own."""
    parts = [part(corpus, start, start + size) for start in range(0, len(corpus.pairs), size)]
    return score(corpus, [links for it in parts for links in links_with(it, gloss(it))])[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--dev", action="store_true")
    arguments = parser.parse_args()
    start, end = (0, DEV_PAIRS) if arguments.dev else (DEV_PAIRS, DEV_PAIRS + 5 * SMALL)
    corpora = {
        "en-zh": swapped(load(arguments.data, "zh", "en")),
        "en-fr": load(arguments.data, "en", "fr"),
    }
    runs = {
        f"{name}, {size}": (part(corpus, start, end), size)
        for name, corpus in corpora.items()
        for size in (SMALL, end - start)
    }
    print(f"| Glosses | {' | '.join(runs)} |\n|---|{'--:|' * len(runs)}")
    for name, gloss in CONDITIONS.items():
        figures = " | ".join(f"{error(*run, gloss):.1f}" for run in runs.values())
        print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
