"""The import dialog's pages for glossed text: what its tiers hold, and its labels in UD."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.glossed.mapping import GLOSS, POS, key_of, parse_meaning, read_mapping
from treegraft.engine.formats.glossed.tiers import Role, Tier
from treegraft.engine.formats.readers.glossed import MappedValue
from treegraft.gui.dialogs import files
from treegraft.gui.engine_text import engine_text
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    choice_box,
    column,
    described,
    isolate,
    label,
    push_button,
    row,
)

_ROLES = {
    tr("Not known"): "",
    tr("The sentence's text"): Role.TEXT.value,
    tr("Words", "a tier"): Role.WORDS.value,
    tr("Morphemes"): Role.MORPHEMES.value,
    tr("Glosses", "a tier"): Role.GLOSS.value,
    tr("Glosses of whole words"): Role.WORD_GLOSS.value,
    tr("Parts of speech"): Role.POS.value,
    tr("Free translation"): Role.TRANSLATION.value,
    tr("The sentence's id"): Role.ID.value,
    tr("Speaker"): Role.SPEAKER.value,
    tr("A note"): Role.NOTE.value,
}
_KINDS = {POS: tr("Part of speech"), GLOSS: tr("Abbreviation", "in a gloss")}
_HOLDS, _IN_UD = 1, 3
_SAMPLE_CHARACTERS = 200


def _set_up(table: QTableWidget, name: str, widths: Mapping[str, int]) -> None:
    """A column with no width takes what is left."""
    described(table, name)
    table.setColumnCount(len(widths))
    table.setHorizontalHeaderLabels(list(widths))
    table.verticalHeader().hide()
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    for place, width in enumerate(widths.values()):
        table.setColumnWidth(place, width)
        if not width:
            table.horizontalHeader().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)


def _fill(table: QTableWidget, place: int, texts: Sequence[str], editable: int = -1) -> None:
    for at, text in enumerate(texts):
        item = QTableWidgetItem(text)
        if at != editable:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
        table.setItem(place, at, item)


class TierPage(QTableWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        widths = {tr("Tier or marker"): 190, tr("Holds"): 210, tr("Count"): 70, tr("Sample"): 0}
        _set_up(self, tr("Tiers"), widths)
        # The roles that the user chose, by tier.
        self.choices: dict[str, str] = {}
        self.boxes: dict[str, QComboBox] = {}

    def show_tiers(self, tiers: Sequence[Tier]) -> None:
        if [it.name for it in tiers] != list(self.boxes):
            self.setRowCount(0)
            self.setRowCount(len(tiers))
            self.boxes = {}
            for place, tier in enumerate(tiers):
                box = self.boxes[tier.name] = choice_box(tr("Holds"), tr("What it holds"), _ROLES)
                box.currentIndexChanged.connect(partial(self._choose, tier.name))
                self.setCellWidget(place, _HOLDS, box)
        for place, (tier, box) in enumerate(zip(tiers, self.boxes.values(), strict=True)):
            sample = isolate(tier.sample[:_SAMPLE_CHARACTERS])
            _fill(self, place, [isolate(tier.name), "", f"{tier.count:,}", sample])
            with QSignalBlocker(box):
                box.setCurrentIndex(box.findData(tier.role.value if tier.role else ""))

    def _choose(self, name: str, _index: int) -> None:
        self.choices.pop(name, None)
        if role := self.boxes[name].currentData():
            # Of two tiers with one role, the first counts.
            self.choices = {name: role, **self.choices}
        self.changed.emit()


class MappingPage(QWidget):
    changed = Signal()

    def __init__(self, entries: Mapping[str, str]) -> None:
        super().__init__()
        self.entries = dict(entries)
        self._values: Sequence[MappedValue] = ()
        self.table = QTableWidget()
        widths = {tr("Kind"): 130, tr("In the file"): 170, tr("Count"): 70, tr("In UD"): 0}
        _set_up(self.table, tr("Tags and features"), {**widths, tr("Mapped by"): 150})
        self.table.itemChanged.connect(self._edit)
        self._help = tr("Type a tag, features such as Case=Erg, or both. The project keeps them.")
        self.message = label(self._help, wrap=True)
        self.confirm = push_button(
            tr("Confirm all"), tr("Take the built-in entries as your own"), self._confirm
        )
        load = push_button(tr("Load…"), tr("Read entries from a table"), self._load)
        self.setLayout(column(self.table, row(self.message, self.confirm, load, grow=self.message)))

    def show_values(self, values: Sequence[MappedValue]) -> None:
        """Rows that stay the same are left alone, since one of them may be open for typing."""
        old, self._values = self._values, values
        with QSignalBlocker(self.table):
            self.table.setRowCount(len(values))
            for place, it in enumerate(values):
                if place < len(old) and old[place] == it:
                    continue
                by = tr("You") if it.meaning and it.meaning.is_users else tr("Built in: a guess")
                texts = [_KINDS[it.kind], isolate(it.value), f"{it.times:,}", str(it.meaning or "")]
                _fill(self.table, place, [*texts, by if it.meaning else tr("Not mapped")], _IN_UD)

    def _edit(self, item: QTableWidgetItem) -> None:
        value = self._values[item.row()]
        try:
            meaning = parse_meaning(item.text())
        except TreegraftError as error:
            self.message.setText(engine_text(error))
            with QSignalBlocker(self.table):
                item.setText(str(value.meaning or ""))
        else:
            self._add({key_of(value.kind, value.value): str(meaning)})

    def _confirm(self) -> None:
        shown = {key_of(it.kind, it.value): str(it.meaning) for it in self._values if it.meaning}
        self._add(shown | self.entries)

    def _load(self) -> None:
        if path := files.ask_for_file(self, tr("Tags and features")):
            try:
                self._add(read_mapping(path))
            except TreegraftError as error:
                self.message.setText(engine_text(error))

    def _add(self, entries: Mapping[str, str]) -> None:
        self.entries = {**self.entries, **entries}
        self.message.setText(self._help)
        self.changed.emit()
