"""One sentence laid out: a row of words, and its tree above or below them."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from treegraft.engine.annotation import EmptyNode, Layer, Sentence, Side, Tree, Word
from treegraft.engine.annotation.misc import GLOSS_ORIGIN
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import is_latin, romanised
from treegraft.engine.languages.names import is_right_to_left
from treegraft.gui.theme import DOUBT_STYLE, Ink, LineStyle, style_of
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.arcs import Baseline, Hierarchy, NestedArcs
from treegraft.gui.widgets.canvas.shapes import (
    HEIGHTS,
    Options,
    Part,
    Shapes,
    Stroke,
    Text,
    WordRef,
    text_width,
)

_WORD_PADDING = 10.0
_WORD_GAP = 4.0
_NARROWEST_END = 50.0


@dataclass(slots=True)
class _Column:
    # None for an empty node.
    word_id: int | None
    lines: list[tuple[str, Part, Ink]]

    @property
    def width(self) -> float:
        return max(text_width(text, part) for text, part, _ in self.lines) + _WORD_PADDING


def _ink(word: Word, layer: Layer) -> Ink:
    # Many words have no features, but each needs a tag.
    if (word.has(layer) or layer is Layer.TAG) and style_of(word.origin(layer)) is DOUBT_STYLE:
        return Ink.DOUBT
    return Ink.TEXT if word.is_fixed(layer) else Ink.FAINT


class Band:
    def __init__(
        self,
        sentence: Sentence,
        side: Side,
        language: Language,
        options: Options,
        *,
        below: bool,
        rival: Sentence | None = None,
    ) -> None:
        """`below` hangs the tree under the words. A `rival` tree always hangs there."""
        self.right_to_left = is_right_to_left("".join(sentence.forms))
        self._sentence, self._side, self._language, self._below = sentence, side, language, below
        self._has_latin = options.transliteration and not is_latin("".join(sentence.forms))
        self._has_glosses = options.glosses and any(it.get_misc("Gloss") for it in sentence.words)
        self._rows = options.rows
        self._feature_lines = max(word.feats.count("|") + 1 for word in sentence.words)
        in_order = [((word.id, 0), self._word_column(word)) for word in sentence.words]
        in_order += [((it.after, it.index), self._empty_column(it)) for it in sentence.empty_nodes]
        self._columns = [column for _, column in sorted(in_order, key=lambda item: item[0])]
        self._widths = [column.width for column in self._columns]

        shows_tree = side is Side.TARGET or options.source_arcs
        self._tree: Hierarchy | NestedArcs
        if shows_tree and options.hierarchy:
            self._tree = Hierarchy(Tree(sentence))
        else:
            self._tree = NestedArcs(
                [it for it in sentence.words if shows_tree and it.head is not None]
            )
        self._rival = NestedArcs([it for it in rival.words if it.head is not None] if rival else [])
        self._centres = self._spread()
        self.width = self._centres[-1] + max(self._widths[-1], _NARROWEST_END) / 2
        self._token_row = HEIGHTS[Part.NOTE] + 3 if sentence.multiword_tokens else 0
        lines = next(column.lines for column in self._columns if column.word_id)
        self._words_height = self._token_row + sum(HEIGHTS[part] for _, part, _ in lines)
        self.height = self._words_height + self._tree.height + (self._rival.height if rival else 0)

    def _isolated(self, text: str) -> str:
        """In the sentence's direction, so that brackets and quotation marks face the right way."""
        return ("\u2067" if self.right_to_left else "\u2066") + text + "\u2069"

    def _word_column(self, word: Word) -> _Column:
        lines = [(self._isolated(word.form), Part.FORM, Ink.TEXT)]
        if self._has_latin:
            lines.append((romanised(self._language, word.form), Part.NOTE, Ink.FAINT))
        if Layer.LEMMA in self._rows:
            lines.append((self._isolated(word.lemma or "–"), Part.LEMMA, _ink(word, Layer.LEMMA)))
        if self._has_glosses:
            ink = Ink.FAINT if word.get_misc(GLOSS_ORIGIN) else Ink.TEXT
            lines.append((word.get_misc("Gloss"), Part.GLOSS, ink))
        if Layer.TAG in self._rows:
            lines.append((word.tag or "–", Part.TAG, _ink(word, Layer.TAG)))
        if Layer.FEATS in self._rows:
            # One under another, which keeps a long sentence narrow.
            features = (word.feats or "–").split("|")
            features += [""] * (self._feature_lines - len(features))
            lines += [(it, Part.FEATURE, _ink(word, Layer.FEATS)) for it in features]
        return _Column(word.id, lines)

    def _empty_column(self, node: EmptyNode) -> _Column:
        lines = [(self._isolated(f"⟨{node.form}⟩"), Part.FORM, Ink.FAINT)]
        if Layer.TAG in self._rows:
            lines.append((tr("empty {id}", id=node.id), Part.TAG, Ink.FAINT))
        return _Column(None, lines)

    def _spread(self) -> list[float]:
        """Each column's centre, in reading order, far enough apart for every label."""
        places = {column.word_id: place for place, column in enumerate(self._columns, 1)}
        steps = [max(self._widths[0], _NARROWEST_END) / 2]
        steps += [(left + right) / 2 + _WORD_GAP for left, right in pairwise(self._widths)]
        for one, other, needed in (*self._tree.distances(), *self._rival.distances()):
            first, last = sorted((places[one], places[other]))
            lacking = max(0.0, needed - sum(steps[first:last]))
            for place in range(first, last):
                steps[place] += lacking / (last - first)
        return list(accumulate(steps))

    def draw(self, shapes: Shapes, corner: QPointF, *, right_to_left: bool) -> None:
        top = corner.y() + (0 if self._below else self._tree.height)
        xs = {}
        for column, centre, width in zip(self._columns, self._centres, self._widths, strict=True):
            x = corner.x() + (self.width - centre if right_to_left else centre)
            ref = WordRef(self._side, column.word_id) if column.word_id else None
            if ref:
                xs[ref.id] = x
                shapes.boxes[ref] = QRectF(x - width / 2, top, width, self._words_height)
            y = top + self._token_row
            for text, part, ink in column.lines:
                shapes.texts.append(
                    Text(QRectF(x - width / 2, y, width, HEIGHTS[part]), text, part, ink, ref)
                )
                y += HEIGHTS[part]
        self._draw_multiword_tokens(shapes)
        edge = top + self._words_height + 1 if self._below else top - 1
        self._tree.draw(shapes, Baseline(self._side, xs, edge, 1 if self._below else -1))
        self._rival.draw(shapes, Baseline(self._side, xs, top + self._words_height + 1, 1))

    def _draw_multiword_tokens(self, shapes: Shapes) -> None:
        for token in self._sentence.multiword_tokens:
            first, last = (
                shapes.boxes[WordRef(self._side, it)] for it in (token.first, token.last)
            )
            rect = first.united(last).adjusted(3, 0, -3, 0)
            rect.setHeight(HEIGHTS[Part.NOTE])
            shapes.texts.append(Text(rect, self._isolated(token.form), Part.NOTE, Ink.TEXT))
            bracket = QPainterPath(rect.bottomLeft() + QPointF(0, 5))
            for point in (
                rect.bottomLeft(),
                rect.bottomRight(),
                rect.bottomRight() + QPointF(0, 5),
            ):
                bracket.lineTo(point)
            shapes.strokes.append(Stroke(bracket, LineStyle(Ink.FAINT)))
