"""What a diagram is made of. Each shape knows the word or link that it stands for."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QPolygonF

from treegraft.engine.annotation import Cell, Layer, Side
from treegraft.gui.fonts import corpus_font
from treegraft.gui.theme import Ink, LineStyle


@dataclass(frozen=True, slots=True)
class WordRef:
    side: Side
    id: int


class Part(Enum):
    FORM = auto()
    TAG = auto()
    LABEL = auto()
    LEMMA = auto()
    FEATURE = auto()
    GLOSS = auto()
    # A line of smaller text, such as a transliteration.
    NOTE = auto()
    NUMBER = auto()
    # In a wrapped sentence: the words that a word is linked to, and a head in another line.
    LINKED = auto()
    HEAD = auto()


# A form's row is tall enough for Khmer's stacked letters.
HEIGHTS = dict.fromkeys(Part, 16.0) | {Part.FORM: 34.0, Part.LABEL: 15.0, Part.FEATURE: 14.0}
_PIXELS = {Part.FORM: 19, Part.TAG: 11, Part.FEATURE: 11, Part.NUMBER: 11, Part.LINKED: 13}


@cache
def font_of(part: Part) -> QFont:
    return corpus_font(_PIXELS.get(part, 12))


@cache
def _metrics(part: Part) -> QFontMetricsF:
    return QFontMetricsF(font_of(part))


@lru_cache(maxsize=4096)
def text_width(text: str, part: Part) -> float:
    return _metrics(part).horizontalAdvance(text)


def elided(text: str, part: Part, room: float) -> str:
    if text_width(text, part) <= room + 0.01:
        return text
    return _metrics(part).elidedText(text, Qt.TextElideMode.ElideRight, room)


@dataclass(frozen=True, slots=True)
class Text:
    rect: QRectF
    text: str
    part: Part
    ink: Ink
    word: WordRef | None = None


@dataclass(frozen=True, slots=True)
class Stroke:
    path: QPainterPath
    style: LineStyle
    # The dependent of an arc, or the cell of a link.
    stands_for: WordRef | Cell | None = None
    arrow: QPolygonF | None = None


@dataclass(slots=True)
class Shapes:
    boxes: dict[WordRef, QRectF] = field(default_factory=dict)
    texts: list[Text] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    # Lines that are drawn only while their word is selected.
    guides: dict[WordRef, list[Stroke]] = field(default_factory=dict)
    counterparts: dict[WordRef, list[WordRef]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Options:
    # The rows under the words, which Accept confirms with the arcs.
    rows: tuple[Layer, ...] = (Layer.TAG,)
    glosses: bool = True
    transliteration: bool = True
    source_arcs: bool = True
    hierarchy: bool = False
    # Runs the source in the target's direction, so that fewer links cross.
    mirror_source: bool = True
    numbers: bool = False
    # A row of the enhanced arcs whose head is not the basic one, in a sentence that has any.
    enhanced: bool = False
    # These two are for a canvas that fits the pair to its width.
    source: bool = True
    wraps: bool = True
