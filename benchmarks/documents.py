"""Splitting running text into sentences and pairing them, beside NLTK's Gale-Church.

Usage: python benchmarks/documents.py DATA [--dev] [--no-peer] [--known | --scale]

Each NTREX article is one paragraph, its headline included, with 5% of each side's lines dropped.
A pair is right if its two sides hold text of exactly the same NTREX lines. A line that both sides
have is found if all its text is in right pairs. Settings were tuned on every other article (--dev),
and the rest are the test half. Gale-Church gets the same sentences, and the text's own ratio of
lengths. --known pairs each article in a project that holds FLORES already. Times
are CPU seconds.
"""

import random
import resource
import sys
import time
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.formats.readers.running_text import read_sentences
from treegraft.engine.formats.sides import Line
from treegraft.engine.languages import get_language
from treegraft.engine.sentence_alignment.aligner import align_sentences
from treegraft.engine.sentence_alignment.lattice import Bead
from treegraft.engine.sentence_alignment.texts import Text
from treegraft.engine.workflows.corpus.running_text import align_lines

PAIRS = [*(("en", it) for it in ("kk", "wo", "cy", "mt", "ta")), ("zh", "ug")]
DROPPED = 0.05
HEADER = "| Text | Right | Found | Gale-Church right | found | Right, one line | Flagged | Caught |"
# Each line with its number in NTREX.
Article = list[tuple[int, str]]


def articles_of(data: Path, code: str, side: int) -> list[Article]:
    names = (data / "ntrex-documents.txt").read_text("utf-8").split()
    lines = (data / f"ntrex.{code}").read_text("utf-8").split("\n")
    dropped = set(
        random.Random(f"{code}{side}").sample(range(len(names)), int(DROPPED * len(names)))
    )
    return [
        [(it, lines[it].strip()) for it in numbers if it not in dropped]
        for _, numbers in groupby(range(len(names)), names.__getitem__)
    ]


def split(articles: Sequence[Article], code: str) -> tuple[list[Line], list[set[int]]]:
    """The product's sentences, and the NTREX lines that each has text of."""
    joint = "" if code == "zh" else " "
    with TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        path.write_text("\n\n".join(joint.join(t for _, t in it) for it in articles), "utf-8")
        sentences = read_sentences(path, None)
    lines = [line for article in articles for line in article]
    ends = list(accumulate(sum(map(str.isalnum, text)) for _, text in lines))
    start, origins = 0, []
    for sentence in sentences:
        end = start + sum(map(str.isalnum, sentence.text))
        held = lines[bisect_right(ends, start) : bisect_right(ends, end - 1) + 1]
        origins.append({number for number, _ in held})
        start = end
    assert start == ends[-1], "text was lost"
    return sentences, origins


def gale_church(source: Sequence[Line], target: Sequence[Line]) -> list[Bead]:
    from nltk.translate.gale_church import align_blocks

    ours, theirs = ([len(it.text) for it in side] for side in (source, target))
    # In the units of the side that is spelled out, for which its variance was measured.
    unit = max(sum(ours), sum(theirs))
    ours, theirs = ([it * unit / sum(side) for it in side] for side in (ours, theirs))
    beads: list[Bead] = []
    for i, j in sorted(align_blocks(ours, theirs)):
        is_same = beads and (i in beads[-1].source or j in beads[-1].target)
        first = (it.start for it in beads.pop()[:2]) if is_same else (i, j)
        beads.append(Bead(*map(range, first, (i + 1, j + 1)), 1.0))
    return beads


def tally(beads: Iterable[Bead], ours: list[set[int]], theirs: list[set[int]]) -> Counter[str]:
    counts, good = Counter[str](), (set[int](), set[int]())
    for bead in beads:
        if bead.source and bead.target:
            lines = {it for place in bead.source for it in ours[place]}
            is_right = lines == {it for place in bead.target for it in theirs[place]}
            is_flagged = bead.is_doubtful
            counts.update(pairs=1, right=is_right, flagged=is_flagged)
            counts.update(caught=is_flagged and not is_right, single=is_right and len(lines) == 1)
            if is_right:
                good[0].update(bead.source)
                good[1].update(bead.target)
    true = set().union(*ours) & set().union(*theirs)
    spoiled = [
        lines
        for side, kept in zip((ours, theirs), good, strict=True)
        for place, lines in enumerate(side)
        if place not in kept
    ]
    counts.update(true=len(true), found=len(true.difference(*spoiled)))
    return counts


def run(sides: Sequence[Sequence[Article]], codes: Sequence[str], peer: bool) -> list[Counter[str]]:
    (source, ours), (target, theirs) = map(split, sides, codes)
    found = [align_lines(source, target, list(map(get_language, codes)))]
    found += [gale_church(source, target)] if peer else []
    return [tally(beads, ours, theirs) for beads in found]


def show(name: str, counts: Sequence[Counter[str]]) -> None:
    ours = counts[0]
    shares = [it[a] / it[b] for it in counts for a, b in (("right", "pairs"), ("found", "true"))]
    shares += [ours["single"] / ours["pairs"], ours["flagged"] / ours["pairs"]]
    shares.append(ours["caught"] / max(1, ours["pairs"] - ours["right"]))
    cells = [f"{100 * it:.1f}" for it in shares]
    cells[2:2] = ["", ""] * (len(counts) == 1)
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def quality(data: Path, half: int, peer: bool) -> None:
    print(HEADER)
    for codes in PAIRS:
        name = "-".join(codes)
        sides = [articles_of(data, code, side)[half::2] for side, code in enumerate(codes)]
        show(f"{name}, one file", run(sides, codes, peer))
        each = [run([[one], [other]], codes, peer) for one, other in zip(*sides, strict=True)]
        show(f"{name}, each article", [sum(it, Counter()) for it in zip(*each, strict=True)])
        gapped = [sides[0], sides[1][:15] + sides[1][35:]]
        show(f"{name}, 20 articles missing", run(gapped, codes, False))


def with_known_pairs(data: Path, half: int) -> None:
    print(HEADER)
    for codes in PAIRS:
        languages = list(map(get_language, codes))
        sides = [articles_of(data, code, side)[half::2] for side, code in enumerate(codes)]
        flores = [(data / f"flores.{it}").read_text("utf-8").strip().split("\n") for it in codes]
        # Read once for all articles, which is the only step that differs from an import.
        known = [
            Text.of(((it, False) for it in a), b) for a, b in zip(flores, languages, strict=True)
        ]
        counts = Counter[str]()
        for one, other in zip(*sides, strict=True):
            (source, ours), (target, theirs) = map(split, ([one], [other]), codes)
            texts = [
                Text.of(((it.text, bool(it.comments)) for it in lines), language)
                for lines, language in zip((source, target), languages, strict=True)
            ]
            counts += tally(align_sentences(*texts, known), ours, theirs)
        show(f"{'-'.join(codes)}, each article, beside FLORES", [counts])


def scale(data: Path) -> None:
    """The articles again and again, in new orders."""
    codes = ("en", "cy")
    sides = [articles_of(data, code, side) for side, code in enumerate(codes)]
    run([side[:2] for side in sides], codes, False)
    for copies in (1, 10, 19):
        order = [it for n in range(copies) for it in random.Random(n).sample(range(123), 123)]
        start = time.process_time()
        [counts] = run([[side[it] for it in order] for side in sides], codes, False)
        seconds, peak = time.process_time() - start, resource.getrusage(0).ru_maxrss >> 10
        right = counts["right"] / counts["pairs"]
        print(f"{counts['pairs']:,} pairs, {right:.1%} right: {seconds:.1f} s, {peak} MB")


if __name__ == "__main__":
    bitext, half = Path(sys.argv[1], "bitext"), int("--dev" not in sys.argv)
    if "--scale" in sys.argv:
        scale(bitext)
    elif "--known" in sys.argv:
        with_known_pairs(bitext, half)
    else:
        quality(bitext, half, "--no-peer" not in sys.argv)
