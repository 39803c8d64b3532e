"""The keys that work in the tab in front."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from treegraft.gui.actions import MENUS, Actions, Declaration
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column
from treegraft.gui.widgets.table import Column, Table

Entry = tuple[Declaration, QAction]


def _keys(entry: Entry) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    # In Chinese, Return and Enter have one name.
    return ", ".join(dict.fromkeys(key.toString(native) for key in entry[1].shortcuts()))


_COLUMNS = (
    Column[Entry](tr("Key"), _keys, 22),
    Column[Entry](tr("Action"), lambda entry: tr(entry[0].text).rstrip("…"), 26),
    Column[Entry](tr("What it does"), lambda entry: tr(entry[0].help)),
)


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, action_sets: Iterable[Actions]) -> None:
        super().__init__(parent, tr("Keys"), Buttons.Close)
        entries = [entry for actions in action_sets for entry in actions if entry[0].keys]
        entries.sort(
            key=lambda entry: (
                entry[0].menu not in ("Tree", "Word", "Links"),
                MENUS.index(entry[0].menu),
            )
        )
        self.table = Table(tr("Keys"), _COLUMNS)
        self.table.show_records(entries)
        self.setLayout(column(self.table, self.buttons))
        self.resize(960, 620)
