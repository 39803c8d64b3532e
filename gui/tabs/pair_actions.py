"""Actions on the current pair as a whole, which the Trees and Alignment tabs share."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from treegraft.engine.annotation import Flag, Side
from treegraft.engine.formats import glossed_examples
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.tikz import format_tikz
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.tabs.regrouping_actions import RegroupingActions
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas import figures
from treegraft.gui.widgets.canvas.pair_view import PairCanvas
from treegraft.gui.workspace import Workspace

_FIGURES = {"SVG": (".svg",), "PDF": (".pdf",), "PNG": (".png",), "tikz-dependency": (".tex",)}


class PairActions(RegroupingActions):
    def __init__(self, workspace: Workspace, tab: QWidget, canvas: PairCanvas) -> None:
        self._canvas = canvas
        super().__init__(workspace, tab, canvas)

    def _chosen_start(self) -> int:
        selected = self._canvas.selected
        return selected.id if selected and selected.side is Side.TARGET and selected.id > 1 else 0

    @property
    def is_glossed(self) -> bool:
        return glossed_examples.is_glossed(self._workspace.pair)

    @action("Flag or unflag", "Sentence", "!", when="is_readable")
    def flag(self) -> None:
        """Flag the sentence to come back to it, or take the flag off"""
        self._workspace.edit(self._editor.toggle_flag, Flag.FOLLOW_UP)

    @action("Export as a figure…", "File", "Ctrl+Shift+E", when="is_readable")
    def export_figure(self) -> None:
        """Save what is shown as SVG, PDF, PNG or tikz-dependency"""
        workspace, diagram = self._workspace, self._canvas.figure()
        path = files.ask_where_to_save(self._canvas, tr("Export as a figure"), _FIGURES, "tree")
        if path is None:
            return
        with workspace.reporting():
            if path.suffix.lower() in figures.WRITERS:
                figures.save_picture(diagram, path)
            elif path.suffix.lower() == ".tex":
                pair, source_arcs = self._canvas.pair, diagram.options.source_arcs
                write_text(path, [format_tikz(pair, source_arcs=source_arcs)])
            else:
                workspace.messages.refuse(tr("End the figure's name in .svg, .pdf, .png or .tex."))
                return
            workspace.messages.inform(tr("The figure is in {path}.", path=path))

    @action("Export as a glossed example…", "File", when="is_glossed")
    def export_example(self) -> None:
        """Save the sentence with its glosses and translation, for a word processor or LaTeX"""
        workspace = self._workspace
        kinds = {tr("Table for a word processor"): (".html",), "LaTeX, gb4e": (".tex",)}
        path = files.ask_where_to_save(
            self._canvas, tr("Export as a glossed example"), kinds, "example"
        )
        if path is None:
            return
        if path.suffix.lower() not in (".html", ".tex"):
            workspace.messages.refuse(tr("End the example's name in .html or .tex."))
            return
        with workspace.reporting():
            write_text(path, [self._latex() if path.suffix.lower() == ".tex" else self._html()])
            workspace.messages.inform(tr("The example is in {path}.", path=path))

    @action("Copy as a glossed example", "Sentence", "Ctrl+Shift+C", when="is_glossed")
    def copy_example(self) -> None:
        """Copy the sentence with its glosses and translation, as a table for a word processor"""
        content = QMimeData()
        content.setHtml(self._html())
        content.setText(glossed_examples.format_plain(self._workspace.pair))
        QApplication.clipboard().setMimeData(content)
        self._workspace.messages.inform(tr("The example is copied. Paste it into your document."))

    @action("Copy as a LaTeX example", "Sentence", when="is_glossed")
    def copy_latex_example(self) -> None:
        """Copy the sentence with its glosses and translation, for the package gb4e"""
        QApplication.clipboard().setText(self._latex())
        self._workspace.messages.inform(tr("The example is copied. Paste it into your document."))

    def _html(self) -> str:
        return glossed_examples.HTML_HEADER + glossed_examples.format_html(self._workspace.pair)

    def _latex(self) -> str:
        return glossed_examples.LATEX_HEADER + glossed_examples.format_latex(self._workspace.pair)
