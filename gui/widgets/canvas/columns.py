"""What is written for each word, one row under another."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from treegraft.engine.annotation import EmptyNode, Layer, Pair, Side, Word, enhanced
from treegraft.engine.annotation.doubt import doubted
from treegraft.engine.annotation.misc import GLOSS_ORIGIN
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import is_latin, romanised
from treegraft.engine.languages.names import is_right_to_left
from treegraft.gui.theme import Ink, LineStyle
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import (
    HEIGHTS,
    Options,
    Part,
    Shapes,
    Stroke,
    Text,
    WordRef,
    elided,
    text_width,
)
from treegraft.gui.widgets.layouts import isolate

PADDING = 10.0
TOKEN_ROW = HEIGHTS[Part.NOTE] + 3
_NUMBER_GAP = 3.0


class Row(NamedTuple):
    text: str
    part: Part
    ink: Ink
    # The word's number, which stands before the text.
    number: str = ""

    @property
    def indent(self) -> float:
        return text_width(self.number, Part.NUMBER) + _NUMBER_GAP if self.number else 0

    @property
    def width(self) -> float:
        return self.indent + text_width(self.text, self.part)


@dataclass(slots=True)
class Column:
    # None for an empty node.
    word: WordRef | None
    rows: list[Row]

    @property
    def width(self) -> float:
        return max(row.width for row in self.rows) + PADDING

    def draw(self, box: QRectF, heights: Mapping[Part, float] = HEIGHTS) -> Iterator[Text]:
        """From the top of the box, cutting short what is wider than it."""
        y = box.top()
        for row in self.rows:
            rect = QRectF(box.left(), y, box.width(), heights[row.part])
            text = elided(row.text, row.part, box.width() - row.indent)
            if row.number:
                spare = max(0, box.width() - row.width) / 2
                number = QRectF(box.left() + spare, y, row.indent, rect.height())
                yield Text(number, row.number, Part.NUMBER, Ink.TEXT, self.word)
                rect.setLeft(number.right())
                rect.setRight(box.right() - spare)
            yield Text(rect, text, row.part, row.ink, self.word)
            y += heights[row.part]


def _further_arcs(node: enhanced.Node) -> str:
    basic = str(node.head) if isinstance(node, Word) else None
    return " ".join(f"+{head}:{label}" for head, label in enhanced.edges(node) if head != basic)


class Columns:
    """Those of a sentence's words and empty nodes, in reading order."""

    def __init__(self, pair: Pair, side: Side, language: Language, options: Options) -> None:
        sentence = pair.side(side)
        self.sentence, self.side, self._language, self._options = sentence, side, language, options
        self._is_written_leftward = is_right_to_left("".join(sentence.forms))
        leader = pair.target if options.mirror_source and pair.target.words else sentence
        # The way that the columns run.
        self.right_to_left = is_right_to_left("".join(leader.forms))
        self._has_latin = options.transliteration and not is_latin("".join(sentence.forms))
        self._has_glosses = options.glosses and any(it.get_misc("Gloss") for it in sentence.words)
        self._has_enhanced = options.enhanced and any(
            map(_further_arcs, enhanced.nodes_of(sentence))
        )
        self._feature_rows = max(word.feats.count("|") + 1 for word in sentence.words)
        self._doubted = {layer: doubted(sentence, layer) for layer in options.rows}
        in_order = [((word.id, 0), self._of_word(word)) for word in sentence.words]
        in_order += [((it.after, it.index), self._of_empty(it)) for it in sentence.empty_nodes]
        self.columns = [column for _, column in sorted(in_order, key=lambda item: item[0])]

    def isolated(self, text: str) -> str:
        """In the sentence's direction. Brackets and quotation marks face as the columns run."""
        is_word = any(map(str.isalnum, text))
        leftward = self._is_written_leftward if is_word else self.right_to_left
        return isolate(text, leftward)

    def _ink(self, word: Word, layer: Layer) -> Ink:
        # Many words have no features, but each needs a tag.
        if word.id in self._doubted[layer] or (layer is Layer.TAG and not word.origin(layer)):
            return Ink.DOUBT
        return Ink.TEXT if word.is_fixed(layer) else Ink.FAINT

    def _of_word(self, word: Word) -> Column:
        layers, number = self._options.rows, str(word.id) if self._options.numbers else ""
        rows = [Row(self.isolated(word.form), Part.FORM, Ink.TEXT)]
        if self._has_latin:
            rows.append(Row(romanised(self._language, word.form), Part.NOTE, Ink.FAINT))
        if Layer.LEMMA in layers:
            lemma = self.isolated(word.lemma or "–")
            rows.append(Row(lemma, Part.LEMMA, self._ink(word, Layer.LEMMA)))
        if self._has_glosses:
            ink = Ink.FAINT if word.get_misc(GLOSS_ORIGIN) else Ink.TEXT
            rows.append(Row(word.get_misc("Gloss"), Part.GLOSS, ink))
        if Layer.TAG in layers:
            rows.append(Row(word.tag or "–", Part.TAG, self._ink(word, Layer.TAG), number))
        elif number:
            rows.append(Row(number, Part.NUMBER, Ink.TEXT))
        rows += self._enhanced_rows(word)
        if Layer.FEATS in layers:
            # One under another, which keeps a long sentence narrow.
            features = (word.feats or "–").split("|")
            features += [""] * (self._feature_rows - len(features))
            rows += [Row(it, Part.FEATURE, self._ink(word, Layer.FEATS)) for it in features]
        return Column(WordRef(self.side, word.id), rows)

    def _of_empty(self, node: EmptyNode) -> Column:
        rows = [Row(self.isolated(f"⟨{node.form}⟩"), Part.FORM, Ink.FAINT)]
        if Layer.TAG in self._options.rows:
            rows.append(Row(tr("empty {id}", id=node.id), Part.TAG, Ink.FAINT))
        return Column(None, rows + self._enhanced_rows(node))

    def _enhanced_rows(self, node: enhanced.Node) -> list[Row]:
        if not self._has_enhanced:
            return []
        return [Row(f"\u2066{_further_arcs(node)}\u2069", Part.NOTE, Ink.TEXT)]

    def draw_multiword_tokens(self, shapes: Shapes, line: Container[int]) -> None:
        """Over those of each token's words that are in this line."""
        for token in self.sentence.multiword_tokens:
            parts = [it for it in range(token.first, token.last + 1) if it in line]
            if not parts:
                continue
            first, last = (shapes.boxes[WordRef(self.side, it)] for it in (parts[0], parts[-1]))
            rect = first.united(last).adjusted(3, 0, -3, 0)
            rect.setHeight(HEIGHTS[Part.NOTE])
            form = elided(self.isolated(token.form), Part.NOTE, rect.width())
            shapes.texts.append(Text(rect, form, Part.NOTE, Ink.TEXT))
            bracket = QPainterPath(rect.bottomLeft() + QPointF(0, 5))
            for point in (
                rect.bottomLeft(),
                rect.bottomRight(),
                rect.bottomRight() + QPointF(0, 5),
            ):
                bracket.lineTo(point)
            shapes.strokes.append(Stroke(bracket, LineStyle(Ink.FAINT)))
