"""The selected word: its analysis, likely arcs, why it has its arc, and its use in the corpus."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from treegraft.engine.annotation import Side, Word
from treegraft.engine.annotation.inventory import label_help
from treegraft.engine.workflows.treebank.explaining import explain
from treegraft.engine.workflows.treebank.memory import Usage, usage
from treegraft.gui.engine_text import engine_text
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.trees.suggestions import Suggestions
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import STRETCH, column, described, isolate, label, panel
from treegraft.gui.workspace import Workspace

_COMMONEST = 5
_PAUSE_SECONDS = 0.25


class Inspector(QScrollArea):
    def __init__(self, workspace: Workspace, suggestions: Suggestions) -> None:
        super().__init__(widgetResizable=True)
        described(self, tr("The selected word"))
        self.setToolTip("")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._workspace = workspace
        self.form = label()
        self.form.setFont(corpus_font(20))
        self.form.setIndent(2)
        self._lines = [label(wrap=True) for _ in range(5)]
        self.analysis, self.arc, self.why, self.translations, self.annotations = self._lines
        self._lookup = Lookup(self, workspace.project.path)
        layout = column(
            *(self.form, self.analysis, self.arc, suggestions),
            *(label(tr("Why?"), bold=True), self.why),
            *(label(tr("In this corpus"), bold=True), self.translations, self.annotations),
            STRETCH,
        )
        layout.setSpacing(4)
        self._content = panel(layout, 6)
        self.setWidget(self._content)

    def show_word(self, ref: WordRef | None) -> None:
        self._content.setVisible(ref is not None)
        self._lookup.stop()
        if ref is None:
            return
        pair = self._workspace.pair
        sentence = pair.side(ref.side)
        word = sentence[ref.id]
        self.form.setText(_numbered(word))
        self.analysis.setText(_analysis(word))
        arc = tr("{label} of {head}. {help}") if word.head else tr("{label}. {help}")
        head = _numbered(sentence[word.head]) if word.head else ""
        help_text = tr(label_help(word.label))
        self.arc.setText(word.label and arc.format(label=word.label, head=head, help=help_text))
        why = explain(pair, ref.side, word, self._workspace.settings)
        self.why.setText("\n".join(map(engine_text, why)))
        self.translations.setVisible(self._workspace.settings.has_source)
        self.annotations.setVisible(ref.side is Side.TARGET)
        self.translations.setText(tr("Translated as {words}", words="…"))
        self.annotations.setText(tr("Reviewed as {analyses}", analyses="…"))
        self._lookup.ask(
            partial(usage, side=ref.side, form=word.form), self._show_usage, delay=_PAUSE_SECONDS
        )

    def _show_usage(self, found: Usage) -> None:
        translations = _commonest(Counter({isolate(it): n for it, n in found.translations.items()}))
        annotations = _commonest(Counter({" ".join(it): n for it, n in found.annotations.items()}))
        self.translations.setText(
            tr("Translated as {words}", words=translations)
            if translations
            else tr("Linked nowhere.")
        )
        self.annotations.setText(
            tr("Reviewed as {analyses}", analyses=annotations)
            if annotations
            else tr("In no reviewed sentence yet.")
        )


def _numbered(word: Word) -> str:
    return f"\u2066{word.id} {isolate(word.form)}\u2069"


def _commonest(counts: Counter[str]) -> str:
    return ", ".join(f"{text} ({count})" for text, count in counts.most_common(_COMMONEST))


def _analysis(word: Word) -> str:
    parts = (word.tag, word.lemma and isolate(word.lemma), word.feats.replace("|", " "))
    return " · ".join(filter(None, parts))
