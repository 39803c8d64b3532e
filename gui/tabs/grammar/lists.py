"""The grammar's word lists: stems for the analyser, and classes of words for rules."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QPlainTextEdit

from treegraft.engine.languages.grammar import WordList
from treegraft.engine.languages.grammar_checks import checked_list, checked_weight
from treegraft.engine.workflows.grammar.editing import put_list, remove_list
from treegraft.gui.actions import Actions
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.grammar.drafts import Values
from treegraft.gui.tabs.grammar.page import Page
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, label, panel, row, splitter
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.workspace import Workspace

_COLUMNS = (
    Column[WordList](tr("Name", "of a rule"), lambda it: it.name),
    Column[WordList](tr("Tag"), lambda it: it.tag, 7),
    Column[WordList](tr("Words"), lambda it: f"{len(it.words):,}", 6, is_number=True),
)


class _WordBox(QPlainTextEdit):
    """Leaves Enter to the tab, which saves."""

    def event(self, event: QEvent) -> bool:
        is_enter = isinstance(event, QKeyEvent) and event.key() in (
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
        )
        if is_enter and event.type() == QEvent.Type.ShortcutOverride:
            return False
        return super().event(event)


class ListsPage(Page):
    title = "Lists"
    blank = ["", "", "", "", "", ""]  # noqa: RUF012

    def __init__(self, workspace: Workspace) -> None:
        whose = Column[WordList](tr("Made by"), self._maker, 14)
        super().__init__(workspace, Table(tr("Lists"), (*_COLUMNS, whose)))
        self.name = self.new_field(
            tr("Name", "of a rule"), tr("A rule asks for its words with list=NAME")
        )
        self.tag = self.new_field(tr("Tag"), tr("With a tag, these are known stems of that class"))
        self.feats = self.new_field(tr("Features"), tr("Such as Case=Gen|Number=Plur"))
        self.to_slot = self.new_field(tr("To slot"), tr("The slot at which their suffixes start"))
        self.weight = self.new_field(tr("Weight"), tr("The higher, the sooner it is chosen"))
        self.complete_features(self.feats, self.tag)
        self._fields = (self.name, self.tag, self.feats, self.to_slot, self.weight)
        self.chaining = panel(
            row(label(tr("To slot")), self.to_slot, label(tr("Weight")), self.weight)
        )
        self.words = _WordBox(tabChangesFocus=True)
        self.words.setFont(corpus_font(15))
        hint = tr("Stems, with spaces between. Write an irregular form as form=lemma")
        described(self.words, tr("Words"), hint)
        self.words.setPlaceholderText(hint)
        self.words.textChanged.connect(self.note_typing)
        self.editor.setFocusProxy(self.name)

    def lay_out(self, commands: Actions) -> None:
        button = commands.button
        form = QFormLayout()
        form.addRow(tr("Name", "of a rule"), row(self.name, label(tr("Tag")), self.tag))
        form.addRow(tr("Features"), row(self.feats, self.chaining))
        buttons = self.editor_buttons(
            button("save", primary=True), button("add", tr("New list")), button("remove")
        )
        self.editor.setLayout(column(form, self.words, buttons, grow=self.words))
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, {self.table: 2, self.editor: 3})))

    @property
    def can_save(self) -> bool:
        return bool(self.name.text().strip())

    def refresh(self) -> None:
        language = self.workspace.settings.target
        self.chaining.setVisible(bool(language.built_in))
        self.list_records(self.table, language.whole_grammar.lists)

    def _maker(self, listed: WordList) -> str:
        is_built_in = listed in self.workspace.settings.target.built_in.lists
        return tr("a model (built in)") if is_built_in else ""

    def key_of(self, record: WordList) -> str:
        return record.name

    def values_of(self, record: WordList) -> Values:
        weight, words = f"{record.weight:g}" if record.weight else "", " ".join(record.words)
        return [record.name, record.tag, record.feats, record.to_slot, weight, words]

    def values(self) -> Values:
        return [*(it.text() for it in self._fields), self.words.toPlainText()]

    def fill(self, values: Values) -> None:
        *texts, words = values
        for field, text in zip(self._fields, texts, strict=True):
            field.setText(text)
        self.words.setPlainText(words)

    def save(self) -> None:
        name, tag, feats, to_slot, weight, words = (it.strip() for it in self.values())
        old = self.table.current
        with self.workspace.reporting():
            stems, name = tuple(words.split()), "-".join(name.split())
            new = checked_list(
                WordList(name, stems, tag, feats, to_slot, checked_weight(weight or 0))
            )
            self.save_as(new.name, partial(put_list, old_name=old.name if old else "", listed=new))

    def remove(self) -> None:
        self.edit(partial(remove_list, name=self.drafts.key))
