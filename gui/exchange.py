"""How sentences come into the corpus and leave it, and how a colleague's work is merged."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.merging import Spot
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.project import SUFFIX
from treegraft.engine.workflows.corpus.exporting import FORMATS, export
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.intake import ImportReport
from treegraft.engine.workflows.merging.plan import Author, MergePlan
from treegraft.engine.workflows.merging.planning import apply_merge, is_a_version_of, plan_merge
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.encoder import EncoderDialog
from treegraft.gui.dialogs.exporting import ExportChoice, ExportDialog
from treegraft.gui.dialogs.get_data import GetDataDialog, Use
from treegraft.gui.dialogs.importing import ImportDialog, ImportRequest
from treegraft.gui.dialogs.merging import MergeDialog
from treegraft.gui.dialogs.release import ReleaseDialog
from treegraft.gui.threads import wait_to_read
from treegraft.gui.training import source_treebanks
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.workspace import Workspace


class Exchange(QWidget):
    """A tab's file actions. They are about the corpus, unless it has files of its own."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.project = workspace, workspace.project

    def downloads(self) -> Mapping[str, Use]:
        """What Get data… does with each corpus that this tab has a use for."""
        return source_treebanks(self.workspace)

    def take_in(self, paths: Sequence[Path]) -> None:
        """Merges another version of this treebank, and offers to add anything else."""
        if self._is_a_version(paths):
            self._plan_merge(paths[0])
        else:
            self.add_files(paths)

    def _is_a_version(self, paths: Sequence[Path]) -> bool:
        # The dialog that loads the file says what is wrong with it.
        with suppress(TreegraftError):
            return len(paths) == 1 and wait_to_read(
                self.project, lambda it: is_a_version_of(it, paths[0])
            )
        return False

    @action("Add files…", "File", "Ctrl+I", when="is_idle")
    def add_files(self, paths: Sequence[Path] = ()) -> None:
        """Load your own files into this tab"""
        ImportDialog(self, paths, self._add, self.project).open()

    @action("Merge changes…", "File", when="is_idle")
    def merge(self) -> None:
        """Take in a colleague's project, or a CoNLL-U file that was edited elsewhere"""
        kinds = {tr("Projects and treebanks"): (SUFFIX, ".conllu"), **files.ANY}
        if path := files.ask_for_file(self, tr("Merge changes"), kinds):
            self._plan_merge(path)

    @action("Export…", "File", "Ctrl+E", when="has_body")
    def export(self) -> None:
        """Write this tab's work to a file"""
        workspace = self.workspace
        has_source = workspace.settings.has_source
        offers = [
            (tr(it.name), it, Side.TARGET)
            for it in FORMATS
            if has_source or not it.is_for_parallel_text
        ]
        if has_source:
            offers.append((tr("CoNLL-U trees of the source"), FORMATS[0], Side.SOURCE))
        choices = [
            ExportChoice(text, it.suffixes[0], side, partial(export, side=side))
            for text, it, side in offers
        ]
        note = tr("In CoNLL-U, machine-made values carry their origin in MISC.")
        counts = workspace.project.pairs.counts()
        ExportDialog(self, workspace, choices, counts, note).open()

    @action("Release for UD…", "File", when="has_body")
    def release(self) -> None:
        """Write the reviewed trees as a Universal Dependencies treebank"""
        with self.workspace.reporting():
            ReleaseDialog(self, self.workspace).open()

    @action("Get data…", "Models", when="is_idle")
    def get_data(self) -> None:
        """Download a public corpus to learn from"""
        GetDataDialog(self, self.workspace, self.downloads()).open()

    @action("Better first drafts…", "Models", when="is_idle")
    def set_up_encoder(self) -> None:
        """Get an encoder and treebanks of other languages, or change those of this project"""
        EncoderDialog(self, self.workspace).open()

    def _add(self, request: ImportRequest) -> None:
        def show(report: ImportReport) -> None:
            text = tr_count("{count:,} sentence added.", "{count:,} sentences added.", report.pairs)
            if report.doubtful:
                self.workspace.doubtful_pairs_added.emit()
            self.workspace.messages.inform(" ".join([text, *report.notes]), report.problems)

        if not request.corpus.documents and self._is_a_version(request.corpus.files):
            self._plan_merge(
                request.corpus.files[0], Author.TOOL if Side.TARGET in request.guessed else None
            )
            return
        work = partial(add_corpus, corpus=request.corpus, guessed=request.guessed)
        self.workspace.run(tr("Add files"), work, show, step=ADD_FILES)

    def _plan_merge(self, path: Path, author: Author | None = None) -> None:
        workspace = self.workspace

        def show(plan: MergePlan) -> None:
            def apply(settled: Mapping[int, Collection[Spot]]) -> str:
                return workspace.apply_in_bulk(
                    lambda it: apply_merge(it.project, plan, settled, progress=it.progress)
                )

            plan_again = partial(self._plan_merge, path)
            MergeDialog(self, plan, workspace.settings.target, apply, plan_again).open()

        workspace.read(tr("Compare"), partial(plan_merge, path=path, author=author), show)
