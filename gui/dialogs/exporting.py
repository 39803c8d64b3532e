"""Choosing what to export."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.formats import spreadsheets
from treegraft.engine.progress import Work
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, label
from treegraft.gui.words import STATUS_NAMES
from treegraft.gui.workspace import Workspace


@dataclass(frozen=True, slots=True)
class ExportChoice:
    text: str
    suffix: str
    # Stands for the export in the suggested file name.
    name: str
    # Called with the project, `path=` and `statuses=`.
    work: Work
    # Whether the other statuses start unticked.
    is_for_reviewed: bool = False


def spreadsheet_choices(
    text: str, name: str, work: Work, *, is_for_reviewed: bool = False
) -> list[ExportChoice]:
    return [
        ExportChoice(text, suffix, name, work, is_for_reviewed) for suffix in spreadsheets.SUFFIXES
    ]


class ExportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        choices: Sequence[ExportChoice],
        counts: Counter[Status],
        note: str,
    ) -> None:
        super().__init__(parent, tr("Export"), Buttons.Ok | Buttons.Cancel)
        self._workspace, self._choices = workspace, choices
        self.name_ok(tr("Export…"))
        self.format = QComboBox()
        self.format.addItems([f"{it.text} ({it.suffix})" for it in choices])
        described(self.format, tr("What to export"))
        self.statuses = {
            status: QCheckBox(f"{STATUS_NAMES[status]} ({counts[status]:,})")
            for status in Status
            if counts[status]
        }
        for status, box in self.statuses.items():
            described(box, STATUS_NAMES[status], tr("Export the sentences with this status"))
            box.toggled.connect(self._update_button)
        self.format.currentIndexChanged.connect(self._tick_usual)
        self._tick_usual()
        form = QFormLayout()
        form.addRow(tr("What"), self.format)
        form.addRow(tr("Status"), column(*self.statuses.values()))
        self.setLayout(column(form, label(note), self.buttons))

    def _tick_usual(self) -> None:
        chosen = self._choices[self.format.currentIndex()]
        for status, box in self.statuses.items():
            box.setChecked(status is Status.REVIEWED or not chosen.is_for_reviewed)
        self._update_button()

    def _chosen(self) -> list[Status]:
        return [status for status, box in self.statuses.items() if box.isChecked()]

    def _update_button(self) -> None:
        self.buttons.button(Buttons.Ok).setEnabled(bool(self._chosen()))

    def accept(self) -> None:
        chosen, workspace = self._choices[self.format.currentIndex()], self._workspace
        name = f"{workspace.project.path.name.partition('.')[0]}-{chosen.name}{chosen.suffix}"
        if path := files.ask_where_to_save(
            self, tr("Export"), {chosen.text: [chosen.suffix]}, name
        ):
            super().accept()
            ready = tr("{path} is ready.", path=path)
            workspace.read(
                tr("Export"),
                partial(chosen.work, path=path, statuses=self._chosen()),
                lambda report: workspace.messages.inform(f"{ready} {report or ''}"),
            )
