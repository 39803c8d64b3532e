"""A pair that is too long for one line: each side in lines, and links as words under words."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from treegraft.engine.annotation import Link, Pair, Side
from treegraft.engine.languages import Language
from treegraft.gui.theme import Ink, LineStyle
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.columns import Columns, Row
from treegraft.gui.widgets.canvas.diagram import link_style
from treegraft.gui.widgets.canvas.lines import Lines, curve
from treegraft.gui.widgets.canvas.picture import Picture
from treegraft.gui.widgets.canvas.shapes import (
    HEIGHTS,
    Options,
    Part,
    Stroke,
    Text,
    WordRef,
    text_width,
)

_MARGIN = 6.0
_DIVIDER = HEIGHTS[Part.NOTE] + 6


class WrappedLayout:
    """Measured once, so that several widths can be tried before one is drawn."""

    def __init__(self, pair: Pair, source: Language, target: Language, options: Options) -> None:
        self._pair, self._options = pair, options
        # The tree to correct comes first. Where links are the work, both sides must be in view.
        sides = [(Side.TARGET, target), (Side.SOURCE, source)]
        if not options.source_arcs:
            sides.reverse()
            options = replace(options, rows=(), transliteration=False)
        self._columns = {
            side: Columns(pair, side, language, options)
            for side, language in sides
            if pair.side(side).words
        }
        self._lines = {
            side: Lines(columns, self._linked(side), shows_tree=options.source_arcs)
            for side, columns in self._columns.items()
        }

    def _linked(self, side: Side) -> dict[int, Row]:
        """Under a target word, its source words. The source is read against the target."""
        if side is Side.SOURCE:
            return {}
        by_word: dict[int, list[Link]] = {}
        for link in self._pair.links:
            by_word.setdefault(link.target, []).append(link)
        return {
            word: Row(
                self._columns[Side.SOURCE].isolated(
                    " ".join(self._pair.source[it.source].form for it in links)
                ),
                Part.LINKED,
                Ink.TEXT if all(it.origin.is_human for it in links) else Ink.FAINT,
            )
            for word, links in by_word.items()
        }

    def heights(self, width: float) -> list[float]:
        """How far down each side reaches."""
        bottoms = [_MARGIN - _DIVIDER]
        for lines in self._lines.values():
            bottoms.append(bottoms[-1] + _DIVIDER + lines.wrap(width - 2 * _MARGIN))
        return bottoms[1:]

    def picture(self, width: float) -> Picture:
        picture, bottoms, top = Picture(), self.heights(width), _MARGIN
        for (side, lines), bottom in zip(self._lines.items(), bottoms, strict=True):
            picture.right_to_left[side] = self._columns[side].right_to_left
            if top > _MARGIN:
                self._draw_divider(picture, side, QRectF(0, top - _DIVIDER, width, _DIVIDER))
            lines.draw(picture.shapes, QPointF(_MARGIN, top))
            picture.extents[side] = (top - _MARGIN, bottom)
            top = bottom + _DIVIDER
        picture.size = QSizeF(width, bottoms[-1])
        picture.pair_up(self._pair.links)
        if not self._options.source_arcs:
            for link in self._pair.links:
                ends = list(map(WordRef, Side, link.cell))
                path = curve(*(picture.shapes.boxes[it] for it in ends))
                for end in ends:
                    guide = Stroke(path, link_style(link), link.cell)
                    picture.shapes.guides.setdefault(end, []).append(guide)
        return picture

    @staticmethod
    def _draw_divider(picture: Picture, side: Side, room: QRectF) -> None:
        title = tr("Source") if side is Side.SOURCE else tr("Target")
        rect = QRectF(0, 0, text_width(title, Part.NOTE) + 12, HEIGHTS[Part.NOTE])
        rect.moveCenter(room.center())
        rule, y = QPainterPath(), room.center().y()
        for start, end in ((_MARGIN, rect.left()), (rect.right(), room.right() - _MARGIN)):
            rule.moveTo(start, y)
            rule.lineTo(end, y)
        picture.shapes.strokes.append(Stroke(rule, LineStyle(Ink.FAINT, width=0.5)))
        picture.shapes.texts.append(Text(rect, title, Part.NOTE, Ink.FAINT))
