"""Whether scores tell the truth after a careless review: python benchmarks/reviewer.py DATA

The first 400 PUD sentences are projected from English. A simulated reviewer mends a share of the
wrong arcs, at random, and accepts each tree. The project retrains at a few points on the way.
True LAS is that on the other 600 sentences, which the project never sees.
"""

import argparse
import random
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import Sentence, Side
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.evaluation import evaluate
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.reviews import arc_of
from treegraft.engine.workflows.treebank.training import retrain

PAIRS = 400
SHARES = (0.3, 0.6, 1.0)


def project_from_english(trees: Path, code: str, folder: Path) -> Path:
    source, target, path = (folder / name for name in ("en.conllu", "xx.conllu", code))
    write_conllu(source, load_conllu(trees / "pud-en.conllu")[:PAIRS])
    gold = load_conllu(trees / f"pud-{code}.conllu")[:PAIRS]
    write_conllu(target, (tree.without_annotation() for tree in gold))
    import_corpus(path, CorpusFiles((source, target), "en", code))
    with Project.open(path) as project:
        align_and_project(project)
    return path


def review(editor: Editor, pair_id: int, gold: Sentence, share: float) -> None:
    luck, tree = random.Random(pair_id), editor.project.pairs[pair_id].target
    for word in gold.words:
        if luck.random() < share and arc_of(tree[word.id]) != arc_of(word):
            assert word.head is not None
            with suppress(EditRefused):
                editor.set_head(pair_id, Side.TARGET, word.id, word.head, word.label)
            tree = editor.project.pairs[pair_id].target
    editor.accept(pair_id, insist=True)


def shown(report: TrainingReport) -> str:
    estimate = report.estimate
    if estimate is None or estimate.las is None or estimate.sentences < ENOUGH_SENTENCES:
        return " | "
    low, high = estimate.las_interval
    return f"{estimate.las:.0f} ({low:.0f}–{high:.0f}) | {estimate.thoroughness:.0%}"


def rounds(
    project: Project, gold: Sequence[Sentence], share: float, stops: Sequence[int]
) -> Iterator[tuple[int, float, float, TrainingReport]]:
    """At each stop: the true LAS of the previous parser and of the new one, and the report."""

    def true_las(record: ModelRecord | None) -> float:
        assert record is not None
        parser = TARGET_PARSER.read(project.models.data(record.id), "The parser")
        return evaluate(parser, gold[PAIRS:]).las

    for done, stop in zip([0, *stops], stops, strict=False):
        editor = Editor(project)
        for place in range(done, stop):
            review(editor, place + 1, gold[place], share)
        previous = true_las(project.models.active(Role.TARGET_PARSER))
        report = retrain(project, compare_rules=False)
        yield stop, previous, true_las(project.models.history(Role.TARGET_PARSER)[0]), report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--languages", nargs="+", default=["tr", "fr", "hi"])
    parser.add_argument("--retrain-at", nargs="+", type=int, default=[PAIRS])
    arguments = parser.parse_args()
    trees, most_behind = arguments.data / "trees", 0.0

    print("| Target | Mended | Trees | Previous, true | New, true | In use | Shown | Seen mended |")
    print("|---|--:|--:|--:|--:|---|--:|--:|")
    for code in arguments.languages:
        gold = load_conllu(trees / f"pud-{code}.conllu")
        with TemporaryDirectory() as folder:
            start = project_from_english(trees, code, Path(folder))
            for share in SHARES:
                with Project.open(shutil.copy(start, Path(folder, f"{share}"))) as project:
                    for stop, old, new, report in rounds(
                        project, gold, share, arguments.retrain_at
                    ):
                        used, las = ("new", new) if report.switched else ("previous", old)
                        most_behind = max(most_behind, max(old, new) - las)
                        row = f"{code} | {share:.0%} | {stop} | {old:.1f} | {new:.1f} | {used}"
                        print(f"| {row} | {shown(report)} |", flush=True)
    print(f"\nThe parser in use was at most {most_behind:.1f} true LAS behind the other.")


if __name__ == "__main__":
    main()
