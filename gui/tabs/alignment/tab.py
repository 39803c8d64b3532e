from dataclasses import replace

from PySide6.QtWidgets import QSplitter

from treegraft.engine.annotation import Cell
from treegraft.gui.actions import action
from treegraft.gui.tabs.alignment.matrix import Matrix
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.widgets.canvas.shapes import Options
from treegraft.gui.widgets.layouts import column, label, row
from treegraft.gui.workspace import Workspace


class AlignmentTab(SentenceTab):
    title = "Alignment"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.matrix = Matrix()
        self.matrix.toggled.connect(self._toggle)
        self.canvas.link_clicked.connect(self._toggle)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.canvas)
        splitter.addWidget(self.matrix)
        splitter.setSizes([850, 480])
        bottom = row(self.hint, label("● guessed   ■ confirmed   ○ possible   × removed"))
        bottom.setStretch(0, 1)
        top = self.top_row(self.commands.button("accept_links", primary=True))
        self.setLayout(column(top, splitter, bottom, grow=splitter))

    @property
    def has_source(self) -> bool:
        return bool(self.workspace.pair.source.words)

    def options(self) -> Options:
        return replace(super().options(), source_arcs=False)

    def refresh(self) -> None:
        super().refresh()
        self.matrix.show_pair(self.workspace.pair)
        self.matrix.setVisible(self.has_source)

    def advice(self) -> str:
        links = self.workspace.pair.links
        if not self.has_source:
            return "This sentence has no source side to link to."
        if self.canvas.anchor:
            return "Now choose the word on the other side. Esc calls it off."
        if not links.probabilities and not links:
            return (
                "No links yet. Press Align and project in the Corpus tab, or link words yourself."
            )
        return "Click a word on each side to link them. Click a line or a cell to unlink."

    def _toggle(self, cell: Cell) -> None:
        self.workspace.edit(self.editor.toggle_link, cell)

    @action("Link or unlink", "Links", "Space", when="has_source")
    def link(self) -> None:
        """Press on one word, then on a word of the other side"""
        anchor, selected = self.canvas.anchor, self.canvas.selected
        if anchor and selected:
            self.connect_words(anchor, selected)
        else:
            self.canvas.start_connection(selected)
            self.other_side()

    @action("Accept links", "Links", "Return", "Enter", when="has_source")
    def accept_links(self) -> None:
        """Confirm this pair's links as they are, and go to the next pair"""
        if self.canvas.anchor:
            self.link()
        elif self.workspace.edit(self.editor.accept_links):
            self.next_sentence()
