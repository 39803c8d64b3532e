from PySide6.QtCore import Qt

from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import side_by_side


def test_values_side_by_side_keep_to_the_left_whatever_their_script(qtbot):
    table = Table("Counts", [Column("Values", str, is_corpus_text=True)])
    qtbot.addWidget(table)
    table.show_records([side_by_side(["بىلەن", "cc"]), side_by_side(["بىلەن", "fixed"]), "بىلەن"])
    cells = (table.model().index(row, 0) for row in range(3))
    edges = [it.data(Qt.ItemDataRole.TextAlignmentRole) for it in cells]
    assert [bool(it & Qt.AlignmentFlag.AlignRight) for it in edges] == [False, False, True]
