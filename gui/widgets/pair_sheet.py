"""A pair's canvas, under its two sentences as running text."""

from functools import partial

from PySide6.QtWidgets import QFrame

from treegraft.engine.annotation import Pair, Side
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.pair_view import PairCanvas
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.layouts import column
from treegraft.gui.widgets.running_text import RunningText


class PairSheet(QFrame):
    def __init__(self, canvas: PairCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.texts = {
            Side.SOURCE: RunningText(tr("The source sentence")),
            Side.TARGET: RunningText(tr("The target sentence")),
        }
        for side, text in self.texts.items():
            text.word_clicked.connect(partial(self._select, side))
        self.setFrameShape(QFrame.Shape.StyledPanel)
        canvas.setFrameShape(QFrame.Shape.NoFrame)
        self._layout = column(*self.texts.values(), canvas, grow=canvas)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(1)
        self.setLayout(self._layout)

    def show_texts(self, pair: Pair, options: Options) -> None:
        for side, text in self.texts.items():
            sentence = pair.side(side)
            text.setVisible(bool(sentence.words) and (options.source or side is Side.TARGET))
            text.show_sentence(sentence)
        # Now, so that the canvas is laid out once, for the room that is left.
        self._layout.activate()

    def mark_selection(self) -> None:
        inks = self._canvas.selection_inks()
        for side, text in self.texts.items():
            text.mark({word.id: ink for word, ink in inks.items() if word.side is side})

    def _select(self, side: Side, word: int) -> None:
        self._canvas.jump_to(WordRef(side, word))
        self._canvas.setFocus()
