"""Choosing one of the grammars that come with treegraft, after reading who wrote it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from treegraft.engine.formats.grammar import read_grammar
from treegraft.engine.workflows.grammar.sources import built_in_grammars, grammar_path
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import language_name
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, choice_box, column, label


class BuiltInDialog(Dialog):
    def __init__(self, parent: QWidget, language: str, take: Callable[[str], object]) -> None:
        super().__init__(parent, tr("Built-in grammars"), Buttons.Ok | Buttons.Cancel)
        self.name_ok(tr("Import"))
        self.choice = choice_box(
            tr("Built-in grammars"),
            tr("It is copied into the project, where you can change it"),
            {f"{language_name(code)} ({code})": code for code in built_in_grammars()},
        )
        self.choice.setCurrentIndex(max(self.choice.findData(language), 0))
        self.note = label(wrap=True)
        self.choice.currentIndexChanged.connect(self._describe)
        self.accepted.connect(lambda: take(self.choice.currentData()))
        self.setLayout(column(self.choice, self.note, STRETCH, self.buttons))
        self.resize(480, 220)
        self._describe()

    def _describe(self) -> None:
        grammar = read_grammar(grammar_path(self.choice.currentData())).grammar
        size = tr(
            "Words: {words:,}. Affixes: {affixes:,}. Rules: {rules:,}. Lists: {lists:,}.",
            words=len({it.form for it in grammar.entries}),
            affixes=len(grammar.affixes),
            rules=len(grammar.rules),
            lists=len(grammar.lists),
        )
        self.note.setText(f"{tr(grammar.note)}\n\n{size}")
