"""Remakes docs/keys.md and the screenshots, from the real window on the samples."""

import os
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication, QWidget

from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations import loading as abbreviations
from treegraft.engine.workflows.compression import loading as compression
from treegraft.engine.workflows.entities import loading as entities
from treegraft.engine.workflows.names import loading as names
from treegraft.engine.workflows.next_step import FIRST_ROUND
from treegraft.engine.workflows.quality.mistakes import cross_validate
from treegraft.engine.workflows.release.answers import Answers
from treegraft.engine.workflows.release.planning import plan_release
from treegraft.engine.workflows.treebank import sample
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.training import retrain
from treegraft.gui.application import create_application
from treegraft.gui.dialogs.release import PlanDialog
from treegraft.gui.key_reference import key_reference
from treegraft.gui.window import MainWindow

DOCS = Path(__file__).parent
# For the models to load, and the look-ups to finish.
_SETTLE_STEPS = 150


def prepare(path: Path) -> None:
    """Every sample. The trees are part of the way through: some accepted, and a retraining."""
    with Project.creating(path) as project:
        for task in (sample, entities, names, abbreviations, compression):
            task.load_sample(project)
        editor = Editor(project)
        for pair_id in range(6, 66):
            editor.accept(pair_id)
        retrain(project)
        cross_validate(project)


def save(widget: QWidget, name: str) -> None:
    for _ in range(_SETTLE_STEPS):
        QApplication.processEvents()
        time.sleep(0.02)
    widget.grab().save(str(DOCS / "images" / f"{name}.png"))


def finish_job(window: MainWindow) -> None:
    while not window.is_idle:
        QApplication.processEvents()
        time.sleep(0.02)


def picture_walkthrough(window: MainWindow, folder: Path) -> None:
    window.resize(1366, 480)
    window.show()
    save(window, "welcome")
    story = sample.glossed_corpus().files[0]
    with chdir(story.parent):
        window.new_project([Path(story.name)])
        dialog = QApplication.activeModalWidget()
        dialog.source_language.setCurrentText("English")
        dialog.target_language.setCurrentText("Turkish")
        dialog.location.setText("story.treegraft")
        dialog.resize(1100, 560)
        save(dialog, "new-project")
        dialog.close()
    window.open_glossed_sample()
    finish_job(window)
    save(window, "story-imported")
    view = window.view
    view.training.align_and_project()
    finish_job(window)
    window.resize(1366, 740)
    workspace = view.workspace
    for pair_id in range(1, FIRST_ROUND + 1):
        workspace.go_to(workspace.project.pairs.summary(pair_id))
        if pair_id == 3:
            view.show_tab("Trees")
            save(window, "story-tree")
        workspace.edit(workspace.editor.accept)
    plan = plan_release(workspace.project, folder / "UD_Turkish-Story", Answers("Story", "CC0 1.0"))
    dialog = PlanDialog(view, workspace, plan)
    dialog.show()
    dialog.resize(560, 340)
    save(dialog, "story-release")
    dialog.close()


def main() -> None:
    (DOCS / "keys.md").write_text(key_reference(), encoding="utf-8")
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = folder
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        prepare(path := Path(folder, "Sample.treegraft"))
        create_application()
        window = MainWindow()
        picture_walkthrough(window, Path(folder))
        window.open_path(path)
        view = window.view
        view.names.row = next(view.names.items.scan(text="亞瑟"))
        view.quality.pages.setCurrentWidget(view.quality.mistakes)
        for tab in view.tabs:
            view.show_tab(tab.title)
            save(window, tab.title.lower())
        window.close()


if __name__ == "__main__":
    main()
