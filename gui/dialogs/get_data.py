"""The public corpora that can be downloaded, with their licences."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.downloads import Dataset
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.widgets.layouts import column, label
from treegraft.gui.widgets.table import Column, Table


def _size(dataset: Dataset) -> str:
    sizes = [file.size for file in dataset.files]
    return f"{'' if all(sizes) else 'over '}{sum(filter(None, sizes)) / 1e6:.1f} MB"


_COLUMNS = (
    Column[Dataset]("Corpus", lambda dataset: dataset.title),
    Column[Dataset]("Licence", lambda dataset: dataset.licence, 17),
    Column[Dataset]("Size", _size, 12, is_number=True),
)


class GetDataDialog(Dialog):
    def __init__(
        self, parent: QWidget, source_language: str | None, start: Callable[[Dataset, bool], None]
    ) -> None:
        """`start` is also told whether to train the source parser on the download."""
        super().__init__(parent, "Get data", Buttons.Ok | Buttons.Cancel)
        self._source_language, self._start = source_language, start
        datasets = downloads.catalogue()
        self.table = Table("Corpora", _COLUMNS)
        self.table.show_records(datasets)
        self.about = label(wrap=True)
        self.table.selectionModel().currentChanged.connect(self._describe)
        self.table.selectRow(max(range(len(datasets)), key=lambda at: self._trains(datasets[at])))
        intro = label(
            "Only the request for these files leaves your computer; none of your text does."
        )
        self.setLayout(column(intro, self.table, self.about, self.buttons, grow=self.table))
        self.resize(720, 400)

    def _trains(self, dataset: Dataset) -> bool:
        return dataset.treebank_of == self._source_language

    def _describe(self) -> None:
        dataset = self.table.current
        if dataset is None:
            return
        unchecked = [file.name for file in dataset.files if not file.sha256]
        check = "Each file is checked against its SHA-256 checksum"
        if unchecked:
            check += f", except {', '.join(unchecked)}, which is pinned to a fixed version"
        self.about.setText(
            f"Made by: {dataset.credit}. Its licence, {dataset.licence}, may also bind what you "
            f"train on it. {check}. Saved in {downloads.download_folder()}."
        )
        text = "Download and train the source parser" if self._trains(dataset) else "Download"
        self.buttons.button(Buttons.Ok).setText(text)

    def accept(self) -> None:
        if dataset := self.table.current:
            super().accept()
            self._start(dataset, self._trains(dataset))
