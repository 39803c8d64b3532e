"""Time and memory as the corpus grows.

python benchmarks/scale.py DATA pipeline 20000        raw text to trees, beside the released version
python benchmarks/scale.py DATA align 60000           aligning alone, beside eflomal
python benchmarks/scale.py DATA links 20000           the error of gold-linked pairs hidden in it
python benchmarks/scale.py DATA window 6000 600000    opening, jumping, sorting, filtering, editing
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.progress import Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.evaluation import evaluate

TREEGRAFT = str(Path(sys.executable).with_name("treegraft"))
RELEASED = "d31bb3b"
WARM_UP = 50
PAPER_PAIRS = 600_000
SYLLABLES = {
    "zh": "巴 达 卡 拉 马 纳 萨 塔 瓦 亚 比 迪",
    "ug": "با دا كا لا ما نا سا تا ۋا يا بى دى",
    "en": "ba da ka la ma na sa ta wa ya bi di",
}


def generate(data: Path, count: int, language: str = "ug") -> Iterator[tuple[str, str]]:
    """The benchmark pairs over and over. In each later round, every pair gains a made-up name,
    drawn so that the vocabulary keeps growing as real text's does."""
    names = ("ntrex", "flores", "tatoeba") if language == "ug" else ("ntrex", "flores")
    source, target = (
        [
            line
            for name in names
            for line in (data / "bitext" / f"{name}.{code}").read_text("utf-8").splitlines()
        ]
        for code in ("zh", language)
    )
    pairs, generator = list(zip(source, target, strict=True)), random.Random(0)
    random.Random(1).shuffle(pairs)
    syllables = list(zip(SYLLABLES["zh"].split(), SYLLABLES[language].split(), strict=True))
    for number, (chinese, other) in enumerate(islice(cycle(pairs), count)):
        if number >= len(pairs):
            name = random.Random(generator.randrange(number)).choices(syllables, k=6)
            chinese = "".join(it[0] for it in name) + chinese
            other = "".join(it[1] for it in name) + " " + other
        yield chinese, other


def write_corpus(data: Path, count: int, folder: Path) -> list[Path]:
    paths = [folder / f"{count}.{code}" for code in ("zh", "ug")]
    for side, path in enumerate(paths):
        path.write_text("".join(pair[side] + "\n" for pair in generate(data, count)), "utf-8")
    return paths


class Meter:
    """Follows a process with all its workers."""

    def __init__(self, process: psutil.Process) -> None:
        self._process, self._peak, self._used = process, 0, {}
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._thread.start()

    def _follow(self) -> None:
        while not self._stopped.wait(0.2):
            with suppress(psutil.Error):
                family = [self._process, *self._process.children(recursive=True)]
                self._peak = max(self._peak, sum(member.memory_info().rss for member in family))
                self._used |= {member.pid: sum(member.cpu_times()[:2]) for member in family}

    def stop(self) -> tuple[float, float]:
        """CPU seconds and peak GB."""
        self._stopped.set()
        self._thread.join()
        return sum(self._used.values()), self._peak / 2**30


def run(*arguments: object, version: Path | None = None) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak GB of a command, of today's or another `version`."""
    start, environment = time.monotonic(), version and os.environ | {"PYTHONPATH": str(version)}
    command = [TREEGRAFT, *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    meter = Meter(process)
    assert process.wait() == 0, arguments
    return time.monotonic() - start, *meter.stop()


def train_chinese(data: Path, folder: Path, version: Path | None = None) -> Path:
    treebanks = (data / "trees" / f"{name}.conllu" for name in ("zh-gsd", "pud-zh"))
    run("trees", "train", *treebanks, "-o", folder / "zh.model", version=version)
    return folder / "zh.model"


def check_out(commit: str, folder: Path) -> Path:
    (code := folder / commit / "treegraft").mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "x"], input=archive, cwd=code, check=True)
    return code.parent


def pipeline(data: Path, sizes: list[int], folder: Path) -> None:
    gold = load_conllu(data / "trees" / "ug-dev.conllu")
    print("| Version | Pairs | Wall, s | CPU, s | Peak memory, GB | LAS (95% interval) |")
    print("|---" * 6 + "|")
    for name, version in (("Today's", None), (RELEASED, check_out(RELEASED, folder))):
        model = train_chinese(data, folder, version)
        # The first, small run only compiles.
        for size in (WARM_UP, *sizes):
            files, path = write_corpus(data, size, folder), folder / f"{name}{size}.treegraft"
            wall, cpu, peak = zip(
                run("import", path, *files, version=version),
                run("run", path, "--source-model", model, version=version),
                strict=True,
            )
            if size != WARM_UP:
                with Project.open(path, read_only=True) as project:
                    scores = evaluate(TARGET_PARSER.in_use(project), gold)
                las = "{:.1f} ({:.1f}–{:.1f})".format(scores.las, *scores.las_interval)
                figures = f"{sum(wall):.0f} | {sum(cpu):.0f} | {max(peak):.1f} | {las}"
                print(f"| {name} | {size:,} | {figures} |", flush=True)


def time_eflomal(files: list[Path]) -> tuple[float, float]:
    """CPU seconds from raw text, and those without the splitting and stemming."""
    import eflomal
    from alignment import cpu_seconds

    from_text = cpu_seconds()
    sides = [
        [
            " ".join(map(language.stem, language.tokenise(line)))
            for line in path.read_text("utf-8").splitlines()
        ]
        for language, path in zip(map(get_language, ("zh", "ug")), files, strict=True)
    ]
    start = cpu_seconds()
    outputs = {f"links_filename_{way}": str(files[0].with_name(way)) for way in ("fwd", "rev")}
    eflomal.Aligner().align(*sides, **outputs)
    end = cpu_seconds()
    return end - from_text, end - start


def align(data: Path, sizes: list[int], folder: Path) -> None:
    """The two run side by side, once a small run has compiled."""
    run("align", *write_corpus(data, WARM_UP, folder), "-o", folder / "links")
    print("| Pairs | treegraft, GB | CPU s | eflomal | eflomal, less splitting and stemming |")
    print("|---|---|---|---|---|")
    for size in sizes:
        files = write_corpus(data, size, folder)
        with ProcessPoolExecutor(1) as pool:
            theirs = pool.submit(time_eflomal, files)
            _, ours, peak = run("align", *files, "-o", folder / "links")
            print(f"| {size:,} | {peak:.1f} | {ours:.0f} | ", end="", flush=True)
            print("{:.0f} | {:.0f} |".format(*theirs.result()), flush=True)


def hidden_error(data: Path, size: int) -> float:
    """Of the Chinese–English pairs with gold links, spread evenly among so many others."""
    import alignment

    gold = alignment.load(data, "zh", "en")
    hidden = {number * size // len(gold.pairs): pair for number, pair in enumerate(gold.pairs)}
    pairs = (
        hidden.get(number) or Pair(gold.source.split(chinese), gold.target.split(english))
        for number, (chinese, english) in enumerate(generate(data, size, "en"))
    )
    results = enumerate(alignment.align(pairs, gold.source, gold.target))
    return alignment.score(gold, [set(it.chosen) for number, it in results if number in hidden])[2]


def links(data: Path, sizes: list[int], _: Path) -> None:
    """With the aligner's samples as they are, and four times as fine.

    A smaller corpus also gets them as coarse, for its size, as they are at the paper's.
    """
    from treegraft.engine.alignment import training

    limits = {name: getattr(training, name) for name in ("_EARLY_WORDS", "_KEPT_LINKS")}
    print("| Pairs | Size of the samples | Alignment error |")
    print("|---|---|---|")
    for size in sizes:
        for share in sorted({min(size / PAPER_PAIRS, 1), 1, 4}):
            with patch.multiple(training, **{it: round(share * limits[it]) for it in limits}):
                print(f"| {size:,} | {share:.2g} | {hidden_error(data, size):.1f} |", flush=True)


def inflate(path: Path, size: int) -> None:
    """Repeats a finished project's rows, which takes minutes where the pipeline takes hours."""
    with Project.open(path) as project:
        columns = ", ".join(project.pairs.content(project.pairs[1]))
        base = len(project.pairs)
        project.database.run("PRAGMA cache_size = -1000000")
        while (count := len(project.pairs)) < size:
            with project.database.transaction():
                project.database.run(
                    f"INSERT INTO pairs (position, {columns}) "
                    f"SELECT position + ?, {columns} FROM pairs WHERE id <= ?",
                    [count, min(base, size - count)],
                )


def window(data: Path, sizes: list[int], folder: Path) -> None:

    from treegraft.gui.application import create_application

    path = folder / "window.treegraft"
    run("import", path, *write_corpus(data, min(sizes), folder))
    run("run", path, "--source-model", train_chinese(data, folder))
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = str(folder)
    application = create_application()
    columns = []
    for size in sorted(sizes):
        inflate(path, size)
        columns.append(time_window(application, path, size))
    print("| Milliseconds | " + " | ".join(f"{size:,} pairs" for size in sorted(sizes)) + " |")
    print("|---" * (len(sizes) + 1) + "|")
    for name in columns[0]:
        print(f"| {name} | " + " | ".join(f"{column[name]:.0f}" for column in columns) + " |")
    print(f"\nFrom start to the shown window: {time_start():.2f} s")


def time_window(application, path: Path, size: int) -> dict[str, float]:
    from treegraft.gui.window import MainWindow

    def median(act: Callable[[int], object], until: Callable[[], object] = lambda: True) -> float:
        times = []
        for turn in range(9):
            start = time.perf_counter()
            act(turn)
            application.processEvents()
            while not until():
                time.sleep(0.001)
                application.processEvents()
            times.append(1000 * (time.perf_counter() - start))
        return statistics.median(times)

    def edit(turn: int) -> None:
        workspace.edit(workspace.editor.set_head, Side.TARGET, 1, 2 + turn % 2)

    def filter_by(turn: int) -> None:
        corpus.pages.status_filter.setCurrentIndex(turn % 3)
        corpus.reason_filter.setCurrentIndex(turn // 3)
        corpus.pages.first()

    shown = MainWindow()
    shown.resize(1366, 740)
    shown.show()
    times = {"Open the project": median(lambda _: (shown.close_project(), shown.open_path(path)))}
    view, generator = shown.view, random.Random(0)
    view.show_tab("Trees")
    workspace, corpus, search = view.workspace, view.corpus, view.trees.panel.search
    while not workspace.editor.annotator.is_warm:
        time.sleep(0.1)
    times["Jump to a sentence"] = median(
        lambda _: view.trees.number.setValue(generator.randint(1, size))
    )
    times["Edit"] = median(edit)
    search.query.setText("kitab")
    times["First search hit"] = median(lambda _: search.start(), lambda: search.table.records)
    search.query.setText("tag=NOUN > label=list")
    search.start()
    times["Edit during a search"] = median(edit)
    search.stop_button.click()
    times["Longest stall during a job"] = longest_stall(application, workspace)
    view.show_tab("Corpus")
    times["Sort"] = median(lambda turn: corpus.pages.sort_by(3 + turn % 3))
    times["Last page"] = median(lambda _: corpus.pages.last())
    times["Filter"] = median(filter_by)
    shown.close_project()
    shown.close()
    return times


def rewrite_some(project: Project, progress: Progress) -> None:
    """A job that changes the first pairs. All pairs are copied and compared, as in any job."""
    pairs = list(islice(project.pairs.scan(), 5000))
    for _, pair in pairs:
        pair.note += "x"
    project.pairs.update_all(pairs)


def longest_stall(application, workspace) -> float:
    workspace.run("Job", rewrite_some, lambda _: None)
    longest = 0.0
    while not workspace.jobs.is_idle:
        start = time.perf_counter()
        application.processEvents()
        longest = max(longest, time.perf_counter() - start)
        time.sleep(0.001)
    return 1000 * longest


def time_start() -> float:
    code = (
        "from PySide6.QtWidgets import QApplication; import os, treegraft.gui.application as it;"
        "QApplication.exec = lambda self: (self.processEvents(), os._exit(0)); it.run(None)"
    )
    start = time.monotonic()
    subprocess.run([sys.executable, "-c", code], check=True)
    return time.monotonic() - start


def main() -> None:
    parts = {part.__name__: part for part in (pipeline, align, links, window)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=parts)
    parser.add_argument("sizes", type=int, nargs="+")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        parts[arguments.part](arguments.data, arguments.sizes, Path(folder))


if __name__ == "__main__":
    main()
