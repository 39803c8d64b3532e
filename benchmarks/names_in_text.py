"""Mined names, and full names. Usage: python benchmarks/names_in_text.py DATA"""

import sys
import time
from pathlib import Path

from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import get_language
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.mining import Line, Mined, mine
from treegraft.engine.names.model import NameModel
from treegraft.engine.names.originals import letters_of
from treegraft.engine.names.types import Method
from treegraft.engine.progress import SILENT

FULL_NAMES = 200


def read_pairs(*paths: Path) -> list[tuple[str, str]]:
    rows = (it.split("\t") for path in paths for it in path.read_text("utf-8").splitlines())
    return [(name, original) for name, original in rows]


def mined(data: Path, code: str) -> list[Mined]:
    files = CorpusFiles((data / "bitext/ntrex.en", data / f"bitext/ntrex.{code}"), "en", code)
    lines = [Line(it.source.text, [w.form for w in it.target.words]) for it in files.pairs()]
    start = time.process_time()
    found = mine(lines, get_language(code), SILENT)
    print(f"{code}: {len(found)} names in {time.process_time() - start:.0f} s of processor time")
    return found


def score_russian(data: Path, found: list[Mined]) -> None:
    gold: dict[str, set[str]] = {}
    for name, original in read_pairs(*(data / "names").glob("ru-*.tsv")):
        gold.setdefault(name, set()).add(letters_of(original))
    right = [
        letters_of(it.original) in gold[key] for it in found if (key := it.name.lower()) in gold
    ]
    print(f"ru: {sum(right)} of the {len(right)} that the lists have agree with them")
    listed = set().union(*gold.values())
    right = [
        key in gold.get(it.name.lower(), ())
        for it in found
        if (key := letters_of(it.original)) in listed
    ]
    print(f"ru: by their originals, {sum(right)} of {len(right)}")


def score_full_names(data: Path) -> None:
    """Each is two dev names together."""
    chinese, dev = get_language("zh"), read_pairs(data / "names/zh-dev.tsv")
    model = NameModel.train(chinese, read_pairs(data / "names/zh-train.tsv"), SILENT)
    full = [(f"{a}·{b}", x, y) for (a, x), (b, y) in zip(dev[::2], dev[1::2], strict=False)]
    lists = {
        "single words": [original for _, original in dev],
        "same order": [f"{x} {y}" for _, x, y in full],
        "other order": [f"{y} {x}" for _, x, y in full],
    }
    lists["all words, and the other order"] = lists["single words"] + lists["other order"]
    for title, candidates in lists.items():
        matcher = Matcher(candidates, chinese, model)
        for method in (Method.PHONES, Method.LEARNED):
            right = sum(
                matcher.place_of(name, [f"{x} {y}", f"{y} {x}"], method) == 1
                for name, x, y in full[:FULL_NAMES]
            )
            print(f"{title}, {method}: {100 * right / FULL_NAMES:.1f}% first")


def main(data: Path) -> None:
    score_full_names(data)
    for code in ("zh", "ug"):
        mined(data, code)
    score_russian(data, mined(data, "ru"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
