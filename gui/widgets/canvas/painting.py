"""Draws a diagram's shapes on any painter: the screen, an image or a page."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from treegraft.engine.annotation import Side
from treegraft.gui.theme import Ink, LineStyle, Theme
from treegraft.gui.widgets.canvas.shapes import Part, Shapes, Stroke, WordRef, font_of

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_HALO = 7
# The opacity of the links that do not touch the selected word.
_QUIET = 0.3


@dataclass(frozen=True, slots=True)
class Marks:
    selected: WordRef | None = None
    moved: Set[WordRef] = frozenset()
    # Further words that are selected with it.
    run: Set[WordRef] = frozenset()


UNMARKED = Marks()


@cache
def pen_for(style: LineStyle, theme: Theme) -> QPen:
    return QPen(theme[style.ink], style.width, style.dashes)


def paint(painter: QPainter, shapes: Shapes, theme: Theme, marks: Marks = UNMARKED) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    selected = marks.selected
    counterparts = shapes.counterparts.get(selected, []) if selected else []
    guides = shapes.guides.get(selected, []) if selected else []
    fills = dict.fromkeys(marks.moved, Ink.MOVED) | dict.fromkeys(marks.run, Ink.SELECTION)
    if selected:
        fills[selected] = Ink.SELECTION
    for word, ink in (dict.fromkeys(counterparts, Ink.COUNTERPART) | fills).items():
        if word in shapes.boxes:
            _fill(painter, shapes.boxes[word], theme, ink)
    # Dashes and shaped text are slow, and a long sentence is partly out of view.
    view = painter.transform().inverted()[0].mapRect(QRectF(painter.window()))
    around = view.adjusted(-_HALO, -_HALO, _HALO, _HALO)
    strokes = [
        (it, _halo(it, fills, selected))
        for it in (*guides, *shapes.strokes)
        if it.path.intersects(around)
    ]
    for stroke, halo in strokes:
        if halo:
            painter.strokePath(stroke.path, QPen(theme[halo], _HALO))
    for stroke, halo in strokes:
        is_quiet = selected and not halo and isinstance(stroke.stands_for, tuple)
        painter.setOpacity(_QUIET if is_quiet else 1)
        painter.strokePath(stroke.path, pen_for(stroke.style, theme))
        if stroke.arrow is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme[stroke.style.ink])
            painter.drawPolygon(stroke.arrow)
    painter.setOpacity(1)
    for text in shapes.texts:
        if not text.text or not view.intersects(text.rect):
            continue
        if text.part in (Part.LABEL, Part.HEAD) and text.word:
            _fill(painter, text.rect, theme, fills.get(text.word, Ink.PAPER))
        painter.setFont(font_of(text.part))
        painter.setPen(theme[text.ink])
        painter.drawText(text.rect, _CENTRED, text.text)


def _halo(stroke: Stroke, fills: dict[WordRef, Ink], selected: WordRef | None) -> Ink | None:
    if isinstance(stroke.stands_for, tuple):
        ends = list(map(WordRef, Side, stroke.stands_for))
        return Ink.SELECTION if selected in ends else None
    return fills.get(stroke.stands_for) if stroke.stands_for else None


def _fill(painter: QPainter, rect: QRectF, theme: Theme, ink: Ink) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme[ink])
    painter.drawRoundedRect(rect, 4, 4)
