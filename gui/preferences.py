"""What the window remembers about its user, as against their projects."""

import json
from collections.abc import Mapping
from pathlib import Path

from platformdirs import user_config_path
from PySide6.QtCore import QSettings

from treegraft.engine.workflows.corpus.importing import input_key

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


def left_open() -> Path | None:
    path = Path(str(preferences().value("left open", "")))
    return path if path.is_file() else None


def remember_left_open(path: Path | None) -> None:
    preferences().setValue("left open", str(path.resolve()) if path else "")


def place_in(project: Path) -> tuple[str, dict[str, int]]:
    """The tab that was in front, and the id of what each tab showed."""
    stored = preferences()
    stored.beginGroup(f"places/{input_key(project)}")
    ids = {key: str(stored.value(key)) for key in stored.childKeys()}
    return ids.pop("tab", ""), {key: int(it) for key, it in ids.items() if it.isdecimal()}


def release_folder(project: Path) -> Path:
    beside = project.absolute().with_name(f"{project.name.partition('.')[0]}-release")
    return Path(str(preferences().value(f"releases/{input_key(project)}", str(beside))))


def remember_release_folder(project: Path, folder: Path) -> None:
    preferences().setValue(f"releases/{input_key(project)}", str(folder))


def drafts_in(project: Path, page: str) -> dict[str, list[str]]:
    """What was typed on a page and not saved, by the record that it was for."""
    try:
        return dict(json.loads(str(preferences().value(_drafts_key(project, page), "{}"))))
    except ValueError:
        return {}


def remember_drafts(project: Path, page: str, drafts: Mapping[str, list[str]]) -> None:
    preferences().setValue(_drafts_key(project, page), json.dumps(drafts))


def _drafts_key(project: Path, page: str) -> str:
    return f"drafts/{input_key(project)}/{page}"


def remember_place(project: Path, tab: str, ids: Mapping[str, int]) -> None:
    stored = preferences()
    stored.beginGroup(f"places/{input_key(project)}")
    for key, value in {"tab": tab, **ids}.items():
        stored.setValue(key, value)
