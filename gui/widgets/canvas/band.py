"""One sentence laid out: a row of words, and its tree above or below them."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF

from treegraft.engine.annotation import Pair, Sentence, Side, Tree
from treegraft.engine.annotation.doubt import doubted
from treegraft.engine.languages import Language
from treegraft.gui.widgets.canvas.arcs import Baseline, Hierarchy, NestedArcs
from treegraft.gui.widgets.canvas.columns import TOKEN_ROW, Columns
from treegraft.gui.widgets.canvas.shapes import HEIGHTS, Options, Shapes

_WORD_GAP = 4.0
_NARROWEST_END = 50.0


class Band:
    def __init__(
        self,
        pair: Pair,
        side: Side,
        language: Language,
        options: Options,
        *,
        below: bool,
        rival: Sentence | None = None,
    ) -> None:
        """`below` hangs the tree under the words. A `rival` tree always hangs there."""
        sentence = pair.side(side)
        self._words = Columns(pair, side, language, options)
        self.right_to_left, self._columns = self._words.right_to_left, self._words.columns
        self._side, self._below = side, below
        self._doubted = doubted(sentence), doubted(rival) if rival else set()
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
        self._token_row = TOKEN_ROW if sentence.multiword_tokens else 0
        rows = next(column.rows for column in self._columns if column.word)
        self._words_height = self._token_row + sum(HEIGHTS[row.part] for row in rows)
        self.height = self._words_height + self._tree.height + (self._rival.height if rival else 0)

    def _spread(self) -> list[float]:
        """Each column's centre, in reading order, far enough apart for every label."""
        places = {it.word.id: place for place, it in enumerate(self._columns, 1) if it.word}
        steps = [max(self._widths[0], _NARROWEST_END) / 2]
        steps += [(left + right) / 2 + _WORD_GAP for left, right in pairwise(self._widths)]
        for one, other, needed in (*self._tree.distances(), *self._rival.distances()):
            first, last = sorted((places[one], places[other]))
            lacking = max(0.0, needed - sum(steps[first:last]))
            for place in range(first, last):
                steps[place] += lacking / (last - first)
        return list(accumulate(steps))

    def draw(self, shapes: Shapes, corner: QPointF) -> None:
        top = corner.y() + (0 if self._below else self._tree.height)
        xs = {}
        for column, centre, width in zip(self._columns, self._centres, self._widths, strict=True):
            x = corner.x() + (self.width - centre if self.right_to_left else centre)
            box = QRectF(x - width / 2, top, width, self._words_height)
            if column.word:
                xs[column.word.id] = x
                shapes.boxes[column.word] = box
            shapes.texts += column.draw(box.translated(0, self._token_row))
        self._words.draw_multiword_tokens(shapes, xs)
        foot, (ours, theirs) = top + self._words_height + 1, self._doubted
        edge, outward = (foot, 1) if self._below else (top - 1, -1)
        self._tree.draw(shapes, Baseline(self._side, xs, edge, outward, ours))
        self._rival.draw(shapes, Baseline(self._side, xs, foot, 1, theirs))
