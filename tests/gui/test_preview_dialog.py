"""The list of changes that Run once and Replace show."""

from PySide6.QtWidgets import QLabel, QWidget

from treegraft.gui.dialogs.base import Buttons
from treegraft.gui.dialogs.preview import PreviewDialog
from treegraft.gui.widgets.table import Column


def test_every_row_can_be_ticked_or_unticked_at_once(qtbot):
    parent, applied = QWidget(), []
    qtbot.addWidget(parent)
    dialog = PreviewDialog(parent, "", QLabel(), [Column("", str)], applied.extend)
    dialog.show_records([1, 2, 3], lambda it: it != 2)
    make = dialog.buttons.button(Buttons.Ok)
    dialog.untick_all.click()
    assert not make.isEnabled()
    dialog.tick_all.click()
    assert make.text() == "Make 3 changes"
    make.click()
    assert applied == [1, 2, 3]
