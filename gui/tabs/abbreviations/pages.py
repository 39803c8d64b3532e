"""Two pages of the model's panel: looking a form up, and the settings of mining."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from treegraft.engine.abbreviations.types import PAPER, Found, Rule, Settings
from treegraft.engine.limits import MAX_NAME_CHARACTERS
from treegraft.engine.progress import Work
from treegraft.engine.workflows.abbreviations import mining, verdicts
from treegraft.gui.fonts import corpus_font
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    check_box,
    column,
    described,
    label,
    push_button,
    row,
)
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.workspace import Workspace

_LONGEST_SHORT_FORM = 3
_RULE_NAMES = {
    Rule.NOT_SUBSTRING: tr("1. The short form is not a substring"),
    Rule.SUBSEQUENCE: tr("2. Its characters come in the same order"),
    Rule.MUTUAL: tr("3. One occurs in texts about the other"),
    Rule.ONE_FULL_FORM: tr("4. One full form for each short form"),
}
_FOUND_COLUMNS = (
    Column[Found](tr("Short"), lambda it: it.short, 10, is_corpus_text=True),
    Column[Found](tr("Full"), lambda it: it.full, is_corpus_text=True),
    Column[Found](tr("Times"), lambda it: f"{it.evidence.full_count or ''}", 5, is_number=True),
    Column[Found](tr("Score"), lambda it: f"{it.score:.2f}", 5, is_number=True),
)


class LookUpPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.query = TextField(
            placeholderText=tr("北京大学, or 北大"), maxLength=MAX_NAME_CHARACTERS
        )
        self.query.setFont(corpus_font(16))
        described(
            self.query,
            tr("Form", "short or full"),
            tr("Enter shortens a long form, and expands a short one"),
        )
        self.query.returnPressed.connect(self._look_up)
        shorten = push_button(
            tr("Shorten"),
            tr("Likely abbreviations of this full form"),
            partial(self._ask, mining.shorten),
        )
        expand = push_button(
            tr("Expand"),
            tr("This short form's expansions in the corpus"),
            partial(self._ask, mining.expand),
        )
        self.table, self.status = Table(tr("What was found"), _FOUND_COLUMNS), label(wrap=True)
        self.add_button = push_button(tr("Add"), tr("Accept the selected pair"), self._add)
        self.add_button.setEnabled(False)
        self.table.activated.connect(self._add)
        self._lookup = Lookup(self, workspace.project.path)
        self._lookup.failed.connect(self.status.setText)
        bottom = row(self.status, self.add_button, grow=self.status)
        self.setLayout(column(row(self.query, shorten, expand), self.table, bottom))

    @property
    def _text(self) -> str:
        return "".join(self.query.text().split())

    def _look_up(self) -> None:
        self._ask(mining.expand if len(self._text) <= _LONGEST_SHORT_FORM else mining.shorten)

    def _ask(self, find: Work) -> None:
        if self._text:
            self._show([])
            self.status.setText(tr("Looking…"))
            self._lookup.ask(partial(find, text=self._text), self._show)

    def _show(self, found: list[Found]) -> None:
        self.table.show_records(found)
        self.table.selectRow(0)
        self.add_button.setEnabled(bool(found))
        self.status.setText("" if found else tr("Nothing was found."))

    def _add(self) -> None:
        if found := self.table.current:
            text = f"{found.short} – {found.full}"
            add = partial(verdicts.add_pair, self._workspace.project, text)
            self.status.setText(self._workspace.attempt(add) or tr("Accepted: {pair}", pair=text))


class SettingsForm(QFormLayout):
    def __init__(self, change: Callable[[Settings], object]) -> None:
        super().__init__()
        self._change, self._shown = change, Settings()
        self.least = {
            "least_short": self._threshold(tr("Short form, at least")),
            "least_full": self._threshold(tr("Full form, at least")),
        }
        for field, box in self.least.items():
            box.valueChanged.connect(lambda count, field=field: self._set(**{field: count or None}))
        self.rules = {
            rule: check_box(name, tr("Keep only the pairs that obey this rule"))
            for rule, name in _RULE_NAMES.items()
        }
        self.further = check_box(
            tr("The keep-or-drop CRF, and other further features"),
            tr("Off, the tree has only the published three groups of features"),
        )
        for switch in self.rules.values():
            switch.clicked.connect(self._set_rules)
            self.addRow(switch)
        self.further.clicked.connect(lambda is_on: self._set(further_features=is_on))
        self.addRow(self.further)
        presets = (
            push_button(tr("Defaults"), tr("Use treegraft's settings"), lambda: change(Settings())),
            push_button(tr("The paper's"), tr("Use the published settings"), lambda: change(PAPER)),
        )
        self.addRow(tr("Presets"), row(*presets, STRETCH))

    def _threshold(self, name: str) -> QSpinBox:
        box = QSpinBox(maximum=100_000)
        box.setKeyboardTracking(False)
        box.setSpecialValueText(tr("by the corpus's size"))
        described(box, name, tr("How often it must occur in the corpus"))
        self.addRow(name, box)
        return box

    def show_settings(self, settings: Settings) -> None:
        self._shown = settings
        for field, box in self.least.items():
            box.setValue(getattr(settings, field) or 0)
        for rule, switch in self.rules.items():
            switch.setChecked(rule in settings.rules)
        self.further.setChecked(settings.further_features)

    def _set_rules(self) -> None:
        self._set(rules=frozenset(rule for rule, it in self.rules.items() if it.isChecked()))

    def _set(self, **changes: Any) -> None:
        if (settings := replace(self._shown, **changes)) != self._shown:
            self._change(settings)
