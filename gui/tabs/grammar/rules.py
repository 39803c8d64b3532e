"""The standing rules and the suggested ones, and an editor that tries a rule as it is typed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QFormLayout

from treegraft.engine.languages.grammar import RuleText
from treegraft.engine.workflows.grammar.editing import move_rule, put_rule, remove_rule
from treegraft.engine.workflows.grammar.suggestions import Suggestion, suggest_rules
from treegraft.gui.actions import Actions
from treegraft.gui.tabs.grammar.drafts import Values
from treegraft.gui.tabs.grammar.matches import Matches
from treegraft.gui.tabs.grammar.page import PAUSE_SECONDS, Page
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, group, label, panel, row, splitter
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.workspace import Workspace

_COLUMNS = (
    Column[RuleText](tr("Name", "of a rule"), lambda it: it.name, 20),
    Column[RuleText](tr("Rule"), lambda it: it.text),
)
_SUGGESTION_COLUMNS = (
    Column[Suggestion](tr("Rule"), lambda it: it.rule.text),
    Column[Suggestion](tr("Count"), lambda it: f"{it.count:,}", 5, is_number=True),
    Column[Suggestion](tr("Precision"), lambda it: f"{it.precision:.0%}", 8, is_number=True),
)


class RulesPage(Page):
    title = "Rules"
    blank = ["", "", ""]  # noqa: RUF012

    def __init__(self, workspace: Workspace) -> None:
        suggestions = Table(tr("Suggested rules: Enter keeps one"), _SUGGESTION_COLUMNS)
        table = Table(tr("Standing rules: only the ticked ones run"), _COLUMNS, ticks=True)
        super().__init__(workspace, table, suggestions)
        self.suggestions, self.status = suggestions, label(wrap=True)
        self.lookup = self.new_lookup(self.status.setText)
        # Queued, since the list that is being ticked is filled anew.
        table.model().dataChanged.connect(self._switch, Qt.ConnectionType.QueuedConnection)
        self.matches = Matches(workspace)
        self.text = self.new_field(
            tr("Rule"),
            tr("A query as in Search, then =>, then the actions"),
            "tag=ADJ << tag=NOUN name=n => attach n amod",
        )
        self.text.textChanged.connect(self.matches.try_rule)
        self.name = self.new_field(tr("Name", "of a rule"), tr("Why? shows it. One word"))
        self.note = self.new_field(tr("Note"), tr("What the rule says, in your own words"))
        self._fields = (self.text, self.name, self.note)
        self.editor.setFocusProxy(self.text)

    def lay_out(self, commands: Actions) -> None:
        button = commands.button
        form = QFormLayout()
        form.addRow(tr("Rule"), self.text)
        naming = row(self.name, label(tr("Note")), self.note, grow=self.note)
        form.addRow(tr("Name", "of a rule"), naming)
        keep = button("save", tr("Keep as a standing rule"), primary=True)
        self.editor.setLayout(column(form, self.editor_buttons(keep, button("run_once"))))
        order = row(
            button("add", tr("New rule")),
            *map(button, ("remove", "move_up", "move_down")),
            STRETCH,
        )
        lists = column(
            group(tr("Standing rules, in the order in which they run"), column(self.table, order)),
            group(tr("Suggested by your corrections"), column(self.suggestions, self.status)),
        )
        trial = column(self.editor, self.matches, grow=self.matches)
        parts = {panel(lists): 1, panel(trial): 2}
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, parts)))

    @property
    def can_save(self) -> bool:
        return bool(self.text.text().strip())

    def can_move(self, by: int) -> bool:
        place = self.table.currentIndex().row()
        return place >= 0 and 0 <= place + by < len(self.table.records)

    def refresh(self) -> None:
        self.list_records(self.table, self.grammar.rules, lambda it: it.is_on)
        self.matches.try_rule(self.text.text())
        self.status.setText(tr("Looking…"))
        self.lookup.ask(suggest_rules, self._show_suggestions, PAUSE_SECONDS)

    def key_of(self, record: RuleText | Suggestion) -> str:
        return record.rule.text if isinstance(record, Suggestion) else record.name

    def values_of(self, record: RuleText | Suggestion) -> Values:
        rule = record.rule if isinstance(record, Suggestion) else record
        return [rule.text, rule.name, rule.note]

    def values(self) -> Values:
        return [field.text() for field in self._fields]

    def fill(self, values: Values) -> None:
        for field, value in zip(self._fields, values, strict=True):
            field.setText(value)
            field.setCursorPosition(0)

    def save(self) -> None:
        text, name, note = (it.strip() for it in self.values())
        old, taken = self.table.current, self.suggestions.current
        name = "-".join(name.split()) or self._free_name()
        rule = RuleText(name, text, old.is_on if old else True, note)
        is_saved = self.save_as(
            name, partial(put_rule, old_name=old.name if old else "", rule=rule)
        )
        if is_saved and taken:
            others = [it for it in self.suggestions.records if it is not taken]
            self.list_records(self.suggestions, others)

    def remove(self) -> None:
        self.edit(partial(remove_rule, name=self.drafts.key))

    def move_rule(self, by: int) -> None:
        self.edit(partial(move_rule, name=self.drafts.key, by=by))

    def _free_name(self) -> str:
        used = {it.name for it in self.table.records}
        return next(name for at in range(len(used) + 1) if (name := f"rule-{at + 1}") not in used)

    def _switch(self, index: QModelIndex) -> None:
        rule = self.table.records[index.row()]
        switched = replace(rule, is_on=rule in self.table.ticked)
        self.edit(partial(put_rule, old_name=rule.name, rule=switched))

    def _show_suggestions(self, suggestions: list[Suggestion]) -> None:
        self.list_records(self.suggestions, suggestions)
        self.status.setText(
            tr("Choose one to see its matches. Enter keeps it.")
            if suggestions
            else tr("None yet. They come when your corrections repeat.")
        )
