"""Choosing a backup to restore."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from treegraft.engine.store.backups import KEPT_BACKUPS, Backup, backups
from treegraft.engine.store.places import backups_root
from treegraft.engine.store.project import SUFFIX
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, label
from treegraft.gui.widgets.table import Column, Table

_COLUMNS = (
    Column[Backup](tr("Project"), lambda it: it.project_name),
    Column[Backup](tr("Made"), lambda it: f"{it.time:%Y-%m-%d %H:%M}", 17),
    Column[Backup](tr("Size"), lambda it: f"{it.size / 1e6:,.1f} MB", 11, is_number=True),
)


class BackupsDialog(Dialog):
    def __init__(self, parent: QWidget, restore: Callable[[Backup, Path], None]) -> None:
        super().__init__(parent, tr("Restore a backup"), Buttons.Ok | Buttons.Cancel)
        self._restore = restore
        self.table = Table(tr("Backups"), _COLUMNS)
        self.table.show_records(backups())
        self.table.selectRow(0)
        self.name_ok(tr("Restore as…"))
        self.buttons.button(Buttons.Ok).setEnabled(bool(self.table.records))
        about = tr(
            "An edited project is copied when it opens, and every half hour. The last "
            "{count} copies of each are in {folder}. Restoring makes a new file.",
            count=KEPT_BACKUPS,
            folder=backups_root(),
        )
        self.setLayout(column(label(about, wrap=True), self.table, self.buttons, grow=self.table))
        self.resize(640, 380)

    def accept(self) -> None:
        backup = self.table.current
        name = f"{backup.project_name} {backup.time:%Y-%m-%d %H%M}{SUFFIX}" if backup else ""
        if backup and (
            path := files.ask_where_to_save(
                self, tr("Restore as"), {tr("Projects"): (SUFFIX,)}, name
            )
        ):
            super().accept()
            self._restore(backup, path)
