from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox

from treegraft.engine.annotation import READABLE, Flag, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.models import Role
from treegraft.engine.store.pairs import Summary
from treegraft.engine.store.records import Order, Selection
from treegraft.engine.workflows.held_out import is_test_sentence
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.threads import Lookup, once
from treegraft.gui.training import Training
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import column, described, label, refill, row
from treegraft.gui.widgets.paged_table import PagedTable
from treegraft.gui.widgets.table import Column
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.words import FLAG_NAMES, HELD_OUT, STATUS_NAMES, flag_names, number_of
from treegraft.gui.workspace import Workspace

_TYPING_PAUSE_MILLISECONDS = 200


def _confidence(summary: Summary) -> str:
    return f"{summary.confidence:.0%}" if summary.confidence else ""


_COLUMNS = (
    Column[Summary](
        tr("No."), lambda it: number_of(it.position), 7, is_number=True, order=Order.POSITION
    ),
    Column[Summary](tr("Source"), lambda it: it.source_text, is_corpus_text=True),
    Column[Summary](tr("Target"), lambda it: it.target_text, is_corpus_text=True),
    Column[Summary](
        tr("Status"), lambda it: STATUS_NAMES[Status(it.status)], 12, order=Order.STATUS
    ),
    Column[Summary](tr("Confidence"), _confidence, 12, is_number=True, order=Order.CONFIDENCE),
    Column[Summary](
        tr("Filter reason"), lambda it: tr(it.filter_reason), 26, order=Order.FILTER_REASON
    ),
)
_PARALLEL_ONLY = (1, 5)


class CorpusTab(Tab):
    title = "Corpus"
    purpose = tr("The sentences of your parallel corpus or treebank, with their status.")

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__(workspace)
        self.project_button = training.commands.button("align_and_project", primary=True)
        self.next_step = label()
        self.search = TextField(
            placeholderText=tr("Find text on either side"), clearButtonEnabled=True
        )
        self.status_filter, self.reason_filter, self.flag_filter = filters = [
            QComboBox() for _ in range(3)
        ]
        described(self.flag_filter, tr("Flag"), tr("Show only the pairs with this flag"))
        refill(
            self.flag_filter,
            {tr("Flagged or not"): None} | {name: it.name for it, name in FLAG_NAMES.items()},
        )
        described(self.search, tr("Find text"), tr("Show only the pairs that hold this text"))
        described(self.status_filter, tr("Status"), tr("Show only the pairs with this status"))
        described(
            self.reason_filter, tr("Filter reason"), tr("Filtered pairs are left out of training")
        )
        # Asked for as rows come into view, since it takes reading the pair.
        self._flags = lru_cache(self._read_flags)
        flags = Column[Summary](tr("Flags"), self._flags, 16)
        self.pages = PagedTable(tr("Sentences"), (*_COLUMNS, flags), self._fetch)
        self.pages.page_shown.connect(self._mark_current)
        self._deliver: Callable[[list[Summary]], None] = lambda _: None
        self._lookup = Lookup(self, workspace.project.path)
        self._lookup.found.connect(lambda found: self._deliver(found[0]))
        typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        typing_pause.timeout.connect(self.pages.first)
        self.search.textChanged.connect(lambda: typing_pause.start())
        for box in filters:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(lambda: self.pages.first())
        self.pages.table.selectionModel().currentRowChanged.connect(self._follow_selection)
        self.pages.table.activated.connect(lambda: workspace.tab_requested.emit("Trees"))
        top = row(self.project_button, self.next_step)
        top.setStretch(1, 1)
        self.body.setLayout(column(top, row(self.search, *filters), self.pages))
        workspace.project_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        pairs, has_source = self.workspace.project.pairs, self.workspace.settings.has_source
        statuses, reasons = pairs.counts(), pairs.filter_counts()
        by_status = {
            f"{STATUS_NAMES[it]} ({statuses[it]:,})": it.value for it in (*READABLE, Status.BROKEN)
        }
        by_reason = {f"{tr(reason)} ({count:,})": reason for reason, count in reasons.items()}
        kept = {tr("Not filtered ({count:,})", count=statuses.total() - reasons.total()): ""}
        refill(self.status_filter, {tr("Any status"): None, **by_status})
        refill(self.reason_filter, {tr("Filtered or not"): None, **kept, **by_reason})
        for widget in (self.project_button, self.reason_filter):
            widget.setVisible(has_source)
        for place in _PARALLEL_ONLY:
            self.pages.table.setColumnHidden(place, not has_source)
        is_new = has_source and not self.workspace.project.models.active(Role.TARGET_PARSER)
        self.next_step.setText(
            tr("Start here: this links the words and gives every target sentence a first tree.")
            if is_new
            else tr("Double-click a sentence to correct its tree.")
        )
        self.pages.caption.setText(
            tr_count(
                "{count:,} sentence in the project",
                "{count:,} sentences in the project",
                statuses.total(),
            )
        )
        self._flags.cache_clear()
        self.pages.refresh()

    def _read_flags(self, summary: Summary) -> str:
        project, names = self.workspace.project, flag_names(summary.flags)
        # The list may be painted before it hears that the pair is gone.
        with suppress(TreegraftError):
            if is_test_sentence(project, project.pairs[summary.id].target):
                names.insert(0, HELD_OUT)
        return ", ".join(names)

    def _mark_current(self) -> None:
        for place, summary in enumerate(self.pages.table.records):
            if summary.id == self.workspace.pair_id:
                self.pages.table.selectRow(place)

    def _fetch(
        self, size: int, edge: Summary | None, back: bool, deliver: Callable[[list[Summary]], None]
    ) -> None:
        project, status = self.workspace.project, self.status_filter.currentData()
        selection = Selection(
            status and Status(status),
            self.search.text(),
            self.pages.order,
            self.pages.descending,
            self.reason_filter.currentData(),
            Flag[flag] if (flag := self.flag_filter.currentData()) else None,
        )
        self._lookup.stop()
        if selection.is_indexed:
            deliver(project.pairs.summaries(selection, size, edge, back=back))
            return
        self._deliver = deliver
        self._lookup.start(
            once(lambda it, progress: it.pairs.summaries(selection, size, edge, back=back))
        )

    def _follow_selection(self) -> None:
        self.workspace.go_to(self.pages.table.current)
