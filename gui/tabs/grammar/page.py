"""What the pages share: lists of records, and one editor for the record that is selected."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.grammar import Grammar
from treegraft.engine.workflows.grammar.editing import grammar_of
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.gui.actions import Actions
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.grammar.drafts import Drafts, Values
from treegraft.gui.tabs.paged_tab import TabPage
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.feature_completer import FeatureCompleter
from treegraft.gui.widgets.layouts import STRETCH, described, label, push_button, row
from treegraft.gui.widgets.table import Table
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.workspace import Workspace

# The key of a record that is being typed from nothing.
NEW = ""
# A run of edits, or of Undo, reads the corpus only once.
PAUSE_SECONDS = 0.25


class Page(TabPage):
    blank: ClassVar[Values]

    def __init__(self, workspace: Workspace, table: Table[Any], *offers: Table[Any]) -> None:
        """`table` lists the grammar's own records, and `offers` what could join them."""
        super().__init__()
        self.workspace, self.table, self._lists = workspace, table, (table, *offers)
        self.editor = QWidget()
        # Where Enter saves.
        self.keyboard = (self.editor, *offers)
        self.drafts = Drafts(workspace.project.path, type(self).__name__, self.values, self.fill)
        self.unsaved = label()
        self.drafts_button = push_button(
            tr("Unsaved"),
            tr("Go to what you typed and have not saved"),
            lambda: self.return_to(self.drafts.others[0]),
        )
        self._is_selecting = False
        for listing in self._lists:
            listing.selectionModel().currentRowChanged.connect(partial(self._choose, listing))
        table.activated.connect(self.start_typing)

    @property
    def grammar(self) -> Grammar:
        return grammar_of(self.workspace.project)

    @property
    def can_save(self) -> bool:
        return self.values() != self.blank

    @property
    def can_remove(self) -> bool:
        return self.table.current is not None

    def lay_out(self, commands: Actions) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def key_of(self, record: Any) -> str:
        raise NotImplementedError

    def values_of(self, record: Any) -> Values:
        raise NotImplementedError

    def values(self) -> Values:
        """What the editor holds."""
        raise NotImplementedError

    def fill(self, values: Values) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def remove(self) -> None:
        raise NotImplementedError

    def add(self) -> None:
        self.open(NEW)
        self.start_typing()

    def start_typing(self) -> None:
        self.editor.setFocus()

    def leave(self) -> None:
        for lookup in self.findChildren(Lookup):
            lookup.stop()

    def new_lookup(self, fail: Callable[[str], object]) -> Lookup:
        lookup = Lookup(self, self.workspace.project.path)
        lookup.failed.connect(fail)
        return lookup

    def new_field(self, name: str, tooltip: str, hint: str = "") -> TextField:
        field = TextField(placeholderText=hint)
        field.setFont(corpus_font(15))
        described(field, name, tooltip)
        field.textChanged.connect(self.note_typing)
        return field

    def complete_features(self, field: TextField, tag: TextField) -> None:
        """Those that are commonest with the first tag in `tag` come first."""
        complete = self.workspace.guide.features(lambda: "".join(tag.text().upper().split()[:1]))
        FeatureCompleter(field, complete)

    def editor_buttons(self, *buttons: QWidget) -> QBoxLayout:
        return row(*buttons, STRETCH, self.unsaved, self.drafts_button)

    def note_typing(self) -> None:
        self.drafts.note_typing()
        self._show_drafts()

    def revert(self) -> None:
        self.drafts.drop(self.drafts.key)
        self.open(self.drafts.key)

    def return_to(self, key: str) -> None:
        self.open(key)
        self.start_typing()

    def go_on(self, by: int) -> None:
        listing = next((it for it in self._lists if it.current is not None), self.table)
        place = listing.currentIndex().row() + by
        if 0 <= place < len(listing.records):
            self.open(self.key_of(listing.records[place]))

    def open(self, key: str) -> None:
        """What was typed for a record that has since gone stays, and is saved as a new one."""
        record = None
        self._is_selecting = True
        for listing in self._lists:
            places = (at for at, it in enumerate(listing.records) if self.key_of(it) == key)
            place = next(places, None) if record is None else None
            if place is None:
                listing.selectionModel().clear()
            else:
                record = listing.records[place]
                listing.setCurrentIndex(listing.model().index(place, 0))
        self._is_selecting = False
        if record is not None:
            self.drafts.show(key, self.values_of(record))
        else:
            self.drafts.show(key if key in self.drafts.typed else NEW, self.blank)
        self._show_drafts()

    def list_records(
        self,
        listing: Table[Any],
        records: Sequence[Any],
        is_ticked: Callable[[Any], bool] = lambda _: True,
    ) -> None:
        """The editor stays with its record."""
        scrolled = listing.verticalScrollBar().value()
        listing.show_records(records, is_ticked)
        listing.verticalScrollBar().setValue(scrolled)
        self.open(self.drafts.key)

    def edit(self, change: Callable[[Editor], object]) -> bool:
        """Says whether it was allowed. On a thread, since a word's decision reaches the corpus."""
        self.leave()
        try:
            self.workspace.on_thread(change)
        except TreegraftError as refusal:
            self.workspace.messages.refuse(self.workspace.explain(refusal))
            self.workspace.guide.offer_to_add(
                self.workspace.messages.offer, partial(self._save_again, self.drafts.key)
            )
            self.refresh()
            return False
        return True

    def _save_again(self, key: str) -> None:
        self.return_to(key)
        self.save()

    def save_as(self, key: str, change: Callable[[Editor], object]) -> bool:
        """`key` is the one that the record in the editor will have."""
        typed_for = self.drafts.key
        if is_saved := self.edit(change):
            self.drafts.drop(typed_for)
            self.open(key)
        return is_saved

    def _choose(self, listing: Table[Any], *_: object) -> None:
        if not self._is_selecting and listing.current is not None:
            self.open(self.key_of(listing.current))

    def _show_drafts(self) -> None:
        others = len(self.drafts.others)
        self.unsaved.setText(tr("Not saved yet") if self.drafts.is_typed else "")
        self.drafts_button.setText(
            tr_count("{count:,} other is unsaved", "{count:,} others are unsaved", others)
        )
        self.drafts_button.setVisible(others > 0)
        self.changed.emit()
