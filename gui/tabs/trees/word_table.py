"""The words of the selected side as an editable table, like their CoNLL-U rows."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QTableView

from treegraft.engine.annotation import EmptyNode, MultiwordToken, Sentence, Side, Word, empty_nodes
from treegraft.engine.annotation.inventory import label_help
from treegraft.engine.annotation.usage import Completion
from treegraft.engine.annotation.values import Field, get_value, origin_of
from treegraft.engine.workflows.treebank import enhancing
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.theme import Ink, Theme, style_of
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.feature_delegate import FeatureDelegate
from treegraft.gui.widgets.layouts import described, isolate, plain_tooltip
from treegraft.gui.widgets.table import NO_PARENT, Index, Role
from treegraft.gui.widgets.wrapping import WrappingDelegate

Row = Word | MultiwordToken | EmptyNode

_COLUMNS = {
    Field.FORM: (tr("Form"), 80),
    Field.LEMMA: (tr("Lemma"), 72),
    Field.TAG: (tr("Tag"), 54),
    Field.HEAD: (tr("Head"), 42),
    Field.LABEL: (tr("Label"), 74),
    Field.FEATS: (tr("Features"), 130),
    Field.GLOSS: (tr("Gloss"), 78),
    Field.XPOS: ("XPOS", 56),
    Field.DEPS: (tr("Enhanced"), 220),
    Field.MISC: ("MISC", 220),
}
_FIELDS = list(_COLUMNS)
# These make room for the enhanced arcs.
_MORPHOLOGY = (Field.FEATS, Field.GLOSS, Field.XPOS)
# The others are out of view at first, and would make rows high for nothing.
_WRAPPED = [place for place, it in enumerate(_FIELDS) if it not in (Field.XPOS, Field.MISC)]
_ROW_HEIGHT = 26


def _rows(sentence: Sentence) -> list[Row]:
    keyed: list[tuple[tuple[int, int], Row]] = [((it.id, 0), it) for it in sentence.words]
    keyed += [((it.first, -1), it) for it in sentence.multiword_tokens]
    keyed += [((it.after, it.index), it) for it in sentence.empty_nodes]
    return [row for _, row in sorted(keyed, key=lambda item: item[0])]


def _text(row: Row, field: Field) -> str:
    if isinstance(row, Word):
        return get_value(row, field)
    if isinstance(row, EmptyNode):
        return empty_nodes.get_column(row, field)
    return row.form if field is Field.FORM else ""


class _Model(QAbstractTableModel):
    refused = Signal(QPersistentModelIndex, str)

    def __init__(self, tab: SentenceTab) -> None:
        super().__init__(tab)
        self._tab = tab
        self._is_writing = False
        self.side = Side.TARGET
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(_FIELDS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return _COLUMNS[_FIELDS[section]][0]
        row = self.rows[section]
        return f"{row.first}-{row.last}" if isinstance(row, MultiwordToken) else str(row.id)

    def flags(self, index: Index) -> Qt.ItemFlag:
        row, field = self.rows[index.row()], _FIELDS[index.column()]
        fields = empty_nodes.FIELDS if isinstance(row, EmptyNode) else (Field.FORM,)
        is_editable = isinstance(row, Word) or field in fields
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsEditable if is_editable else Qt.ItemFlag.NoItemFlags
        )

    def data(self, index: Index, role: int = 0) -> Any:
        row, field = self.rows[index.row()], _FIELDS[index.column()]
        if role in (Role.DisplayRole, Role.EditRole):
            return isolate(_text(row, field)) if role == Role.DisplayRole else _text(row, field)
        if role == Role.ToolTipRole:
            text = _text(row, field)
            return plain_tooltip(tr(label_help(text)) if field is Field.LABEL else text)
        if role == Role.ForegroundRole:
            ink = style_of(origin_of(row, field)).ink if isinstance(row, Word) else Ink.FAINT
            return Theme.of(self._tab.palette())[ink]
        return None

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        row, field = self.rows[index.row()], _FIELDS[index.column()]
        if value == _text(row, field) or self._is_writing:
            return False
        edit, editor = self._tab.workspace.edit, self._tab.editor
        self._is_writing = True
        try:
            if isinstance(row, EmptyNode):
                write = partial(enhancing.set_empty_node, editor)
                is_done = edit(write, self.side, row.id, field, value)
            elif isinstance(row, Word) and field is Field.DEPS:
                is_done = edit(partial(enhancing.set_arcs, editor), self.side, str(row.id), value)
            elif isinstance(row, Word):
                is_done = edit(editor.set_value, self.side, row.id, field, value)
            else:
                is_done = edit(editor.set_token_form, self.side, row.first, value)
        finally:
            self._is_writing = False
        if not is_done:
            self.refused.emit(QPersistentModelIndex(index), value)
        return is_done


class WordTable(QTableView):
    def __init__(self, tab: SentenceTab) -> None:
        super().__init__()
        described(self, tr("Words", "a table of them"), tr("Type in a cell to change it"))
        self._tab, self._model = tab, _Model(tab)
        self._shown: tuple[int, Side] | None = None
        self._selected: WordRef | None = None
        self.setModel(self._model)
        self._wrapping = WrappingDelegate(self)
        for place in _WRAPPED:
            self.setItemDelegateForColumn(place, self._wrapping)
        features = FeatureDelegate(self, self._complete_features)
        self.setItemDelegateForColumn(_FIELDS.index(Field.FEATS), features)
        self.setFont(corpus_font(13))
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        for place, (_, width) in enumerate(_COLUMNS.values()):
            self.setColumnWidth(place, width)
        self.horizontalHeader().sectionResized.connect(self._fit_rows)
        self.selectionModel().currentRowChanged.connect(self._select_word)
        self._model.refused.connect(self._edit_again, Qt.ConnectionType.QueuedConnection)
        tab.workspace.saving_typed.connect(self._save_open_cell)

    @property
    def node(self) -> Word | EmptyNode | None:
        index = self.currentIndex()
        row = self._model.rows[index.row()] if index.isValid() else None
        return None if isinstance(row, MultiwordToken) else row

    @staticmethod
    def side_of(ref: WordRef | None) -> Side:
        return ref.side if ref else Side.TARGET

    def show_graph(self, is_shown: bool) -> None:
        for field in _MORPHOLOGY:
            self.setColumnHidden(_FIELDS.index(field), is_shown)
        self.setColumnHidden(_FIELDS.index(Field.DEPS), not is_shown)
        self._fit_rows()

    def select_after(self, name: str) -> None:
        """The form in the row below this node's."""
        for place, row in enumerate(self._model.rows):
            if not isinstance(row, MultiwordToken) and str(row.id) == name:
                self.setCurrentIndex(self._model.index(place + 1, 0))
                self.setFocus()

    def show_word(self, ref: WordRef | None) -> None:
        model, workspace = self._model, self._tab.workspace
        side = self.side_of(ref)
        rows = _rows(workspace.pair.side(side))
        # A reset would close the cell that is being edited, and lose the place.
        needs_reset = (workspace.pair_id, side) != self._shown or len(rows) != len(model.rows)
        if needs_reset:
            model.beginResetModel()
        model.side, model.rows, self._shown = side, rows, (workspace.pair_id, side)
        if needs_reset:
            model.endResetModel()
        self.viewport().update()
        self.verticalHeader().viewport().update()
        self._fit_rows()
        # The canvas selects words only, and must not pull the table off another kind of row.
        stays = ref == self._selected and self.currentIndex().isValid()
        self._selected = ref
        if stays and not isinstance(self.node, Word):
            return
        for place, row in enumerate(rows):
            if ref and isinstance(row, Word) and row.id == ref.id:
                self.setCurrentIndex(model.index(place, max(0, self.currentIndex().column())))
                self.scrollTo(self.currentIndex())

    def _complete_features(self, text: str, cursor: int) -> Sequence[Completion]:
        tag = self.node.tag if isinstance(self.node, Word) else ""
        return self._tab.workspace.guide.features(lambda: tag, self._model.side)(text, cursor)

    def _fit_rows(self) -> None:
        columns = [it for it in _WRAPPED if not self.isColumnHidden(it)]
        for place in range(len(self._model.rows)):
            cells = (self._model.index(place, it) for it in columns)
            self.setRowHeight(place, max(_ROW_HEIGHT, *map(self._wrapping.height_of, cells)))

    def _save_open_cell(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _edit_again(self, index: QPersistentModelIndex, text: str) -> None:
        """So that a slip costs one letter, and not the whole value."""
        if index.isValid() and self.hasFocus():
            self.setCurrentIndex(index)
            self.edit(index)
            if isinstance(editor := self.indexWidget(index), QLineEdit):
                editor.setText(text)

    def _select_word(self, index: Index) -> None:
        row = self._model.rows[index.row()] if index.isValid() else None
        if isinstance(row, Word) and self._tab.canvas.selected != WordRef(self._model.side, row.id):
            self._tab.canvas.jump_to(WordRef(self._model.side, row.id))
