"""For each relation, a table of the head's tag against the dependent's, with examples."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from treegraft.engine.workflows.quality.places import Place
from treegraft.engine.workflows.quality.statistics import (
    Cell,
    Statistics,
    examples,
    is_guessed_arc,
    statistics,
)
from treegraft.gui.tabs.quality.page import NO_TREES, Page, PlaceTable, renew
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, label, panel, splitter
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import words_found
from treegraft.gui.workspace import Workspace

_MOST_EXAMPLES = 2000
_CELL_WIDTH = 64
_Total = tuple[str, int]


def _head(place: Place) -> str:
    return place.tree[place.word.head].form if place.word.head else ""


def _origin(place: Place) -> str:
    return tr("guessed") if is_guessed_arc(place.tree, place.word) else ""


class RelationsPage(Page):
    title = "Relations"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.labels = Table[_Total](
            tr("Relations"),
            (
                Column(tr("Label"), lambda it: it[0]),
                Column(tr("Arcs"), lambda it: f"{it[1]:,}", 7, is_number=True),
            ),
        )
        self.grid = QTableWidget()
        described(self.grid, tr("Head tags against dependent tags"))
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.grid.setTabKeyNavigation(False)
        self.grid.horizontalHeader().setMinimumSectionSize(_CELL_WIDTH)
        self.grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.grid.verticalHeader().setDefaultSectionSize(24)
        self.table = PlaceTable[Place](
            tr("Examples"),
            lambda it: it,
            Column(tr("Head"), _head, 20, is_corpus_text=True),
            Column(tr("Origin"), _origin, 8),
        )
        self.count = label()
        self.examples = Lookup(self, workspace.project.path)
        self.examples.failed.connect(self.count.setText)
        self._found: Statistics | None = None
        # The one whose examples are listed.
        self._cell: Cell | None = None
        self.labels.selectionModel().currentRowChanged.connect(self._show_relation)
        self.grid.currentCellChanged.connect(self._find_examples)
        self.table.opened.connect(self._open)
        listed = panel(column(self.count, self.table, grow=self.table))
        right = splitter(Qt.Orientation.Vertical, {self.grid: 1, listed: 1})
        parts = splitter(Qt.Orientation.Horizontal, {self.labels: 1, right: 4})
        self.setLayout(column(self.status, parts, grow=parts))

    def read(self) -> None:
        self.lookup.ask(partial(statistics, statuses=self.statuses), self._show)

    def _show(self, found: Statistics) -> None:
        self._found = found
        renew(self.labels, list(found.arcs_by_label.items()), lambda it: it[0])
        if self.labels.records:
            self.status.setText(
                tr(
                    "Rows are the head's tag, and columns the dependent's. Guesses are in "
                    "brackets. Click a cell for its examples: the rare ones are worth a look."
                )
            )
        else:
            self.status.setText(NO_TREES)
            self._show_relation()

    def _show_relation(self) -> None:
        grid, total, cell = self.grid, self.labels.current, self._cell
        grid.blockSignals(True)
        grid.clear()
        grid.setRowCount(0)
        grid.setColumnCount(0)
        if self._found and total:
            people, guessed = self._found.relation(total[0])
            heads, tags = list(people.index), list(people.columns)
            grid.setRowCount(len(heads))
            grid.setColumnCount(len(tags))
            grid.setVerticalHeaderLabels(heads)
            grid.setHorizontalHeaderLabels(tags)
            for y, (own, guesses) in enumerate(zip(people.values, guessed.values, strict=True)):
                for x, counts in enumerate(zip(own, guesses, strict=True)):
                    grid.setItem(y, x, _item((total[0], heads[y], tags[x]), *counts))
            if cell and cell[0] == total[0] and cell[1] in heads and cell[2] in tags:
                grid.setCurrentCell(heads.index(cell[1]), tags.index(cell[2]))
            else:
                grid.setCurrentCell(0, 0)
        grid.blockSignals(False)
        self._find_examples()

    def _find_examples(self) -> None:
        item = self.grid.currentItem()
        cell = tuple(item.data(Qt.ItemDataRole.UserRole)) if item else None
        if cell != self._cell:
            self.table.show_records([])
        self._cell = cell
        self.examples.stop()
        self.count.setText(tr("Looking for examples…") if cell else "")
        if cell:
            find = partial(examples, cell=cell, statuses=self.statuses, limit=_MOST_EXAMPLES)
            self.examples.ask(find, self._show_examples)

    def _show_examples(self, places: list[Place]) -> None:
        self.table.renew(places)
        self.count.setText(words_found(len(places), _MOST_EXAMPLES, is_looking=False))

    def _open(self) -> None:
        if (place := self.table.current) and self._cell:
            label, head, tag = self._cell
            text = tr("{label}, from {head} to {tag}.", label=label, head=head, tag=tag)
            self.opened.emit(place, text)


def _item(cell: Cell, people: int, guessed: int) -> QTableWidgetItem:
    parts = (f"{people:,}" if people else "", f"({guessed:,})" if guessed else "")
    item = QTableWidgetItem(" ".join(filter(None, parts)))
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setData(Qt.ItemDataRole.UserRole, cell)
    return item
