"""What the window remembers about its user, as against their projects."""

from pathlib import Path

from platformdirs import user_config_path
from PySide6.QtCore import QSettings

_RECENT = 8


def preferences() -> QSettings:
    path = user_config_path("treegraft", appauthor=False) / "preferences.ini"
    return QSettings(str(path), QSettings.Format.IniFormat)


def recent_projects() -> list[Path]:
    paths = map(Path, str(preferences().value("recent", "")).splitlines())
    return [path for path in paths if path.is_file()]


def remember_project(path: Path) -> None:
    paths = list(dict.fromkeys([path.resolve(), *recent_projects()]))
    preferences().setValue("recent", "\n".join(map(str, paths[:_RECENT])))
