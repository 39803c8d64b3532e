from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.models import Role
from treegraft.engine.store.pairs import CORPUS, Pairs, Summary
from treegraft.engine.store.records import Order, Selection
from treegraft.engine.workflows.corpus.browsing import next_doubtful
from treegraft.engine.workflows.held_out import is_test_sentence
from treegraft.gui.encoder_offers import EncoderHint
from treegraft.gui.tabs.corpus.pairing import PairingPanel
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.training import Training
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import choice_box, column, label, refill, row
from treegraft.gui.widgets.record_list import RecordList
from treegraft.gui.widgets.table import Column
from treegraft.gui.words import FLAG_NAMES, HELD_OUT, STATUS_NAMES, flag_names, number_of
from treegraft.gui.workspace import Workspace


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
        self.draft_button = training.commands.button("draft", primary=True)
        self.next_step = label()
        self.reason_filter = choice_box(
            tr("Filter reason"), tr("Filtered pairs are left out of training"), {}
        )
        self.flag_filter = choice_box(
            tr("Flag"),
            tr("Show only the pairs with this flag"),
            {tr("Flagged or not"): None} | {name: it.name for it, name in FLAG_NAMES.items()},
        )
        # Asked for as rows come into view, since it takes reading the pair.
        self._flags = lru_cache(self._read_flags)
        self.pages = RecordList(
            self.project,
            CORPUS,
            (*_COLUMNS, Column[Summary](tr("Flags"), self._flags, 16)),
            self._narrow,
            self.reason_filter,
            self.flag_filter,
            page=Pairs.summaries,
        )
        self.pages.chosen.connect(lambda it: workspace.go_to(self.project.pairs.summary(it)))
        self.pages.table.activated.connect(lambda: workspace.tab_requested.emit("Trees"))
        top = row(self.project_button, self.draft_button, self.next_step, grow=self.next_step)
        self.encoder_hint = EncoderHint(workspace)
        self.pairing = PairingPanel(workspace, self, self.pages.table)
        layout = column(top, self.encoder_hint, self.pages, self.pairing, grow=self.pages)
        layout.setStretchFactor(self.pairing, 1)
        self.body.setLayout(layout)
        self.flag_filter.activated.connect(self._show_pairing)
        workspace.pair_changed.connect(self._show_pairing)
        workspace.doubtful_pairs_added.connect(self.show_doubtful)
        workspace.project_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        pairs, has_source = self.project.pairs, self.workspace.settings.has_source
        statuses, reasons = pairs.counts(), pairs.filter_counts()
        by_reason = {f"{tr(reason)} ({count:,})": reason for reason, count in reasons.items()}
        kept = {tr("Not filtered ({count:,})", count=statuses.total() - reasons.total()): ""}
        refill(self.reason_filter, {tr("Filtered or not"): None, **kept, **by_reason})
        for widget in (self.project_button, self.reason_filter):
            widget.setVisible(has_source)
        for place in _PARALLEL_ONLY:
            self.pages.table.setColumnHidden(place, not has_source)
        is_new = not self.project.models.active(Role.TARGET_PARSER)
        lacks_drafts = is_new and not has_source and bool(statuses[Status.UNREVIEWED])
        self.draft_button.setVisible(lacks_drafts)
        if is_new and has_source:
            step = tr("This links the words and gives every target sentence a first tree.")
        elif lacks_drafts:
            step = tr("This gives every sentence a first tree.")
        else:
            step = tr("Double-click a sentence to correct its tree.")
        self.next_step.setText(step)
        self.pages.caption.setText(
            tr_count(
                "{count:,} sentence in the project",
                "{count:,} sentences in the project",
                statuses.total(),
            )
        )
        self.encoder_hint.refresh()
        self._show_pairing()
        self._flags.cache_clear()
        self.pages.show_current(self.workspace.summary)

    def show_doubtful(self) -> None:
        self.flag_filter.setCurrentIndex(self.flag_filter.findData(Flag.DOUBTFUL_PAIRING.name))
        self.workspace.go_to(next_doubtful(self.project))
        self.workspace.tab_requested.emit(self.title)
        self.pages.first()
        self.refresh_if_shown()

    def _show_pairing(self) -> None:
        if not self._in_front:
            return
        is_wanted = self.flag_filter.currentData() == Flag.DOUBTFUL_PAIRING.name
        self.pairing.setVisible(is_wanted)
        if is_wanted:
            self.pairing.refresh()
        self.pairing.commands.refresh()

    def _read_flags(self, summary: Summary) -> str:
        project, names = self.project, flag_names(summary.flags)
        # The list may be painted before it hears that the pair is gone.
        with suppress(TreegraftError):
            if is_test_sentence(project, project.pairs[summary.id].target):
                names.insert(0, HELD_OUT)
        return ", ".join(names)

    def _narrow(self, view: Selection) -> Selection:
        return replace(
            view,
            filter_reason=self.reason_filter.currentData(),
            flag=Flag[flag] if (flag := self.flag_filter.currentData()) else None,
        )
