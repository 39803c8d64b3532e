"""Uyghur and Chinese with LaBSE and the PUD treebanks: python benchmarks/encoded_parser.py DATA

Uyghur is projected from the Chinese of NTREX, FLORES and Tatoeba by `trees project`. Each parser
is scored with gold words: on ug-dev, or on the last 200 trees of zh-gsd.
"""

import argparse
from pathlib import Path

from panel import Bench, bench, describe, row

from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows.treebank.batch import project_files

CORPORA = ("ntrex", "flores", "tatoeba")
CHINESE_HELD_OUT = 200


def projection(ours: Bench, with_links: bool) -> Path:
    path = ours.folder / f"ug-{'projected' if with_links else 'no-links'}.conllu"
    if not path.exists():
        files = ours.parsed_source("zh", ours.text("zh", CORPORA)), ours.text("ug", CORPORA)
        no_links = ours.folder / "empty.align"
        no_links.write_text("\n" * len(load_conllu(files[0])))
        links = None if with_links else no_links
        project_files(CorpusFiles(files, "zh", "ug", links=links), path, **ours.aids)
    return path


def main() -> None:
    rows = ("projected", "no-links", "treebank", "chinese")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", nargs="+", choices=rows, default=rows)
    parser.add_argument("--keep", type=Path, help="a folder that keeps sources and projections")
    options = parser.parse_args()
    trees = options.data / "trees"
    print("| Parser | UPOS | UAS | LAS | LAS, 95% interval | Weighing |\n|---|--:|--:|--:|---|---|")
    with bench(options.data, options.keep, neural=True) as ours:
        for name in options.rows:
            if name == "chinese":
                train, gold = (ours.folder / f"zh-{part}.conllu" for part in ("train", "gold"))
                chinese = load_conllu(trees / "zh-gsd.conllu")
                write_conllu(train, chinese[:-CHINESE_HELD_OUT])
                write_conllu(gold, chinese[-CHINESE_HELD_OUT:])
                scores, weighing = ours.score("zh", gold, [train], [])
            else:
                treebanks = [trees / "ug-train.conllu"] if name == "treebank" else []
                projected = [] if treebanks else [projection(ours, name == "projected")]
                scores, weighing = ours.score("ug", trees / "ug-dev.conllu", treebanks, projected)
            interval = "{:.1f} to {:.1f}".format(*scores.las_interval)
            figures = scores.upos, scores.uas, scores.las
            print(row(name, *figures, interval, describe(weighing)), flush=True)


if __name__ == "__main__":
    main()
