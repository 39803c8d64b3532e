"""The one place where a project gets its encoder and its treebanks of other languages."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QLayout, QRadioButton, QWidget

from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.treebanks import TreebankRecord
from treegraft.engine.workflows import downloads, encoders
from treegraft.engine.workflows.downloads import Dataset
from treegraft.engine.workflows.treebank import related, setup
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.dialogs.get_data import dataset_name
from treegraft.gui.dialogs.languages import FileLanguagesDialog
from treegraft.gui.engine_text import engine_text, language_name
from treegraft.gui.jobs import Job
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, described, group, label, push_button, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import megabytes
from treegraft.gui.workspace import Workspace

# What the user was about to do.
Then = Callable[[], None] | None


def _amount(here: int, size: int) -> str:
    if here >= size:
        return tr("downloaded")
    if here:
        return tr("{here} of {size} downloaded", here=megabytes(here), size=megabytes(size))
    return megabytes(size)


def _lacking_bytes(dataset: Dataset) -> int:
    return dataset.size - downloads.downloaded_bytes(dataset, downloads.download_folder())


_STARTER_COLUMNS = (
    Column[Dataset](tr("Starter set"), dataset_name),
    Column[Dataset](tr("Made by"), lambda it: it.credit),
    Column[Dataset](tr("Licence"), lambda it: it.licence, 13),
    Column[Dataset](
        tr("Size"), lambda it: _amount(it.size - _lacking_bytes(it), it.size), 25, is_number=True
    ),
)
_OWN_COLUMNS = (
    Column[TreebankRecord](tr("In this project"), lambda it: it.name),
    Column[TreebankRecord](tr("Language"), lambda it: language_name(it.language)),
    Column[TreebankRecord](tr("Trees"), lambda it: f"{it.sentences:,}", 9, is_number=True),
)


class EncoderDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        then: Then = None,
        missing: EncoderId | None = None,
        ticked: Sequence[Dataset] | None = None,
    ) -> None:
        """`missing` is an encoder that a job asked for in vain. By default it is the project's.

        The whole starter set is `ticked` unless the project has treebanks already.
        """
        super().__init__(parent, tr("Better first drafts"), Buttons.Ok | Buttons.Cancel)
        self._workspace, self._project, self._then = workspace, workspace.project, then
        self._missing = missing or encoders.missing_encoder(self._project)
        self._current = self._missing or encoders.encoder_of(self._project)
        self._folder: Path | None = None
        intro = tr(
            "An encoder is a model that has read text in many languages, and gives treegraft "
            "better links and trees. With treebanks of other languages to learn from first, it "
            "parses your sentences before you have reviewed any. Both work on this computer: none "
            "of your text leaves it."
        )
        self.status = label(wrap=True)
        encoder = group(tr("Encoder"), self._encoder_choices())
        treebanks = group(tr("Treebanks of other languages"), self._treebank_lists())
        parts = label(intro, wrap=True), encoder, treebanks, self.status, self.buttons
        self.setLayout(column(*parts, grow=treebanks))
        for button in (self.default, self.in_folder, self.no_encoder):
            button.toggled.connect(self._refresh)
        # Someone who only wants to go on must not have to download anything.
        self.no_encoder.clicked.connect(lambda: self._show_treebanks([]))
        self.starters.model().dataChanged.connect(self._refresh)
        self.treebanks.selectionModel().currentChanged.connect(self._follow_selection)
        if ticked is None:
            ticked = [] if related.listing(self._project) else downloads.starter_set()
        self._show_treebanks(ticked)
        self.resize(820, 660)
        with workspace.reporting():
            encoders.note_offer(self._project)
        workspace.project_changed.emit()

    def _encoder_choices(self) -> QLayout:
        self.default, self.in_folder, self.no_encoder = (QRadioButton() for _ in range(3))
        for button, text, tooltip in (
            (self.default, tr("The standard encoder"), tr("Downloaded once, for all projects")),
            (self.in_folder, tr("An encoder in a folder"), tr("A model of your own choice")),
            (self.no_encoder, tr("No encoder"), tr("Go on with the built-in parser alone")),
        ):
            button.setText(text)
            described(button, text, tooltip)
        is_own = self._current not in (None, library.DEFAULT)
        (self.in_folder if is_own else self.default).setChecked(True)
        self._default_lacks = library.lacking_bytes()
        self.about_default = label(
            tr(
                "{name}, by Google. Licence: {licence}. Size: {amount}.",
                name=library.DEFAULT.name,
                licence=library.DEFAULT_LICENCE,
                amount=_amount(library.DEFAULT_BYTES - self._default_lacks, library.DEFAULT_BYTES),
            )
        )
        self.about_folder = label(self._current.name if self._current and is_own else "", wrap=True)
        self.folder_button = push_button(
            tr("Choose…"), tr("Choose the encoder's folder"), self._choose_folder
        )
        return column(
            row(self.default, self.about_default, STRETCH),
            row(self.in_folder, self.folder_button, self.about_folder, grow=self.about_folder),
            self.no_encoder,
        )

    def _treebank_lists(self) -> QLayout:
        self.starters = Table(tr("Starter set"), _STARTER_COLUMNS, ticks=True)
        self.treebanks = Table(tr("In this project"), _OWN_COLUMNS)
        self.add_button = push_button(
            tr("Add your own…"),
            tr("Add CoNLL-U files with trees that people made, best of related languages"),
            self._ask_for_treebanks,
        )
        self.remove_button = push_button(
            tr("Remove"), tr("Take this treebank out of the project"), self._remove
        )
        buttons = row(self.add_button, self.remove_button, STRETCH)
        return column(self.starters, self.treebanks, buttons, grow=self.treebanks)

    def _show_treebanks(self, ticked: Sequence[Dataset]) -> None:
        lacking = setup.lacking_starters(self._project)
        self.starters.show_records(lacking, ticked.__contains__)
        self.starters.fit_height(len(lacking), least=2)
        self.starters.setVisible(bool(lacking))
        self.treebanks.show_records(related.listing(self._project))
        self._follow_selection()
        self._refresh()

    def _follow_selection(self) -> None:
        self.remove_button.setEnabled(self.treebanks.current is not None)

    @property
    def _needs_folder(self) -> bool:
        is_here = self._current not in (None, library.DEFAULT, self._missing)
        return self.in_folder.isChecked() and not self._folder and not is_here

    def _refresh(self) -> None:
        size = sum(map(_lacking_bytes, self.starters.ticked))
        size += self._default_lacks * self.default.isChecked()
        self.name_ok(
            tr("Download {size} and set up", size=megabytes(size)) if size else tr("Set up")
        )
        if self.no_encoder.isChecked():
            text = tr("Without an encoder, treebanks of other languages help a little.")
        elif self._missing:
            text = tr(
                "The encoder {name} is not on this computer. Get it here, or choose No encoder to "
                "go on without it.",
                name=self._missing.name,
            )
        elif not self.starters.ticked and not self.treebanks.records:
            text = tr("With no treebank to learn from, an encoder cannot make the first trees.")
        else:
            text = tr(
                "A download that is stopped goes on later from where it was. A treebank's licence "
                "may also bind what you train on it."
            )
        self.status.setText(text)

    def _choose_folder(self) -> None:
        if not (folder := files.ask_for_folder(self, tr("The encoder's folder"))):
            return
        try:
            found = library.encoder_in(folder)
        except TreegraftError as error:
            self.status.setText(engine_text(error))
            return
        if self._missing and self._missing not in (found, library.DEFAULT):
            self.status.setText(
                tr(
                    "{folder} holds another encoder than {name}, which is needed here. To change "
                    "to it, first set up No encoder.",
                    folder=folder,
                    name=self._missing.name,
                )
            )
            return
        self._folder = folder
        self.about_folder.setText(str(folder))
        self.in_folder.setChecked(True)
        self._refresh()

    def _ask_for_treebanks(self) -> None:
        if paths := files.ask_for_files(self, tr("Treebanks of other languages"), files.TREEBANKS):
            guesses = {path: related.likely_language(path) for path in paths}
            FileLanguagesDialog(self, guesses, self._add).open()

    def _add(self, chosen: list[tuple[str, Path]]) -> str:
        try:
            problems = self._workspace.on_thread(
                lambda it: related.add_related(it.project, chosen, it.progress)
            )
        except TreegraftError as error:
            return engine_text(error)
        self._show_treebanks(self.starters.ticked)
        if problems:
            self._workspace.messages.inform(tr("The treebanks are added."), problems)
            self.status.setText(self._workspace.messages.text)
        return ""

    def _remove(self) -> None:
        if record := self.treebanks.current:
            remove = partial(related.remove_related, self._project, record.name)
            refusal = self._workspace.attempt(remove)
            self._show_treebanks(self.starters.ticked)
            if refusal:
                self.status.setText(refusal)

    def accept(self) -> None:
        if self._needs_folder:
            self._choose_folder()
            if self._needs_folder:
                return
        workspace, datasets = self._workspace, self.starters.ticked
        folder = self._folder if self.in_folder.isChecked() else None
        installs = self.default.isChecked() or folder is not None
        if self.no_encoder.isChecked() and (
            refusal := workspace.attempt(partial(encoders.stop_using, self._project))
        ):
            self.status.setText(refusal)
            return
        super().accept()
        finish = partial(_finish, workspace, self._then, datasets)
        if installs or datasets:
            work = partial(setup.gather, datasets, installs, folder)
            workspace.jobs.start(Job(tr("Better first drafts"), work, finish))
        else:
            finish(setup.Gathered())


def _finish(
    workspace: Workspace, then: Then, datasets: list[Dataset], gathered: setup.Gathered
) -> None:
    with gathered.attempting():
        workspace.on_thread(lambda it: setup.adopt(it.project, gathered))
    workspace.reload()
    state = describe_setup(workspace)
    if gathered.failures:
        workspace.messages.warn(" ".join([state, *gathered.failures]))
        offer_setup(workspace, tr("Try again…"), then=then, ticked=datasets)
        return
    workspace.messages.clear()
    if then:
        then()
    if gathered.problems or not then:
        advice = tr("This counts from the next Align and project, or Retrain.")
        workspace.messages.inform(f"{state} {advice}", gathered.problems)


def describe_setup(workspace: Workspace) -> str:
    project = workspace.project
    encoder, count = encoders.encoder_of(project), len(related.listing(project))
    if encoder is None:
        text = tr("No encoder.")
    elif encoders.missing_encoder(project):
        text = tr("The encoder {name} is not on this computer.", name=encoder.name)
    else:
        text = tr("Encoder: {name}.", name=encoder.name)
    return f"{text} {tr('Treebanks of other languages: {count}.', count=count)}"


def offer_setup(workspace: Workspace, button: str, **options: Any) -> None:
    """Gives the message that is showing a button for the dialog, with these options."""
    bar = workspace.messages
    bar.offer(button, lambda: EncoderDialog(bar.window(), workspace, **options).open())
