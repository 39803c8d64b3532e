"""What Align and project links the words with."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.workflows import encoders
from treegraft.engine.workflows.treebank import linking
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, described, label, row
from treegraft.gui.workspace import Workspace

_STATISTICAL, _DEFAULT_MODEL, _OWN_FOLDER = range(3)


class AlignerBox(QWidget):
    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.commands = Actions(self, tab)
        self.method = QComboBox()
        self.method.addItems(
            [tr("From the corpus alone"), tr("With LaBSE"), tr("With a model in a folder…")]
        )
        described(
            self.method, tr("Aligner"), tr("A neural model gives better links, far more slowly")
        )
        self.method.activated.connect(self._choose)
        self.about = label(wrap=True)
        buttons = map(self.commands.button, ("import_word_list", "remove_word_list"))
        layout = column(row(self.method, *buttons, STRETCH), self.about)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def word_list(self) -> str:
        return self._workspace.project.attachments.name(Purpose.WORD_LIST)

    @property
    def has_source(self) -> bool:
        return self._workspace.settings.has_source

    def refresh(self) -> None:
        model = encoders.encoder_of(self._workspace.project)
        self.method.setCurrentIndex(
            _STATISTICAL
            if model is None
            else _DEFAULT_MODEL
            if model == library.DEFAULT
            else _OWN_FOLDER
        )
        size = library.DEFAULT_BYTES / 1e9
        self.method.setItemText(
            _DEFAULT_MODEL,
            tr("With LaBSE")
            if library.is_installed(library.DEFAULT)
            else tr("With LaBSE (a download of {size:.1f} GB)", size=size),
        )
        parts = [
            tr("Word list: {name}.", name=self.word_list) if self.word_list else tr("No word list.")
        ]
        if model:
            parts.append(
                tr(
                    "{model} runs on this computer, and its results are cached.",
                    model=model.name,
                )
            )
        self.about.setText(" ".join(parts))
        self.commands.refresh()

    def _choose(self, place: int) -> None:
        folder: Path | None = None
        if place == _STATISTICAL:
            with self._workspace.reporting():
                encoders.stop_using(self._workspace.project)
        elif place == _DEFAULT_MODEL or (
            folder := files.ask_for_folder(self, tr("The model's folder"))
        ):
            work = partial(encoders.use_encoder, folder=folder)
            self._workspace.run(tr("Aligner"), work, self._installed)
        self.refresh()

    def _installed(self, encoder: EncoderId) -> None:
        encoders.name_encoder(self._workspace.project, encoder)
        self.refresh()

    @action("Word list…", "Models", when="has_source")
    def import_word_list(self) -> None:
        """Give the aligner a table of words and their translations"""
        if path := files.ask_for_file(self, tr("Bilingual word list")):
            with self._workspace.reporting():
                problems = self._workspace.on_thread(
                    lambda it: linking.import_word_list(it.project, path)
                )
                self._workspace.messages.inform(
                    tr("Align and project now uses {name}.", name=path.name), problems
                )

    @action("Remove the word list", "Models", when="word_list")
    def remove_word_list(self) -> None:
        """Align without the word list from now on"""
        with self._workspace.reporting():
            linking.remove_word_list(self._workspace.project)
            self.refresh()
