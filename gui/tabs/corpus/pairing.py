"""The current pair in full between its neighbours, with the actions that mend its pairing."""

from PySide6.QtWidgets import QHeaderView, QWidget

from treegraft.engine.annotation import Flag
from treegraft.engine.store.pairs import Summary
from treegraft.engine.workflows.corpus.browsing import surroundings
from treegraft.gui.tabs.regrouping_actions import RegroupingActions
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, label, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import number_of
from treegraft.gui.workspace import Workspace

_COLUMNS = (
    Column[Summary](tr("No."), lambda it: number_of(it.position), 7, is_number=True),
    Column[Summary](tr("Source"), lambda it: it.source_text, is_corpus_text=True),
    Column[Summary](tr("Target"), lambda it: it.target_text, is_corpus_text=True),
)


class PairingPanel(QWidget):
    def __init__(self, workspace: Workspace, tab: QWidget, keyboard: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.commands = commands = RegroupingActions(workspace, tab, keyboard).commands
        self.table = Table(tr("The pair between its neighbours"), _COLUMNS)
        self.table.setWordWrap(True)
        self.table.horizontalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.clicked.connect(lambda: workspace.go_to(self.table.current))
        self.verdict = label()
        buttons = row(
            commands.button("confirm_pairing"),
            commands.button("split"),
            commands.button("merge", tr("Merge with the next")),
            commands.button("shift"),
            commands.button("bad_translation"),
            self.verdict,
            grow=self.verdict,
        )
        layout = column(buttons, self.table)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        workspace, pair = self._workspace, self._workspace.pair
        rows = surroundings(workspace.project, workspace.pair_id)
        self.table.show_records(rows)
        if rows:
            self.table.selectRow([it.id for it in rows].index(workspace.pair_id))
        if Flag.DOUBTFUL_PAIRING not in pair.flags or pair.pairing_confidence is None:
            text = ""
        elif pair.source.words and pair.target.words:
            text = tr("Confidence in this pairing: {share:.0%}", share=pair.pairing_confidence)
        else:
            text = tr(
                "Confidence that it has no partner: {share:.0%}", share=pair.pairing_confidence
            )
        self.verdict.setText(text)
