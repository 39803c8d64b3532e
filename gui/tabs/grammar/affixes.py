"""The grammar's prefixes and suffixes, with those that the corpus suggests."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QSpinBox

from treegraft.engine.languages.grammar import Affix, AffixKind
from treegraft.engine.languages.grammar_checks import checked_affix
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

_KINDS = {AffixKind.SUFFIX: tr("suffix"), AffixKind.PREFIX: tr("prefix")}
_COLUMNS = (
    Column[Affix](tr("Kind"), lambda it: _KINDS[it.kind], 6),
    Column[Affix](tr("Variants"), lambda it: " ".join(it.variants), is_corpus_text=True),
    Column[Affix](tr("Slot"), lambda it: str(it.slot), 4, is_number=True),
    Column[Affix](tr("Tags"), lambda it: " ".join(it.tags), 16),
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
    blank = [AffixKind.SUFFIX.value, "", "1", "", "", ""]  # noqa: RUF012

    def __init__(self, workspace: Workspace) -> None:
        proposals = Table(tr("Proposals: choose one to edit it"), _PROPOSAL_COLUMNS)
        super().__init__(workspace, Table(tr("Affixes"), _COLUMNS), proposals)
        self.proposals, self.status = proposals, label(wrap=True)
        self.lookup = self.new_lookup(self.status.setText)
        self.kind = choice_box(
            tr("Kind"),
            tr("Whether it follows the stem or comes before it"),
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
            tr("Tags"), tr("The tags of the words that take it. Left empty, any")
        )
        self.feats = self.new_field(tr("Features"), tr("Such as Case=Gen|Number=Plur"))
        self.gloss = self.new_field(tr("Gloss"), tr("Its meaning, in a word or two"))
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
        self.editor.setLayout(column(form, buttons, STRETCH))
        own = panel(column(self.table, self.editor, grow=self.table))
        offered = group(tr("Proposed from the corpus"), column(self.proposals, self.status))
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, {own: 3, offered: 2})))

    @property
    def can_save(self) -> bool:
        return bool(self.variants.text().strip())

    def refresh(self) -> None:
        self.list_records(self.table, self.grammar.affixes)
        self.status.setText(tr("Looking…"))
        self.lookup.ask(propose_affixes, self._show_proposals, PAUSE_SECONDS)

    def key_of(self, record: Affix | Proposal) -> str:
        return "\t".join([type(record).__name__, *self.values_of(record)])

    def values_of(self, record: Affix | Proposal) -> Values:
        it = record.affix if isinstance(record, Proposal) else record
        variants, tags = " ".join(it.variants), " ".join(it.tags)
        return [it.kind.value, variants, str(it.slot), tags, it.feats, it.gloss]

    def values(self) -> Values:
        texts = (it.text() for it in (self.tags, self.feats, self.gloss))
        return [self.kind.currentData(), self.variants.text(), str(self.slot.value()), *texts]

    def fill(self, values: Values) -> None:
        kind, variants, slot, *texts = values
        self.kind.setCurrentIndex(self.kind.findData(kind))
        self.variants.setText(variants)
        self.slot.setValue(int(slot))
        for field, text in zip((self.tags, self.feats, self.gloss), texts, strict=True):
            field.setText(text)

    def save(self) -> None:
        kind, variants, slot, tags, feats, gloss = (it.strip() for it in self.values())
        new = Affix(
            AffixKind(kind),
            tuple(_items(variants)),
            int(slot),
            tuple(_items(tags.upper())),
            feats,
            gloss,
        )
        with self.workspace.reporting():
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
