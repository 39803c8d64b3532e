"""Whether the words marked as doubtful are wrong more often than the rest, on ug-dev.

Usage: python benchmarks/doubt.py DATA [PROJECTED.conllu]
"""

import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.annotation.doubt import doubted, is_doubtful
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.workflows.treebank.batch import parse_file, train_files

LONG = 20


def row(name: str, gold: list[Sentence], parsed: list[Sentence], shortest: int) -> str:
    unsure, marked, wrong = [], [], []
    for right, guess in zip(gold, parsed, strict=True):
        if len(right.words) >= shortest:
            marks = doubted(guess)
            for one, other in zip(right.words, guess.words, strict=True):
                unsure.append(is_doubtful(other.origin(Layer.HEAD)))
                marked.append(other.id in marks)
                wrong.append((one.head, one.label) != (other.head, other.label))
    shares = [fmean(unsure), fmean(marked)]
    shares += [
        fmean(bad for bad, mark in zip(wrong, marked, strict=True) if mark == wanted)
        for wanted in (True, False)
    ]
    return f"| {name} | {len(wrong):,} | " + " | ".join(f"{it:.0%}" for it in shares) + " |"


def main() -> None:
    trees, projected = Path(sys.argv[1], "trees"), [Path(it) for it in sys.argv[2:]]
    gold, train = (load_conllu(trees / f"ug-{part}.conllu") for part in ("dev", "train"))
    print("| Parser learned from | Words | Head below 60% | Marked | Wrong: marked | The rest |")
    print("|---|--:|--:|--:|--:|--:|")
    runs = [("Projection", [], projected)] * bool(projected)
    runs += [(f"{len(part):,} trees", part, []) for part in (train[:100], train)]
    with TemporaryDirectory() as name:
        treebank, model, output = (Path(name, it) for it in ("in.conllu", "model", "out.conllu"))
        for title, reviewed, drafts in runs:
            write_conllu(treebank, reviewed)
            train_files([treebank] * bool(reviewed), model, projected=drafts, language="ug")
            parse_file(model, trees / "ug-dev.conllu", output)
            parsed = load_conllu(output)
            print(row(title, gold, parsed, 1))
            print(
                row(f"The same, sentences of {LONG} words or more", gold, parsed, LONG), flush=True
            )


if __name__ == "__main__":
    main()
