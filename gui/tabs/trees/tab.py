from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QSplitter

from treegraft.engine.annotation import ROOT, inventory
from treegraft.engine.workflows.browsing import next_to_review
from treegraft.engine.workflows.editing import Outcome
from treegraft.gui.actions import action
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.tabs.trees.inspector import Inspector
from treegraft.gui.widgets.canvas.legend import Legend
from treegraft.gui.widgets.canvas.shapes import Part, WordRef
from treegraft.gui.widgets.layouts import column, isolate, row
from treegraft.gui.widgets.picker import Picker
from treegraft.gui.workspace import Workspace


class TreesTab(SentenceTab):
    title = "Trees"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.inspector = Inspector(workspace)
        splitter = QSplitter()
        splitter.addWidget(self.canvas)
        splitter.addWidget(self.inspector)
        splitter.setSizes([1040, 290])
        splitter.setStretchFactor(0, 1)
        button = self.commands.button
        top = self.top_row(
            *map(button, ("choose_head", "choose_label", "choose_tag", "make_root", "skip")),
            button("accept", primary=True),
        )
        bottom = row(self.hint, Legend())
        bottom.setStretch(0, 1)
        self.setLayout(column(top, splitter, bottom, grow=splitter))
        self.canvas.part_clicked.connect(self._on_part_clicked)
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.canvas.customContextMenuRequested.connect(self._show_menu)

    def advice(self) -> str:
        if anchor := self.canvas.anchor:
            form = isolate(self.workspace.pair.side(anchor.side)[anchor.id].form)
            return f"Click the head of {form}, or use the arrows and Enter. Esc calls it off."
        return "Click a word, then its head. Click a label or a tag to change it. ? lists the keys."

    def show_selection(self) -> None:
        super().show_selection()
        self.inspector.show_word(self.canvas.selected)

    def connect_words(self, first: WordRef, second: WordRef) -> None:
        if first.side is not second.side:
            super().connect_words(first, second)
            return
        self.canvas.start_connection(None)
        self.canvas.select(first)
        self._edit_word(self.editor.set_head, second.id)

    def _edit_word(self, change: Callable[..., Outcome], *arguments: object) -> None:
        if word := self.canvas.selected:
            self.workspace.edit(change, word.side, word.id, *arguments)

    def _on_part_clicked(self, _: WordRef, part: Part) -> None:
        if part is Part.LABEL:
            self.choose_label()
        elif part is Part.TAG:
            self.choose_tag()

    def _pick(
        self, part: Part, choices: Mapping[str, str], current: str, change: Callable[..., Outcome]
    ) -> None:
        if word := self.canvas.selected:
            self.canvas.start_connection(None)
            point = self.canvas.viewport().mapToGlobal(self.canvas.position_of(word, part))
            choices = {current: "", **choices} if current else choices
            picker = Picker(
                self, part.name.lower(), choices, current, partial(self._edit_word, change)
            )
            picker.show_at(point + QPoint(0, 12))

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([live for declared, live in self.commands if declared.menu == "Tree"])
        menu.popup(self.canvas.mapToGlobal(point))

    def _go_on(self) -> None:
        following = next_to_review(self.workspace.project, self.workspace.pair_id)
        self.workspace.go_to(following)
        if following is None:
            self.workspace.messages.inform(
                "No sentence is left to review. File ▸ Export writes the trees."
            )

    @action("Head", "Tree", "H", "Space", when="word")
    def choose_head(self) -> None:
        """Give the selected word another head: move to it, then press this key or Enter"""
        anchor, selected = self.canvas.anchor, self.canvas.selected
        if anchor and selected and anchor != selected:
            self.connect_words(anchor, selected)
        else:
            self.canvas.start_connection(selected)

    @action("Label…", "Tree", "L", when="word")
    def choose_label(self) -> None:
        """Change the label of the selected word's arc"""
        if word := self.word:
            self._pick(Part.LABEL, inventory.labels(), word.label, self.editor.set_label)

    @action("Tag…", "Tree", "T", when="word")
    def choose_tag(self) -> None:
        """Change the selected word's part of speech"""
        if word := self.word:
            self._pick(Part.TAG, inventory.tags(), word.tag, self.editor.set_tag)

    @action("Root", "Tree", "R", when="word")
    def make_root(self) -> None:
        """Make the selected word the root"""
        self._edit_word(self.editor.set_head, ROOT)

    @action("Skip", "Tree", "S", when="has_words")
    def skip(self) -> None:
        """Leave this sentence out of review and training, and go on"""
        if self.workspace.edit(self.editor.skip):
            self._go_on()

    @action("Accept", "Tree", "Return", "Enter", when="has_words")
    def accept(self) -> None:
        """Confirm the whole tree, and go on to the next sentence to review"""
        if self.canvas.anchor not in (None, self.canvas.selected):
            self.choose_head()
        elif self.workspace.edit(self.editor.accept):
            self._go_on()
