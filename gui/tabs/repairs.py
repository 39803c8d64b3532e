"""Mending, as raw text, a task's sentence that could not be read."""

from collections.abc import Callable
from functools import partial

from treegraft.engine.annotation import Passage, Status
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.compression.collections import Compression
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs.text import EditTextDialog
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.translation import tr


class Repairs:
    def __init__(
        self,
        tab: TaskTab[Passage] | TaskTab[Compression],
        repair: Callable[[Project, int, str], None],
    ) -> None:
        self._tab, self._repair = tab, repair
        self.commands = Actions(self, tab)
        self.button = self.commands.button("repair", primary=True)
        self.button.hide()
        self.commands.refresh()
        self.commands["repair"].enabledChanged.connect(self.button.setVisible)

    @property
    def is_broken(self) -> bool:
        return self._tab.item is not None and self._tab.item.status is Status.BROKEN

    @action("Repair…", "Review", "Ctrl+Shift+R", when="is_broken")
    def repair(self) -> None:
        """Mend a sentence that could not be read, as raw text"""
        tab, record = self._tab, self._tab.row
        assert record is not None

        def take(text: str) -> str:
            return tab.workspace.attempt(partial(self._repair, tab.project, record.id, text))

        EditTextDialog(tab, tr("Repair"), str(record.item.problem), record.item.text, take).open()
