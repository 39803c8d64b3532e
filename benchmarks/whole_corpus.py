"""A large corpus from raw text to complete trees, in the window, while someone reviews.

xvfb-run python benchmarks/whole_corpus.py DATA 600000
"""

import argparse
import os
import sys
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from scale import Meter, train_chinese, write_corpus

from treegraft.engine.annotation import Side, Status, Tree
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows.treebank.sources import import_source_parser
from treegraft.gui.application import create_application
from treegraft.gui.dialogs.importing import ImportRequest
from treegraft.gui.window import MainWindow

TICK_MILLISECONDS = 10
SECONDS_PER_KEY = 5
LONG_STALL = 0.1


class Watch:
    """Times the gaps between the ticks of a timer, which is how long a key would have waited."""

    def __init__(self, window: MainWindow) -> None:
        self.start = self._last = time.monotonic()
        self.stalls: list[tuple[float, str]] = []
        self._stage = ""
        window.jobs.progressed.connect(self._note_stage)
        self._timer = QTimer(interval=TICK_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.start

    def _note_stage(self, stage) -> None:
        if stage.name != self._stage and not stage.name.startswith("Reading"):
            print(f"{self.seconds:6.0f} s  {stage.name}", file=sys.stderr, flush=True)
            self._stage = stage.name

    def _tick(self) -> None:
        if (gap := time.monotonic() - self._last) > LONG_STALL / 2:
            self.stalls.append((gap, self._stage))
        self._last = time.monotonic()

    def wait(self, until: Callable[[], object]) -> None:
        loop, timer = QEventLoop(), QTimer(interval=100)
        timer.timeout.connect(lambda: until() and loop.quit())
        timer.start()
        loop.exec()


def measure(files: list[Path], model: Path, folder: Path) -> dict[str, str]:
    window = MainWindow()
    window.resize(1366, 740)
    window.show()
    window.jobs.failed.connect(lambda failure: sys.exit(f"{failure.cause}\n{failure.details}"))
    meter, watch = Meter(psutil.Process()), Watch(window)
    window._create(ImportRequest(CorpusFiles(tuple(files)), folder / "all.treegraft", ()))
    watch.wait(lambda: window.view and window.jobs.is_idle)
    imported, view = watch.seconds, window.view
    workspace, pairs = view.workspace, view.workspace.project.pairs
    import_source_parser(workspace.project, model)
    view.show_tab("Trees")
    view.training.align_and_project()
    watch.wait(lambda: Tree(workspace.pair.target).is_complete)
    first_trees = watch.seconds
    watch.stalls.clear()

    keys = cycle(
        (
            lambda: workspace.edit(workspace.editor.set_head, Side.TARGET, 1, 2),
            lambda: workspace.go_to(pairs.at(workspace.summary.position % 200 + 1)),
        )
    )
    reviewer = QTimer(interval=1000 * SECONDS_PER_KEY)
    reviewer.timeout.connect(lambda: next(keys)())
    reviewer.start()
    watch.wait(lambda: window.jobs.is_idle)
    reviewer.stop()
    finished = watch.seconds
    cpu, peak = meter.stop()
    stalls = sorted(watch.stalls, reverse=True) or [(0, "")]
    print([(round(1000 * gap), stage) for gap, stage in stalls[:20]], file=sys.stderr)
    sample = (pairs[pairs.at(at).id] for at in range(1, len(pairs), 97))
    assert all(Tree(it.target).is_complete for it in sample if it.status is not Status.BROKEN)
    figures = {
        "Pairs": f"{len(pairs):,}",
        "Imported after, s": f"{imported:.0f}",
        "First trees to review after, s": f"{first_trees:.0f}",
        "All trees after, s": f"{finished:.0f}",
        "CPU, s": f"{cpu:.0f}",
        "Peak memory, GB": f"{peak:.1f}",
        "Project, GB": f"{workspace.project.path.stat().st_size / 2**30:.1f}",
        "Longest stall while reviewing, ms": f"{1000 * stalls[0][0]:.0f}",
        "Stalls of 100 ms or more": str(sum(gap >= LONG_STALL for gap, _ in stalls)),
    }
    window.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("size", type=int)
    parser.add_argument("--source-model", type=Path, help="in place of training one")
    arguments = parser.parse_args()
    with TemporaryDirectory() as name:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = name
        folder = Path(name)
        model = arguments.source_model or train_chinese(arguments.data, folder)
        files = write_corpus(arguments.data, arguments.size, folder)
        create_application()
        for title, figure in measure(files, model, folder).items():
            print(f"| {title} | {figure} |")


if __name__ == "__main__":
    main()
