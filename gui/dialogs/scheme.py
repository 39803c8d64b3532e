"""The page of Project settings on which the scheme is edited."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from treegraft.engine.annotation import Layer
from treegraft.engine.annotation.scheme import LAYERS, Scheme, SchemeKind, Value
from treegraft.engine.errors import EditRefused
from treegraft.engine.workflows.corpus.scheme import check_value, proposal
from treegraft.gui.engine_text import engine_text
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    choice_box,
    column,
    described,
    label,
    push_button,
    row,
)

_KINDS = {"UD": SchemeKind.UD, "SUD": SchemeKind.SUD, tr("Your own"): SchemeKind.OWN}
_TITLES = {Layer.TAG: tr("Tags"), Layer.LABEL: tr("Labels"), Layer.FEATS: tr("Features")}
_HELP = tr("Only the ticked values can be typed. The numbers say how often people gave them.")
_NAME = Qt.ItemDataRole.UserRole


class SchemePage(QWidget):
    def __init__(self, scheme: Scheme, in_use: Counter[Value]) -> None:
        super().__init__()
        self._saved, self._in_use = scheme, in_use
        self.kind = choice_box(
            tr("Guidelines"), tr("Which word is the head, and the labels"), _KINDS
        )
        self.kind.activated.connect(self._change_kind)
        self.propose = push_button(
            tr("Propose from the corpus"),
            tr("Recognise the guidelines, and tick what people and the grammar use"),
            lambda: self._show(proposal(in_use)),
        )
        self.only_used = push_button(
            tr("Untick the unused"), tr("Keep what people and the grammar use"), self._keep_used
        )
        self.status = label(_HELP, wrap=True)
        self.lists = {layer: QListWidget() for layer in LAYERS}
        self.fields = {
            it: QLineEdit(placeholderText=tr("Find, or add with Enter")) for it in LAYERS
        }
        columns = row()
        for layer, title in _TITLES.items():
            described(self.lists[layer], title)
            described(self.fields[layer], title, tr("Find, or add with Enter"))
            self.fields[layer].textChanged.connect(self._narrow)
            columns.addLayout(
                column(label(title, bold=True), self.fields[layer], self.lists[layer])
            )
        top = row(label(tr("Guidelines")), self.kind, self.propose, self.only_used, STRETCH)
        self.setLayout(column(top, columns, self.status, grow=columns))
        self._show(scheme)

    @property
    def scheme(self) -> Scheme:
        ticked = (
            Value(layer, item.data(_NAME))
            for layer in LAYERS
            for item in self.items(layer)
            if item.checkState() is Qt.CheckState.Checked
        )
        return Scheme.of(SchemeKind(self.kind.currentData()), ticked, self._root)

    def items(self, layer: Layer) -> list[QListWidgetItem]:
        return [self.lists[layer].item(place) for place in range(self.lists[layer].count())]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a field, Enter adds its value, and does not close the dialog."""
        layer = next((it for it in LAYERS if self.fields[it] is self.focusWidget()), None)
        name = self.fields[layer].text().strip() if layer else ""
        if layer and name and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._add(Value(layer, name))
        else:
            super().keyPressEvent(event)

    def _add(self, value: Value) -> None:
        scheme = self.scheme
        try:
            check_value(scheme.kind, value)
        except EditRefused as refusal:
            self.status.setText(engine_text(refusal))
            return
        self.fields[value.layer].clear()
        self._show(scheme.including([value]))
        self.lists[value.layer].setCurrentItem(
            next(it for it in self.items(value.layer) if it.data(_NAME) == value.name)
        )

    def _change_kind(self) -> None:
        kind = SchemeKind(self.kind.currentData())
        if kind is self._saved.kind:
            self._show(self._saved)
        else:
            # An own scheme starts from what is ticked.
            self._show(self.scheme if kind is SchemeKind.OWN else proposal(self._in_use, kind))

    def _keep_used(self) -> None:
        self._show(
            Scheme.of(self.scheme.kind, self.scheme.values & self._in_use.keys(), self._root)
        )

    def _show(self, scheme: Scheme) -> None:
        """What is in use comes first, also where the scheme lacks it."""
        self._root: str = scheme.root
        self.kind.setCurrentIndex(list(_KINDS.values()).index(scheme.kind))
        self.status.setText(_HELP)
        allowed, counts = scheme.values, self._in_use
        for listing in self.lists.values():
            listing.clear()
        known = {*allowed, *scheme.lacking(counts), *self._saved.values}
        for value in sorted(known, key=lambda it: (not counts[it], it not in allowed, it.name)):
            count = f"  ({counts[value]:,})" if counts[value] else ""
            item = QListWidgetItem(value.name + count, self.lists[value.layer])
            item.setData(_NAME, value.name)
            item.setCheckState(
                Qt.CheckState.Checked if value in allowed else Qt.CheckState.Unchecked
            )
        self._narrow()

    def _narrow(self) -> None:
        for layer, field in self.fields.items():
            for item in self.items(layer):
                item.setHidden(field.text().strip().casefold() not in item.data(_NAME).casefold())
