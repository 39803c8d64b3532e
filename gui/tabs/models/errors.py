"""The parser's scores by label, and its confusions with the sentences behind them."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.workflows.treebank.analysis import (
    Confusion,
    Errors,
    LabelScore,
    Mistake,
    parser_errors,
)
from treegraft.engine.workflows.treebank.searching import in_context
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.widgets.layouts import column, label, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.workspace import Workspace


def _instead(confusion: Confusion) -> str:
    return tr("wrong head") if confusion.gold == confusion.predicted else confusion.predicted


_LABEL_COLUMNS = (
    Column[LabelScore](tr("Label"), lambda it: it.label),
    Column[LabelScore](tr("Words"), lambda it: f"{it.gold:,}", 5, is_number=True),
    Column[LabelScore](tr("Precision"), lambda it: f"{it.precision:.0f}", 7, is_number=True),
    Column[LabelScore](tr("Recall"), lambda it: f"{it.recall:.0f}", 5, is_number=True),
    Column[LabelScore]("F1", lambda it: f"{it.f1:.0f}", 3, is_number=True),
)
_CONFUSION_COLUMNS = (
    Column[Confusion](tr("Should be"), lambda it: it.gold),
    Column[Confusion](tr("Parser gave"), _instead),
    Column[Confusion](tr("Words"), lambda it: f"{len(it.mistakes):,}", 5, is_number=True),
)
_MISTAKE_COLUMNS = (
    Column[Mistake](tr("Sentence"), lambda it: it.gold.sent_id, 16),
    Column[Mistake](
        tr("Word in context"),
        lambda it: in_context(it.gold, it.gold[it.word_id]),
        is_corpus_text=True,
    ),
)


class ErrorsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.labels = Table(tr("Scores by label"), _LABEL_COLUMNS)
        self.confusions = Table(tr("Confusions"), _CONFUSION_COLUMNS)
        self.confusions.activated.connect(self._open)
        self.status = label(wrap=True)
        self._lookup = Lookup(self, workspace.project.path)
        self._lookup.failed.connect(self.status.setText)
        tables = row(self.labels, self.confusions)
        tables.setStretch(0, 5)
        tables.setStretch(1, 4)
        self.setLayout(column(tables, self.status, grow=tables))

    def refresh(self) -> None:
        self._show(Errors([], []))
        self.status.setText(tr("Parsing the test sentences…"))
        self._lookup.ask(parser_errors, self._show)

    def _show(self, errors: Errors) -> None:
        self.labels.show_records(errors.labels)
        self.confusions.show_records(errors.confusions)
        basis = (
            tr("Counts only the test arcs that you corrected, which are the hard ones.")
            if errors.corrections_only
            else tr("Counts the test trees that did not begin as this project's guesses.")
        )
        self.status.setText(f"{basis} {tr('Double-click a confusion to see its sentences.')}")

    def _open(self) -> None:
        if confusion := self.confusions.current:
            MistakesDialog(self, self._workspace, confusion).open()


class MistakesDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, confusion: Confusion) -> None:
        super().__init__(
            parent,
            tr("{label}: the parser gave {guess}", label=confusion.gold, guess=_instead(confusion)),
            Buttons.Close,
        )
        self._workspace = workspace
        self.table = Table(tr("Sentences"), _MISTAKE_COLUMNS)
        self.table.setFixedHeight(160)
        self.table.show_records(confusion.mistakes)
        self.canvas = Canvas(tr("The parser's tree and the reviewed one"))
        self.open_button = self.buttons.addButton(
            tr("Open in Trees"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.table.selectionModel().currentRowChanged.connect(self._show)
        caption = label(tr("Above: the parser's tree. Below: the reviewed one."))
        self.setLayout(
            column(self.table, self.canvas, row(caption, self.buttons), grow=self.canvas)
        )
        self.resize(1100, 660)
        self.table.selectRow(0)

    def _pair_id(self) -> int | None:
        """None for a sentence of a test treebank, which is not among the project's."""
        pairs, mistake = self._workspace.project.pairs, self.table.current
        pair_id = pairs.id_of(mistake.gold.sent_id) if mistake else None
        return (
            pair_id
            if mistake and pair_id and pairs[pair_id].target.forms == mistake.gold.forms
            else None
        )

    def _show(self) -> None:
        if mistake := self.table.current:
            language = self._workspace.settings.target
            diagram = Diagram(
                Pair(mistake.parsed, mistake.gold),
                language,
                language,
                Options(transliteration=False),
            )
            self.canvas.show_diagram(diagram, {WordRef(Side.SOURCE, mistake.word_id)})
            self.canvas.select(WordRef(Side.TARGET, mistake.word_id))
        self.open_button.setEnabled(self._pair_id() is not None)

    def accept(self) -> None:
        workspace, pair_id = self._workspace, self._pair_id()
        super().accept()
        if pair_id:
            workspace.go_to(workspace.project.pairs.summary(pair_id))
            workspace.tab_requested.emit("Trees")
