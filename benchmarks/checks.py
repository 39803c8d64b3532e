"""The checks beside UD's validator: on its test cases, on treebanks, and after random slips.

    python benchmarks/checks.py DATA [--slips 1000] [--seed 1] [--only cases|treebanks|slips]
    python benchmarks/checks.py DATA --drafts FILE.conllu

The validator is run as a program, at level 3, and only its messages are read.
"""

import argparse
import random
import re
import subprocess
import sys
import time
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import Sentence, inventory, punctuation
from treegraft.engine.annotation.checks import check, check_across
from treegraft.engine.errors import BadInput
from treegraft.engine.formats.conllu import format_sentence, load_conllu, read_conllu
from treegraft.engine.formats.files import Broken
from treegraft.engine.workflows.treebank.inspecting import check_file

VALIDATOR = Path(sys.executable).with_name("udvalidate")
ERROR = re.compile(r"^\[.*?Line (\d+) .*?\]: \[L\d (?!WARNING)\w+ ([\w-]+)\]", re.MULTILINE)
# How a file is laid out between its sentences, which no tree holds.
LAYOUT = {
    "empty-sentence",
    "extra-empty-line",
    "missing-empty-line",
    "non-unix-newline",
    "pseudo-empty-line",
}
SLIPPED = [
    *(f"trees/{it}.conllu" for it in ("en-ewt-dev", "pud-fr", "pud-ru", "ug-dev", "zh-gsd")),
    *(f"panel/{it}-score.conllu" for it in ("kk", "wo")),
]
FORM, LEMMA, TAG, XPOS, FEATS, HEAD, LABEL, DEPS, MISC = range(1, 10)
Rows = list[list[str]]


class NoVerdict(Exception):
    """The validator crashed."""


def refusals(path: Path) -> list[tuple[int, str]]:
    """The line and the name of each of the validator's errors."""
    command = [str(VALIDATOR), "--lang=ud", "--level=3", "--max-err=0", str(path)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    output = done.stdout + done.stderr
    if "*** " not in output:
        raise NoVerdict(f"{path}: {output.splitlines()[-1:]}")
    return [(int(line), name) for line, name in ERROR.findall(output)]


def our_errors(path: Path) -> list[tuple[int, str]]:
    try:
        return [(it.line, it.cause) for it, is_error in check_file(path) if is_error]
    except BadInput as error:
        return [(error.problem.line, error.problem.cause)]


def by_sentence(path: Path, errors: list[tuple[int, str]]) -> dict[int, set[str]]:
    """A blank line belongs to the sentence that it ends."""
    places = [0, 0]
    for line in path.read_bytes().split(b"\n"):
        places.append(places[-1] + (not line.strip()))
    found = defaultdict(set)
    for number, name in errors:
        found[places[number]].add(name)
    return found


def cases(data: Path) -> None:
    counts: Counter[str] = Counter()
    for path in sorted((data / "specs/ud/cases").glob("*/*.conllu")):
        theirs, ours = refusals(path), our_errors(path)
        has_broken = any(isinstance(it, Broken) for it in read_conllu(path))
        name = f"{path.parent.name}/{path.name}"
        if not theirs:
            outcome = "valid at level 3, " + ("FLAGGED" if ours else "passed")
        elif has_broken:
            outcome = "invalid, the reader refuses a sentence"
        elif {it for _, it in theirs} <= LAYOUT:
            outcome = "invalid only in layout, " + ("flagged" if ours else "read with no message")
        else:
            shown = by_sentence(path, [it for it in theirs if it[1] not in LAYOUT])
            missed = shown.keys() - by_sentence(path, ours).keys()
            outcome = "invalid, " + ("MISSED" if missed else "each refused tree flagged")
        counts[outcome] += 1
        if "passed" not in outcome and "each" not in outcome:
            print(f"  {name}: {outcome}" + (f" ({ours[0][1]})" if ours else ""))
    for outcome, count in sorted(counts.items()):
        print(f"{count:4} {outcome}")


def treebanks(data: Path) -> None:
    print("| Treebank | Trees | Refused | Of them flagged | False errors | Seconds |")
    for path in sorted([*data.glob("trees/*.conllu"), *data.glob("panel/*.conllu")]):
        theirs, ours = (by_sentence(path, it(path)) for it in (refusals, our_errors))
        sentences = load_conllu(path)
        start = time.process_time()
        for sentence in sentences:
            check(sentence)
        check_across(sentences)
        seconds = time.process_time() - start
        both, false = len(theirs.keys() & ours.keys()), ours.keys() - theirs.keys()
        print(
            f"| {path.stem} | {len(sentences)} | {len(theirs)} | {both} | {len(false)} "
            f"| {seconds:.2f} |"
        )
        for place in sorted(false)[:3]:
            print("  false:", sentences[place].sent_id, ours[place])


def mistyped(text: str, rng: random.Random) -> str:
    at = rng.randrange(len(text))
    other = rng.choice("aeoxAZ1:_-=,| ")
    return rng.choice(
        [
            text[:at] + text[at + 1 :] or "_",
            text[:at] + other + text[at:],
            text[:at] + other + text[at + 1 :],
            text.swapcase(),
            text + " ",
            "_",
        ]
    )


def words_of(rows: Rows) -> Rows:
    return [row for row in rows if row[0].isdigit()]


def with_item(cell: str, item: str) -> str:
    return item if cell == "_" else f"{cell}|{item}"


def slip_head(rows: Rows, rng: random.Random) -> None:
    words = words_of(rows)
    word = rng.choice(words)
    near = max(int(word[0]) + rng.choice([-2, -1, 1, 2]), 0)
    word[HEAD] = str(rng.choice([near, rng.randrange(len(words) + 1)]))


def slip_label(rows: Rows, rng: random.Random) -> None:
    word = rng.choice(words_of(rows))
    typo = mistyped(word[LABEL], rng)
    # The validator crashes on a word with no label.
    is_typo = rng.random() < 0.2 and typo != "_"
    word[LABEL] = typo if is_typo else rng.choice([*inventory.labels()])


def slip_tag(rows: Rows, rng: random.Random) -> None:
    word = rng.choice(words_of(rows))
    if rng.random() < 0.3:
        column = rng.choice([TAG, XPOS])
        word[column] = mistyped(word[column], rng)
    else:
        word[TAG] = rng.choice([*inventory.tags()])


def slip_features(rows: Rows, rng: random.Random) -> None:
    row = rng.choice(rows)
    items = row[FEATS].split("|")
    added = rng.choice([*inventory.features(), *(f"ExtPos={it}" for it in inventory.tags())])
    row[FEATS] = rng.choice(
        [
            mistyped(row[FEATS], rng),
            "|".join(rng.sample(items, len(items))),
            "|".join(items[1:]) or "_",
            with_item(row[FEATS], rng.choice([added, items[0]])),
            f"{row[FEATS]},{added.partition('=')[2]}",
        ]
    )


def slip_form(rows: Rows, rng: random.Random) -> None:
    row, column = rng.choice(rows), rng.choice([FORM, FORM, LEMMA])
    decomposed = unicodedata.normalize("NFD", row[column] + "é")
    row[column] = rng.choice([mistyped(row[column], rng)] * 3 + [decomposed])


def slip_misc(rows: Rows, rng: random.Random) -> None:
    row = rng.choice(rows)
    items = ["SpaceAfter=No", "SpaceAfter=Yes", "NoSpaceAfter=Yes", "Gloss=a|Gloss=b", "Lang=en"]
    added = with_item(row[MISC], rng.choice([*items, row[MISC]]))
    row[MISC] = rng.choice([added, added, mistyped(row[MISC], rng)])


def slip_deps(rows: Rows, rng: random.Random) -> None:
    row = rng.choice(rows)
    head, label = rng.choice(["0", *(it[0] for it in rows)]), rng.choice([*inventory.labels()])
    row[DEPS] = rng.choice(
        [
            mistyped(row[DEPS], rng),
            f"{head}:{label}",
            with_item(row[DEPS], f"{head}:{label}"),
            with_item(row[DEPS], row[DEPS]),
        ]
    )


def slip_token(rows: Rows, rng: random.Random) -> None:
    tokens = [row for row in rows if "-" in row[0]]
    if not tokens or rng.random() < 0.3:
        at = rng.choice([at for at, row in enumerate(rows) if row[0].isdigit()])
        first, size = int(rows[at][0]), rng.choice([1, 1, 2])
        form = rng.choice(["", " "]).join(row[FORM] for row in rows[at : at + size + 1])
        rows.insert(at, [f"{first}-{first + size}", form, *"_" * 8])
        return
    token, column = rng.choice(tokens), rng.randrange(10)
    if column == 0:
        token[0] = "-".join(str(int(it) + rng.choice([-1, 0, 1])) for it in token[0].split("-"))
    elif rng.random() < 0.2:
        rows.remove(token)
    else:
        token[column] = rng.choice(words_of(rows))[column]


SLIPS: dict[str, Callable[[Rows, random.Random], None]] = {
    "head": slip_head,
    "label": slip_label,
    "tag": slip_tag,
    "features": slip_features,
    "form": slip_form,
    "MISC": slip_misc,
    "DEPS": slip_deps,
    "multiword token": slip_token,
}


def slipped(sentence: Sentence, number: int, kind: str, rng: random.Random) -> str:
    rows = [line.split("\t") for line in format_sentence(sentence).split("\n") if line[0] != "#"]
    SLIPS[kind](rows, rng)
    lines = [f"# sent_id = {number}", f"# text = {sentence.text}", *map("\t".join, rows)]
    return "\n".join(lines) + "\n\n"


def crashing(blocks: Sequence[str], path: Path) -> set[str]:
    """The trees on which the validator gives no verdict, found by halving."""
    path.write_bytes("".join(blocks).encode())
    try:
        refusals(path)
    except NoVerdict:
        half = len(blocks) // 2
        return crashing(blocks[:half], path) | crashing(blocks[half:], path) if half else {*blocks}
    return set()


def slips(data: Path, count: int, seed: int, folder: Path) -> None:
    """One slip in each of `count` valid trees of each treebank."""
    rng, totals = random.Random(seed), defaultdict[str, Counter[str]](Counter)
    for name in SLIPPED:
        invalid = by_sentence(data / name, refusals(data / name))
        valid = [it for at, it in enumerate(load_conllu(data / name)) if at not in invalid]
        kinds: Sequence[str] = rng.choices([*SLIPS], k=count)
        blocks = [slipped(rng.choice(valid), at, kind, rng) for at, kind in enumerate(kinds)]
        path = folder / "slipped.conllu"
        if left_out := crashing(blocks, path):
            print(f"  {name}: {len(left_out)} left out, since the validator crashes on them")
            kinds = [kind for kind, it in zip(kinds, blocks, strict=True) if it not in left_out]
        path.write_bytes("".join(it for it in blocks if it not in left_out).encode())
        theirs, ours = (by_sentence(path, it(path)) for it in (refusals, our_errors))
        for at, kind in enumerate(kinds):
            if (at in theirs) != (at in ours):
                print(f"  {name}, {kind}: theirs {theirs.get(at)}, ours {ours.get(at)}")
            is_read = any("[L" in cause for cause in ours.get(at, ["[L"]))
            for row in (totals[kind], totals["all"]):
                row["slips"] += 1
                row["refused"] += at in theirs
                row["flagged"] += at in theirs and at in ours
                row["by the reader"] += at in theirs and not is_read
                row["false"] += at in ours and at not in theirs
    print("| Slip | Trees | Refused | Flagged | Of them by the reader | False errors |")
    for kind in [*SLIPS, "all"]:
        row = totals[kind]
        share = f"{row['flagged']} ({row['flagged'] / max(row['refused'], 1):.2%})"
        cells = kind, row["slips"], row["refused"], share, row["by the reader"], row["false"]
        print("|", " | ".join(map(str, cells)), "|")


def drafts(path: Path) -> None:
    """How many of a file's unreviewed trees Accept would stop at, and why."""
    counts: Counter[str] = Counter()
    for sentence in (sentences := load_conllu(path)):
        names = {it.name for it in check(sentence) if it.stops_accept}
        counts.update([*names, *["any"] * bool(names)])
        punctuation.uncross(sentence)
        counts["crossing-punctuation after uncrossing"] += bool(punctuation.crossing(sentence))
    for name, count in counts.most_common():
        print(f"{count:6} of {len(sentences)} ({count / len(sentences):5.1%}) {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--slips", type=int, default=1000, help="in each treebank")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["cases", "treebanks", "slips"])
    parser.add_argument("--drafts", type=Path, help="count the errors of these trees instead")
    arguments = parser.parse_args()
    if arguments.drafts:
        drafts(arguments.drafts)
        return
    if arguments.only in (None, "cases"):
        cases(arguments.data)
    if arguments.only in (None, "treebanks"):
        treebanks(arguments.data)
    if arguments.only in (None, "slips"):
        with TemporaryDirectory() as folder:
            slips(arguments.data, arguments.slips, arguments.seed, Path(folder))


if __name__ == "__main__":
    main()
