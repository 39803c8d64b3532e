"""Actions on the current pair as a whole, which the Trees and Alignment tabs share."""

from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Flag, Side, Status
from treegraft.engine.annotation.boundaries import inner_starts
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.tikz import format_tikz
from treegraft.engine.workflows.corpus import regrouping
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.regrouping import ShiftDialog, SplitDialog
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas import figures
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.workspace import Workspace

_FIGURES = {"SVG": (".svg",), "PDF": (".pdf",), "PNG": (".png",), "tikz-dependency": (".tex",)}


class PairActions:
    def __init__(self, workspace: Workspace, tab: QWidget, canvas: Canvas) -> None:
        self._workspace, self._editor, self._canvas = workspace, workspace.editor, canvas
        self.commands = Actions(self, tab, canvas)

    @property
    def is_readable(self) -> bool:
        return self._workspace.pair.status is not Status.BROKEN

    @property
    def can_split(self) -> bool:
        return len(self._workspace.pair.target.words) > 1

    @property
    def is_parallel(self) -> bool:
        return self.is_readable and self._workspace.settings.has_source

    @action("Split…", "Sentence", "Ctrl+Shift+X", when="can_split")
    def split(self) -> None:
        """Split the sentence before the selected word, and its translation with it"""
        pair, selected = self._workspace.pair, self._canvas.selected
        is_chosen = selected and selected.side is Side.TARGET and selected.id > 1
        start = selected.id if selected and is_chosen else next(iter(inner_starts(pair.target)), 1)
        split = partial(self._workspace.edit, partial(regrouping.split_pair, self._editor))
        if pair.source.words:
            SplitDialog(self._canvas, pair, start, split).open()
        else:
            split(start)

    @action("Merge with the next sentence", "Sentence", "Ctrl+Shift+M", when="is_readable")
    def merge(self) -> None:
        """Join this sentence and the next, on both sides"""
        self._workspace.edit(partial(regrouping.merge_with_next, self._editor))

    @action("Shift one side…", "Sentence", when="is_parallel")
    def shift(self) -> None:
        """Put the pairs right from here on, where the lines of one side have slipped"""
        workspace = self._workspace

        def shift(chosen: regrouping.Shift) -> None:
            with workspace.reporting():
                workspace.on_thread(partial(regrouping.shift_side, shift=chosen))

        if workspace.summary:
            ShiftDialog(self._canvas, workspace.project, workspace.summary, shift).open()

    @action("Flag or unflag", "Sentence", "!", when="is_readable")
    def flag(self) -> None:
        """Flag the sentence to come back to it, or take the flag off"""
        self._workspace.edit(self._editor.toggle_flag, Flag.FOLLOW_UP)

    @action("Bad translation, or not", "Sentence", "B", when="is_parallel")
    def bad_translation(self) -> None:
        """Mark a bad translation, from which nothing is aligned or projected, or unmark it"""
        self._workspace.edit(self._editor.toggle_flag, Flag.BAD_TRANSLATION)

    @action("Export as a figure…", "File", "Ctrl+Shift+E", when="is_readable")
    def export_figure(self) -> None:
        """Save what is shown as SVG, PDF, PNG or tikz-dependency"""
        workspace, diagram = self._workspace, self._canvas.diagram
        path = files.ask_where_to_save(self._canvas, tr("Export as a figure"), _FIGURES, "tree")
        if path is None or not isinstance(diagram, Diagram):
            return
        with workspace.reporting():
            if path.suffix.lower() in figures.WRITERS:
                figures.save_picture(diagram, path)
            elif path.suffix.lower() == ".tex":
                write_text(
                    path, [format_tikz(workspace.pair, source_arcs=diagram.options.source_arcs)]
                )
            else:
                workspace.messages.refuse(tr("End the figure's name in .svg, .pdf, .png or .tex."))
                return
            workspace.messages.inform(tr("The figure is in {path}.", path=path))
