"""What the window remembers about its user, as against their projects."""

from pathlib import Path

from platformdirs import user_config_path
from PySide6.QtCore import QSettings

from treegraft.engine.alignment import neural_models
from treegraft.engine.alignment.neural_models import NeuralModel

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


def neural_choice() -> NeuralModel | None:
    """Not kept in the project: one from a colleague must not start a download."""
    stored = preferences()
    if not (stored.value("neural/on", False, type=bool) and neural_models.is_installed()):
        return None
    folder = str(stored.value("neural/folder", ""))
    return NeuralModel(Path(folder) if folder else None)


def set_neural_choice(model: NeuralModel | None) -> None:
    stored = preferences()
    stored.setValue("neural/on", model is not None)
    stored.setValue("neural/folder", str(model.folder) if model and model.folder else "")
