"""Choosing where to split a pair, and how to shift one side."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from treegraft.engine.annotation import Pair, Sentence, Side
from treegraft.engine.annotation.boundaries import matching_start
from treegraft.engine.store.pairs import Summary
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.regrouping import MAX_SHIFTED_PAIRS, Shift, preview_shift
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.fonts import corpus_font
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, isolate, label
from treegraft.gui.widgets.table import Column, Table

Texts = tuple[str, str]

_COLUMNS = (
    Column[Texts](tr("Source"), lambda texts: texts[0], is_corpus_text=True),
    Column[Texts](tr("Target"), lambda texts: texts[1], is_corpus_text=True),
)
_PREVIEW_PAIRS = 200


class SplitDialog(Dialog):
    def __init__(
        self, parent: QWidget, pair: Pair, start: int, split: Callable[[int, int], object]
    ) -> None:
        super().__init__(parent, tr("Split the pair"), Buttons.Ok | Buttons.Cancel)
        self._pair, self._split = pair, split
        self.target = self._starts(Side.TARGET, tr("Where the second target sentence starts"))
        self.source = self._starts(Side.SOURCE, tr("Where the second source sentence starts"))
        self.table = Table(tr("The two pairs"), _COLUMNS)
        self.table.setWordWrap(True)
        self.table.verticalHeader().setDefaultSectionSize(110)
        self.source.currentIndexChanged.connect(self._preview)
        self.target.setCurrentIndex(self.target.findData(max(2, start)))
        self.target.currentIndexChanged.connect(self._follow_target)
        form = QFormLayout()
        form.addRow(tr("The second target sentence starts at"), self.target)
        form.addRow(tr("The second source sentence starts at"), self.source)
        self.setLayout(column(form, self.table, self.buttons))
        self.resize(900, 420)
        self._follow_target()

    def _starts(self, side: Side, name: str) -> QComboBox:
        box = QComboBox()
        box.setFont(corpus_font(15))
        described(box, name)
        box.addItem(tr("Nowhere: all of it stays with the first"), 0)
        box.addItem(tr("Its first word: all of it goes to the second"), 1)
        for word in self._pair.side(side).words[1:]:
            box.addItem(f"{word.id}  {isolate(word.form)}", word.id)
        return box

    def _follow_target(self) -> None:
        start = matching_start(
            self._pair, self.target.currentData() or len(self._pair.target.words)
        )
        self.source.setCurrentIndex(self.source.findData(start))
        self._preview()

    def _preview(self) -> None:
        source = _parts(self._pair.source, self.source.currentData())
        target = _parts(self._pair.target, self.target.currentData())
        self.table.show_records(list(zip(source, target, strict=True)))

    def accept(self) -> None:
        super().accept()
        self._split(self.target.currentData(), self.source.currentData())


def _parts(sentence: Sentence, start: int) -> Texts:
    cut = start - 1 if start else len(sentence.words)
    return " ".join(sentence.forms[:cut]), " ".join(sentence.forms[cut:])


class ShiftDialog(Dialog):
    def __init__(
        self, parent: QWidget, project: Project, first: Summary, shift: Callable[[Shift], object]
    ) -> None:
        super().__init__(parent, tr("Shift one side"), Buttons.Ok | Buttons.Cancel)
        self._first, self._shift = first, shift
        self.reading = Lookup(self, project.path)
        self.finished.connect(self.reading.stop)
        self.side = QComboBox()
        self.side.addItems(
            [
                tr("The source: its sentence here has no partner"),
                tr("The target: its sentence here has no partner"),
            ]
        )
        described(self.side, tr("The side that moves up"))
        here = int(first.position)
        last = min(int(project.pairs.last_position), here + MAX_SHIFTED_PAIRS - 1)
        self.last = QSpinBox(minimum=here, maximum=last, value=last)
        described(self.last, tr("The last pair that has slipped"))
        self.table = Table(tr("The pairs after the shift"), _COLUMNS)
        self.side.currentIndexChanged.connect(self._preview)
        self.last.valueChanged.connect(self._preview)
        form = QFormLayout()
        form.addRow(tr("Move up by one"), self.side)
        form.addRow(tr("From pair {number} through pair", number=here), self.last)
        note = label(
            tr(
                "No sentence is lost, and target trees stay. These pairs lose their links: "
                "Align and project makes new ones."
            ),
            wrap=True,
        )
        self.setLayout(column(form, self.table, note, self.buttons, grow=self.table))
        self.resize(980, 560)
        self._preview()

    def _chosen(self) -> Shift:
        # Pairs that were split off the last one have its number, with a fraction.
        return Shift(
            self._first.id, self.last.value() + 0.999, list(Side)[self.side.currentIndex()]
        )

    def _preview(self) -> None:
        shift = self._chosen()
        self.reading.ask(
            lambda it, progress: preview_shift(it, shift, _PREVIEW_PAIRS), self.table.show_records
        )

    def accept(self) -> None:
        super().accept()
        self._shift(self._chosen())
