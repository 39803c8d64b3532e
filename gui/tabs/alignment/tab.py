from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from treegraft.engine.annotation import Cell, Side
from treegraft.gui.actions import action
from treegraft.gui.tabs.alignment.matrix import Matrix
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.layouts import column, label, row
from treegraft.gui.workspace import Workspace

_MATRIX_WIDTH = 480


class AlignmentTab(SentenceTab):
    title = "Alignment"
    purpose = tr("The links between the words of each sentence and its translation.")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.matrix = Matrix()
        self.matrix.toggled.connect(self.link_offer.toggle_link)
        self.canvas.link_clicked.connect(self.link_offer.toggle_link)
        self.matrix.addActions(
            [self.commands["toggle_sure"], self.link_offer.commands["apply_elsewhere"]]
        )
        self.matrix.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._splitter = splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.sheet)
        splitter.addWidget(self.matrix)
        splitter.setSizes([850, _MATRIX_WIDTH])
        self._is_sized_by_hand = False
        splitter.splitterMoved.connect(self._keep_sizes)
        self.matrix.moved_to.connect(
            lambda cell: self.canvas.jump_to(WordRef(Side.TARGET, cell[1]))
        )
        bottom = row(
            self.hint, label(tr("● guessed   ■ confirmed   ○ possible   × removed")), grow=self.hint
        )
        top = self.top_row(
            self.commands.button("toggle_sure"), self.commands.button("accept", primary=True)
        )
        self.body.setLayout(column(top, splitter, bottom, grow=splitter))

    @property
    def has_source(self) -> bool:
        return bool(self.workspace.pair.source.words) and self.has_words

    def options(self) -> Options:
        return replace(super().options(), source_arcs=False)

    def refresh(self) -> None:
        self.matrix.show_pair(self.workspace.pair)
        self.matrix.setVisible(self.has_source)
        if self.has_source and not self._is_sized_by_hand:
            whole = self._splitter.width()
            width = min(max(_MATRIX_WIDTH, self.matrix.least_width()), whole // 2)
            self._splitter.setSizes([whole - self._splitter.handleWidth() - width, width])
        super().refresh()

    def _keep_sizes(self) -> None:
        self._is_sized_by_hand = True

    def show_selection(self) -> None:
        super().show_selection()
        self.matrix.mark(self.canvas.selected, self.canvas.selection_inks())

    def advice(self) -> str:
        links = self.workspace.pair.links
        if not self.has_source:
            return tr("This pair has one side only, so there is nothing to link.")
        if self.canvas.anchor:
            return tr("Now choose the word on the other side. Esc calls it off.")
        if not links.probabilities and not links:
            return tr(
                "No links yet. Press Align and project in the Corpus tab, or link words yourself."
            )
        return tr("Click a word on each side to link them. Click a line or a cell to unlink.")

    def _current_cell(self) -> Cell | None:
        """In the matrix, its cell. Else the link being drawn, or the selected word's first."""
        if self.matrix.hasFocus():
            return self.matrix.current_cell
        ends = {it.side: it.id for it in (self.canvas.anchor, self.canvas.selected) if it}
        if len(ends) == len(Side):
            return ends[Side.SOURCE], ends[Side.TARGET]
        cells = (link.cell for link in self.workspace.pair.links)
        return next(
            (
                it
                for it in cells
                if it[0] == ends.get(Side.SOURCE) or it[1] == ends.get(Side.TARGET)
            ),
            None,
        )

    @action("Link or unlink", "Links", "Space", when="has_source")
    def link(self) -> None:
        """Press on one word, then on a word of the other side"""
        anchor, selected = self.canvas.anchor, self.canvas.selected
        if anchor and selected:
            self.connect_words(anchor, selected)
        else:
            self.canvas.start_connection(selected)
            self.other_side()

    @action("Sure or possible", "Links", "O", when="has_source")
    def toggle_sure(self) -> None:
        """Make the selected link only possible, or sure again"""
        if cell := self._current_cell():
            self.workspace.edit(self.editor.toggle_sure, cell)

    @action("Accept links", "Links", "Return", "Enter", when="has_source")
    def accept(self) -> None:
        """Confirm this pair's links as they are, and go to the next pair"""
        anchor, selected = self.canvas.anchor, self.canvas.selected
        if anchor and selected and anchor.side is not selected.side:
            self.link()
        elif self.workspace.edit(self.editor.accept_links):
            self.next_record()
