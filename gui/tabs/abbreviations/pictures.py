"""A pair's kept characters, and the alternating decision tree with the pair's path through it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from treegraft.engine.abbreviations.types import MiningReport, Vote
from treegraft.engine.workflows.abbreviations.collections import Abbreviation
from treegraft.gui.theme import Ink, LineStyle
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.grid import GridPicture, GridRow
from treegraft.gui.widgets.canvas.picture import MARGIN, Picture
from treegraft.gui.widgets.canvas.shapes import Part, Stroke, Text, text_width

_ROW, _INDENT, _PADDING = 22.0, 14.0, 10.0
_TAKEN, _PASSED = LineStyle(Ink.PROJECTED, width=2), LineStyle(Ink.FAINT, width=0.8)


def kept_picture(pair: Abbreviation) -> GridPicture:
    kept, marked = pair.evidence.kept, pair.score is not None
    if not (marked and kept):
        rows = [(tr("Full form"), pair.full), (tr("Short form"), pair.short or tr("none"))]
        return GridPicture([GridRow.plain(title, [text], Part.FORM) for title, text in rows])
    short = dict(zip(kept, pair.short, strict=False))
    full = [(it, Ink.TEXT if at in short else Ink.FAINT) for at, it in enumerate(pair.full)]
    below = [
        (short.get(at, "·"), Ink.PROJECTED if at in short else Ink.FAINT) for at in range(len(full))
    ]
    if len(short) < len(pair.short):
        below = [(pair.short, Ink.PROJECTED), *[("", Ink.FAINT)] * (len(full) - 1)]
    counts = pair.evidence.full_count, pair.evidence.short_count
    return GridPicture(
        [
            GridRow(
                tr_count("Full form, {count:,} time", "Full form, {count:,} times", counts[0]),
                full,
                Part.FORM,
            ),
            GridRow(
                tr_count("Short form, {count:,} time", "Short form, {count:,} times", counts[1]),
                below,
                Part.FORM,
            ),
        ]
    )


class TreePicture(Picture):
    """Tests in square boxes, and what their outcomes add in round ones."""

    def __init__(self, report: MiningReport, path: Sequence[Vote]) -> None:
        super().__init__()
        self._nodes, self._values = report.nodes, {vote.node: vote.value for vote in path}
        self._rows, self._right = 0, 0.0
        if report.nodes:
            start = self._box(None, f"{tr('start')} {report.start:+.2f}", bool(path), 9)
            self._hang_tests(start, -1, under_yes=True)
        self.size = QSizeF(self._right + MARGIN, self._rows * _ROW + 2 * MARGIN)

    def _hang_tests(self, box: QRectF, parent: int, *, under_yes: bool) -> None:
        for number, node in enumerate(self._nodes):
            if node.parent == parent and (parent < 0 or node.under_yes == under_yes):
                value = self._values.get(number)
                test = self._box(
                    box, f"{tr(node.feature)} < {node.threshold:.3g}", value is not None, 0
                )
                for is_yes, added in ((True, node.if_yes), (False, node.if_no)):
                    is_taken = value is not None and (value < node.threshold) == is_yes
                    text = f"{tr('yes') if is_yes else tr('no')} {added:+.2f}"
                    self._hang_tests(self._box(test, text, is_taken, 9), number, under_yes=is_yes)

    def _box(self, parent: QRectF | None, text: str, is_taken: bool, radius: float) -> QRectF:
        left, top = parent.left() + _INDENT if parent else MARGIN, MARGIN + self._rows * _ROW
        box = QRectF(left, top, text_width(text, Part.NOTE) + _PADDING, _ROW - 4)
        path = QPainterPath()
        path.addRoundedRect(box, radius, radius)
        if parent:
            corner = QPointF(parent.left() + _INDENT / 2, box.center().y())
            path.moveTo(corner.x(), parent.bottom())
            path.lineTo(corner)
            path.lineTo(box.left(), corner.y())
        self.shapes.strokes.append(Stroke(path, _TAKEN if is_taken else _PASSED))
        self.shapes.texts.append(Text(box, text, Part.NOTE, Ink.TEXT if is_taken else Ink.FAINT))
        self._rows, self._right = self._rows + 1, max(self._right, box.right())
        return box
