"""Time from a key to the repainted view, with the commit and the re-parse, on ug-dev.

Usage: python benchmarks/editing.py DATA [--neural]
"""

import os
import random
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from treegraft.engine.annotation import Side, Status
from treegraft.engine.encoder import library
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.models import import_model
from treegraft.engine.workflows.treebank.batch import train_files
from treegraft.engine.workflows.treebank.training import reannotate
from treegraft.gui.application import create_application
from treegraft.gui.window import MainWindow

KEYS = {
    "Tab": "Go to the most doubtful word",
    "2": "Correct an arc, commit, re-parse",
    "Ctrl+Z": "Undo",
    "Return": "Accept, commit, show the next",
}


def prepare(trees: Path, folder: Path, neural: bool) -> Path:
    path = folder / "dev.treegraft"
    encoder = library.install(None) if neural else None
    train_files([trees / "ug-train.conllu"], folder / "model", language="ug", encoder=encoder)
    import_corpus(path, CorpusFiles((trees / "ug-dev.conllu",)), guessed=[Side.TARGET])
    with Project.open(path) as project:
        import_model(project, Role.TARGET_PARSER, folder / "model")
        reannotate(project)
    return path


def measure(path: Path) -> dict[str, list[float]]:
    application = create_application()
    window = MainWindow()
    window.resize(1366, 740)
    window.show()
    window.activateWindow()
    window.open_path(path)
    workspace, canvas = window.view.workspace, window.view.trees.canvas
    while not (workspace.editor.annotator.is_warm and canvas.hasFocus()):
        QTest.qWait(100)
    times, generator = defaultdict(list), random.Random(0)
    for _ in range(len(workspace.project.pairs)):
        shown = workspace.pair_id
        undo = ["Ctrl+Z"] if generator.random() < 0.3 else []
        for key in ["Tab", "2", *undo, "Return"]:
            start = time.perf_counter()
            QTest.keySequence(canvas, QKeySequence(key))
            # Makes sure of a repaint, even after a key that changed nothing.
            canvas.viewport().update()
            application.processEvents()
            times[key].append(1000 * (time.perf_counter() - start))
        if workspace.pair_id == shown:
            # A tree with an error is accepted at the second press.
            QTest.keySequence(canvas, QKeySequence("Return"))
    assert workspace.project.pairs.counts()[Status.REVIEWED], "the keys did not arrive"
    window.close()
    return times


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        times = measure(prepare(Path(sys.argv[1], "trees"), Path(folder), "--neural" in sys.argv))
    print("| Key | Presses | Median, ms | 95th percentile, ms |\n|---|---|---|---|")
    for key, what in KEYS.items():
        median, high = statistics.median(times[key]), statistics.quantiles(times[key], n=20)[-1]
        print(f"| {what} | {len(times[key])} | {median:.0f} | {high:.0f} |")


if __name__ == "__main__":
    main()
