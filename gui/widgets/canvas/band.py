"""One sentence laid out: a row of words, and its arcs above or below them."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from treegraft.engine.annotation import ROOT, Layer, Sentence, Side, Word
from treegraft.engine.languages import Language
from treegraft.engine.languages.names import is_right_to_left
from treegraft.gui.theme import DOUBT_STYLE, Ink, style_of
from treegraft.gui.widgets.canvas.shapes import (
    Options,
    Part,
    Shapes,
    Stroke,
    Text,
    WordRef,
    text_width,
)

# Tall enough for Khmer's stacked letters.
_HEIGHTS = {Part.FORM: 34.0, Part.NOTE: 16.0, Part.TAG: 16.0, Part.LABEL: 15.0}
_LEVEL_HEIGHT = 18.0
_WORD_PADDING = 10.0
_WORD_GAP = 4.0
# Arcs leave a word beside its centre, where the word's own arc arrives.
_FOOT = 5.0
_LABEL_PADDING = 18.0
_CORNER = 7.0


class Band:
    def __init__(
        self, sentence: Sentence, side: Side, language: Language, options: Options, *, below: bool
    ) -> None:
        """`below` hangs the arcs under the words."""
        self.right_to_left = is_right_to_left("".join(sentence.forms))
        self._sentence, self._side, self._below = sentence, side, below
        self._lines = self._word_lines(language, options)
        shows_arcs = side is Side.TARGET or options.source_arcs
        self._attached = [word for word in sentence.words if shows_arcs and word.head is not None]
        self._levels = _levels(self._attached)
        self._widths = [
            max(text_width(text, part) for text, part, _ in lines) + _WORD_PADDING
            for lines in self._lines
        ]
        self._centres = self._spread()
        self.width = self._centres[-1] + max(self._widths[-1], 40) / 2
        self._words_height = sum(_HEIGHTS[part] for _, part, _ in self._lines[0])
        self._arcs_height = (max(self._levels.values(), default=0) + 0.8) * _LEVEL_HEIGHT
        self.height = self._words_height + self._arcs_height

    def _word_lines(
        self, language: Language, options: Options
    ) -> list[list[tuple[str, Part, Ink]]]:
        words = self._sentence.words
        # In the sentence's direction, so that brackets and quotation marks face the right way.
        opening = "\u2067" if self.right_to_left else "\u2066"
        lines = [[(f"{opening}{word.form}\u2069", Part.FORM, Ink.TEXT)] for word in words]
        if options.transliteration and any(map(_is_not_latin, self._sentence.forms)):
            for word, word_lines in zip(words, lines, strict=True):
                latin = language.romanise(word.form) if _is_not_latin(word.form) else ""
                word_lines.append((latin, Part.NOTE, Ink.FAINT))
        if options.tags:
            for word, word_lines in zip(words, lines, strict=True):
                is_doubtful = style_of(word.origin(Layer.TAG)) is DOUBT_STYLE
                ink = Ink.TEXT if word.is_fixed(Layer.TAG) else Ink.FAINT
                word_lines.append((word.tag or "–", Part.TAG, Ink.DOUBT if is_doubtful else ink))
        return lines

    def _spread(self) -> list[float]:
        """Each word's centre, in reading order, far enough apart for every label to fit its arc."""
        widths = self._widths
        steps = [max(widths[0], 40) / 2]
        steps += [(left + right) / 2 + _WORD_GAP for left, right in pairwise(widths)]
        for word in sorted(self._attached, key=_length):
            if word.head:
                first, last = sorted((word.id, word.head))
                needed = text_width(_label(word), Part.LABEL) + _LABEL_PADDING
                lacking = max(0.0, needed - sum(steps[first:last]))
                for place in range(first, last):
                    steps[place] += lacking / (last - first)
        return list(accumulate(steps))

    def draw(self, shapes: Shapes, corner: QPointF, *, right_to_left: bool) -> None:
        xs = [corner.x() + (self.width - x if right_to_left else x) for x in self._centres]
        top = corner.y() + (0 if self._below else self._arcs_height)
        for word, x, width, lines in zip(
            self._sentence.words, xs, self._widths, self._lines, strict=True
        ):
            ref = WordRef(self._side, word.id)
            shapes.boxes[ref] = QRectF(x - width / 2, top, width, self._words_height)
            y = top
            for text, part, ink in lines:
                rect = QRectF(x - width / 2, y, width, _HEIGHTS[part])
                shapes.texts.append(Text(rect, text, part, ink, ref))
                y = rect.bottom()
        base = top + self._words_height + 1 if self._below else top - 1
        for word in self._attached:
            self._draw_arc(shapes, word, xs, base)

    def _draw_arc(self, shapes: Shapes, word: Word, xs: list[float], base: float) -> None:
        outward = 1 if self._below else -1
        x = xs[word.id - 1]
        y = base + outward * (self._levels[word.id] + 0.2) * _LEVEL_HEIGHT
        if word.head:
            toward = 1 if x > xs[word.head - 1] else -1
            start = xs[word.head - 1] + toward * _FOOT
            path = QPainterPath(QPointF(start, base))
            path.lineTo(start, y - outward * _CORNER)
            path.quadTo(start, y, start + toward * _CORNER, y)
            path.lineTo(x - toward * _CORNER, y)
            path.quadTo(x, y, x, y - outward * _CORNER)
        else:
            start = x
            path = QPainterPath(QPointF(x, y))
        path.lineTo(x, base + outward * 5)
        tail = base + outward * 7
        arrow = QPolygonF([QPointF(x, base), QPointF(x - 3.2, tail), QPointF(x + 3.2, tail)])
        ref = WordRef(self._side, word.id)
        shapes.strokes.append(Stroke(path, style_of(word.origin(Layer.HEAD)), ref, arrow))
        rect = QRectF(0, 0, text_width(_label(word), Part.LABEL) + 4, _HEIGHTS[Part.LABEL])
        rect.moveCenter(QPointF((start + x) / 2, y))
        ink = style_of(word.origin(Layer.LABEL)).ink
        shapes.texts.append(Text(rect, _label(word), Part.LABEL, ink, ref))


def _levels(attached: list[Word]) -> dict[int, int]:
    """An arc lies beyond every shorter one that it overlaps, and the root beyond all."""
    levels: dict[int, int] = {}
    # The highest level so far over each gap between two words.
    skyline: dict[int, int] = {}
    for word in sorted(attached, key=lambda word: (word.head == ROOT, _length(word))):
        gaps = range(*sorted((word.id, word.head))) if word.head else list(skyline)
        levels[word.id] = 1 + max((skyline.get(gap, 0) for gap in gaps), default=0)
        skyline.update(dict.fromkeys(gaps, levels[word.id]))
    return levels


def _length(word: Word) -> int:
    return abs(word.id - (word.head or word.id))


def _label(word: Word) -> str:
    return word.label or "?"


def _is_not_latin(form: str) -> bool:
    return any(
        letter.isalpha() and letter > "\u02ff" and not "\u1e00" <= letter <= "\u1eff"
        for letter in form
    )
