"""Naming the corpus's languages, and choosing which translation is shown."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QRadioButton, QWidget

from treegraft.engine.annotation.scheme import Scheme
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.workflows.corpus.languages import Languages
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.dialogs.scheme import SchemePage
from treegraft.gui.engine_text import language_choice, language_choices
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    column,
    described,
    group,
    label,
    open_choice,
    panel,
    row,
    scrolling,
)


class LanguagesDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        now: Languages,
        scheme: SchemePage,
        apply: Callable[[Languages, Scheme], str],
    ) -> None:
        """`apply` returns why it refused, or nothing."""
        super().__init__(parent, tr("Project settings"), Buttons.Ok | Buttons.Cancel)
        self._apply, self.scheme = apply, scheme
        self.target = _language_box(tr("Target language"), now.target)
        self.translations = {
            key: _language_box(tr("Translation"), code) for key, code in now.translations.items()
        }
        self.shown = {key: QRadioButton(tr("Shown")) for key in now.translations}
        form = QFormLayout()
        form.addRow(tr("Target language"), self.target)
        for key, button in self.shown.items():
            described(button, tr("Shown"), tr("Show this translation in every tab"))
            button.setChecked(key == now.shown)
            line = row(self.translations[key], button, grow=self.translations[key])
            form.addRow(tr("Translation"), line)
        note = tr("Any name or code will do. Words stay as they are split.")
        self.status = label(note, wrap=True)
        box = group(tr("Scheme"), column(scheme))
        self.setLayout(column(form, self.status, box, self.buttons, grow=box))
        self.resize(760, 620)

    def accept(self) -> None:
        wanted = Languages(
            _chosen(self.target),
            {key: _chosen(box) for key, box in self.translations.items()},
            next((key for key, button in self.shown.items() if button.isChecked()), ""),
        )
        self.accept_unless(self._apply(wanted, self.scheme.scheme), self.status)


class FileLanguagesDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        guesses: Mapping[Path, str],
        apply: Callable[[list[tuple[str, Path]]], str],
    ) -> None:
        """`apply` returns why it refused, or nothing."""
        super().__init__(parent, tr("The language of each file"), Buttons.Ok | Buttons.Cancel)
        self._apply = apply
        self.boxes = {
            path: _language_box(tr("Language"), code or UNDETERMINED)
            for path, code in guesses.items()
        }
        form = QFormLayout()
        for path, box in self.boxes.items():
            form.addRow(label(path.name), box)
        self.status = label(tr("Any name or code will do."), wrap=True)
        area = scrolling(panel(form))
        self.setLayout(column(area, self.status, self.buttons, grow=area))
        self.resize(560, 150 + form.sizeHint().height())

    def accept(self) -> None:
        chosen = [(_chosen(box), path) for path, box in self.boxes.items()]
        self.accept_unless(self._apply(chosen), self.status)


def _language_box(name: str, code: str) -> QComboBox:
    box = open_choice(name, tr("Not named"), language_choices())
    text = language_choice(code)
    box.setCurrentText("" if code == UNDETERMINED else text)
    box.setProperty("unchanged", [box.currentText(), code])
    return box


def _chosen(box: QComboBox) -> str:
    text, code = box.property("unchanged")
    return str(code) if box.currentText() == text else box.currentText()
