"""The corpus's forms, and an editor for the analyses of one after another."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QCompleter, QGridLayout, QWidget

from treegraft.engine.languages.grammar import Entry
from treegraft.engine.workflows.grammar.editing import set_analyses
from treegraft.engine.workflows.grammar.filtering import forms_holding
from treegraft.engine.workflows.grammar.lexicon import FormRow, lexicon_rows
from treegraft.gui.actions import Actions
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.grammar.drafts import Values
from treegraft.gui.tabs.grammar.page import NEW, PAUSE_SECONDS, Page
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, isolate, label, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.widgets.text_field import TextField
from treegraft.gui.words import side_by_side
from treegraft.gui.workspace import Workspace

# Each with its tooltip and its share of the width.
_FIELDS = {
    tr("Tag"): (tr("A tag of the scheme. Its first letters are enough"), 1),
    tr("Lemma"): (tr("Left empty, the parser guesses it"), 2),
    tr("Features"): (tr("Such as Case=Gen|Number=Plur"), 4),
    tr("Gloss"): (tr("Its meaning, in a word or two"), 2),
}


def _values(entry: Entry) -> Values:
    return [entry.tag, entry.lemma, entry.feats, entry.gloss]


def _analyses(entries: Sequence[Entry]) -> str:
    return side_by_side(" ".join(map(isolate, filter(None, _values(it)))) for it in entries)


_COLUMNS = (
    Column[FormRow](tr("Form"), lambda it: it.form, 20, is_corpus_text=True),
    Column[FormRow](tr("Count"), lambda it: f"{it.count:,}", 7, is_number=True),
    Column[FormRow](
        tr("Translations"), lambda it: side_by_side(it.translations), 30, is_corpus_text=True
    ),
    Column[FormRow](tr("In the trees"), lambda it: _analyses(it.seen)),
    Column[FormRow](tr("Your decision"), lambda it: _analyses(it.entries)),
)


class LexiconPage(Page):
    title = "Lexicon"
    blank = [""] * len(_FIELDS)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, Table(tr("Forms"), _COLUMNS))
        self.filter = TextField(placeholderText=tr("Filter by form, translation, tag or gloss"))
        self.filter.setFont(corpus_font(14))
        described(self.filter, tr("Filter the forms"))
        self.filter.textChanged.connect(self._narrow)
        self.filter.returnPressed.connect(self._edit_first_match)
        self.status, self.form = label(), label()
        self.form.setFont(corpus_font(20))
        # A long form must not widen the window.
        self.form.setMinimumWidth(1)
        self.lookup = self.new_lookup(self.status.setText)
        self.filtering = self.new_lookup(self.status.setText)
        self._rows: list[FormRow] = []
        # The forms that pass the filter, if there is one.
        self._matching: set[str] | None = None
        # The forms stay in their places for as long as the user works down the list.
        self._keeps_order = False
        self._is_deciding = False
        self._grid = QGridLayout()
        for place, (name, (_, share)) in enumerate(_FIELDS.items()):
            self._grid.addWidget(label(name), 0, place)
            self._grid.setColumnStretch(place, share)
        self._tags = QStringListModel(self)
        self.fields: list[TextField] = []
        self._show_fields(len(_FIELDS))
        self.editor.setFocusProxy(self.fields[0])

    def lay_out(self, commands: Actions) -> None:
        button = commands.button
        buttons = self.editor_buttons(
            button("save", tr("Decide, and go on"), primary=True),
            button("add", tr("Another analysis")),
            button("remove", tr("Leave undecided")),
        )
        self.editor.setLayout(column(self.form, self._grid, buttons))
        files = map(button, ("import_table", "export_table"))
        top = row(self.filter, self.status, *files, grow=self.filter)
        self.setLayout(column(top, self.table, self.editor, grow=self.table))

    @property
    def can_save(self) -> bool:
        return self.drafts.key != NEW

    @property
    def can_remove(self) -> bool:
        return bool(self.table.current and self.table.current.entries)

    def refresh(self) -> None:
        if self._is_deciding:
            return
        self._offer_tags()
        if not self._rows:
            self.status.setText(tr("Counting the forms…"))
            self.open(NEW)
        self.table.setColumnHidden(2, not self.workspace.settings.has_source)
        self.lookup.ask(lexicon_rows, self._take_rows, PAUSE_SECONDS * self._keeps_order)

    def leave(self) -> None:
        super().leave()
        self._keeps_order &= self._is_deciding

    def key_of(self, record: FormRow) -> str:
        return record.form

    def values_of(self, record: FormRow) -> Values:
        """Only a tag and a gloss are offered: Enter would confirm a guessed lemma unread."""
        offered = [Entry(record.form, it.tag, gloss=it.gloss) for it in record.seen[:1]]
        return [value for it in record.entries or offered for value in _values(it)] or self.blank

    def values(self) -> Values:
        return [field.text() for field in self.fields if not field.isHidden()]

    def fill(self, values: Values) -> None:
        self._show_fields(len(values))
        for field, value in zip(self.fields, values, strict=False):
            field.setText(value)

    def open(self, key: str) -> None:
        is_another = key != self.drafts.key
        was_typing = self.editor.isAncestorOf(self.window().focusWidget() or self)
        super().open(key)
        self.form.setText(isolate(self.drafts.key))
        self.form.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        self.editor.setEnabled(self.can_save)
        if is_another and was_typing:
            self.start_typing()

    def return_to(self, key: str) -> None:
        self.filter.clear()
        super().return_to(key)

    def start_typing(self) -> None:
        super().start_typing()
        self.fields[0].selectAll()

    def add(self) -> None:
        if self.can_save:
            values = self.values()
            self.fill([*values, *self.blank])
            self.note_typing()
            self.fields[len(values)].setFocus()

    def save(self) -> None:
        form, values, width = self.drafts.key, [it.strip() for it in self.values()], len(_FIELDS)
        lines = (values[at : at + width] for at in range(0, len(values), width))
        scheme = self.workspace.settings.scheme
        entries = [
            Entry(form, scheme.spelled_tag(line[0]), *line[1:]) for line in lines if any(line)
        ]
        if self._decide(entries):
            self.go_on(1)

    def remove(self) -> None:
        self._decide([])

    def _decide(self, entries: list[Entry]) -> bool:
        """Redraws the one row, which spares reading the corpus again after each form."""
        form, was_reading = self.drafts.key, self.lookup.is_running
        self._is_deciding = True
        try:
            is_saved = self.save_as(form, partial(set_analyses, form=form, entries=entries))
        finally:
            self._is_deciding = False
        if is_saved:
            kept = list(self.workspace.settings.target.entries_for(form))
            self._show_rows(
                [replace(it, entries=kept) if it.form == form else it for it in self._rows]
            )
        if was_reading:
            self.refresh()
        return is_saved

    def _take_rows(self, rows: list[FormRow]) -> None:
        self._show_rows(rows)
        if self.filter.text().strip():
            self._narrow()

    def _show_rows(self, rows: list[FormRow]) -> None:
        if self._keeps_order:
            places = {it.form: place for place, it in enumerate(self._rows)}
            rows = sorted(rows, key=lambda it: places.get(it.form, len(places)))
        self._rows, self._keeps_order = rows, True
        decided = sum(bool(it.entries) for it in rows)
        self.status.setText(
            tr("{decided:,} of {total:,} forms decided", decided=decided, total=len(rows))
        )
        self._list()

    def _list(self) -> None:
        matching = self._matching
        rows = [it for it in self._rows if matching is None or it.form in matching]
        self.list_records(self.table, rows)
        if rows and self.table.current is None:
            self.open(rows[0].form)

    def _narrow(self) -> None:
        self.filtering.stop()
        if text := self.filter.text().strip():
            work = partial(forms_holding, self._rows, text, self.workspace.settings.target)
            self.filtering.compute(work, self._show_matching)
        else:
            self._show_matching(None)

    def _show_matching(self, forms: set[str] | None) -> None:
        self._matching = forms
        self._list()

    def _edit_first_match(self) -> None:
        self.filtering.finish()
        self.start_typing()

    def _show_fields(self, count: int) -> None:
        while len(self.fields) < count:
            self._add_line()
        for place, field in enumerate(self.fields):
            field.setHidden(place >= count)

    def _add_line(self) -> None:
        line = 1 + len(self.fields) // len(_FIELDS)
        for place, (name, (tooltip, _)) in enumerate(_FIELDS.items()):
            field = self.new_field(name, tooltip)
            self._grid.addWidget(field, line, place)
            if line > 1:
                QWidget.setTabOrder(self.fields[-1], field)
            self.fields.append(field)
        tag, _, features, _ = self.fields[-len(_FIELDS) :]
        self.complete_features(features, tag)
        completer = QCompleter(self._tags, tag)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        tag.setCompleter(completer)
        self._offer_tags()

    def _offer_tags(self) -> None:
        tags = sorted(self.workspace.settings.scheme.tags)
        self._tags.setStringList(tags)
        cases = QFont.Capitalization
        for field in self.fields[:: len(_FIELDS)]:
            font = field.font()
            font.setCapitalization(
                cases.AllUppercase if "".join(tags).isupper() else cases.MixedCase
            )
            field.setFont(font)
