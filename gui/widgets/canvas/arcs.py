"""The two ways to draw a tree over a row of words: nested arcs, or a hierarchy."""

import math
from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from treegraft.engine.annotation import ROOT, Layer, Side, Tree, Word
from treegraft.gui.theme import DOUBT_STYLE, ORIGIN_STYLES, Ink, LineStyle
from treegraft.gui.widgets.canvas.shapes import (
    HEIGHTS,
    Part,
    Shapes,
    Stroke,
    Text,
    WordRef,
    elided,
    text_width,
)

# Arcs leave a word beside its centre, where the word's own arc arrives.
_FOOT = 5.0
_CORNER = 7.0
_LABEL_PADDING = 18.0
# A long arc has its label near the dependent, where it is in view with the word.
_LABEL_REACH = 45.0
_DROP_LINE = LineStyle(Ink.FAINT, Qt.PenStyle.DotLine, 0.6)


@dataclass(frozen=True, slots=True)
class Baseline:
    """Where the words are: each one's centre, and the edge from which the tree grows."""

    side: Side
    xs: Mapping[int, float]
    y: float
    # 1 if the tree hangs below the words, -1 if it stands above them.
    outward: int
    doubted: Set[int]


def label_width(word: Word) -> float:
    return text_width(word.label or "?", Part.LABEL) + 4


def arc_style(word: Word, doubted: Set[int], layer: Layer = Layer.HEAD) -> LineStyle:
    origin = word.origin(layer)
    if origin is None or (word.id in doubted and not origin.is_human):
        return DOUBT_STYLE
    return ORIGIN_STYLES[origin.kind]


def label(word: Word, line: Baseline, centre: QPointF, room: float = math.inf) -> Text:
    rect = QRectF(0, 0, min(room, label_width(word)), HEIGHTS[Part.LABEL])
    rect.moveCenter(centre)
    text = elided(word.label or "?", Part.LABEL, room)
    ink = arc_style(word, line.doubted, Layer.LABEL).ink
    return Text(rect, text, Part.LABEL, ink, WordRef(line.side, word.id))


def arc(word: Word, line: Baseline, y: float) -> Stroke:
    """Reaches out to `y`. If its head is not in the line, it starts there."""
    x = line.xs[word.id]
    path = QPainterPath(QPointF(x, y))
    if word.head and word.head in line.xs:
        toward = 1 if x > line.xs[word.head] else -1
        start, bend = line.xs[word.head] + toward * _FOOT, y - line.outward * _CORNER
        path = QPainterPath(QPointF(start, line.y))
        path.lineTo(start, bend)
        path.quadTo(start, y, start + toward * _CORNER, y)
        path.lineTo(x - toward * _CORNER, y)
        path.quadTo(x, y, x, bend)
    tail = line.y + line.outward * 6
    path.lineTo(x, tail)
    arrow = QPolygonF([QPointF(x, line.y), QPointF(x - 3.2, tail), QPointF(x + 3.2, tail)])
    return Stroke(path, arc_style(word, line.doubted), WordRef(line.side, word.id), arrow)


def _shortest_first(attached: list[Word]) -> list[Word]:
    return sorted(attached, key=lambda it: (it.head == ROOT, abs(it.id - (it.head or 0))))


def levels(attached: list[Word]) -> dict[int, int]:
    """An arc lies beyond every shorter one that it overlaps, and the root beyond all."""
    found: dict[int, int] = {}
    # The highest level so far over each gap between two words.
    skyline: dict[int, int] = {}
    for word in _shortest_first(attached):
        gaps = range(*sorted((word.id, word.head))) if word.head else list(skyline)
        found[word.id] = 1 + max((skyline.get(gap, 0) for gap in gaps), default=0)
        skyline.update(dict.fromkeys(gaps, found[word.id]))
    return found


class NestedArcs:
    """Each arc carries its label."""

    _LEVEL = 18.0

    def __init__(self, attached: list[Word]) -> None:
        self._words, self._levels = _shortest_first(attached), levels(attached)
        self.height = (max(self._levels.values(), default=0) + 0.8) * self._LEVEL

    def distances(self) -> list[tuple[int, int, float]]:
        """How far apart two words must be for the labels to fit, the shortest arcs first."""
        return [(it.id, it.head, label_width(it) + _LABEL_PADDING) for it in self._words if it.head]

    def draw(self, shapes: Shapes, line: Baseline) -> None:
        for word in self._words:
            x = line.xs[word.id]
            y = line.y + line.outward * (self._levels[word.id] + 0.2) * self._LEVEL
            if word.head:
                span = x - line.xs[word.head]
                reach = min((abs(span) - _FOOT) / 2, label_width(word) / 2 + _LABEL_REACH)
                x -= math.copysign(reach, span)
            shapes.strokes.append(arc(word, line, y))
            shapes.texts.append(label(word, line, QPointF(x, y)))


class Hierarchy:
    """Each word's label stands in its column, as deep as the word lies in the tree."""

    _LEVEL = 34.0

    def __init__(self, tree: Tree) -> None:
        self._words = tree.words
        self._depths = {word.id: len(list(tree.ancestors(word))) for word in tree.words}
        self.height = (max(self._depths.values()) + 1) * self._LEVEL

    def distances(self) -> list[tuple[int, int, float]]:
        return [
            (left.id, right.id, (label_width(left) + label_width(right)) / 2 + 2)
            for left, right in pairwise(self._words)
        ]

    def draw(self, shapes: Shapes, line: Baseline) -> None:
        top = line.y if line.outward > 0 else line.y - self.height
        nodes = {
            word_id: QPointF(line.xs[word_id], top + (depth + 0.5) * self._LEVEL)
            for word_id, depth in self._depths.items()
        }
        half_label = QPointF(0, HEIGHTS[Part.LABEL] / 2)
        for word in self._words:
            drop = QPainterPath(nodes[word.id])
            drop.lineTo(line.xs[word.id], line.y)
            shapes.strokes.append(Stroke(drop, _DROP_LINE))
            if word.head:
                edge = QPainterPath(nodes[word.head] + half_label)
                edge.lineTo(nodes[word.id] - half_label)
                style = arc_style(word, line.doubted)
                shapes.strokes.append(Stroke(edge, style, WordRef(line.side, word.id)))
            shapes.texts.append(label(word, line, nodes[word.id]))
