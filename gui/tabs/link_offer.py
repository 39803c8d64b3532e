"""After a link is corrected, the offer to do the same wherever the two words meet."""

from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Cell
from treegraft.engine.workflows.treebank.memory import LinkLesson, Meeting, apply_lesson, meetings
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs.preview import PreviewDialog
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import isolate, label
from treegraft.gui.widgets.table import Column
from treegraft.gui.workspace import Workspace

MAX_MEETINGS = 500
_COLUMNS = (
    Column[Meeting](tr("Sentence"), lambda it: it.sent_id, 16),
    Column[Meeting](tr("Source"), lambda it: it.source_context, is_corpus_text=True),
    Column[Meeting](tr("Target"), lambda it: it.target_context, is_corpus_text=True),
)


class LinkOffer:
    def __init__(self, workspace: Workspace, tab: QWidget, keyboard: QWidget) -> None:
        self._workspace, self._tab = workspace, tab
        self._lesson: LinkLesson | None = None
        self.applies_elsewhere = False
        self.commands = Actions(self, tab, keyboard)
        self.button = self.commands.button("apply_elsewhere")
        self._lookup = Lookup(tab, workspace.project.path)
        self._lookup.found.connect(lambda _: self._offer(True))
        workspace.pair_changed.connect(self._withdraw)
        self._offer(False)

    def toggle_link(self, cell: Cell) -> None:
        workspace = self._workspace
        if workspace.edit(workspace.editor.toggle_link, cell):
            self._lesson = LinkLesson.from_pair(workspace.pair, cell)
            self._lookup.start(partial(meetings, lesson=self._lesson), limit=1, delay=0.1)

    def _withdraw(self) -> None:
        self._lookup.stop()
        self._offer(False)

    def _offer(self, applies: bool) -> None:
        self.applies_elsewhere = applies
        if applies and self._lesson:
            self.button.setText(
                tr("Link these words elsewhere too…")
                if self._lesson.linked
                else tr("Unlink these words elsewhere too…")
            )
        self.button.setVisible(applies)
        self.commands.refresh()

    @action("Apply the link elsewhere…", "Links", "A", when="applies_elsewhere")
    def apply_elsewhere(self) -> None:
        """Make the last link correction wherever the same two words meet"""
        workspace, lesson = self._workspace, self._lesson
        assert lesson is not None

        def apply(chosen: list[Meeting]) -> str:
            return workspace.apply_in_bulk(partial(apply_lesson, lesson=lesson, chosen=chosen))

        text = (
            tr(
                "Link {source} and {target}, in any of their forms, "
                "in these pairs (at most {most} at a time):"
            )
            if lesson.linked
            else tr(
                "Unlink {source} and {target}, in any of their forms, "
                "in these pairs (at most {most} at a time):"
            )
        )
        source, target = isolate(lesson.source), isolate(lesson.target)
        intro = label(text.format(source=source, target=target, most=MAX_MEETINGS))
        dialog = PreviewDialog(self._tab, tr("Apply the link elsewhere"), intro, _COLUMNS, apply)
        lookup = Lookup(dialog, workspace.project.path)
        lookup.found.connect(dialog.add)
        dialog.finished.connect(lookup.stop)
        lookup.start(partial(meetings, lesson=lesson), MAX_MEETINGS)
        dialog.open()
