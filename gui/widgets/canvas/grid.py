"""Short texts in titled rows, with their columns lined up, as in an interlinear gloss."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from treegraft.gui.theme import Ink
from treegraft.gui.widgets.canvas.picture import MARGIN, Picture
from treegraft.gui.widgets.canvas.shapes import HEIGHTS, Part, Text, text_width
from treegraft.gui.widgets.layouts import isolate

_PADDING, _BLOCK_GAP, _ROW_GAP = 14.0, 12.0, 3.0


@dataclass(frozen=True, slots=True)
class GridRow:
    title: str
    cells: Sequence[tuple[str, Ink]]
    part: Part = Part.GLOSS

    @classmethod
    def plain(cls, title: str, texts: Sequence[str], part: Part = Part.GLOSS) -> "GridRow":
        return cls(title, [(text, Ink.TEXT) for text in texts], part)


class GridPicture(Picture):
    def __init__(self, *blocks: Sequence[GridRow]) -> None:
        """The rows of one block share their columns."""
        super().__init__()
        titles = [text_width(row.title, Part.NOTE) for block in blocks for row in block]
        gutter, y, right = max(titles, default=0) + _PADDING, MARGIN / 2, 0.0
        for block in filter(None, blocks):
            widths = [
                max(text_width(text, row.part) for (text, _), row in zip(cells, block, strict=True))
                for cells in zip(*(row.cells for row in block), strict=True)
            ]
            for row in block:
                height, x = HEIGHTS[row.part] + _ROW_GAP, MARGIN + gutter
                rect = QRectF(MARGIN, y, text_width(row.title, Part.NOTE), height)
                self.shapes.texts.append(Text(rect, row.title, Part.NOTE, Ink.FAINT))
                for (text, ink), width in zip(row.cells, widths, strict=True):
                    rect = QRectF(x, y, width + _PADDING, height)
                    self.shapes.texts.append(Text(rect, isolate(text), row.part, ink))
                    x = rect.right()
                y, right = y + height, max(right, x)
            y += _BLOCK_GAP
        self.size = QSizeF(right + MARGIN, y)
