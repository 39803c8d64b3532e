"""Choosing what to export."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from treegraft.engine.annotation import Side, Status
from treegraft.engine.workflows.exporting import FORMATS
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.widgets.layouts import column, described, label
from treegraft.gui.words import STATUS_NAMES


class ExportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        counts: Counter[Status],
        has_source: bool,
        start: Callable[[Path, list[Status], Side], None],
    ) -> None:
        super().__init__(parent, "Export", Buttons.Ok | Buttons.Cancel)
        self._name, self._start = name, start
        self.buttons.button(Buttons.Ok).setText("Export…")
        self._choices = [(FORMATS[0].name, FORMATS[0], Side.TARGET)]
        if has_source:
            self._choices += [(it.name, it, Side.TARGET) for it in FORMATS[1:]]
            self._choices.append((f"{FORMATS[0].name} of the source", FORMATS[0], Side.SOURCE))
        self.format = QComboBox()
        self.format.addItems([f"{text} ({it.suffixes[0]})" for text, it, _ in self._choices])
        described(self.format, "What to export")
        self.statuses = {
            status: QCheckBox(f"{STATUS_NAMES[status]} ({counts[status]:,})")
            for status in Status
            if counts[status]
        }
        for status, box in self.statuses.items():
            described(box, STATUS_NAMES[status], "Export the sentences with this status")
            box.setChecked(True)
            box.toggled.connect(self._update_button)
        form = QFormLayout()
        form.addRow("What", self.format)
        form.addRow("Sentences", column(*self.statuses.values()))
        note = label("In CoNLL-U, machine-made values carry their origin in MISC.")
        self.setLayout(column(form, note, self.buttons))

    def _chosen(self) -> list[Status]:
        return [status for status, box in self.statuses.items() if box.isChecked()]

    def _update_button(self) -> None:
        self.buttons.button(Buttons.Ok).setEnabled(bool(self._chosen()))

    def accept(self) -> None:
        _, chosen, side = self._choices[self.format.currentIndex()]
        name = f"{self._name}-{side}{chosen.suffixes[0]}"
        if path := files.ask_where_to_save(self, "Export", {chosen.name: chosen.suffixes}, name):
            super().accept()
            self._start(path, self._chosen(), side)
