"""Rotating copies of each project, kept in the user's data folder."""

import hashlib
import os
import shutil
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import discard, replacing
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.database import discard_logs
from treegraft.engine.store.project import SUFFIX, Project

KEPT_BACKUPS = 5


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    project_name: str
    time: datetime
    size: int


def backup_folder() -> Path:
    return user_data_path("treegraft", appauthor=False) / "backups"


def back_up(project: Project) -> None:
    """Only if a person has edited since the last backup, so that idle ones push out no others."""
    step = project.history.next_undo
    place = hashlib.sha256(os.fsencode(project.path.resolve())).hexdigest()[:8]
    folder = backup_folder() / f"{project.path.stem}.{place}"
    path = folder / f"{step.id if step else 0}-{step.time.replace(':', '') if step else ''}{SUFFIX}"
    if step is None or path.exists():
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TreegraftError(f"{folder}: {error.strerror}.") from None
    with replacing(path) as copy:
        project.database.copy_to(copy)
    for old in sorted(folder.glob(f"*{SUFFIX}"), key=os.path.getmtime)[:-KEPT_BACKUPS]:
        discard(old)


def backups() -> list[Backup]:
    """Of all projects, the newest first: a damaged project cannot be opened to ask for its own."""
    found = [
        Backup(
            path,
            path.parent.stem,
            datetime.fromtimestamp(path.stat().st_mtime),
            path.stat().st_size,
        )
        for path in backup_folder().glob(f"*/*{SUFFIX}")
    ]
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def restore(backup: Backup, path: Path, progress: Progress = SILENT) -> None:
    """As a new project, so that nothing is lost by restoring the wrong one."""
    if path.exists():
        raise TreegraftError(f"{path} exists already. Restore the backup under another name.")
    progress.report("Copying")
    discard_logs(path)
    with replacing(path) as copy:
        shutil.copyfile(backup.path, copy)
