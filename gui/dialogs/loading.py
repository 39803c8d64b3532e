"""Choosing how a task's files are read, with a preview of what that gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QFormLayout, QWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages.names import language_names
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, check_box, column, label, open_choice, row
from treegraft.gui.widgets.table import Column, Record, Table

Chosen = TypeVar("Chosen", bound=Sources)
# By the field of the sources that it sets, each switch's text and tooltip.
Switches = Mapping[str, tuple[str, str]]

ENCODINGS = ("gb18030", "big5", "cp1256", "cp1251", "cp1252", "cp1254", "cp874", "utf-16-le")
TOKENISED: Switches = {
    "tokenised": (tr("Split at spaces only"), tr("The text is already tokenised"))
}
GUESSED: Switches = {
    "guessed": (tr("Made by a tool"), tr("Nobody has reviewed the annotation in these files"))
}
_PREVIEW_ROWS = 30


class LoadDialog(Dialog, Generic[Chosen, Record]):
    def __init__(
        self,
        parent: QWidget,
        sources: Chosen,
        columns: Sequence[Column[Record]],
        preview: Callable[[Chosen, int], Sequence[Record]],
        start: Callable[[Chosen], None],
        switches: Switches,
        *,
        asks_language: bool = True,
        note: str = "",
    ) -> None:
        super().__init__(parent, tr("Add files"), Buttons.Ok | Buttons.Cancel)
        self._sources, self._preview, self._start = sources, preview, start
        self.name_ok(tr("Add"))
        self.language = open_choice(
            tr("Language"), tr("Told from the script"), sorted(language_names().values())
        )
        self.encoding = open_choice(tr("Encoding"), "UTF-8", ENCODINGS)
        self.switches = {field: check_box(*words) for field, words in switches.items()}
        form = QFormLayout()
        form.addRow(tr("Files"), label(", ".join(it.name for it in sources.files[:8]), wrap=True))
        form.addRow(tr("Language"), self.language)
        form.setRowVisible(self.language, asks_language)
        form.addRow(tr("Text"), row(self.encoding, *self.switches.values(), STRETCH))
        for box in (self.language, self.encoding):
            box.currentTextChanged.connect(self._refresh)
        for switch in self.switches.values():
            switch.toggled.connect(self._refresh)
        self.status = label(wrap=True)
        self.table = Table(tr("Preview"), columns)
        self.setLayout(column(form, self.status, self.table, label(note, wrap=True), self.buttons))
        self.resize(940, 560)
        self._refresh()

    def _chosen(self) -> Chosen:
        choices: dict[str, Any] = {field: box.isChecked() for field, box in self.switches.items()}
        choices["language"] = self.language.currentText() or self._sources.language
        return replace(self._sources, encoding=self.encoding.currentText() or None, **choices)

    def _refresh(self) -> None:
        try:
            records = self._preview(self._chosen(), _PREVIEW_ROWS)
            message = tr("Check the first rows:") if records else tr("There is nothing to load.")
        except TreegraftError as error:
            records, message = [], str(error)
        self.status.setText(message)
        self.table.show_records(records)
        self.buttons.button(Buttons.Ok).setEnabled(bool(records))

    def accept(self) -> None:
        super().accept()
        self._start(self._chosen())
