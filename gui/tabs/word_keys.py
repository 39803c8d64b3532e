"""Moving from word to word on a canvas, which every tab with one does alike."""

from PySide6.QtWidgets import QWidget

from treegraft.gui.actions import Actions, action
from treegraft.gui.widgets.canvas.view import Canvas


class WordKeys:
    def __init__(self, tab: QWidget, canvas: Canvas, *keyboard: QWidget) -> None:
        """The keys act in the canvas, and in the further `keyboard` widgets."""
        self._canvas = canvas
        self.commands = Actions(self, tab, canvas, *keyboard)

    @action("Word to the left", "Go", "Left")
    def word_to_the_left(self) -> None:
        """Select the word to the left"""
        self._canvas.step(-1)

    @action("Word to the right", "Go", "Right")
    def word_to_the_right(self) -> None:
        """Select the word to the right"""
        self._canvas.step(1)

    @action("Next word", "Go", "J")
    def next_word(self) -> None:
        """Select the next word in reading order"""
        self._canvas.advance(1)

    @action("Previous word", "Go", "K")
    def previous_word(self) -> None:
        """Select the previous word in reading order"""
        self._canvas.advance(-1)

    @action("First word", "Go", "Home")
    def first_word(self) -> None:
        """Select the first word"""
        self._canvas.go_to_end(last=False)

    @action("Last word", "Go", "End")
    def last_word(self) -> None:
        """Select the last word"""
        self._canvas.go_to_end(last=True)
