"""Backups of the open project, and saving it anew if its file is lost."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store import backups
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.gui.threads import Lookup, wait_for
from treegraft.gui.translation import tr
from treegraft.gui.widgets.problem_bar import ProblemBar

_CHECKPOINT_MILLISECONDS = 250
_BACKUP_MILLISECONDS = 30 * 60_000
# A larger project is not backed up on closing, but when it next opens.
_QUICK_BYTES = 256 * 2**20


class Safekeeping(QObject):
    def __init__(self, parent: QObject, project: Project, messages: ProblemBar) -> None:
        super().__init__(parent)
        self._project = project
        self._latest: Path | None = None
        self._lookup = Lookup(self, project.path)
        self._lookup.failed.connect(
            lambda cause: messages.warn(tr("No backup was made. {cause}", cause=cause))
        )
        self._timers = [
            QTimer(self, interval=it) for it in (_BACKUP_MILLISECONDS, _CHECKPOINT_MILLISECONDS)
        ]
        for timer, act in zip(self._timers, (self.back_up, project.database.catch_up), strict=True):
            timer.timeout.connect(act)
            timer.start()
        self.back_up()

    def back_up(self) -> None:
        # Not of a file that another program has put in the project's place.
        with suppress(TreegraftError):
            self._project.database.check_file()
            self._lookup.ask(
                lambda project, progress: backups.back_up(project),
                partial(setattr, self, "_latest"),
            )

    def rescue(self, path: Path) -> None:
        backups.rescue(self._project, path, self._latest, COLLECTIONS)

    def close(self) -> None:
        def tidy(_: object) -> None:
            with self._project.for_this_thread() as project:
                project.exchanges.collect_notes()
                if project.database.writer.edited and project.path.stat().st_size < _QUICK_BYTES:
                    backups.back_up(project)

        for timer in self._timers:
            timer.stop()
        with suppress(TreegraftError):
            self._project.database.check_file()
            wait_for(tidy)
