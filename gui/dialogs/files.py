"""Asking for files. The dialogs start in the folder that was used last."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from treegraft.gui.preferences import preferences
from treegraft.gui.translation import tr

# Each kind of file, with its suffixes.
Kinds = Mapping[str, Sequence[str]]

ANY: Kinds = {tr("All files"): ("",)}
TREEBANKS: Kinds = {"CoNLL-U": (".conllu", ".conll", ".conllup"), **ANY}
CORPORA: Kinds = {
    **ANY,
    tr("Text"): (".txt",),
    "CoNLL-U": TREEBANKS["CoNLL-U"],
    tr("Tables and translation memories"): (".tsv", ".csv", ".xlsx", ".tmx"),
    "USFM": (".usfm", ".sfm", ".SFM"),
    "FLEx": (".flextext",),
    "ELAN": (".eaf",),
    "Toolbox": (".txt", ".sfm", ".db", ".tbt", ".itx"),
}
MODELS: Kinds = {tr("Models"): (".model",), **ANY}


def ask_for_files(parent: QWidget, title: str, kinds: Kinds = ANY) -> list[Path]:
    return _ask(_dialog(parent, title, kinds, QFileDialog.FileMode.ExistingFiles))


def ask_for_file(parent: QWidget, title: str, kinds: Kinds = ANY) -> Path | None:
    return next(iter(_ask(_dialog(parent, title, kinds, QFileDialog.FileMode.ExistingFile))), None)


def ask_for_folder(parent: QWidget, title: str) -> Path | None:
    return next(iter(_ask(_dialog(parent, title, ANY, QFileDialog.FileMode.Directory))), None)


def ask_where_to_save(parent: QWidget, title: str, kinds: Kinds, name: str) -> Path | None:
    """The name gets the chosen kind's suffix if it has none. Overwriting is confirmed."""
    dialog = _dialog(parent, title, kinds, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    suffixes = {_filter(kind, it): it[0] for kind, it in kinds.items()}
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.setDefaultSuffix(next(iter(suffixes.values())))
    dialog.selectFile(name)
    return next(iter(_ask(dialog)), None)


def dropped(event: QDropEvent) -> list[Path]:
    """The files that are being dragged in."""
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def _dialog(parent: QWidget, title: str, kinds: Kinds, mode: QFileDialog.FileMode) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(preferences().value("folder", "")))
    dialog.setFileMode(mode)
    dialog.setNameFilters([_filter(kind, suffixes) for kind, suffixes in kinds.items()])
    return dialog


def _filter(kind: str, suffixes: Sequence[str]) -> str:
    return f"{kind} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def _ask(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        preferences().setValue("folder", str(paths[0].parent))
    return paths
