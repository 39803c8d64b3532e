"""How many sentences, words, tags, labels and features the corpus has."""

from functools import partial
from typing import Any

from treegraft.engine.annotation import Status
from treegraft.engine.workflows.quality.statistics import Statistics, statistics
from treegraft.gui.tabs.quality.page import NO_TREES, Page
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import STATUS_NAMES
from treegraft.gui.workspace import Workspace

# A row of a DataFrame, with its index first.
_Row = tuple[Any, ...]


def _number(title: str, place: int, width: int, style: str = ",") -> Column[_Row]:
    return Column(title, lambda it: format(it[place], style), width, is_number=True)


def _values(name: str, title: str) -> Table[_Row]:
    counts = _number(tr("People's"), 1, 7), _number(tr("Guessed"), 2, 7)
    return Table(name, (Column(title, lambda it: it[0]), *counts))


class StatisticsPage(Page):
    title = "Statistics"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.by_status = Table[_Row](
            tr("Sentences by status"),
            (
                Column(tr("Status"), lambda it: STATUS_NAMES[Status(it[0])]),
                _number(tr("Sentences"), 1, 14),
                _number(tr("Words"), 2, 14),
                _number(tr("Mean length"), 3, 14, ".1f"),
                _number(tr("Longest"), 4, 14),
            ),
        )
        self.tags, self.labels = _values(tr("Tags"), tr("Tag")), _values(tr("Labels"), tr("Label"))
        self.features = _values(tr("Features"), tr("Feature"))
        self.lengths = Table[_Row](
            tr("Lengths"), (Column(tr("Words"), lambda it: it[0]), _number(tr("Sentences"), 1, 9))
        )
        tables = row(self.tags, self.labels, self.features, self.lengths)
        for place, share in enumerate((4, 5, 6, 3)):
            tables.setStretch(place, share)
        self.by_status.fit_height(1)
        self.setLayout(column(self.by_status, self.status, tables, grow=tables))

    def read(self) -> None:
        self.lookup.ask(partial(statistics, statuses=self.statuses), self._show)

    def _show(self, found: Statistics) -> None:
        for table, frame in (
            (self.by_status, found.statuses),
            (self.tags, found.tags),
            (self.labels, found.labels),
            (self.features, found.features),
            (self.lengths, found.lengths),
        ):
            table.show_records(list(frame.itertuples()))
        self.by_status.fit_height(max(len(found.statuses), 1))
        self.status.setText(
            tr("In the chosen trees. A value is a person's if it was imported or confirmed.")
            if len(found.lengths)
            else NO_TREES
        )
