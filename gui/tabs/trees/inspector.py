"""The selected word: its analysis, and why it has its arc."""

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Word
from treegraft.engine.annotation.inventory import label_help
from treegraft.engine.workflows.explaining import explain
from treegraft.gui.fonts import corpus_font
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import STRETCH, column, isolate, label
from treegraft.gui.workspace import Workspace


class Inspector(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.form = label()
        self.form.setFont(corpus_font(22))
        self.analysis, self.arc, self.why = label(wrap=True), label(wrap=True), label(wrap=True)
        parts = (self.form, self.analysis, self.arc, label("Why?", bold=True), self.why)
        self.setLayout(column(*parts, STRETCH))

    def show_word(self, ref: WordRef | None) -> None:
        self.setEnabled(ref is not None)
        if ref is None:
            for line in (self.form, self.analysis, self.arc, self.why):
                line.clear()
            return
        pair = self._workspace.pair
        sentence = pair.side(ref.side)
        word = sentence[ref.id]
        self.form.setText(isolate(word.form))
        self.analysis.setText(_analysis(word))
        of_head = f" of {isolate(sentence[word.head].form)}" if word.head else ""
        self.arc.setText(word.label and f"{word.label}{of_head}\n{label_help(word.label)}")
        self.why.setText("\n".join(explain(pair, ref.side, word, self._workspace.settings.target)))


def _analysis(word: Word) -> str:
    parts = (word.tag, word.lemma and isolate(word.lemma), word.feats.replace("|", " "))
    return " · ".join(filter(None, parts))
