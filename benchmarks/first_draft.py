"""A new user's wait with the encoder: python benchmarks/first_draft.py DATA

3,009 raw English-Kazakh pairs, the seven PUD treebanks, and an empty cache. Each stage is the
workflow that the window runs, in a process of its own. LaBSE's download is not timed.

`first_draft.py DATA FILE` also saves the README's picture: the draft of one more sentence.
"""

import os
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from panel import Bench

from treegraft.engine.encoder import library
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.progress import SILENT, Progress, Work
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.background import Ending, Finished, Worker
from treegraft.engine.workflows.corpus.browsing import head_of_queue
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.encoders import use_encoder
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.first_drafts import draft_first
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.related import add_related
from treegraft.engine.workflows.treebank.training import retrain

# Article 10 of the Universal Declaration of Human Rights, from the United Nations.
PICTURED = {
    "en": "Everyone is entitled in full equality to a fair and public hearing by an independent "
    "and impartial tribunal, in the determination of his rights and obligations and of any "
    "criminal charge against him.",
    "kk": "Әр адам, өзінің құқықтары мен міндеттерін анықтап, өзіне тағылған қылмыстық "
    "айыптаудың негізділігін белгілеу үшін, ісі толық теңдік негізінде, әділеттік талаптарға "
    "сай, тәуелсіз және әділ сот арқылы ашық қаралуына құқығы бар.",
}


def on_project(path: Path, workflow: Work, progress: Progress = SILENT) -> None:
    with Project.open(path) as project:
        workflow(project)


def set_up(project: Project, data: Path, encoder: Path) -> None:
    add_related(project, [(it.stem[4:], it) for it in sorted(data.glob("trees/pud-*.conllu"))])
    use_encoder(project, encoder)


def accept(project: Project) -> None:
    editor = Editor(project)
    for pair_id in head_of_queue(project, 100):
        editor.accept(pair_id, insist=True)


def measure(title: str, path: Path, workflow: Work) -> None:
    start, peak = time.monotonic(), 0
    job = Worker(partial(on_project, path, workflow))
    while not isinstance(ending := job.poll(), Ending):
        with suppress(psutil.Error):
            family = psutil.Process().children(recursive=True)
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.2)
    assert isinstance(ending, Finished), ending
    print(f"| {title} | {time.monotonic() - start:.0f} | {peak / 2**30:.1f} |", flush=True)


def save_picture(project: Path, picture: Path) -> None:
    from treegraft.gui.application import create_application
    from treegraft.gui.window import MainWindow

    application = create_application()
    window = MainWindow()
    window.resize(1366, 740)
    window.show()
    window.open_path(project)
    window.view.show_tab("Trees")
    # For the parser to load, and to offer its arcs.
    for _ in range(750):
        application.processEvents()
        time.sleep(0.02)
    window.grab().save(str(picture))
    window.close()


def main(data: Path, picture: Path | None = None) -> None:
    encoder = library.source_folder(library.install(None))
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["XDG_CACHE_HOME"] = os.environ["XDG_DATA_HOME"] = temporary
        path, texts = folder / "first.treegraft", Bench(data, folder, {}).text
        os.environ["XDG_CONFIG_HOME"] = temporary
        files = tuple(folder / f"corpus.{code}" for code in PICTURED)
        for file, (code, first) in zip(files, PICTURED.items(), strict=True):
            file.write_text(f"{first}\n{texts(code).read_text('utf-8')}", "utf-8")
        import_corpus(path, CorpusFiles(files, *PICTURED))
        print("| Stage | Wall, s | Peak memory with workers, GB |\n|---|--:|--:|")
        measure("Set up", path, partial(set_up, data=data, encoder=encoder))
        measure("The first 250 trees", path, draft_first)
        measure("All the others", path, align_and_project)
        if picture:
            save_picture(path, picture)
        on_project(path, accept)
        measure("Retrain after 100 trees", path, retrain)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
