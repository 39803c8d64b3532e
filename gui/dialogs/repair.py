"""A broken sentence as raw text, to be mended."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from treegraft.engine.annotation import Unread
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.fonts import corpus_font
from treegraft.gui.widgets.layouts import column, described, label


class RepairDialog(Dialog):
    def __init__(
        self, parent: QWidget, unread: Unread, repair: Callable[[str, str, str], str]
    ) -> None:
        """`repair` takes the source, the target and the links, and returns why it refused."""
        super().__init__(parent, "Repair the sentence", Buttons.Ok | Buttons.Cancel)
        self._repair = repair
        self.status = label(str(unread.problem), wrap=True)
        self.boxes: dict[str, QPlainTextEdit] = {}
        layout = column()
        for name, text, is_conllu in (
            ("Source", unread.source, unread.source_is_conllu),
            ("Target", unread.target, unread.target_is_conllu),
            ("Links", unread.links, False),
        ):
            box = self.boxes[name] = _text_box(name, text, is_conllu)
            # A plain treebank has no source, and most corpora come without links.
            if text or name == "Target" or (name == "Source" and not is_conllu):
                layout.addWidget(label(f"{name}, as CoNLL-U: → is a tab" if is_conllu else name))
                layout.addWidget(box, 4 if is_conllu else 1)
        self.setLayout(column(layout, self.status, self.buttons, grow=layout))
        self.resize(980, 540)

    def accept(self) -> None:
        if refusal := self._repair(*(box.toPlainText() for box in self.boxes.values())):
            self.status.setText(refusal)
        else:
            super().accept()


def _text_box(name: str, text: str, is_conllu: bool) -> QPlainTextEdit:
    box = QPlainTextEdit(plainText=text, tabChangesFocus=not is_conllu)
    described(box, name)
    box.setFont(corpus_font(14))
    if is_conllu:
        options = QTextOption()
        options.setFlags(QTextOption.Flag.ShowTabsAndSpaces)
        options.setTextDirection(Qt.LayoutDirection.LeftToRight)
        box.document().setDefaultTextOption(options)
        box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    return box
