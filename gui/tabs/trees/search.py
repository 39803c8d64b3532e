"""Searching the corpus for words and patterns, and replacing in what was found."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.usage import Completion
from treegraft.engine.annotation.values import Field, get_value
from treegraft.engine.search.query import Group
from treegraft.engine.workflows.treebank.searching import (
    Hit,
    Replacement,
    as_now,
    count,
    replace,
    search,
)
from treegraft.gui.dialogs.preview import PreviewDialog
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.feature_completer import FeatureCompleter
from treegraft.gui.widgets.layouts import column, described, label, push_button, refill, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.words import side_by_side, words_found

MAX_HITS = 5_000
_PAUSE_SECONDS = 0.2
_EXAMPLES = tr(
    "A word or lemma, also in Latin letters: kitab, oqu*\n"
    "Conditions: tag=NOUN Case=Acc label!=obj origin=rule\n"
    "With a dependent: tag=VERB > label=obj\n"
    "With a head: label=nsubj < tag=ADJ\n"
    "Order and patterns: label=amod after=head form=/.*ki/\n"
    "Counts: tag=ADP count=lemma"
)
_COLUMNS = (
    Column[Hit](tr("Sentence"), lambda hit: hit.sent_id, 13),
    Column[Hit](tr("Word in context"), lambda hit: hit.context, is_corpus_text=True),
    Column[Hit](tr("Tag"), lambda hit: hit.word.tag, 6),
    Column[Hit](tr("Label"), lambda hit: hit.word.label, 11),
)
_Count = tuple[Group, int]
_COUNT_COLUMNS = (
    Column[_Count](tr("Count"), lambda it: f"{it[1]:,}", 7, is_number=True),
    Column[_Count](tr("Values"), lambda it: side_by_side(it[0]), is_corpus_text=True),
)
_REPLACEABLE = {
    tr("label"): Field.LABEL,
    tr("tag"): Field.TAG,
    tr("lemma"): Field.LEMMA,
    tr("form"): Field.FORM,
    tr("features"): Field.FEATS,
    tr("gloss"): Field.GLOSS,
    "XPOS": Field.XPOS,
}


class SearchPanel(QWidget):
    def __init__(self, tab: SentenceTab) -> None:
        super().__init__()
        self._tab, self._workspace = tab, tab.workspace
        self.query = TextField(placeholderText=tr("A word or a pattern, then Enter"))
        self.query.setFont(corpus_font(14))
        described(self.query, tr("Search"), _EXAMPLES)
        self.query.returnPressed.connect(self.start)
        self.side = QComboBox()
        refill(self.side, {tr("target"): Side.TARGET.value, tr("source"): Side.SOURCE.value})
        described(self.side, tr("The side to search"))
        self.side.activated.connect(lambda: self.start() if self.query.text() else None)
        self.status = label(_EXAMPLES, wrap=True)
        self.table = Table(tr("Hits"), _COLUMNS)
        self.table.selectionModel().currentRowChanged.connect(self._show_hit)
        self.table.activated.connect(lambda: tab.canvas.setFocus())
        self.counts = Table(tr("Counts"), _COUNT_COLUMNS)
        self.counts.hide()
        self.counts.selectionModel().currentRowChanged.connect(self._show_group)
        self._counter = Lookup(self, self._workspace.project.path)
        self._counter.failed.connect(self._fail)
        # The query and the side that the counts are of.
        self._asked = "", Side.TARGET
        self.stop_button = push_button(tr("Stop"), tr("Stop searching"), self._stop)
        self.replace_button = push_button(
            tr("Replace…"), tr("Change a value in the words found"), self._replace
        )
        self._lookup = Lookup(self, self._workspace.project.path)
        self._lookup.found.connect(self._add)
        self._lookup.finished.connect(self._count)
        self._lookup.failed.connect(self._fail)
        self._updater = Lookup(self, self._workspace.project.path)
        self._workspace.project_changed.connect(self._follow_changes)
        bottom = row(self.status, self.stop_button, self.replace_button, grow=self.status)
        self.setLayout(column(row(self.query, self.side), self.counts, self.table, bottom))
        self.setFocusProxy(self.query)
        self._update_buttons()

    def show_word(self, _: WordRef | None) -> None:
        self.side.setVisible(self._workspace.settings.has_source)

    def start(self) -> None:
        self.query.setModified(False)
        self._asked = text, side = self.query.text(), Side(self.side.currentData())
        self.counts.hide()
        self.counts.show_records([])
        self._counter.ask(partial(count, text=text, side=side), self._show_counts)
        self._list()

    def _list(self, group: Group | None = None) -> None:
        self._updater.stop()
        self.table.show_records([])
        text, side = self._asked
        self._lookup.start(partial(search, text=text, side=side, group=group), MAX_HITS)
        self._count()

    def _show_counts(self, counts: list[_Count]) -> None:
        self.counts.show_records(counts)
        self.counts.setVisible(bool(counts))

    def _show_group(self) -> None:
        if row := self.counts.current:
            self._list(row[0])

    def _follow_changes(self) -> None:
        """The list never shows a value that an edit, Undo or a job has since changed."""
        if self.table.records:
            hits = list(self.table.records)
            self._updater.ask(partial(as_now, hits=hits), self._update, _PAUSE_SECONDS)

    def _update(self, hits: list[Hit]) -> None:
        if len(hits) == len(self.table.records):
            self.table.update_records(hits)

    def _add(self, hits: list[Hit]) -> None:
        # So that the arrow keys go through the hits.
        if not self.table.records and self.query.hasFocus() and not self.query.isModified():
            self.table.setFocus()
        self.table.add_records(hits)
        self._count()

    def _count(self) -> None:
        self.status.setText(words_found(len(self.table.records), MAX_HITS, self._lookup.is_running))
        self._update_buttons()

    def _stop(self) -> None:
        self._lookup.stop()
        self._counter.stop()
        self._fail(
            tr_count(
                "Stopped after {count:,} word.",
                "Stopped after {count:,} words.",
                len(self.table.records),
            )
        )

    def _fail(self, cause: str) -> None:
        self.status.setText(cause)
        self._update_buttons()

    def _update_buttons(self) -> None:
        self.stop_button.setVisible(self._lookup.is_running)
        self.replace_button.setEnabled(bool(self.table.records) and not self._lookup.is_running)

    def _show_hit(self) -> None:
        hit, workspace = self.table.current, self._workspace
        if hit is None:
            return
        workspace.go_to(workspace.project.pairs.summary(hit.pair_id))
        if workspace.pair_id == hit.pair_id and hit.is_in(workspace.pair.side(hit.side)):
            self._tab.canvas.jump_to(WordRef(hit.side, hit.word.id))
        else:
            self.status.setText(tr("That sentence has changed since the search. Search again."))

    def _replace(self) -> None:
        field, value = (
            QComboBox(),
            QLineEdit(placeholderText=tr("For features: Case=Acc sets one, Case= removes it")),
        )
        field.addItems(list(_REPLACEABLE))
        described(field, tr("What to replace"))
        described(value, tr("The new value"))

        def chosen() -> Replacement:
            return Replacement(_REPLACEABLE[field.currentText()], value.text())

        def apply(hits: list[Hit]) -> str:
            change = partial(replace, hits=hits, replacement=chosen())
            if refusal := self._workspace.apply_in_bulk(change):
                guide.offer_to_add(dialog.offer, dialog.accept)
            return refusal

        def complete(text: str, cursor: int) -> Sequence[Completion]:
            is_features = chosen().field is Field.FEATS
            return (
                guide.features(lambda: hits[0].word.tag)(text, cursor)
                if is_features and hits
                else []
            )

        guide = self._workspace.guide
        FeatureCompleter(value, complete)

        columns = (
            *_COLUMNS[:2],
            Column[Hit](tr("Now"), lambda hit: get_value(hit.word, chosen().field), 24),
            Column[Hit](tr("Reviewed"), lambda hit: "✓" * chosen().overwrites_work(hit.word), 9),
            Column[Hit](tr("Will be"), lambda hit: chosen().of(hit.word), 24),
        )
        top = row(
            label(tr("Set the", "before a field")),
            field,
            label(tr("to", "before its new value")),
            value,
        )
        dialog: PreviewDialog[Hit] = PreviewDialog(self, tr("Replace"), top, columns, apply)
        hits = list(self.table.records)

        def tick_guesses() -> None:
            dialog.show_records(hits, lambda hit: not chosen().overwrites_work(hit.word))

        tick_guesses()
        field.currentTextChanged.connect(tick_guesses)
        value.textChanged.connect(dialog.remedy.hide)
        value.textChanged.connect(lambda: dialog.table.viewport().update())
        dialog.open()
        value.setFocus()
