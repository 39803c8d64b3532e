"""The first page: the samples, a new project, and recent projects."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from treegraft.gui.actions import Actions
from treegraft.gui.preferences import recent_projects
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, label, panel, row
from treegraft.gui.widgets.table import Column, Table

_COLUMNS = (
    Column[Path](tr("Recent project"), lambda path: path.stem, 26),
    Column[Path](tr("Folder"), lambda path: str(path.parent)),
)
_CHOICES = {
    "open_glossed_sample": tr("A short Turkish story, model-written. Take it to a release."),
    "open_sample": tr("150 short Chinese–Uyghur pairs, model-written, with their first trees."),
    "new_project": tr("From FLEx, ELAN or Toolbox, a text and its translation, or a treebank."),
    "new_empty_project": tr("For entities, transliterated names, abbreviations or compression."),
    "open_file": tr("A project that you or a colleague made before."),
}


class WelcomePage(QWidget):
    def __init__(self, actions: Actions, open_path: Callable[[Path], None]) -> None:
        super().__init__()
        self.buttons = {
            name: actions.button(name, primary=name == "open_glossed_sample") for name in _CHOICES
        }
        for button in self.buttons.values():
            button.setFixedSize(200, 38)
        self.recent = Table(tr("Recent projects"), _COLUMNS)
        self.recent.setFixedHeight(220)
        self.recent.activated.connect(lambda index: open_path(self.recent.records[index.row()]))
        layout = column(
            label("treegraft", scale=2.6, bold=True),
            label(
                tr("Build a treebank for your language, from texts and their translations."),
                scale=1.2,
            ),
            label(),
            *(row(self.buttons[name], label(text), STRETCH) for name, text in _CHOICES.items()),
            label(),
            self.recent,
        )
        self.setLayout(column(STRETCH, row(STRETCH, panel(layout), STRETCH), STRETCH))

    def refresh(self) -> None:
        self.recent.show_records(recent_projects())
        self.recent.setVisible(bool(self.recent.records))
