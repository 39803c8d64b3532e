"""A tree with its deleted words struck through, on a canvas where a click decides on a word."""

from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent, QPainterPath

from treegraft.engine.annotation import Pair, Sentence
from treegraft.engine.compression.types import Kept, Pins
from treegraft.engine.languages import Language
from treegraft.gui.theme import CONFIRMED_STYLE, Ink, LineStyle
from treegraft.gui.widgets.canvas.pair_view import PairCanvas
from treegraft.gui.widgets.canvas.picture import Picture
from treegraft.gui.widgets.canvas.shapes import Options, Part, Stroke, WordRef

_KEPT_ARC, _DELETED_ARC = LineStyle(Ink.TEXT), LineStyle(Ink.FAINT, width=0.5)
_STRIKE = LineStyle(Ink.DOUBT, width=2)


class StruckPicture(Picture):
    """Restyles a tree that is laid out already, which is all that moving the slider costs."""

    def __init__(self, tree: Picture, kept: Kept, pins: Pins) -> None:
        super().__init__()
        self.size, self.right_to_left = tree.size, tree.right_to_left
        self.extents, self.shapes.boxes = tree.extents, tree.shapes.boxes
        for stroke in tree.shapes.strokes:
            is_deleted = isinstance(stroke.stands_for, WordRef) and stroke.stands_for.id not in kept
            self.shapes.strokes.append(
                replace(stroke, style=_DELETED_ARC if is_deleted else _KEPT_ARC)
            )
        for text in tree.shapes.texts:
            stays = text.word is None or text.word.id in kept
            self.shapes.texts.append(replace(text, ink=Ink.TEXT if stays else Ink.FAINT))
            if text.word and text.part is Part.FORM:
                rect = text.rect.adjusted(1, 2, -1, -2)
                if not stays:
                    line = QPainterPath(QPointF(rect.left() + 2, rect.center().y() + 2))
                    line.lineTo(rect.right() - 2, rect.center().y() + 2)
                    self.shapes.strokes.append(Stroke(line, _STRIKE))
                if text.word.id in pins:
                    frame = QPainterPath()
                    frame.addRoundedRect(rect, 4, 4)
                    self.shapes.strokes.append(Stroke(frame, CONFIRMED_STYLE))


class ClickCanvas(PairCanvas):
    """A click on a word gives its FORM, and one on its arc or label gives its LABEL."""

    automatic_zoom = (0.7, 1.2)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._tree = Picture()
        self._kept: Kept = frozenset()
        self._pins: Pins = {}

    def show_tree(self, sentence: Sentence, language: Language) -> None:
        options = Options(rows=(), transliteration=False)
        self.show_pair(Pair(target=sentence), (language, language), options)

    def strike(self, kept: Kept, pins: Pins, placeholder: str) -> None:
        self._kept, self._pins = kept, pins
        self.show_diagram(StruckPicture(self._tree, kept, pins), placeholder=placeholder)

    def _laid_out(self, languages: tuple[Language, Language]) -> Picture:
        self._tree = super()._laid_out(languages)
        return StruckPicture(self._tree, self._kept, self._pins)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.diagram:
            return
        point = self._point(event)
        text, word = self.diagram.text_at(point), self.diagram.word_at(point)
        hit = word or (text.word if text else self.diagram.stroke_at(point))
        if isinstance(hit, WordRef):
            self.selected = hit
            self.part_clicked.emit(hit, Part.FORM if word else Part.LABEL)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
