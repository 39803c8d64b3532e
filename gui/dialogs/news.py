"""Choosing the languages in which to get NTREX's news."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QFormLayout, QWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import Work
from treegraft.engine.store.project import SUFFIX
from treegraft.engine.workflows.corpus import news
from treegraft.engine.workflows.corpus.languages import ADD_TRANSLATION
from treegraft.engine.workflows.downloads import Dataset
from treegraft.engine.workflows.tasks import Loaded
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import full_language_name
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import check_box, column, label, open_choice
from treegraft.gui.words import megabytes
from treegraft.gui.workspace import Workspace


class NewsDialog(Dialog):
    def __init__(
        self, parent: QWidget, create: Callable[[Path, Work], None], workspace: Workspace | None
    ) -> None:
        """`create` runs the work that makes a new project. `workspace` is the open one, if any."""
        super().__init__(parent, tr("Parallel news"), Buttons.Ok | Buttons.Cancel)
        self._create, self._workspace = create, workspace
        dataset, names = news.all_news(), list(news.news_languages())
        intro = tr(
            "The same news sentences in each language. Made by: {credit}. Licence: {licence}.",
            credit=dataset.credit,
            licence=dataset.licence,
        )
        self.source = self._language_box(tr("Source language"), names)
        self.target = self._language_box(tr("Target language"), names)
        self.as_translation = check_box(
            tr("Add the source to this project, as a further translation"),
            tr("Every translation with trees has a vote on the target's tree"),
        )
        self.status = label(wrap=True)
        form = QFormLayout()
        form.addRow(tr("Source language"), self.source)
        form.addRow(tr("Target language"), self.target)
        parts = label(intro, wrap=True), form, self.as_translation, self.status, self.buttons
        self.setLayout(column(*parts, grow=self.status))
        is_news = bool(workspace and news.holds_news(workspace.project))
        self.as_translation.setVisible(is_news)
        self.as_translation.setChecked(is_news)
        self.as_translation.toggled.connect(self._refresh)
        self._refresh()
        self.resize(560, 230)

    def _language_box(self, name: str, choices: list[str]) -> QComboBox:
        box = open_choice(name, tr("Name or code"), choices)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if completer := box.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        box.currentTextChanged.connect(self._refresh)
        return box

    def _chosen(self) -> Dataset | None:
        boxes = [self.source] if self.as_translation.isChecked() else [self.source, self.target]
        try:
            chosen = news.news_in([box.currentText() for box in boxes])
        except TreegraftError:
            return None
        return chosen if len(set(chosen.files)) == len(boxes) else None

    def _refresh(self) -> None:
        chosen, adds = self._chosen(), self.as_translation.isChecked()
        self.target.setEnabled(not adds)
        self.name_ok(tr("Download and add") if adds else tr("Download and create a project…"))
        self.buttons.button(Buttons.Ok).setEnabled(chosen is not None)
        if chosen:
            names = ", ".join(map(full_language_name, chosen.languages))
            self.status.setText(f"{names}: {megabytes(chosen.size)}")
        elif adds:
            self.status.setText(tr("Choose a language from the list."))
        else:
            self.status.setText(
                tr("Choose two languages from the lists. The target is the one that gets trees.")
            )

    def accept(self) -> None:
        if (chosen := self._chosen()) is None:
            return
        if self._workspace and self.as_translation.isChecked():
            super().accept()
            work = partial(news.add_news_translation, version=chosen)
            then = partial(report_translation, self._workspace)
            self._workspace.run(tr("Get data"), work, then, step=ADD_TRANSLATION)
            return
        name, kinds = "-".join([news.NEWS, *chosen.languages]), {tr("Projects"): (SUFFIX,)}
        if path := files.ask_where_to_save(self, tr("Save project as"), kinds, name):
            path = path if path.suffix == SUFFIX else Path(f"{path}{SUFFIX}")
            if path.exists():
                text = tr("{path} exists already. Open it, or choose another name.", path=path)
                self.status.setText(text)
            else:
                super().accept()
                self._create(path, partial(news.import_news, path, chosen))


def report_translation(workspace: Workspace, loaded: Loaded) -> None:
    text = tr(
        "Added: {count:,}. Project settings choose which translation is shown.", count=loaded.count
    )
    workspace.messages.inform(" ".join([text, *loaded.notes]), loaded.problems)
