"""CPU seconds that a rule takes on 5,000 guessed trees.

python benchmarks/grammar_speed.py TREEBANK.conllu
"""

import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import Layer, Origin, Pair
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.grammar.rules import apply_once, preview
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.parsers import language_of, read_treebanks

SENTENCES = 5000
RULES = (
    "tag=ADP >> tag=NOUN|PROPN|PRON name=h => attach h case",
    "tag=NOUN << tag=VERB name=h => attach h obl",
)


def fill(project: Project, treebank: Path) -> None:
    trees, _ = read_treebanks([treebank])
    project.settings.change(target_language=language_of(trees))
    for word in (word for tree in trees for word in tree.words):
        word.origins = {layer: Origin.predicted(0.5) for layer in Layer if word.has(layer)}
    pairs = [Pair(target=tree.copy()) for tree in islice(cycle(trees), SENTENCES)]
    for number, pair in enumerate(pairs):
        pair.target.set_comment("sent_id", str(number))
    project.pairs.add_all(pairs)
    print(f"{sum(len(pair.target.words) for pair in pairs):,} words\n")


def measure(project: Project, rule: str) -> str:
    start = time.process_time()
    found = preview(project, rule)
    effects = [next(found)]
    first = time.process_time()
    effects += found
    listed = time.process_time()
    changed = apply_once(Editor(project), rule, effects).pair_ids
    seconds = first - start, listed - start, time.process_time() - listed
    cells = [f"{len(effects):,}", f"{len(changed):,}", *(f"{it:.2f}" for it in seconds)]
    return f"| `{rule}` | {' | '.join(cells)} |"


def main() -> None:
    with TemporaryDirectory() as folder, Project.create(Path(folder, "a.treegraft")) as project:
        fill(project, Path(sys.argv[1]))
        print("| Rule | Matches | Sentences | First match | All matches | Applying |")
        for rule in RULES:
            print(measure(project, rule))


if __name__ == "__main__":
    main()
