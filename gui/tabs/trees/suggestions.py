"""The likeliest heads and labels of the selected word, one key each."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Side
from treegraft.engine.parsing.types import Arc
from treegraft.gui.actions import Actions, action
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, label
from treegraft.gui.widgets.prompt import Prompt
from treegraft.gui.widgets.table import Column, Table

_ROW_HEIGHT = 25
_COUNT = 5
_MOST_DIGITS = 6


class Suggestions(QWidget):
    def __init__(self, tab: SentenceTab) -> None:
        super().__init__()
        self._tab = tab
        self.commands = Actions(self, tab, tab.canvas)
        columns = (
            Column[Arc](tr("Key"), lambda arc: str(self.table.records.index(arc) + 1), 1),
            Column[Arc](tr("Label"), lambda arc: arc.label, 9),
            Column[Arc](tr("Number"), lambda arc: str(arc.head or ""), 2, is_number=True),
            Column[Arc](tr("Head"), self._head_of, is_corpus_text=True),
            Column[Arc](tr("Probability"), lambda arc: f"{arc.probability:.0%}", 5, is_number=True),
        )
        self.table: Table[Arc] = Table(tr("Likeliest arcs: press the number, or click"), columns)
        self.table.horizontalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.table.setFixedHeight(_COUNT * _ROW_HEIGHT + 2 * self.table.frameWidth())
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.table.clicked.connect(lambda index: self._take(index.row()))
        self._absence = label(
            tr("Likely arcs appear here once a parser is trained (Models ▸ Retrain)."), wrap=True
        )
        layout = column(self.table, self._absence)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        word, workspace = self._tab.canvas.selected, self._tab.workspace
        annotator = workspace.editor.annotator
        arcs = []
        if word and word.side is Side.TARGET and annotator.is_warm:
            arcs = annotator.alternatives(workspace.pair.target, word.id)
        self.table.show_records(arcs[:_COUNT])
        self.table.setVisible(annotator.has_parser and bool(word and word.side is Side.TARGET))
        self._absence.setVisible(not annotator.has_parser)

    def _head_of(self, arc: Arc) -> str:
        words = self._tab.workspace.pair.target.words
        return words[arc.head - 1].form if 0 < arc.head <= len(words) else ""

    def _take(self, place: int) -> None:
        for arc in self.table.records[place : place + 1]:
            self._tab.edit_word(self._tab.editor.set_head, arc.head, arc.label)

    @action("Head by number…", "Tree", "Shift+H")
    def head_by_number(self) -> None:
        """Type the number of the selected word's head"""
        tab, word = self._tab, self._tab.canvas.selected
        if word is None:
            return
        workspace, pair = tab.workspace, tab.workspace.pair
        count = len(pair.side(word.side).words)
        caption = tr("The head's number, from 1 to {count}, or 0 for the root", count=count)

        def take(text: str) -> bool:
            text = text.strip()
            if not (text.isdecimal() and len(text) <= _MOST_DIGITS and int(text) <= count):
                workspace.messages.refuse(caption)
                return False
            change = tab.editor.set_head
            return workspace.edit_unchanged(pair, change, word.side, word.id, int(text))

        tab.canvas.start_connection(None)
        Prompt(tab, caption, "", take).show_beside(tab.canvas.screen_box(word), above=False)

    @action("Likeliest arc", "Tree", "1")
    def first(self) -> None:
        """Confirm the likeliest head and label"""
        self._take(0)

    @action("Second likeliest arc", "Tree", "2")
    def second(self) -> None:
        """Confirm the second likeliest"""
        self._take(1)

    @action("Third likeliest arc", "Tree", "3")
    def third(self) -> None:
        """Confirm the third likeliest"""
        self._take(2)

    @action("Fourth likeliest arc", "Tree", "4")
    def fourth(self) -> None:
        """Confirm the fourth likeliest"""
        self._take(3)

    @action("Fifth likeliest arc", "Tree", "5")
    def fifth(self) -> None:
        """Confirm the fifth likeliest"""
        self._take(4)
