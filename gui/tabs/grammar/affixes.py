"""The grammar's prefixes, suffixes and clitics, with those that the corpus suggests."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QSpinBox

from treegraft.engine.languages.grammar import Affix, AffixKind
from treegraft.engine.languages.grammar_checks import checked_affix, checked_weight
from treegraft.engine.limits import MAX_AFFIX_SLOT
from treegraft.engine.workflows.grammar.affixes import Proposal, propose_affixes
from treegraft.engine.workflows.grammar.editing import put_affix, remove_affix
from treegraft.gui.actions import Actions
from treegraft.gui.tabs.grammar.drafts import Values
from treegraft.gui.tabs.grammar.page import PAUSE_SECONDS, Page
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    choice_box,
    column,
    described,
    group,
    label,
    panel,
    row,
    splitter,
)
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.workspace import Workspace

_KINDS = {
    AffixKind.SUFFIX: tr("suffix"),
    AffixKind.PREFIX: tr("prefix"),
    AffixKind.ENCLITIC: tr("enclitic"),
    AffixKind.PROCLITIC: tr("proclitic"),
}
_COLUMNS = (
    Column[Affix](tr("Kind"), lambda it: _KINDS[it.kind], 8),
    Column[Affix](tr("Variants"), lambda it: " ".join(it.variants), is_corpus_text=True),
    Column[Affix](
        tr("Slot"),
        lambda it: f"{it.from_slot} → {it.to_slot}" if it.from_slot else str(it.slot),
        17,
    ),
    Column[Affix](tr("Tags"), lambda it: " ".join(it.tags), 12),
    Column[Affix](tr("Features"), lambda it: it.feats),
    Column[Affix](tr("Gloss"), lambda it: it.gloss, 8),
)
_PROPOSAL_COLUMNS = (
    Column[Proposal](tr("Kind"), lambda it: _KINDS[it.affix.kind], 6),
    Column[Proposal](
        tr("Variants"), lambda it: " ".join(it.affix.variants), 12, is_corpus_text=True
    ),
    Column[Proposal](tr("Words"), lambda it: f"{it.words:,}", 6, is_number=True),
    Column[Proposal](tr("Examples"), lambda it: " · ".join(it.examples), is_corpus_text=True),
)


def _items(text: str) -> list[str]:
    return text.replace("|", " ").replace(",", " ").replace("،", " ").split()


class AffixesPage(Page):
    title = "Affixes"
    blank = [AffixKind.SUFFIX.value, "", "1", "", "", "", "", "", ""]  # noqa: RUF012

    def __init__(self, workspace: Workspace) -> None:
        proposals = Table(tr("Proposals: choose one to edit it"), _PROPOSAL_COLUMNS)
        super().__init__(workspace, Table(tr("Affixes"), _COLUMNS), proposals)
        self.proposals, self.status = proposals, label(wrap=True)
        self.lookup = self.new_lookup(self.status.setText)
        self.kind = choice_box(
            tr("Kind"),
            tr("A clitic is split off as a word of its own. An enclitic follows its host"),
            {name: kind.value for kind, name in _KINDS.items()},
        )
        self.kind.currentIndexChanged.connect(self.note_typing)
        self.slot = QSpinBox(minimum=1, maximum=MAX_AFFIX_SLOT)
        described(
            self.slot,
            tr("Slot"),
            tr("1 is next to the stem. A word has at most one affix in each slot"),
        )
        self.slot.valueChanged.connect(self.note_typing)
        self.variants = self.new_field(tr("Variants"), tr("Its spellings, with spaces between"))
        self.tags = self.new_field(
            tr("Tags"),
            tr("The tags of the words that take it; left empty, any. For a clitic, its own"),
        )
        self.feats = self.new_field(tr("Features"), tr("Such as Case=Gen|Number=Plur"))
        self.gloss = self.new_field(tr("Gloss"), tr("Its meaning, in a word or two"))
        self.from_slot = self.new_field(tr("From slot"), tr("Where in the word it may stand"))
        self.to_slot = self.new_field(tr("To slot"), tr("What may follow it: a slot, or end"))
        self.weight = self.new_field(tr("Weight"), tr("The higher, the sooner it is chosen"))
        chained = self.from_slot, self.to_slot, self.weight
        self.complete_features(self.feats, self.tags)
        self._fields = (self.tags, self.feats, self.gloss, *chained)
        self.chaining = panel(row(*(it for f in chained for it in (label(f.accessibleName()), f))))
        self.hint = label(
            tr("To see and change the suffixes that treegraft knows, use Built-in grammars…"),
            wrap=True,
        )
        self.editor.setFocusProxy(self.variants)

    def lay_out(self, commands: Actions) -> None:
        button = commands.button
        form = QFormLayout()
        form.addRow(tr("Variants"), row(self.variants, self.kind, label(tr("Slot")), self.slot))
        form.addRow(tr("Tags"), self.tags)
        form.addRow(tr("Features"), row(self.feats, label(tr("Gloss")), self.gloss))
        buttons = self.editor_buttons(
            button("save", primary=True), button("add", tr("New affix")), button("remove")
        )
        self.editor.setLayout(column(form, self.chaining, buttons, STRETCH))
        own = panel(column(self.hint, self.table, self.editor, grow=self.table))
        offered = group(tr("Proposed from the corpus"), column(self.proposals, self.status))
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, {own: 3, offered: 2})))

    @property
    def can_save(self) -> bool:
        return bool(self.variants.text().strip())

    def refresh(self) -> None:
        has_built_in = bool(self.workspace.settings.target.built_in)
        self.chaining.setVisible(has_built_in)
        self.hint.setVisible(has_built_in and not self.grammar.replaces_built_in)
        self.list_records(self.table, self.grammar.affixes)
        self.status.setText(tr("Looking…"))
        self.lookup.ask(propose_affixes, self._show_proposals, PAUSE_SECONDS)

    def key_of(self, record: Affix | Proposal) -> str:
        return "\t".join([type(record).__name__, *self.values_of(record)])

    def values_of(self, record: Affix | Proposal) -> Values:
        it = record.affix if isinstance(record, Proposal) else record
        variants, tags = " ".join(it.variants), " ".join(it.tags)
        chaining = it.from_slot, it.to_slot, f"{it.weight:g}" if it.weight else ""
        return [it.kind.value, variants, str(it.slot), tags, it.feats, it.gloss, *chaining]

    def values(self) -> Values:
        texts = (it.text() for it in self._fields)
        return [self.kind.currentData(), self.variants.text(), str(self.slot.value()), *texts]

    def fill(self, values: Values) -> None:
        kind, variants, slot, *texts = values
        self.kind.setCurrentIndex(self.kind.findData(kind))
        self.variants.setText(variants)
        self.slot.setValue(int(slot))
        for field, text in zip(self._fields, texts, strict=True):
            field.setText(text)

    def save(self) -> None:
        kind, variants, slot, tags, *texts, weight = (it.strip() for it in self.values())
        feats, gloss, from_slot, to_slot = texts
        with self.workspace.reporting():
            new = Affix(
                AffixKind(kind),
                tuple(_items(variants)),
                int(slot),
                tuple(_items(tags.upper())),
                feats,
                gloss,
                from_slot,
                to_slot,
                checked_weight(weight or 0),
            )
            key = self.key_of(checked_affix(new))
            self.save_as(key, partial(put_affix, old=self.table.current, new=new))

    def remove(self) -> None:
        if affix := self.table.current:
            self.edit(partial(remove_affix, affix=affix))

    def _show_proposals(self, proposals: list[Proposal]) -> None:
        self.list_records(self.proposals, proposals)
        self.status.setText(
            tr("Choose one, say what it means, and press Enter.")
            if proposals
            else tr("Nothing was found.")
        )
