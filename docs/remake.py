"""Remakes docs/keys.md and the screenshots, from the real window on the sample."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from treegraft.engine.store.project import Project
from treegraft.engine.workflows.editing import Editor
from treegraft.engine.workflows.sample import create_sample
from treegraft.engine.workflows.training import retrain
from treegraft.gui.application import create_application
from treegraft.gui.key_reference import key_reference
from treegraft.gui.window import MainWindow

DOCS = Path(__file__).parent
# For the parser to load, and the panels' look-ups to finish.
_SETTLE_MILLISECONDS = 2500


def prepare(path: Path) -> None:
    """The sample part of the way through: some trees accepted as they are, and a retraining."""
    create_sample(path)
    with Project.open(path) as project:
        editor = Editor(project)
        for pair_id in range(6, 66):
            editor.accept(pair_id)
        retrain(project)


def main() -> None:
    (DOCS / "keys.md").write_text(key_reference(), encoding="utf-8")
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = folder
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        path = Path(folder, "Sample.treegraft")
        prepare(path)
        create_application()
        window = MainWindow()
        window.resize(1366, 740)
        window.show()
        window.open_path(path)
        assert window.view is not None
        for tab in window.view.tabs:
            window.view.show_tab(tab.title)
            QTest.qWait(_SETTLE_MILLISECONDS)
            window.grab().save(str(DOCS / "images" / f"{tab.title.lower()}.png"))
        window.close()


if __name__ == "__main__":
    main()
