"""Choosing how files are read, with a preview of what that gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from treegraft.engine.formats.sources import Sources
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import engine_text, language_choices
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, check_box, column, label, open_choice, row
from treegraft.gui.widgets.table import Column, Record, Table

T = TypeVar("T")
Chosen = TypeVar("Chosen", bound=Sources)
# By the field of the sources that it sets, each switch's text and tooltip.
Switches = Mapping[str, tuple[str, str]]

_ENCODINGS = ("gb18030", "big5", "cp1256", "cp1251", "cp1252", "cp1254", "cp874", "utf-16-le")
TOKENISED: Switches = {
    "tokenised": (tr("Split at spaces only"), tr("The text is already tokenised"))
}
GUESSED: Switches = {
    "guessed": (tr("Made by a tool"), tr("Nobody has reviewed the annotation in these files"))
}
PREVIEW_ROWS = 30
_TYPING_PAUSE_SECONDS = 0.1


class FilesDialog(Dialog, Generic[Record]):
    """A form above a preview, which is read again on a thread after each change to the form."""

    def __init__(self, parent: QWidget, title: str, columns: Sequence[Column[Record]]) -> None:
        super().__init__(parent, title, Buttons.Ok | Buttons.Cancel)
        self.name_ok(tr("Add"))
        self.form, self.status, self.note = QFormLayout(), label(wrap=True), label(wrap=True)
        self.encoding = self.choice(tr("Encoding"), "UTF-8", _ENCODINGS)
        self.table = Table(tr("Preview"), columns)
        self.setLayout(column(self.form, self.status, self.table, self.note, self.buttons))
        self.resize(940, 600)
        self.reading = Lookup(self)
        self.reading.failed.connect(self.show_preview)
        self.finished.connect(self.reading.stop)
        self._can_load = False

    def refresh(self) -> None:
        """Calls `read` for the form as it stands."""
        raise NotImplementedError

    def load(self) -> None:
        """Closes the dialog with `done`, and starts loading."""
        raise NotImplementedError

    def choice(self, name: str, hint: str, choices: Sequence[str] = ()) -> QComboBox:
        """Of languages, unless there are other choices."""
        box = open_choice(name, hint, choices or language_choices())
        box.currentTextChanged.connect(self.refresh)
        return box

    def switch(self, text: str, tooltip: str) -> QCheckBox:
        box = check_box(text, tooltip)
        box.toggled.connect(self.refresh)
        return box

    def read(self, work: Callable[[], T], show: Callable[[T], None]) -> None:
        self._can_load = False
        self.status.setText(tr("Reading…"))
        self.buttons.button(Buttons.Ok).setEnabled(True)
        self.reading.compute(work, show, _TYPING_PAUSE_SECONDS)

    def show_preview(
        self, message: str, records: Sequence[Record] = (), *, can_load: bool = False
    ) -> None:
        self._can_load = can_load
        self.status.setText(engine_text(message))
        self.table.show_records(records)
        self.buttons.button(Buttons.Ok).setEnabled(can_load)

    def accept(self) -> None:
        """Enter need not wait for the preview, but loads only what the preview allows."""
        self.reading.finish()
        if self._can_load:
            self.load()


class LoadDialog(FilesDialog[Record], Generic[Chosen, Record]):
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
        super().__init__(parent, tr("Add files"), columns)
        self._sources, self._preview, self._start = sources, preview, start
        self.language = self.choice(tr("Language"), tr("Name or code"))
        self.switches = {field: self.switch(*words) for field, words in switches.items()}
        names = ", ".join(it.name for it in sources.files[:8])
        self.form.addRow(tr("Files"), label(names, wrap=True))
        self.form.addRow(tr("Language"), self.language)
        self.form.setRowVisible(self.language, asks_language)
        self.form.addRow(tr("Text"), row(self.encoding, *self.switches.values(), STRETCH))
        self.note.setText(note)
        self.refresh()

    def _chosen(self) -> Chosen:
        choices: dict[str, Any] = {field: box.isChecked() for field, box in self.switches.items()}
        choices["language"] = self.language.currentText() or self._sources.language
        return replace(self._sources, encoding=self.encoding.currentText() or None, **choices)

    def refresh(self) -> None:
        def show(records: Sequence[Record]) -> None:
            message = tr("Check the first rows:") if records else tr("There is nothing to load.")
            self.show_preview(message, records, can_load=bool(records))

        self.read(partial(self._preview, self._chosen(), PREVIEW_ROWS), show)

    def load(self) -> None:
        self.done(self.DialogCode.Accepted)
        self._start(self._chosen())
