"""What the Quality tab's pages share: reading on a thread, and lists that lead to words."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from PySide6.QtCore import QModelIndex, Signal

from treegraft.engine.annotation import Status
from treegraft.engine.workflows.quality.places import REVIEWED, Place
from treegraft.gui.tabs.paged_tab import TabPage
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import label
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.workspace import Workspace

Record = TypeVar("Record")

NO_TREES = tr("There are no such trees yet. The box at the top right chooses others.")


class Page(TabPage):
    """Reads the corpus when it is shown, if that has changed since."""

    # Whether the user chooses which trees it is about.
    has_scope: ClassVar[bool] = True
    # A place to show in Trees, and what to say of it there.
    opened = Signal(Place, str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.statuses: Sequence[Status] = REVIEWED
        self.status = label(wrap=True)
        self.is_stale = True
        self.lookup = Lookup(self, workspace.project.path)
        self.lookup.failed.connect(self.status.setText)

    def refresh(self) -> None:
        if self.is_stale:
            self.is_stale = False
            self.status.setText(tr("Reading the trees…"))
            self.read()

    def read(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Reading would slow down the correction that the user has gone to make."""
        for lookup in self.findChildren(Lookup):
            self.is_stale |= lookup.is_running
            lookup.stop()


class PlaceTable(Table[Record]):
    """Enter, a double click or a click on the last column opens the row's word."""

    opened = Signal()

    def __init__(
        self, name: str, place: Callable[[Record], Place], *columns: Column[Record]
    ) -> None:
        super().__init__(
            name,
            (
                Column(tr("Sentence"), lambda it: place(it).tree.sent_id, 14),
                Column(tr("Word in context"), lambda it: place(it).context, is_corpus_text=True),
                *columns,
                Column(tr("Trees"), lambda _: tr("Open ›"), 6),
            ),
        )
        self._place = place
        self.activated.connect(self.opened)
        self.clicked.connect(self._follow_click)

    def _follow_click(self, index: QModelIndex) -> None:
        if index.column() == len(self.columns) - 1:
            self.opened.emit()

    def renew(self, records: Sequence[Record]) -> None:
        renew(self, records, lambda it: (self._place(it).pair_id, self._place(it).word_id))


def renew(table: Table[Record], records: Sequence[Record], key: Callable[[Record], object]) -> None:
    """Shows newer records. The current one stays so or, if it has gone, the one after it."""
    bar, row = table.verticalScrollBar(), max(table.currentIndex().row(), 0)
    scrolled, rows = bar.value(), {key(it): at for at, it in reversed(list(enumerate(records)))}
    if (current := table.current) is not None:
        # Several findings may be about one word.
        is_same = row < len(records) and key(records[row]) == key(current)
        row = row if is_same else rows.get(key(current), row)
    table.show_records(records)
    bar.setValue(scrolled)
    if records:
        table.selectRow(min(row, len(records) - 1))
