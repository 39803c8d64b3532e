"""One sentence broken into lines, with its arcs above each.

Labels stand on their words, so the arcs can lie close together. An arc from another line is a stub
that names its head.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from treegraft.engine.annotation import Word
from treegraft.engine.annotation.doubt import doubted
from treegraft.gui.theme import Ink, LineStyle
from treegraft.gui.widgets.canvas.arcs import Baseline, arc, arc_style, label, label_width, levels
from treegraft.gui.widgets.canvas.columns import PADDING, TOKEN_ROW, Column, Columns, Row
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

_GUIDE_STYLE = LineStyle(Ink.GUIDE, width=2)
_HEIGHTS = HEIGHTS | dict.fromkeys((Part.NOTE, Part.TAG, Part.NUMBER), 14.0) | {Part.FORM: 29.0}
_LEVEL, _FIRST_LEVEL, _LINE_GAP = 7.0, 6.0, 8.0
_NARROWEST, _WIDEST_GAP, _WIDEST_LINKED = 40.0, 36.0, 110.0
# The share of a line that is kept free for labels that are wider than their words.
_SLACK = 0.03
# With less room than this, a stub gives its head's number alone.
_SHORTEST_FORM = 28.0


def break_lines(widths: Sequence[float], room: float) -> list[range]:
    """The fewest lines that fit, and of those the ones whose longest is shortest."""

    def filled(limit: float) -> list[range]:
        starts, used = [0], 0.0
        for place, width in enumerate(widths):
            if place and used + width > limit:
                starts.append(place)
                used = 0
            used += width
        return [range(*it) for it in pairwise([*starts, len(widths)])]

    count, low, high = len(filled(room)), 0.0, room
    while high - low > 1:
        middle = (low + high) / 2
        low, high = (low, middle) if len(filled(middle)) <= count else (middle, high)
    return filled(high)


def _used_height(column: Column) -> float:
    return sum(_HEIGHTS[it.part] for it in column.rows if it.text or it.part is not Part.FEATURE)


class _Line:
    def __init__(self, columns: list[Column], widths: list[float], attached: list[Word]) -> None:
        self.columns, self.widths, self.attached = columns, widths, attached
        self.ids = {it.word.id for it in columns if it.word}
        self.levels = levels([it for it in attached if it.head in self.ids])
        # How high the line of each word's arc or stub rises.
        self.rises = {it: _FIRST_LEVEL + level * _LEVEL for it, level in self.levels.items()}
        spans = [
            (*sorted((it.id, it.head or 0)), self.rises[it.id])
            for it in attached
            if it.id in self.levels
        ]
        self.arcs_height = max(self.rises.values(), default=0)
        for word in attached:
            if word.id not in self.levels:
                over = (rise + 2 for first, last, rise in spans if first <= word.id <= last)
                self.rises[word.id] = max(over, default=_FIRST_LEVEL + _LEVEL - 2)
                top = self.rises[word.id] + HEIGHTS[Part.HEAD] * bool(word.head)
                self.arcs_height = max(self.arcs_height, top)
        self.arcs_height += HEIGHTS[Part.LABEL] * bool(attached)
        self.words_height = max(map(_used_height, columns))


class Lines:
    def __init__(self, words: Columns, linked: Mapping[int, Row], *, shows_tree: bool) -> None:
        """`linked` has a further row for each word, which says what it is linked to."""
        self._words, sentence = words, words.sentence
        self._attached = {it.id: it for it in sentence.words if shows_tree and it.head is not None}
        self._doubted = doubted(sentence)
        self._in_tokens = {
            it for token in sentence.multiword_tokens for it in range(token.first, token.last + 1)
        }
        self._columns = [self._with_links(column, linked) for column in words.columns]
        self._widths = [max(column.width, _NARROWEST) for column in self._columns]
        self._lines: list[_Line] = []
        self._room = 0.0

    @staticmethod
    def _with_links(column: Column, linked: Mapping[int, Row]) -> Column:
        if not (linked and column.word):
            return column
        row = linked.get(column.word.id, Row("", Part.LINKED, Ink.FAINT))
        room = max(column.width - PADDING, _WIDEST_LINKED)
        row = row._replace(text=elided(row.text, row.part, room))
        place = sum(it.part is not Part.FEATURE for it in column.rows)
        return Column(column.word, [*column.rows[:place], row, *column.rows[place:]])

    def _attached_in(self, columns: Sequence[Column]) -> list[Word]:
        ids = (column.word.id for column in columns if column.word)
        return [self._attached[it] for it in ids if it in self._attached]

    def wrap(self, room: float) -> float:
        """Returns the height."""
        widths = [
            min(room, max([width, *map(label_width, self._attached_in([column]))]))
            for column, width in zip(self._columns, self._widths, strict=True)
        ]
        # Without the labels if possible, so that a re-parse moves no word to another line.
        breaks = break_lines(self._widths, room * (1 - _SLACK))
        if any(sum(widths[it.start : it.stop]) > room for it in breaks):
            breaks = break_lines(widths, room)
        self._room, self._lines = room, []
        for places in breaks:
            columns = self._columns[places.start : places.stop]
            line = _Line(columns, widths[places.start : places.stop], self._attached_in(columns))
            self._lines.append(line)
        return sum(it.arcs_height + self._words_height(it) + _LINE_GAP for it in self._lines)

    def _words_height(self, line: _Line) -> float:
        return line.words_height + TOKEN_ROW * bool(line.ids & self._in_tokens)

    def draw(self, shapes: Shapes, corner: QPointF) -> None:
        right_to_left = self._words.right_to_left
        top, stubs = corner.y(), []
        for line in self._lines:
            top += line.arcs_height
            height = self._words_height(line)
            gap = min(_WIDEST_GAP, (self._room - sum(line.widths)) / len(line.widths))
            ends = accumulate(width + gap for width in line.widths)
            slots = {}
            for column, width, end in zip(line.columns, line.widths, ends, strict=True):
                start = end - width - gap / 2
                x = corner.x() + (self._room - start - width if right_to_left else start)
                box = QRectF(x, top, width, height)
                texts = column.draw(box.adjusted(0, height - line.words_height, 0, 0), _HEIGHTS)
                shapes.texts += (it for it in texts if it.text or it.part is not Part.FEATURE)
                if column.word:
                    shapes.boxes[column.word] = box
                    slots[column.word.id] = box.adjusted(-gap / 2, 0, gap / 2, 0)
            self._words.draw_multiword_tokens(shapes, line.ids)
            stubs += self._draw_arcs(shapes, line, slots, top)
            top += height + _LINE_GAP
        for word, stub in stubs:
            self._add_guide(shapes, word, stub)

    def _draw_arcs(
        self, shapes: Shapes, line: _Line, slots: Mapping[int, QRectF], top: float
    ) -> list[tuple[Word, QRectF]]:
        """Returns the stubs."""
        side, stubs = self._words.side, []
        xs = {word_id: slot.center().x() for word_id, slot in slots.items()}
        base = Baseline(side, xs, top - HEIGHTS[Part.LABEL], -1, self._doubted)
        for word in line.attached:
            y = base.y - line.rises[word.id]
            shapes.strokes.append(arc(word, base, y))
            centre = QPointF(xs[word.id], top - HEIGHTS[Part.LABEL] / 2)
            shapes.texts.append(label(word, base, centre, slots[word.id].width()))
            if word.head and word.head not in xs:
                text = self._head_text(word.id, word.head, slots[word.id].width() - 6)
                width, height = text_width(text, Part.HEAD) + 4, HEIGHTS[Part.HEAD]
                rect = QRectF(xs[word.id] - width / 2, y - height, width, height)
                ink = arc_style(word, self._doubted).ink
                shapes.texts.append(Text(rect, text, Part.HEAD, ink, WordRef(side, word.id)))
                stubs.append((word, rect))
        return stubs

    def _head_text(self, word: int, head: int, room: float) -> str:
        number = f"{'↓' if head > word else '↑'}{head}"
        room -= text_width(f"{number} ", Part.HEAD)
        if room < _SHORTEST_FORM:
            return number
        form = self._words.isolated(self._words.sentence[head].form)
        return f"\u2066{number} {elided(form, Part.HEAD, room)}\u2069"

    def _add_guide(self, shapes: Shapes, word: Word, stub: QRectF) -> None:
        """Each end shows the way to the other, and puts a frame round it."""
        ends = [WordRef(self._words.side, it) for it in (word.id, word.head or 0)]
        boxes = [shapes.boxes[it] for it in ends]
        way = curve(boxes[0].united(stub), boxes[1])
        for end, other in zip(ends, reversed(boxes), strict=True):
            path = QPainterPath(way)
            path.addRoundedRect(other, 4, 4)
            shapes.guides.setdefault(end, []).append(Stroke(path, _GUIDE_STYLE))


def curve(one: QRectF, other: QRectF) -> QPainterPath:
    """From the foot of the upper box to the top of the lower."""
    upper, lower = sorted((one, other), key=QRectF.top)
    start = QPointF(upper.center().x(), upper.bottom())
    end = QPointF(lower.center().x(), lower.top())
    bend = QPointF(0, max(12, (end.y() - start.y()) / 2))
    path = QPainterPath(start)
    path.cubicTo(start + bend, end - bend, end)
    return path
