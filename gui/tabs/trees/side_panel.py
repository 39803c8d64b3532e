"""The panels beside the tree, and the live checks below them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.checks import Check, Finding, check
from treegraft.gui.actions import Actions, action
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.tabs.trees.inspector import Inspector
from treegraft.gui.tabs.trees.notes import Notes
from treegraft.gui.tabs.trees.search import SearchPanel
from treegraft.gui.tabs.trees.suggestions import Suggestions
from treegraft.gui.tabs.trees.table_page import TablePage
from treegraft.gui.tabs.trees.word_table import WordTable
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import column, label
from treegraft.gui.widgets.table import Column, Table

Page = Inspector | TablePage | Notes | SearchPanel

_FINDING_COLUMNS = (
    Column[Finding](
        tr("Kind"), lambda finding: tr("Error") if finding.is_error else tr("Check"), 6
    ),
    Column[Finding](
        tr("Problem"),
        lambda it: "\u200e" + f"{it.word}: " * bool(it.word) + engine_text(it.message),
    ),
)
_VISIBLE_FINDINGS = 3


class SidePanel(QWidget):
    def __init__(self, tab: SentenceTab) -> None:
        super().__init__()
        self._tab = tab
        self.commands = Actions(self, tab, tab.canvas)
        self.suggestions = Suggestions(tab)
        self.inspector = Inspector(tab.workspace, self.suggestions)
        self.table, self.search = WordTable(tab), SearchPanel(tab)
        self.table_page = TablePage(tab, self.table)
        self.table_page.wanted.connect(self.open_table)
        self.notes = Notes(tab.workspace)
        self._pages: dict[str, Page] = {
            tr("Word"): self.inspector,
            tr("Table"): self.table_page,
            tr("Notes"): self.notes,
            tr("Search"): self.search,
        }
        self.pages = QTabWidget()
        for title, page in self._pages.items():
            self.pages.addTab(page, title)
        self.pages.currentChanged.connect(self.refresh)
        self._checks_title = label(bold=True)
        self.checks = Table(tr("Checks: click one to go to its word"), _FINDING_COLUMNS)
        self.checks.horizontalHeader().hide()
        # A message ends with what to do, which one line would cut off. Arabic lines are taller.
        self.checks.setWordWrap(True)
        self.checks.verticalHeader().setDefaultSectionSize(3 * self.fontMetrics().lineSpacing() + 4)
        self.checks.clicked.connect(self._go_to_finding)
        self.checks.activated.connect(self._go_to_finding)
        self.uncross_button = self.commands.button("uncross_punctuation")
        layout = column(
            self.pages, self._checks_title, self.checks, self.uncross_button, grow=self.pages
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def page(self) -> Page:
        return list(self._pages.values())[self.pages.currentIndex()]

    def refresh(self) -> None:
        self.suggestions.refresh()
        self.page.show_word(self._tab.canvas.selected)
        workspace = self._tab.workspace
        findings = check(workspace.pair.target, workspace.project.settings.current.scheme)
        if findings != self.checks.records:
            self.checks.show_records(findings)
        self._checks_title.setText(
            tr_count("Checks: {count:,} problem", "Checks: {count:,} problems", len(findings))
            if findings
            else tr("Checks: all pass")
        )
        self.checks.fit_height(min(len(findings), _VISIBLE_FINDINGS), least=1)
        self.checks.setVisible(bool(findings))
        self.uncross_button.setVisible(
            any(finding.check is Check.CROSSING_PUNCTUATION for finding in findings)
        )

    def _go_to_finding(self) -> None:
        if (finding := self.checks.current) and finding.word:
            self._tab.canvas.jump_to(WordRef(Side.TARGET, finding.word))
            self._tab.canvas.setFocus()

    def _open(self, page: Page) -> None:
        self.pages.setCurrentWidget(page)
        (self._tab.canvas if page is self.inspector else page).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._open(self.inspector)
        else:
            super().keyPressEvent(event)

    @action("Next problem", "Go", "C")
    def next_problem(self) -> None:
        """Select the next word that fails a check"""
        if self.checks.records:
            self.checks.selectRow((self.checks.currentIndex().row() + 1) % len(self.checks.records))
            self._go_to_finding()

    @action("Uncross punctuation", "Tree", "Shift+C")
    def uncross_punctuation(self) -> None:
        """Attach each punctuation mark that crosses an arc to the nearest head where it does not"""
        self._tab.workspace.edit(self._tab.editor.uncross_punctuation)
        self._tab.canvas.setFocus()

    @action("Search and replace", "Edit", "Ctrl+F")
    def open_search(self) -> None:
        """Find words and patterns in the whole corpus"""
        self._open(self.search)
        self.search.query.selectAll()

    @action("Table of words", "View", "Ctrl+T")
    def open_table(self) -> None:
        """Edit the words in a table. Esc comes back to the tree"""
        self._open(self.table_page)

    @action("Note and comments", "Sentence", "Ctrl+K")
    def open_notes(self) -> None:
        """Write a note on the sentence, or edit its comments. Esc comes back to the tree"""
        self._open(self.notes)
