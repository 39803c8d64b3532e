from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QComboBox, QMenu, QSplitter

from treegraft.engine.annotation import ROOT, Side
from treegraft.engine.annotation.doubt import by_doubt
from treegraft.engine.workflows.corpus.browsing import Queue, next_in_queue
from treegraft.engine.workflows.treebank.editing import FailsChecks, Outcome
from treegraft.gui.actions import action
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.tabs.trees.side_panel import SidePanel
from treegraft.gui.tabs.trees.word_actions import WordActions
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.legend import Legend
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.layouts import column, described, isolate, row
from treegraft.gui.workspace import Workspace

_QUEUES = {
    Queue.CORPUS: tr("In corpus order"),
    Queue.DOUBT: tr("Most doubtful first"),
    Queue.TEACHING: tr("Most to teach first"),
}
_NARROW_PANEL, _WIDE_PANEL = 340, 600


class TreesTab(SentenceTab):
    title = "Trees"
    purpose = tr("Dependency trees, projected from a translation or imported, for you to correct.")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.words, self.panel = WordActions(self), SidePanel(self)
        # The words that Tab has led to in this sentence.
        self._visited: list[int] = []
        self._insisting = False
        self.queue = QComboBox()
        self.queue.addItems(list(_QUEUES.values()))
        self.queue.setCurrentIndex(list(_QUEUES).index(Queue(workspace.settings.queue)))
        self.queue.activated.connect(self._change_queue)
        described(
            self.queue, tr("Queue"), tr("The order in which Accept and Skip bring up sentences")
        )
        self._splitter = QSplitter()
        self._splitter.addWidget(self.sheet)
        self._splitter.addWidget(self.panel)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.setSizes([1000, _NARROW_PANEL])
        self.panel.pages.currentChanged.connect(self._fit_panel)
        ours, words = self.commands.button, self.words.commands.button
        accept = ours("accept", primary=True)
        # Enter also ends an arc that is being drawn, but the button only ever accepts.
        accept.pressed.connect(self.call_off)
        top = self.top_row(
            *(ours("choose_head"), words("label"), words("tag"), ours("make_root")),
            *(self.queue, ours("skip"), accept),
        )
        bottom = row(self.hint, Legend(), grow=self.hint)
        self.body.setLayout(column(top, self._splitter, bottom, grow=self._splitter))
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.canvas.customContextMenuRequested.connect(self._show_menu)
        workspace.parser_ready.connect(self.refresh_if_shown)
        self.canvas.source_needed.connect(self.commands["show_source"].trigger)
        self.switch_reparse()

    @property
    def is_readable(self) -> bool:
        return self.has_words

    def options(self) -> Options:
        return replace(super().options(), source=self.commands.is_on("show_source"))

    def advice(self) -> str:
        if anchor := self.canvas.anchor:
            form = isolate(self.workspace.pair.side(anchor.side)[anchor.id].form)
            return tr(
                "Click the head of {word}, or use the arrows and Enter. Esc calls it off.",
                word=form,
            )
        return tr(
            "Click a word, then its head. Tab finds a doubtful word, Ctrl+R retrains, "
            "? lists the keys."
        )

    def refresh(self) -> None:
        self._insisting = False
        if self.workspace.pair_id != self.shown_id:
            self._visited = []
        super().refresh()

    def show_selection(self) -> None:
        super().show_selection()
        self.panel.refresh()

    def connect_words(self, first: WordRef, second: WordRef) -> None:
        if first.side is not second.side:
            super().connect_words(first, second)
            return
        self.canvas.anchor, self.canvas.selected = None, first
        if self.edit_word(self.editor.set_head, second.id):
            word, head = (self.workspace.pair.side(it.side)[it.id].form for it in (first, second))
            self.hint.setText(
                tr(
                    "You attached {word} to {head}. Ctrl+Z takes it back.",
                    word=isolate(word),
                    head=isolate(head),
                )
            )
        else:
            self.canvas.select(first)

    def _fit_panel(self) -> None:
        is_narrow = self.panel.page in (self.panel.inspector, self.panel.notes)
        width = _NARROW_PANEL if is_narrow else _WIDE_PANEL
        self._splitter.setSizes([self._splitter.width() - width, width])

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self.commands["choose_head"], self.commands["make_root"]])
        menu.addActions([live for _, live in self.words.commands])
        menu.popup(self.canvas.mapToGlobal(point))

    def _change_queue(self, place: int) -> None:
        with self.workspace.reporting():
            self.workspace.project.settings.change(queue=list(_QUEUES)[place])
            self.workspace.go_to(next_in_queue(self.workspace.project))
        self.canvas.setFocus()

    @action("Most doubtful word", "Go", "Tab", when="has_words")
    def next_doubt(self) -> None:
        """Select the most doubtful word that you have not looked at yet"""
        doubtful = [word.id for word in by_doubt(self.workspace.pair.target)]
        if set(doubtful) <= set(self._visited):
            self._visited = []
        if word_id := next((it for it in doubtful if it not in self._visited), None):
            self._visited.append(word_id)
            self.canvas.jump_to(WordRef(Side.TARGET, word_id))

    @action("Previous doubtful word", "Go", "Shift+Tab", when="has_words")
    def previous_doubt(self) -> None:
        """Go back to the word that Tab led to before"""
        del self._visited[-1:]
        if self._visited and self._visited[-1] <= len(self.workspace.pair.target.words):
            self.canvas.jump_to(WordRef(Side.TARGET, self._visited[-1]))

    @action("Head", "Tree", "H", "Space", when="word")
    def choose_head(self) -> None:
        """Give the selected word another head: move to it, then press this key or Enter"""
        anchor, selected = self.canvas.anchor, self.canvas.selected
        if anchor and selected and anchor != selected:
            self.connect_words(anchor, selected)
        else:
            self.canvas.start_connection(selected)

    @action("Confirm and go to the next word", "Tree", "V", when="word")
    def confirm_word(self) -> None:
        """Confirm what is shown of the word, for re-parsing to build on, and select the next"""
        if self.edit_word(self.editor.confirm_word, self.options().rows):
            self.canvas.advance(1)

    @action("Root", "Tree", "R", when="word")
    def make_root(self) -> None:
        """Make the selected word the root"""
        self.edit_word(self.editor.set_head, ROOT)

    def accept(self) -> None:
        if self.canvas.anchor not in (None, self.canvas.selected):
            self.choose_head()
        elif self.apply_and_go_on(partial(self._accept, self._insisting)):
            self.workspace.accepted.emit()

    def _accept(self, insist: bool) -> Outcome:
        try:
            return self.editor.accept(self.workspace.pair_id, insist, self.options().rows)
        except FailsChecks as refusal:
            self._insisting = True
            advice = tr("Mend that, or accept again to keep it as it is.")
            raise FailsChecks(f"{refusal} {advice}") from None

    @action("Source sentence", "View", "O", switch=True)
    def show_source(self) -> None:
        """Show the source with its tree and links, or hide it"""
        self.refresh_if_shown()

    @action("Re-parse after each correction", "Tree", switch=True)
    def switch_reparse(self) -> None:
        """Let the guessed arcs settle around what you have confirmed"""
        self.editor.reparse = self.commands.is_on("switch_reparse")
