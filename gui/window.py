"""The main window: the welcome page or one open project, with the menus and the job bar."""

import traceback
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import discard_unfinished
from treegraft.engine.progress import Work
from treegraft.engine.store import backups
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.importing import import_corpus, project_path_for
from treegraft.engine.workflows.corpus.intake import ImportReport
from treegraft.engine.workflows.entities.reading import holds_entities
from treegraft.engine.workflows.treebank.sample import load_glossed_sample, sample_path
from treegraft.gui.actions import MENUS, Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.backups import BackupsDialog
from treegraft.gui.dialogs.base import Notice, Question
from treegraft.gui.dialogs.help import AboutDialog, ManualDialog
from treegraft.gui.dialogs.importing import ImportDialog, ImportRequest
from treegraft.gui.dialogs.keys import KeysDialog
from treegraft.gui.dialogs.news import NewsDialog
from treegraft.gui.dialogs.text import TextDialog
from treegraft.gui.jobs import Job, JobRunner
from treegraft.gui.keyboard import latin_shortcut
from treegraft.gui.language import LanguageMenu
from treegraft.gui.preferences import left_open, preferences, remember_left_open, remember_project
from treegraft.gui.threads import wait_for
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.welcome import WelcomePage
from treegraft.gui.widgets.job_bar import JobBar
from treegraft.gui.widgets.layouts import column, panel
from treegraft.gui.widgets.problem_bar import ProblemBar
from treegraft.gui.workspace import Workspace

if TYPE_CHECKING:
    from treegraft.gui.project_view import ProjectView

_QUICKLY_UPGRADED_BYTES = 16 * 2**20


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.view: ProjectView | None = None
        self.jobs = JobRunner(self)
        self.messages = ProblemBar()
        self.job_bar = JobBar(self.jobs)
        self.commands = Actions(self, self)
        self.welcome = WelcomePage(self.commands, self.open_path)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        # Messages appear below, so that the words do not move from under the pointer.
        layout = column(self._pages, self.messages, self.job_bar, grow=self._pages)
        layout.setSpacing(0)
        self.setCentralWidget(panel(layout))
        bar = self.menuBar()
        self._menus: dict[str, QMenu] = {name: bar.addMenu(tr(f"&{name}")) for name in MENUS}
        bar.insertMenu(self._menus["Help"].menuAction(), LanguageMenu(self, self.messages.inform))
        self.jobs.failed.connect(lambda failure: self.messages.warn(failure.cause, failure.details))
        self.jobs.cancelled.connect(lambda: self.messages.inform(tr("The job was stopped.")))
        self.jobs.busy_changed.connect(self._on_busy_changed)
        self.setAcceptDrops(True)
        self.resize(1280, 700)
        geometry = preferences().value("geometry")
        if isinstance(geometry, QByteArray):
            self.restoreGeometry(geometry)
        self._refresh()

    @property
    def is_idle(self) -> bool:
        return self.jobs.is_idle

    @action("New project…", "File", "Ctrl+N", when="is_idle")
    def new_project(self, paths: Sequence[Path] = ()) -> None:
        """Make a project from glossed text, a text and its translation, or a treebank"""
        ImportDialog(self, paths, self._create).open()

    @action("New project from public news…", "File", when="is_idle")
    def new_news_project(self) -> None:
        """Download NTREX's parallel news in any two of its languages, and make a project of it"""
        NewsDialog(self, self._import, self.view.workspace if self.view else None).open()

    @action("Open…", "File", "Ctrl+O", when="is_idle")
    def open_file(self) -> None:
        """Open a project, or a corpus file to make one from"""
        kinds = {tr("Projects and treebanks"): (SUFFIX, ".conllu"), **files.ANY}
        if path := files.ask_for_file(self, tr("Open"), kinds):
            self.open_path(path)

    @action("New empty project…", "File", when="is_idle")
    def new_empty_project(self) -> None:
        """Make a project for entities, names, abbreviations or compression"""
        kinds = {tr("Projects"): (SUFFIX,)}
        if path := files.ask_where_to_save(self, tr("New empty project"), kinds, "project"):
            self._open_project(path.with_suffix(SUFFIX), "Entities", create=True)

    @action("Open the sample", "File", when="is_idle")
    def open_sample(self, tab: str = "Trees") -> None:
        """Look round a small project, in which every tab has a model-written sample"""
        path = sample_path()
        if self._open_project(path, tab, create=not path.exists()) and self.view:
            self.view.show_tab(tab)
            if self.view.tab.lacks_sample:
                self.view.tab.load_sample()

    @action("Open the glossed sample", "File", when="is_idle")
    def open_glossed_sample(self) -> None:
        """Take a model-written story in Turkish from its glosses to a release"""
        path = sample_path("Turkish")
        if self._open_project(path, create=not path.exists()) and self.view:
            note = tr("This sample is model-written and model-labelled.")
            if self.view.corpus.is_empty:
                self.view.workspace.run(
                    tr("Sample"), load_glossed_sample, lambda _: self.messages.inform(note)
                )

    @action("Restore a backup…", "File", when="is_idle")
    def restore_backup(self) -> None:
        """Open an earlier state of a project, as a new file"""

        def restore(backup: backups.Backup, path: Path) -> None:
            work = partial(backups.restore, backup, path)
            self.jobs.start(Job(tr("Restore"), work, lambda _: self._open_project(path)))

        BackupsDialog(self, restore).open()

    @action("Close project", "File", "Ctrl+W", when="view")
    def close_project(self) -> None:
        """Go back to the welcome page. Everything is saved already"""
        if not self.is_idle:
            self._ask_to_stop(tr("Stop and close"), self.close_project)
            return
        if self.view:
            view, self.view = self.view, None
            view.shut()
            self._pages.removeWidget(view)
            view.deleteLater()
        self.messages.clear()
        self._refresh()

    @action("Quit", "File", "Ctrl+Q")
    def quit(self) -> None:
        """Close treegraft. Everything is saved already"""
        self.close()

    @action("Manual", "Help", "F1")
    def show_manual(self) -> None:
        """Read the manual's page on this tab"""
        ManualDialog(self, self.view.tab.title.lower() if self.view else "walkthrough").open()

    @action("Keys", "Help", "?")
    def show_keys(self) -> None:
        """List the keys that work here"""
        KeysDialog(self, self._action_sets()).open()

    @action("About treegraft", "Help")
    def show_about(self) -> None:
        """See the version, and the credits and licences of data and methods"""
        AboutDialog(self).open()

    @action("Next control", "Go", "F6")
    def next_control(self) -> None:
        """Move the focus on, also from the tree, in which Tab goes to a doubtful word"""
        self.focusNextChild()

    def resume(self) -> None:
        """Opens the project that was open when the window last closed."""
        if path := left_open():
            self._open_project(path)

    def open_path(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self._open_project(path)
        elif (earlier := project_path_for([path])).exists():
            self._open_project(earlier)
            if self.view:
                self.messages.inform(
                    tr("This is {path}, the project made from that file earlier.", path=earlier)
                )
        elif not holds_entities(path):
            self.new_project([path])
        elif self._open_project(earlier, "Entities", create=True) and self.view:
            self.view.tab.take_in([path])

    def show_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, TreegraftError):
            self.messages.warn(str(error))
            return
        log = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting would otherwise open dialogs without end.
        if not self.findChild(TextDialog):
            message = tr(
                "treegraft met a fault of its own. Your work is saved. Please report this log."
            )
            TextDialog(self, tr("Unexpected error"), message, log).open()

    def _create(self, request: ImportRequest) -> None:
        work = partial(import_corpus, request.project, request.corpus, guessed=request.guessed)
        self._import(request.project, work)

    def _import(self, path: Path, work: Work) -> None:
        def show(report: ImportReport) -> None:
            self._open_project(path)
            text = tr_count(
                "{count:,} sentence imported into {path}.",
                "{count:,} sentences imported into {path}.",
                report.pairs,
                path=path,
            )
            if report.doubtful and self.view:
                self.view.workspace.doubtful_pairs_added.emit()
            self.messages.inform(" ".join([text, *report.notes]), report.problems)

        self.jobs.start(Job(tr("Import"), work, show, tidy=partial(discard_unfinished, path)))

    def _open_project(self, path: Path, tab: str = "", *, create: bool = False) -> bool:
        if (
            not create
            and self.view
            and self.view.workspace.project.path.resolve() == path.resolve()
        ):
            return True
        try:
            if path.is_file() and path.stat().st_size > _QUICKLY_UPGRADED_BYTES:
                # The first opening upgrades a file of an older format.
                wait_for(lambda _: Project.open(path).close())
            project = Project.create(path) if create else Project.open(path)
        except TreegraftError as error:
            self.messages.warn(str(error))
            return False
        self.jobs.abandon()
        self.close_project()
        remember_project(path)
        # Only now: the tabs are a third of what the window would otherwise load at its start.
        from treegraft.gui.project_view import ProjectView

        self.view = ProjectView(Workspace(project, self.jobs, self.messages))
        self.view.currentChanged.connect(self._fill_menus)
        # Queued, since the tab that asks is closed by it.
        queued = Qt.ConnectionType.QueuedConnection
        self.view.workspace.sample_requested.connect(self.open_sample, queued)
        self.view.workspace.news_requested.connect(self.new_news_project)
        self.view.workspace.file_lost.connect(self._offer_rescue, queued)
        self._pages.addWidget(self.view)
        self._pages.setCurrentWidget(self.view)
        self.view.return_to_place(tab)
        self._refresh()
        return True

    def _offer_rescue(self, cause: str) -> None:
        text = tr(
            "Your work is safe so far. Keep it as a new project, and merge the other into it."
        )
        if not self.findChild(Question):
            Question(
                self,
                tr("The file has changed"),
                f"{cause}\n\n{text}",
                tr("Keep as a new project…"),
                self._rescue,
            ).open()

    def _rescue(self) -> None:
        kinds = {tr("Projects"): (SUFFIX,)}
        if view := self.view:
            name = f"{view.workspace.project.path.stem}-kept{SUFFIX}"
            if path := files.ask_where_to_save(self, tr("Keep as a new project"), kinds, name):
                with view.workspace.reporting():
                    view.workspace.safekeeping.rescue(path.with_suffix(SUFFIX))
                    self._open_project(path.with_suffix(SUFFIX))

    def _ask_to_stop(self, go_ahead: str, then: Callable[[], object]) -> None:
        assert self.jobs.job is not None
        text = tr("“{job}” is still running. Your corrections are saved.", job=self.jobs.job.title)

        def stop() -> None:
            self.jobs.abandon()
            then()

        Question(self, tr("Stop the job?"), text, go_ahead, stop).open()

    def _action_sets(self) -> list[Actions]:
        return [*(self.view.action_sets() if self.view else ()), self.commands]

    def _on_busy_changed(self) -> None:
        if not self.jobs.is_idle:
            self.messages.clear()
        self.commands.refresh()

    def _refresh(self) -> None:
        name = f"{self.view.workspace.project.path.stem} – " if self.view else ""
        self.setWindowTitle(f"{name}treegraft")
        self.welcome.refresh()
        self.commands.refresh()
        self._fill_menus()

    def _fill_menus(self) -> None:
        for name, menu in self._menus.items():
            menu.clear()
            for actions in self._action_sets():
                menu.addActions([live for declared, live in actions if declared.menu == name])
                menu.addSeparator()
            is_empty = all(it.isSeparator() for it in menu.actions())
            menu.menuAction().setVisible(not is_empty and (name != "Go" or self.view is not None))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.is_idle and bool(files.dropped(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = files.dropped(event)
        if self.view and paths[0].suffix.lower() != SUFFIX:
            self.view.tab.take_in(paths)
        elif len(paths) == 1:
            self.open_path(paths[0])
        else:
            self.new_project(paths)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that no shortcut took may be one of ours under another keyboard layout."""
        latin = latin_shortcut(event)
        pressed = latin or QKeySequence(event.keyCombination())
        for declared, live in chain.from_iterable(self._action_sets()):
            if pressed not in live.shortcuts():
                continue
            if latin and live.isEnabled():
                if live.autoRepeat() or not event.isAutoRepeat():
                    live.trigger()
                return
            if live.isVisible() and declared.text.endswith("…") and not live.isEnabled():
                self._explain_refusal(live.text())
                return
        super().keyPressEvent(event)

    def _explain_refusal(self, command: str) -> None:
        """In a dialog, which takes the keys that were meant for the one that did not open."""
        if job := self.jobs.job:
            text = tr("Wait for “{job}” to end, or cancel it.", job=job.title)
        else:
            text = tr("That cannot be done here.")
        Notice(self, command, text).open()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_idle:
            event.ignore()
            self._ask_to_stop(tr("Stop and quit"), self.close)
            return
        preferences().setValue("geometry", self.saveGeometry())
        remember_left_open(self.view.workspace.project.path if self.view else None)
        self.close_project()
