"""Rotating copies of each project, kept in the user's data folder."""

import os
import shutil
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from threading import Lock

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import discard, replacing
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.database import discard_logs
from treegraft.engine.store.history import Collections
from treegraft.engine.store.journal import SETTINGS
from treegraft.engine.store.places import backup_folder, backups_root
from treegraft.engine.store.project import SUFFIX, Project

KEPT_BACKUPS = 5
# Two threads would write the same temporary file.
_ONE_AT_A_TIME = Lock()


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    project_name: str
    time: datetime
    size: int


def back_up(project: Project) -> Path:
    """Only if a person has edited since the last backup, so that idle ones push out no others."""
    step, folder = project.history.next_undo, backup_folder(project.path)
    name = (
        f"{step.id}-{step.time.replace(':', '')}" if step else f"0{project.database.project_id:+}"
    )
    path = folder / f"{name}{SUFFIX}"
    with _ONE_AT_A_TIME:
        if not path.exists():
            with replacing(path) as copy:
                project.database.copy_to(copy)
        # The copy that was made before an upgrade has no digit in front, and stays.
        for old in sorted(folder.glob(f"[0-9]*{SUFFIX}"), key=os.path.getmtime)[:-KEPT_BACKUPS]:
            if old != path:
                discard(old)
    return path


def rescue(project: Project, path: Path, backup: Path | None, collections: Collections) -> None:
    """Saves an open project whose file another program has changed, as a new one.

    If its bytes were overwritten, that is this sitting's `backup` with the edits made since.
    """
    if project.database.holds_our_work:
        with _new_project(path) as copy:
            project.database.copy_to(copy)
        return
    if backup is None:
        raise TreegraftError("The file was overwritten before a backup of it could be made.")
    with _new_project(path) as copy:
        shutil.copyfile(backup, copy)
        with Project(copy, "rwc") as rescued, rescued.history.step("Recover edits"):
            for (name, key), (position, body) in project.database.writer.edited.items():
                if name == SETTINGS and body:
                    rescued.settings.restore(body)
                    continue
                records = rescued.records(collections[name])
                content = records.content(records.decode(body)) if body else None
                if content and (rival := records.rival(content, key)):
                    records.delete(rival)
                records.write(key, content, position)


def backups() -> list[Backup]:
    """Of all projects, the newest first: a damaged project cannot be opened to ask for its own."""
    found = [
        Backup(
            path,
            path.parent.stem,
            datetime.fromtimestamp(path.stat().st_mtime),
            path.stat().st_size,
        )
        for path in backups_root().glob(f"*/*{SUFFIX}")
    ]
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def restore(backup: Backup, path: Path, progress: Progress = SILENT) -> None:
    """As a new project, so that nothing is lost by restoring the wrong one."""
    progress.report("Copying")
    with _new_project(path) as copy:
        shutil.copyfile(backup.path, copy)


def _new_project(path: Path) -> AbstractContextManager[Path]:
    if path.exists():
        raise TreegraftError(f"{path} exists already. Choose another name.")
    discard_logs(path)
    return replacing(path)
