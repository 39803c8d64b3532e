"""How sentences come into the corpus and leave it, and how a colleague's work is merged."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.merging import Spot
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Progress
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.exporting import FORMATS, export
from treegraft.engine.workflows.corpus.importing import ImportReport, add_corpus
from treegraft.engine.workflows.merging.plan import Author, MergePlan
from treegraft.engine.workflows.merging.planning import apply_merge, is_a_version_of, plan_merge
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.exporting import ExportChoice, ExportDialog
from treegraft.gui.dialogs.importing import ImportDialog, ImportRequest
from treegraft.gui.dialogs.merging import MergeDialog
from treegraft.gui.threads import wait_for
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.workspace import Workspace


class Exchange:
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        self._workspace, self._parent = workspace, parent

    def take_in(self, paths: Sequence[Path]) -> None:
        """Merges another version of this treebank, and offers to add anything else."""
        if self._is_a_version(paths):
            self._plan_merge(paths[0])
        else:
            self.add_files(paths)

    def _is_a_version(self, paths: Sequence[Path]) -> bool:
        def compare(_: Progress) -> bool:
            with Project.open(self._workspace.project.path, read_only=True) as project:
                return is_a_version_of(project, paths[0])

        # The dialog that loads the file says what is wrong with it.
        with suppress(TreegraftError):
            return len(paths) == 1 and wait_for(compare)
        return False

    def add_files(self, paths: Sequence[Path] = ()) -> None:
        ImportDialog(self._parent, paths, self._add, self._workspace.project).open()

    def merge(self) -> None:
        kinds = {tr("Projects and treebanks"): (SUFFIX, ".conllu"), **files.ANY}
        if path := files.ask_for_file(self._parent, tr("Merge changes"), kinds):
            self._plan_merge(path)

    def export(self) -> None:
        workspace = self._workspace
        offers = [(tr(FORMATS[0].name), FORMATS[0], Side.TARGET)]
        if workspace.settings.has_source:
            offers += [(tr(it.name), it, Side.TARGET) for it in FORMATS[1:]]
            offers.append((tr("CoNLL-U trees of the source"), FORMATS[0], Side.SOURCE))
        choices = [
            ExportChoice(text, it.suffixes[0], side, partial(export, side=side))
            for text, it, side in offers
        ]
        note = tr("In CoNLL-U, machine-made values carry their origin in MISC.")
        counts = workspace.project.pairs.counts()
        ExportDialog(self._parent, workspace, choices, counts, note).open()

    def _add(self, request: ImportRequest) -> None:
        def show(report: ImportReport) -> None:
            text = tr_count("{count:,} sentence added.", "{count:,} sentences added.", report.pairs)
            self._workspace.messages.inform(" ".join([text, *report.notes]), report.problems)

        if self._is_a_version(request.corpus.files):
            self._plan_merge(
                request.corpus.files[0], Author.TOOL if Side.TARGET in request.guessed else None
            )
            return
        work = partial(add_corpus, corpus=request.corpus, guessed=request.guessed)
        self._workspace.run(tr("Add files"), work, show, step=ADD_FILES)

    def _plan_merge(self, path: Path, author: Author | None = None) -> None:
        workspace = self._workspace

        def show(plan: MergePlan) -> None:
            def apply(settled: Mapping[int, Collection[Spot]]) -> str:
                return workspace.apply_in_bulk(
                    lambda it: apply_merge(it.project, plan, settled, progress=it.progress)
                )

            plan_again = partial(self._plan_merge, path)
            MergeDialog(self._parent, plan, workspace.settings.target, apply, plan_again).open()

        workspace.read(tr("Compare"), partial(plan_merge, path=path, author=author), show)
