"""The actions on the corpus's languages and translations."""

from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.formats.sources import Sources
from treegraft.engine.workflows.corpus import languages
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.languages import LanguagesDialog
from treegraft.gui.dialogs.loading import GUESSED, TOKENISED, LoadDialog
from treegraft.gui.dialogs.news import report_translation
from treegraft.gui.translation import tr
from treegraft.gui.widgets.table import Column
from treegraft.gui.workspace import Workspace

_PREVIEW = (
    Column[tuple[str, str]](tr("Target"), lambda it: it[0], is_corpus_text=True),
    Column[tuple[str, str]](tr("Translation"), lambda it: it[1], is_corpus_text=True),
)


class ProjectSettings:
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        self._workspace, self._parent = workspace, parent
        self.commands = Actions(self, parent)

    @property
    def can_change(self) -> bool:
        return self._workspace.jobs.is_idle and bool(self._workspace.project.pairs)

    @action("Add a translation…", "File", when="can_change")
    def add_translation(self) -> None:
        """Give the corpus's sentences another translation, from a file with a line for each"""
        workspace = self._workspace

        def start(sources: Sources) -> None:
            work = partial(languages.add_translation, sources=sources)
            report = partial(report_translation, workspace)
            workspace.run(tr("Add files"), work, report, step=languages.ADD_TRANSLATION)

        if path := files.ask_for_file(self._parent, tr("Add a translation")):
            preview = partial(languages.preview_translation, workspace.project.path)
            LoadDialog(
                self._parent, Sources((path,)), _PREVIEW, preview, start, {**TOKENISED, **GUESSED}
            ).open()

    @action("Project settings…", "File", when="can_change")
    def edit_settings(self) -> None:
        """Name or change the corpus's languages, and choose which translation is shown"""
        workspace = self._workspace

        def apply(wanted: languages.Languages) -> str:
            refusal = workspace.apply_in_bulk(
                lambda it: languages.set_languages(it.project, wanted, it.progress)
            )
            workspace.reload()
            return refusal

        LanguagesDialog(self._parent, languages.languages_of(workspace.project), apply).open()
