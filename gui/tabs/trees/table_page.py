"""The table of words, with the actions on empty nodes and enhanced arcs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import EmptyNode, Sentence, enhanced
from treegraft.engine.workflows.treebank import enhancing
from treegraft.engine.workflows.treebank.editing import Outcome
from treegraft.gui.actions import Actions, action
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.tabs.trees.word_table import WordTable
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import STRETCH, check_box, column, isolate, row
from treegraft.gui.widgets.picker import Picker
from treegraft.gui.widgets.prompt import Popup, Prompt


class TablePage(QWidget):
    # An action from the menu needs the table in front.
    wanted = Signal()

    def __init__(self, tab: SentenceTab, table: WordTable) -> None:
        super().__init__()
        self._tab, self.table = tab, table
        self.commands = Actions(self, tab, tab.canvas)
        self.shows_graph = check_box(
            tr("Enhanced graph"), tr("Show the enhanced arcs in place of features and glosses")
        )
        self.shows_graph.toggled.connect(self._switch_view)
        button = self.commands.button
        self._buttons = [
            button("add_arc", tr("Add arc…")),
            button("remove_arc", tr("Remove arc…")),
            button("add_empty_node", tr("Add node")),
            button("delete_empty_node", tr("Delete node")),
        ]
        layout = column(row(self.shows_graph, STRETCH, *self._buttons), table, grow=table)
        layout.setContentsMargins(2, 2, 2, 0)
        self.setLayout(layout)
        self.setFocusProxy(table)
        table.selectionModel().currentRowChanged.connect(lambda: self.commands.refresh())
        self._switch_view()

    def show_word(self, ref: WordRef | None) -> None:
        self.table.show_word(ref)
        self.commands.refresh()

    def _switch_view(self) -> None:
        self.table.show_graph(self.shows_graph.isChecked())
        for button in self._buttons:
            button.setVisible(self.shows_graph.isChecked())

    @property
    def node(self) -> enhanced.Node | None:
        return self.table.node if self.isVisible() else self._tab.word

    @property
    def is_on_empty_node(self) -> bool:
        return isinstance(self.node, EmptyNode)

    @property
    def has_arcs(self) -> bool:
        return self.node is not None and bool(enhanced.edges(self.node))

    @property
    def has_graph(self) -> bool:
        return enhanced.has_graph(self._sentence) or bool(self._sentence.empty_nodes)

    @property
    def can_start(self) -> bool:
        return bool(self._sentence.words) and not enhanced.has_graph(self._sentence)

    @property
    def _sentence(self) -> Sentence:
        return self._tab.workspace.pair.side(self.table.side_of(self._tab.canvas.selected))

    def _bound(self, change: Callable[..., Outcome], *arguments: object) -> Callable[..., bool]:
        """Brings the graph into view, and gives an edit of the sentence that is shown now."""
        workspace, side = self._tab.workspace, self.table.side_of(self._tab.canvas.selected)
        self.wanted.emit()
        self.shows_graph.setChecked(True)
        edit = partial(change, self._tab.editor)
        return partial(workspace.edit_unchanged, workspace.pair, edit, side, *arguments)

    def _show(self, popup: Popup) -> None:
        table = self.table
        cell = table.visualRect(table.currentIndex())
        corner = table.viewport().mapToGlobal(cell.topLeft())
        popup.show_beside(QRect(corner, cell.size()), above=False)

    @action("Add an empty node", "Word", when="node")
    def add_empty_node(self) -> None:
        """Add a node for an elided word to the enhanced graph, after the selected one"""
        if (node := self.node) and self._bound(enhancing.add_empty_node, str(node.id))():
            self.table.select_after(str(node.id))

    @action("Delete the empty node", "Word", when="is_on_empty_node")
    def delete_empty_node(self) -> None:
        """Delete the empty node that is selected in the table, with its arcs"""
        if node := self.node:
            self._bound(enhancing.delete_empty_node, str(node.id))()

    @action("Add an enhanced arc…", "Tree", when="node")
    def add_arc(self) -> None:
        """Give the selected word or empty node one more head in the enhanced graph"""
        if node := self.node:
            caption = tr("A head and a label for {node}, as 2:obj or 5.1:nsubj", node=node.id)
            add = self._bound(enhancing.add_arc, str(node.id))
            self._show(Prompt(self._tab, caption, "", add))

    @action("Remove an enhanced arc…", "Tree", when="has_arcs")
    def remove_arc(self) -> None:
        """Remove one of the selected word's or empty node's arcs from the enhanced graph"""
        if node := self.node:
            forms = {str(it.id): isolate(it.form) for it in enhanced.nodes_of(self._sentence)}
            arcs = {f"{head}:{name}": forms.get(head, "") for head, name in enhanced.edges(node)}
            remove = self._bound(enhancing.remove_arc, str(node.id))

            def pick(text: str) -> bool:
                return remove(text.partition(":")[::2])

            hint = tr("Choose the arc to remove, then press Enter")
            self._show(Picker(self._tab, tr("Enhanced"), hint, arcs, next(iter(arcs)), pick))

    @action("Start the enhanced graph", "Tree", when="can_start")
    def start_graph(self) -> None:
        """Copy the basic tree into the enhanced graph"""
        self._bound(enhancing.start_graph)()

    @action("Remove the enhanced graph", "Tree", when="has_graph")
    def remove_graph(self) -> None:
        """Remove this sentence's enhanced arcs and empty nodes"""
        self._bound(enhancing.remove_graph)()
