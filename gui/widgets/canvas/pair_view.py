"""The canvas for a pair, which it lays out anew to fit its width."""

from collections.abc import Set
from dataclasses import replace

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.languages import Language
from treegraft.gui.theme import Ink
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.picture import Picture
from treegraft.gui.widgets.canvas.shapes import Options, Part, WordRef, text_width
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.widgets.canvas.wrapped import WrappedLayout

# The sizes that are tried for a wrapped pair, the largest first.
_ZOOMS = (1.3, 1.15, 1.0, 0.9)
_NARROWEST = 120.0
# A message that comes and goes takes less than this, and must not move the words.
_MESSAGE_HEIGHT = 60


class PairCanvas(Canvas):
    # A word of the source was asked for while that is hidden.
    source_needed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.options = Options()
        # Without its source, if that is hidden.
        self.pair = Pair()
        self._languages: tuple[Language, Language] | None = None
        # None while the pair stands in one line.
        self._wrapped_zoom: float | None = None
        # The words, options and room for which that was chosen. An edit of the tree keeps it.
        self._fitted: object = None
        self._room_used = QSize()

    @property
    def is_wrapped(self) -> bool:
        return self._wrapped_zoom is not None

    @property
    def zoom(self) -> float:
        return self._wrapped_zoom or super().zoom

    def show_pair(
        self,
        pair: Pair,
        languages: tuple[Language, Language],
        options: Options,
        moved: Set[WordRef] = frozenset(),
        placeholder: str = "",
    ) -> None:
        self.pair = pair if options.source or not pair.target.words else Pair(target=pair.target)
        self._languages, self.options = languages, options
        self.show_diagram(self._laid_out(languages), moved, placeholder)

    def figure(self) -> Diagram:
        """What is shown, in one line, and without the aids to editing."""
        assert self._languages is not None
        options = replace(self.options, numbers=False, enhanced=False)
        return Diagram(self.pair, *self._languages, options)

    def selection_inks(self) -> dict[WordRef, Ink]:
        """How the selected word and those that it is linked to are marked."""
        if not (self.selected and self.diagram):
            return {}
        linked = self.diagram.shapes.counterparts.get(self.selected, ())
        return dict.fromkeys(linked, Ink.COUNTERPART) | {self.selected: Ink.SELECTION}

    def _room(self) -> QSize:
        """Less a scroll bar, whose coming and going must not change the lines."""
        return self.maximumViewportSize() - QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def _has_other_room(self) -> bool:
        change = self._room() - self._room_used
        return change.width() != 0 or abs(change.height()) > _MESSAGE_HEIGHT

    def _laid_out(self, languages: tuple[Language, Language]) -> Picture:
        pair, options, room = self.pair, self.options, self._room()
        if self._has_other_room():
            self._room_used = room
        forms = pair.source.forms, pair.target.forms
        fitted = (forms, options, self._room_used, self._chosen_zoom)
        zoom = self._wrapped_zoom if fitted == self._fitted else None
        self._fitted, self._wrapped_zoom = fitted, None
        if not options.wraps or options.hierarchy or not any(forms):
            return Diagram(pair, *languages, options)
        widest = room.width() / (self._chosen_zoom or self.automatic_zoom[0])
        if not zoom and all(
            sum(text_width(it, Part.FORM) for it in side) < widest for side in forms
        ):
            diagram = Diagram(pair, *languages, options)
            if diagram.size.width() <= widest + 0.01:
                return diagram
        layout = WrappedLayout(pair, *languages, options)
        self._wrapped_zoom = zoom = zoom or self._chosen_zoom or self._largest_zoom(layout)
        return layout.picture(self._width_at(zoom))

    def _width_at(self, zoom: float) -> float:
        return max(_NARROWEST, self._room().width() / zoom)

    def _largest_zoom(self, layout: WrappedLayout) -> float:
        """At which both sides fit, or else the tree that is being corrected."""
        for zoom in _ZOOMS:
            bottoms = layout.heights(self._width_at(zoom))
            needed = bottoms[0] if zoom <= 1 and self.options.source_arcs else bottoms[-1]
            if needed * zoom <= self._room().height():
                return zoom
        return _ZOOMS[-1]

    def _lay_out_again(self) -> None:
        if self._languages:
            self.diagram = self._laid_out(self._languages)

    def set_zoom(self, zoom: float | None) -> None:
        super().set_zoom(zoom)
        self._lay_out_again()
        super().set_zoom(zoom)

    def fit_width(self) -> None:
        if self._languages:
            width = Diagram(self.pair, *self._languages, self.options).size.width()
            self.set_zoom(self._room().width() / width)

    def select(self, word: WordRef | None) -> None:
        if word and word.side is Side.SOURCE and not self.options.source:
            self.source_needed.emit()
        super().select(word)

    def bring_into_view(self, word: WordRef) -> None:
        """A wrapped side that fits is shown whole, and stays still from word to word."""
        if not (self.is_wrapped and self.diagram):
            super().bring_into_view(word)
            return
        bar, shown = self.verticalScrollBar(), self.viewport().height()
        top, bottom = (it * self.zoom for it in self.diagram.extents[word.side])
        if bottom - top > shown:
            super().bring_into_view(word)
            # All its rows, if there is room for them.
            box = self.diagram.shapes.boxes[word]
            least = min(box.top() * self.zoom, box.bottom() * self.zoom - shown)
            bar.setValue(max(bar.value(), round(least)))
        lowest, highest = sorted((top, bottom - shown))
        bar.setValue(round(max(lowest, min(bar.value(), highest))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._has_other_room():
            self._lay_out_again()
        super().resizeEvent(event)
