"""The actions on the corpus's languages, translations and scheme."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation.scheme import Scheme, Value
from treegraft.engine.formats.sources import Sources
from treegraft.engine.progress import Progress
from treegraft.engine.workflows.corpus import languages
from treegraft.engine.workflows.corpus.scheme import set_scheme, values_in_use
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.languages import LanguagesDialog
from treegraft.gui.dialogs.loading import GUESSED, TOKENISED, LoadDialog
from treegraft.gui.dialogs.news import report_translation
from treegraft.gui.dialogs.scheme import SchemePage
from treegraft.gui.threads import wait_for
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
        """Change the corpus's languages, the translation that is shown, and the scheme"""
        workspace = self._workspace
        project, old = workspace.project, workspace.settings.scheme

        def apply(wanted: languages.Languages, scheme: Scheme) -> str:
            def change(editor: Editor) -> None:
                name = "Change languages" if scheme == old else "Change scheme"
                with editor.project.history.step(name):
                    languages.set_languages(editor.project, wanted, editor.progress)
                    set_scheme(editor.project, scheme)

            refusal = workspace.apply_in_bulk(change)
            workspace.reload()
            if not refusal and scheme.kind is not old.kind:
                workspace.messages.inform(tr("The drafts follow the new scheme once you retrain."))
            return refusal

        def count(progress: Progress) -> Counter[Value]:
            with project.for_this_thread() as same:
                return values_in_use(same, progress)

        with workspace.reporting():
            page = SchemePage(old, wait_for(count))
            LanguagesDialog(self._parent, languages.languages_of(project), page, apply).open()
