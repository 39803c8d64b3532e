"""A sentence laid out in lines, with a frame round each entity and the learners' votes below."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from treegraft.engine.annotation import Origin, Sentence, Side, Span
from treegraft.engine.languages.names import is_right_to_left
from treegraft.gui.theme import CONFIRMED_STYLE, Ink, LineStyle, style_of
from treegraft.gui.widgets.canvas.picture import MARGIN, Picture
from treegraft.gui.widgets.canvas.shapes import HEIGHTS, Part, Stroke, Text, WordRef, text_width
from treegraft.gui.widgets.layouts import isolate

_PADDING, _GAP, _LINE_GAP = 8.0, 5.0, 6.0
_NARROWEST = 22.0


def word_ref(place: int) -> WordRef:
    return WordRef(Side.TARGET, place + 1)


class EntityPicture(Picture):
    def __init__(self, sentence: Sentence, width: float, voters: Mapping[str, str]) -> None:
        """`voters` gives the name to show for each learner whose vote is to be drawn."""
        super().__init__()
        self._forms, self._tags, entities = (
            sentence.forms,
            sentence.entities.tags,
            sentence.entities,
        )
        self.right_to_left[Side.TARGET] = is_right_to_left(sentence.text)
        gutter = max(
            (text_width(name, Part.NOTE) + _PADDING for name in voters.values()), default=0
        )
        votes = [entities.suggestions.votes[voter] for voter in voters]
        self._disputed = {
            span for vote in votes for span in vote if not all(span in it for it in votes)
        }
        height = self._place_words(MARGIN + gutter, width - MARGIN, len(voters))
        chances = entities.suggestions.chances
        for span in entities.confirmed:
            self._frame(span, span.type, CONFIRMED_STYLE)
        for span in entities.suggested:
            style = style_of(Origin.predicted(chances[span]))
            self._frame(span, f"{span.type} {chances[span]:.0%}", style)
        for level, (voter, name) in enumerate(voters.items()):
            self._draw_votes(name, entities.suggestions.votes[voter], level, gutter)
        rights = (box.right() + MARGIN for box in self.shapes.boxes.values())
        self.size = QSizeF(max([width, *rights]), height)

    def _place_words(self, left: float, right: float, voters: int) -> float:
        """Returns the height. Only a line in which the learners differ has room for their votes."""
        disputed = {place for span in self._disputed for place in range(span.start, span.end)}
        below = _LINE_GAP
        tags = self._tags or [""] * len(self._forms)
        height = HEIGHTS[Part.FORM] + HEIGHTS[Part.TAG] * any(tags)
        x, y = left, MARGIN / 2 + HEIGHTS[Part.LABEL]
        for place, (form, tag) in enumerate(zip(self._forms, tags, strict=True)):
            size = (
                max(text_width(form, Part.FORM), text_width(tag, Part.TAG), _NARROWEST) + _PADDING
            )
            if x > left and x + size > right:
                x, y, below = left, y + height + below + HEIGHTS[Part.LABEL], _LINE_GAP
            if place in disputed:
                below = _LINE_GAP + voters * HEIGHTS[Part.NOTE]
            start = max(left, left + right - x - size) if self.right_to_left[Side.TARGET] else x
            self.shapes.boxes[ref := word_ref(place)] = QRectF(start, y, size, height)
            rect = QRectF(start, y, size, HEIGHTS[Part.FORM])
            # Brackets and quotation marks face as the sentence runs.
            leftward = None if any(map(str.isalnum, form)) else self.right_to_left[Side.TARGET]
            self.shapes.texts.append(Text(rect, isolate(form, leftward), Part.FORM, Ink.TEXT, ref))
            rect = QRectF(start, rect.bottom(), size, height - rect.height())
            self.shapes.texts.append(Text(rect, tag, Part.TAG, Ink.FAINT))
            x += size + _GAP
        return y + height + below

    def _pieces(self, start: int, end: int) -> Iterator[QRectF]:
        """What these words cover in each line."""
        boxes = (self.shapes.boxes[word_ref(place)] for place in range(start, end))
        for _, group in groupby(boxes, key=QRectF.top):
            line = list(group)
            yield line[0].united(line[-1])

    def _frame(self, span: Span, caption: str, style: LineStyle) -> None:
        ref = word_ref(span.start)
        for piece in self._pieces(span.start, span.end):
            path = QPainterPath()
            path.addRoundedRect(piece, 5, 5)
            self.shapes.strokes.append(Stroke(path, style))
            text = caption if text_width(caption, Part.LABEL) <= piece.width() else span.type
            rect = QRectF(0, 0, text_width(text, Part.LABEL) + 4, HEIGHTS[Part.LABEL])
            rect.moveCenter(piece.center())
            rect.moveBottom(piece.top() - 1)
            self.shapes.texts.append(Text(rect, text, Part.LABEL, style.ink, ref))

    def _draw_votes(self, name: str, spans: list[Span], level: int, gutter: float) -> None:
        height, disputed = HEIGHTS[Part.NOTE], self._disputed
        for bottom in {it.bottom() for span in disputed for it in self._pieces(*span[:2])}:
            rect = QRectF(MARGIN / 2, bottom + 2 + level * height, gutter, height)
            self.shapes.texts.append(Text(rect, name, Part.NOTE, Ink.FAINT))
        for span in disputed.intersection(spans):
            for piece in self._pieces(span.start, span.end):
                rect = QRectF(
                    piece.left(), piece.bottom() + 2 + level * height, piece.width(), height
                )
                path = QPainterPath()
                path.addRoundedRect(rect.adjusted(0, 1, 0, -1), 3, 3)
                self.shapes.strokes.append(Stroke(path, LineStyle(Ink.FAINT, width=0.8)))
                self.shapes.texts.append(Text(rect, span.type, Part.TAG, Ink.FAINT))
