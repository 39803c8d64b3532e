"""The project's latest edits, with who made them and when."""

from PySide6.QtWidgets import QWidget

from treegraft.engine.store.history import Step
from treegraft.engine.store.pairs import CORPUS, Summary
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import STRETCH, column, push_button, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import engine_text, local_time
from treegraft.gui.workspace import Workspace

_SHOWN_STEPS = 500


def _name(step: Step) -> str:
    name = engine_text(step.name)
    return tr("{step} (undone)", step=name) if step.undone else name


class HistoryPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        columns = (
            Column[Step](tr("Edit"), _name),
            Column[Step](tr("Sentence"), self._sentence, 13),
            Column[Step](tr("By"), lambda step: step.author, 9),
            Column[Step](tr("When"), lambda step: local_time(step.time), 16),
        )
        self.table = Table(tr("History: double-click an edit to see its sentence"), columns)
        self.table.activated.connect(self._show_sentence)
        self.back_button = push_button(
            tr("Go back to here"),
            tr("Undo or redo until the selected edit is the last"),
            self._go_back,
        )
        self.setLayout(column(self.table, row(STRETCH, self.back_button)))
        self.setFocusProxy(self.table)

    def show_word(self, _: WordRef | None) -> None:
        steps = self._workspace.project.history.latest(_SHOWN_STEPS)
        if steps != self.table.records:
            self.table.show_records(steps)

    def _summary(self, step: Step) -> Summary | None:
        is_pair = step.collection == CORPUS.name
        return self._workspace.project.pairs.summary(step.record) if is_pair else None

    def _sentence(self, step: Step) -> str:
        summary = self._summary(step)
        return summary.sent_id if summary else ""

    def _show_sentence(self) -> None:
        if step := self.table.current:
            self._workspace.go_to(self._summary(step))

    def _go_back(self) -> None:
        if (step := self.table.current) and self._workspace.jobs.allows_undo:
            with self._workspace.reporting():
                self._workspace.on_thread(lambda editor: editor.go_back_to(step.id))
