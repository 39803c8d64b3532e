"""First trees with no translation: python benchmarks/untranslated.py DATA

The first 1,000 lines of NTREX are imported alone, and `run` makes their trees from a grammar:
the Kazakh example, or Uyghur's built-in one. Its parser is scored on gold words.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from panel import row

from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.grammar.editing import import_grammar
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.parsers import score
from treegraft.engine.workflows.treebank.pipeline import align_and_project

GOLD = {"kk": "panel/kk-score.conllu", "ug": "trees/ug-dev.conllu"}
LINES = 1000


def measure(data: Path, code: str, folder: Path) -> str:
    text, lines = folder / "text.txt", (data / "bitext" / f"ntrex.{code}").read_bytes()
    text.write_bytes(b"\n".join(lines.splitlines()[:LINES]))
    with Project.create(folder / f"{code}.treegraft") as project:
        add_corpus(project, CorpusFiles((text,), target_language=code))
        import_grammar(Editor(project), code)
        align_and_project(project)
        parser = TARGET_PARSER.in_use(project)
    gold = load_conllu(data / GOLD[code])
    guesses = [tree.without_annotation() for tree in gold]
    parser.parse_all(guesses)
    scores = score(gold, guesses)
    return row(code, scores.upos, scores.uas, scores.las)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    print("| Grammar | UPOS | UAS | LAS |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        for code in GOLD:
            print(measure(data, code, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
