"""A change to many sentences, listed first so that the user can leave some out."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtWidgets import QLayout, QWidget

from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import column, label, push_button, row
from treegraft.gui.widgets.table import Column, Record, Table


class PreviewDialog(Dialog, Generic[Record]):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        top: QWidget | QLayout,
        columns: Sequence[Column[Record]],
        apply: Callable[[list[Record]], str],
    ) -> None:
        """`apply` returns why it refused, or nothing."""
        super().__init__(parent, title, Buttons.Ok | Buttons.Cancel)
        self._apply = apply
        self.table = Table(tr("Changes"), columns, ticks=True)
        self.status = label(
            tr("Only the ticked rows change. The change is one undo step."), wrap=True
        )
        self.table.model().dataChanged.connect(self._count)
        self.tick_all = push_button(
            tr("Tick all"),
            tr("Also the rows that would overwrite a person's work"),
            lambda: self._tick(True),
        )
        self.untick_all = push_button(
            tr("Untick all"), tr("Then tick the rows that you want"), lambda: self._tick(False)
        )
        self._remedy: Callable[[], object] = tuple
        self.remedy = push_button("", tr("And make the changes"), lambda: self._remedy())
        self.remedy.hide()
        below = row(self.tick_all, self.untick_all, self.status, self.remedy, grow=self.status)
        self.setLayout(column(top, self.table, below, self.buttons, grow=self.table))
        self.resize(980, 540)
        self._count()

    def add(self, records: Sequence[Record]) -> None:
        self.table.add_records(records)
        self._count()

    def show_records(self, records: Sequence[Record], is_ticked: Callable[[Record], bool]) -> None:
        self.table.show_records(records, is_ticked)
        self._count()

    def _tick(self, is_ticked: bool) -> None:
        self.table.tick(lambda _: is_ticked)
        self._count()

    def _count(self) -> None:
        button, count = self.buttons.button(Buttons.Ok), len(self.table.ticked)
        button.setText(tr_count("Make {count:,} change", "Make {count:,} changes", count))
        button.setEnabled(count > 0)

    def offer(self, text: str, act: Callable[[], object]) -> None:
        """Gives the refusal a button."""
        self._remedy = act
        self.remedy.setText(text)
        self.remedy.setAccessibleName(text)
        self.remedy.show()

    def accept(self) -> None:
        self.remedy.hide()
        self.accept_unless(self._apply(self.table.ticked), self.status)
