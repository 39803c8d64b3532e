"""The sentence's CoNLL-U comments, and the user's own note on it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from treegraft.engine.annotation import Side
from treegraft.engine.workflows.treebank.editing import Outcome
from treegraft.gui.fonts import corpus_font
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import WordRef
from treegraft.gui.widgets.layouts import column, described, label
from treegraft.gui.workspace import Workspace


class TextBox(QPlainTextEdit):
    """Saves when the user leaves it, to the sentence that it was showing."""

    left = Signal()

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        described(self, name, tr("{name}. Saved when you leave the box", name=name))
        self.setFont(corpus_font(14))
        self._workspace = workspace
        self._write: Callable[[str], Outcome] | None = None
        self._saved = ""
        self.left.connect(self.save)
        workspace.saving_typed.connect(self.save)

    def show_text(self, text: str, write: Callable[[str], Outcome]) -> None:
        if not self.document().isModified() and (text != self._saved or not self.hasFocus()):
            self.setPlainText(text)
        self._saved, self._write = text, write

    def save(self) -> None:
        text, write = self.toPlainText(), self._write
        if write is None or not self.document().isModified():
            return
        self.document().setModified(False)
        if not self._workspace.apply(partial(write, text)):
            messages = self._workspace.messages
            messages.warn(messages.text + " " + tr("What you typed is under Details."), text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class Notes(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.note, self.comments = (
            TextBox(workspace, tr("Your note")),
            TextBox(workspace, tr("Comments")),
        )
        self._title = label()
        self.setLayout(
            column(
                label(tr("Your note, which stays in the project")),
                self.note,
                self._title,
                self.comments,
                grow=self.comments,
            )
        )
        self.setFocusProxy(self.note)

    def show_word(self, ref: WordRef | None) -> None:
        workspace, side = self._workspace, ref.side if ref else Side.TARGET
        editor, pair, pair_id = workspace.editor, workspace.pair, workspace.pair_id
        self._title.setText(
            tr("Comments of the source sentence, which are exported")
            if side is Side.SOURCE
            else tr("Comments of the target sentence, which are exported")
        )
        self.note.show_text(pair.note, partial(editor.set_note, pair_id))
        comments = "\n".join(pair.side(side).comments)
        self.comments.show_text(comments, partial(editor.set_comments, pair_id, side))
