"""What the example grammar of Kazakh adds with no trees: python benchmarks/grammar.py DATA

The 3,009 lines of NTREX and FLORES go from English through `trees project` and
`trees train --projected`, without and with `--grammar kk`, and with no encoder.
The parsers are scored on the 400 trees of kk-score, with their gold words.
The grammar was written from kk-100: tune it with --part 100, never on the default.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from panel import Bench, bench, row

from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.workflows.treebank.batch import project_files

CODE = "kk"


def measure(ours: Bench, projected: Path, gold: Path) -> Scores:
    if not projected.exists():
        files = ours.parsed_source("en", ours.text("en")), ours.text(CODE)
        project_files(CorpusFiles(files, "en", CODE), projected, **ours.aids)
    return ours.score(CODE, gold, [], [projected])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("score", "100"), default="score")
    parser.add_argument("--keep", type=Path, help="a folder that keeps sources and projections")
    options = parser.parse_args()
    gold = options.data / "panel" / f"{CODE}-{options.part}.conllu"
    print("| Grammar | UPOS | UAS | LAS | LAS, 95% interval |\n|---|--:|--:|--:|---|")
    with bench(options.data, options.keep, neural=False) as plain:
        taught = replace(plain, aids={"grammar": CODE})
        for title, ours, name in (("None", plain, "from-1"), (f"`{CODE}`", taught, "grammar")):
            scores = measure(ours, ours.folder / f"{CODE}-{name}.conllu", gold)
            interval = "{:.1f} to {:.1f}".format(*scores.las_interval)
            print(row(title, scores.upos, scores.uas, scores.las, interval), flush=True)


if __name__ == "__main__":
    main()
