"""A broken sentence as raw text, to be mended."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextCursor, QTextFormat, QTextOption
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QTextEdit, QWidget

from treegraft.engine.annotation import Unread
from treegraft.engine.workflows.corpus.repairing import faulty_line, repair, tabs_for_spaces
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.fonts import corpus_font
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, described, label, push_button
from treegraft.gui.workspace import Workspace

_TITLES = {"Source": tr("Source"), "Target": tr("Target"), "Links": tr("Links")}


class RepairDialog(Dialog):
    def __init__(
        self, parent: QWidget, unread: Unread, repair: Callable[[str, str, str], str]
    ) -> None:
        """`repair` takes the source, the target and the links, and returns why it refused."""
        super().__init__(parent, tr("Repair the sentence"), Buttons.Ok | Buttons.Cancel)
        self._repair = repair
        self.status = label(engine_text(unread.problem), wrap=True)
        self.boxes: dict[str, QPlainTextEdit] = {}
        layout = column()
        for name, text, is_conllu in (
            ("Source", unread.source, unread.source_is_conllu),
            ("Target", unread.target, unread.target_is_conllu),
            ("Links", unread.links, False),
        ):
            box = self.boxes[name] = _text_box(_TITLES[name], text, is_conllu)
            # A plain treebank has no source, and most corpora come without links.
            if text or name == "Target" or (name == "Source" and not is_conllu):
                as_conllu = tr("{side}, as CoNLL-U: → is a tab", side=_TITLES[name])
                layout.addWidget(label(as_conllu if is_conllu else _TITLES[name]))
                layout.addWidget(box, 4 if is_conllu else 1)
        self.setLayout(column(layout, self.status, self.buttons, grow=layout))
        self.resize(980, 540)
        self._trees = [
            self.boxes[name]
            for name, is_conllu in (
                ("Source", unread.source_is_conllu),
                ("Target", unread.target_is_conllu),
            )
            if is_conllu
        ]
        self.tabs_button = push_button(
            tr("Spaces to tabs"), tr("In each row that then has ten columns"), self._use_tabs
        )
        if self._trees:
            self.buttons.addButton(self.tabs_button, QDialogButtonBox.ButtonRole.ActionRole)
        for box in self._trees:
            box.textChanged.connect(self._mark_faults)
        self._mark_faults()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._mark_faults()

    def _use_tabs(self) -> None:
        for box in self._trees:
            box.setPlainText(tabs_for_spaces(box.toPlainText()))

    def _mark_faults(self) -> None:
        for box in self._trees:
            line, marks = faulty_line(box.toPlainText()), []
            if line is not None:
                # PySide6 6.9's stubs lack its fields.
                mark: Any = QTextEdit.ExtraSelection()
                mark.cursor = QTextCursor(box.document().findBlockByNumber(line))
                mark.format.setBackground(Theme.of(self.palette())[Ink.MOVED])
                mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                marks.append(mark)
            box.setExtraSelections(marks)

    def accept(self) -> None:
        self.accept_unless(
            self._repair(*(box.toPlainText() for box in self.boxes.values())), self.status
        )


def open_repair(parent: QWidget, workspace: Workspace, pair_id: int) -> None:
    def take(*texts: str) -> str:
        return workspace.attempt(lambda: repair(workspace.editor, pair_id, *texts))

    if unread := workspace.project.pairs[pair_id].unread:
        RepairDialog(parent, unread, take).open()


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
