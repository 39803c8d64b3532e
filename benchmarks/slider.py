"""From a move of the compression slider to the repainted view, on a 60-word sentence.

python benchmarks/slider.py
"""

import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.formats.sources import Sources
from treegraft.engine.resources import resource_path
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.compression import loading, training
from treegraft.gui.application import create_application

WORDS = 60


def prepare(folder: Path) -> Path:
    samples, path = resource_path("samples/compression"), folder / "slider.treegraft"
    words = (samples / "text.txt").read_text("utf-8").replace(".", " ,").split()[: WORDS - 1]
    (folder / "long.txt").write_text(" ".join([*words, "."]), "utf-8")
    with Project.creating(path) as project:
        loading.load_sample(project)
        training.train_parser(project, [samples / "pairs.conllu"])
        loading.load(project, Sources((folder / "long.txt",), tokenised=True))
    return path


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = folder
        path, application = prepare(Path(folder)), create_application()
        from treegraft.gui.window import MainWindow

        window = MainWindow()
        window.resize(1366, 740)
        window.show()
        window.open_path(path)
        editor = window.view.compression.editor
        while editor.is_planning:
            application.processEvents()
        assert len(editor.item.sentence.words) == WORDS
        print("| Slider | Median, ms | 95th percentile, ms |\n|---|--:|--:|")
        for name, is_down in (("Dragged", True), ("Stepped by a key, with the commit", False)):
            editor.slider.setSliderDown(is_down)
            times = []
            for percent in range(20, 100):
                start = time.perf_counter()
                editor.slider.setValue(percent)
                application.processEvents()
                times.append(1000 * (time.perf_counter() - start))
            tail = statistics.quantiles(times, n=20)[-1]
            print(f"| {name} | {statistics.median(times):.0f} | {tail:.0f} |")
        window.close()


if __name__ == "__main__":
    main()
