"""Rating one sentence's compressions after another, with no word of whose they are."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from treegraft.engine.workflows.compression import rating
from treegraft.engine.workflows.compression.rating import Sheet
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.fonts import corpus_font
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, choice_box, column, label
from treegraft.gui.workspace import Workspace

_MOST_OUTPUTS = 3
_ASPECTS = {
    tr("Importance"): tr("Does it keep what matters? 5 is best"),
    tr("Grammaticality"): tr("Is it well formed? 5 is best"),
}


class RatingDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Rate blind"), Buttons.Ok | Buttons.Close)
        self._workspace = workspace
        self.sheet: Sheet | None = None
        self.name_ok(tr("Save, and rate the next"))
        self.sentence, grid = _corpus_label(), QGridLayout()
        grid.addWidget(label(tr("Its compressions"), bold=True), 0, 0)
        grid.setColumnStretch(0, 1)
        grid.setVerticalSpacing(14)
        for place, aspect in enumerate(_ASPECTS, 1):
            grid.addWidget(label(aspect), 0, place)
        self.rows: list[tuple[QLabel, QComboBox, QComboBox]] = []
        marks = {"–": 0} | {str(mark): mark for mark in range(1, 6)}
        for line in range(1, _MOST_OUTPUTS + 1):
            importance, grammar = (choice_box(*words, marks) for words in _ASPECTS.items())
            self.rows.append((_corpus_label(), importance, grammar))
            for place, widget in enumerate(self.rows[-1]):
                grid.addWidget(widget, line, place)
            for box in (importance, grammar):
                box.currentIndexChanged.connect(partial(self._follow_mark, box))
        self.status = label(wrap=True)
        self.setLayout(
            column(
                label(tr("The sentence"), bold=True),
                self.sentence,
                label(),
                grid,
                STRETCH,
                self.status,
                self.buttons,
            )
        )
        self.resize(940, 420)
        self._lookup = Lookup(self, workspace.project.path)
        self._lookup.failed.connect(self.status.setText)
        self.finished.connect(self._lookup.stop)
        self._ask()

    def _ask(self) -> None:
        self._show(None)
        self.status.setText(tr("Compressing…"))
        self._lookup.ask(rating.next_sheet, self._take)

    def _take(self, sheet: Sheet | None) -> None:
        self._show(sheet)
        self.status.setText(
            tr("Type a mark from 1 to 5 for each, then Enter. Equal compressions are shown once.")
            if sheet
            else tr("Every sentence with a tree that the model has not learned from is rated.")
        )

    def _show(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        self.sentence.setText(sheet.sentence if sheet else "")
        texts = [text for text, _ in sheet.outputs] if sheet else []
        for place, (output, *boxes) in enumerate(self.rows):
            output.setText(texts[place] if place < len(texts) else "")
            for box in boxes:
                box.setCurrentIndex(0)
                box.setVisible(place < len(texts))
        self.buttons.button(Buttons.Ok).setEnabled(False)
        self.rows[0][1].setFocus()

    def _marks(self) -> list[tuple[int, int]]:
        count = len(self.sheet.outputs) if self.sheet else 0
        return [(one.currentData(), other.currentData()) for _, one, other in self.rows[:count]]

    def _follow_mark(self, box: QComboBox, mark: int) -> None:
        is_complete = bool(self.sheet) and all(map(all, self._marks()))
        self.buttons.button(Buttons.Ok).setEnabled(is_complete)
        if mark and box.hasFocus() and not is_complete:
            self.focusNextChild()

    def accept(self) -> None:
        if self.sheet:
            rate = partial(rating.rate, self._workspace.project, self.sheet, self._marks())
            if refusal := self._workspace.attempt(rate):
                self.status.setText(refusal)
            else:
                self._ask()


def _corpus_label() -> QLabel:
    widget = label(wrap=True)
    widget.setFont(corpus_font(16))
    return widget
