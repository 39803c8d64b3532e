"""Train, scores, history and roll back, for any task's model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QTabWidget, QWidget

from treegraft.engine.progress import Work
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import models
from treegraft.gui.dialogs import files
from treegraft.gui.threads import wait_to_read
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, check_box, column, label, panel, push_button, row
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import local_time
from treegraft.gui.workspace import Workspace

_VISIBLE_SCORES = 7


@dataclass(frozen=True, kw_only=True)
class ModelSpec:
    role: Role
    score_columns: Sequence[Column[Any]]
    history_columns: Sequence[Column[ModelRecord]]
    # The workflow that guesses again, with the model in use.
    guess: Work


class ModelPanel(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        run: Callable[[str, Work, Callable[[object], None]], None],
        spec: ModelSpec,
        train: QPushButton,
        import_model: QPushButton,
    ) -> None:
        """`run` starts a job, as `Workspace.run` does."""
        super().__init__()
        self._workspace, self._run, self._spec = workspace, run, spec
        self.summary = label(wrap=True)
        self.verdict = label(wrap=True)
        self.scores = Table(tr("Scores"), spec.score_columns)
        when = Column[ModelRecord](tr("Trained"), lambda record: local_time(record.time), 17)
        in_use = Column[ModelRecord](
            tr("In use"), lambda record: tr("yes") if record.active else "", 7
        )
        self.history = Table(tr("Earlier models"), [when, *spec.history_columns, in_use])
        self.use_button = push_button(
            tr("Use this model"),
            tr("Roll back, or forward, to the selected model"),
            partial(self._with_current, self._use),
        )
        self.export_button = push_button(
            tr("Export…"),
            tr("Save the selected model as a file"),
            partial(self._with_current, self.export),
        )
        self.history.selectionModel().currentChanged.connect(self._update_button)
        self.unfolded = check_box(
            tr("Model and settings"), tr("Show the model's scores, settings and history")
        )
        self.unfolded.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.unfolded.toggled.connect(self.setVisible)
        # It stays in view when the panel is folded away.
        self.heading = row(train, self.summary, self.unfolded, grow=self.summary)
        self.details = QTabWidget()
        self.details.addTab(
            panel(
                column(
                    self.history, row(import_model, self.export_button, STRETCH, self.use_button)
                ),
                4,
            ),
            tr("History"),
        )
        layout = column(self.scores, self.verdict, self.details, grow=self.details)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.hide()

    def add_button(self, button: QPushButton) -> None:
        self.heading.insertWidget(self.heading.indexOf(self.summary), button)

    def show_page(self, page: QWidget) -> None:
        self.unfolded.setChecked(True)
        self.details.setCurrentWidget(page)

    def unfold_if_scored(self) -> None:
        """Until there are new scores to see, the room goes to the work."""
        if self.scores.records:
            self.unfolded.setChecked(True)

    def add_pages(self, pages: Mapping[str, QWidget]) -> None:
        """A task's own charts and tables, before the history."""
        for place, (title, page) in enumerate(pages.items()):
            self.details.insertTab(place, page, title)
        self.details.setCurrentIndex(0)

    def show_models(self, records: Sequence[ModelRecord], scores: Sequence[Any]) -> None:
        self.history.show_records(records)
        self.history.selectRow(next((at for at, it in enumerate(records) if it.active), 0))
        self.scores.show_records(scores)
        self.scores.fit_height(min(len(scores), _VISIBLE_SCORES), least=2)
        self.scores.setVisible(bool(scores))
        self._update_button()

    def _update_button(self) -> None:
        record = self.history.current
        self.export_button.setEnabled(record is not None and record.kept)
        self.use_button.setEnabled(record is not None and record.kept and not record.active)

    def _with_current(self, act: Callable[[ModelRecord], None]) -> None:
        if record := self.history.current:
            act(record)

    def _use(self, record: ModelRecord) -> None:
        work = partial(models.use_model, record=record, then=self._spec.guess)
        self._change(tr("Change model"), work, tr("What is unreviewed has been guessed again."))

    def ask_for_model(self, title: str, role: Role, then: Work | None = None) -> None:
        """For a model of any role. `then` runs in place of the workflow that guesses again."""
        if path := files.ask_for_file(self, title, files.MODELS):
            work = partial(models.import_model, role=role, path=path, then=then or self._spec.guess)
            self._change(title, work, tr("{name} is in use now.", name=path.name))

    def _change(self, title: str, work: Work, note: str) -> None:
        self._run(title, work, lambda _: self._workspace.messages.inform(note))

    def export(self, record: ModelRecord) -> None:
        workspace, name = self._workspace, record.role.noun.replace(" ", "-")
        if path := files.ask_where_to_save(self, tr("Export the model"), files.MODELS, name):
            with workspace.reporting():
                wait_to_read(workspace.project, lambda it: models.export_model(it, record.id, path))
                workspace.messages.inform(tr("The model is in {path}.", path=path))
