"""The project's latest edits in all tabs, with who made them and when."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from treegraft.engine.store.history import Step
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, push_button
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import local_time
from treegraft.gui.workspace import Workspace

_SHOWN_STEPS = 500


def _name(step: Step) -> str:
    name = engine_text(step.name)
    return tr("{step} (undone)", step=name) if step.undone else name


class HistoryDialog(Dialog):
    """It stays open beside the window, and follows the edits."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        tab_of: Callable[[Step], Tab | None],
        show: Callable[[Step], None],
    ) -> None:
        super().__init__(parent, tr("History"), Buttons.Close)
        self._workspace, self._show = workspace, show
        # Asked for as rows come into view, since it takes reading the record.
        self._record = lru_cache(
            lambda step: tab.record_name(step) if (tab := tab_of(step)) else ""
        )
        columns = (
            Column[Step](tr("Edit"), _name, 24),
            Column[Step](tr("Tab"), lambda it: tr(tab.title) if (tab := tab_of(it)) else "", 12),
            Column[Step](tr("Record"), self._record, is_corpus_text=True),
            Column[Step](tr("By"), lambda step: step.author, 9),
            Column[Step](tr("When"), lambda step: local_time(step.time), 16),
        )
        self.table = Table(tr("History: double-click an edit to see its record"), columns)
        self.table.activated.connect(lambda index: show(self.table.records[index.row()]))
        self.back_button = push_button(
            tr("Go back to here"),
            tr("Undo or redo until the selected edit is the last"),
            self._go_back,
        )
        self.buttons.addButton(self.back_button, QDialogButtonBox.ButtonRole.ActionRole)
        self.setLayout(column(self.table, self.buttons))
        self.resize(820, 380)
        workspace.project_changed.connect(self._refresh)
        workspace.jobs.busy_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.back_button.setEnabled(self._workspace.jobs.allows_undo)
        self._record.cache_clear()
        steps = self._workspace.project.history.latest(_SHOWN_STEPS)
        if [it.id for it in steps] == [it.id for it in self.table.records]:
            self.table.update_records(steps)
        else:
            self.table.show_records(steps)

    def _go_back(self) -> None:
        if step := self.table.current:
            with self._workspace.reporting():
                self._workspace.on_thread(lambda editor: editor.go_back_to(step.id))
                self._workspace.reload()
                self._show(step)
