"""The public corpora that can be downloaded, with their licences."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.corpus.news import NEWS
from treegraft.engine.workflows.downloads import Dataset
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import language_name
from treegraft.gui.jobs import Job
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, label
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import megabytes
from treegraft.gui.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Use:
    """What a tab does with a corpus, in place of only saving it."""

    button: str
    start: Callable[[Dataset], None]


def dataset_name(dataset: Dataset) -> str:
    return tr(dataset.title, language=language_name(dataset.treebank_of))


def _size(dataset: Dataset) -> str:
    if dataset.languages:
        return tr("{size} each", size=megabytes(dataset.size // len(dataset.files)))
    return ("" if all(file.size for file in dataset.files) else "> ") + megabytes(dataset.size)


_COLUMNS = (
    Column[Dataset](tr("Corpus"), dataset_name),
    Column[Dataset](tr("Licence"), lambda dataset: dataset.licence, 17),
    Column[Dataset](tr("Size"), _size, 12, is_number=True),
)


class GetDataDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, uses: Mapping[str, Use]) -> None:
        """`uses` are by the ids of the corpora."""
        super().__init__(parent, tr("Get data"), Buttons.Ok | Buttons.Cancel)
        self._workspace, self._uses = workspace, uses
        datasets = downloads.catalogue()
        self.table = Table(tr("Corpora"), _COLUMNS)
        self.table.show_records(datasets)
        self.about = label(wrap=True)
        self.table.selectionModel().currentChanged.connect(self._describe)
        self.table.selectRow(max(range(len(datasets)), key=lambda at: datasets[at].id in uses))
        intro = label(
            tr("Only the request for these files leaves your computer; none of your text does.")
        )
        self.setLayout(column(intro, self.table, self.about, self.buttons, grow=self.table))
        self.resize(720, 540)

    def _use(self, dataset: Dataset) -> Use:
        if dataset.id == NEWS:
            return Use(tr("Choose the languages…"), lambda _: self._workspace.news_requested.emit())
        return self._uses.get(dataset.id) or Use(tr("Download"), self._save)

    def _save(self, dataset: Dataset) -> None:
        folder, inform = downloads.download_folder(), self._workspace.messages.inform
        text = tr("{title}: saved in {folder}.", title=dataset_name(dataset), folder=folder)
        fetch = partial(downloads.download, dataset, folder)
        self._workspace.jobs.start(Job(tr("Get data"), fetch, lambda _: inform(text)))

    def _describe(self) -> None:
        dataset = self.table.current
        if dataset is None:
            return
        check = tr("Each file is checked against its SHA-256 checksum.")
        if unchecked := [file.name for file in dataset.files if not file.sha256]:
            check = tr(
                "Each file is checked against its SHA-256 checksum, except {names}, which is "
                "pinned to a fixed version.",
                names=", ".join(unchecked),
            )
        self.about.setText(
            tr(
                "Made by: {credit}. Its licence, {licence}, may also bind what you train on it. "
                "{check} Saved in {folder}.",
                credit=dataset.credit,
                licence=dataset.licence,
                check=check,
                folder=downloads.download_folder(),
            )
        )
        self.name_ok(self._use(dataset).button)

    def accept(self) -> None:
        if dataset := self.table.current:
            super().accept()
            self._use(dataset).start(dataset)
