"""A table's cells of features, which are completed as they are typed."""

from PySide6.QtWidgets import QLineEdit, QTableView, QWidget

from treegraft.gui.widgets.feature_completer import Complete, FeatureCompleter
from treegraft.gui.widgets.table import Index
from treegraft.gui.widgets.wrapping import WrappingDelegate


class FeatureDelegate(WrappingDelegate):
    def __init__(self, table: QTableView, complete: Complete) -> None:
        super().__init__(table)
        self._complete = complete

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        super().setEditorData(editor, index)
        # Not in `createEditor`: the event filter that is installed last sees Tab first.
        if isinstance(editor, QLineEdit) and not editor.findChildren(FeatureCompleter):
            FeatureCompleter(editor, self._complete)
