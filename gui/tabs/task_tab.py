"""A list of records to review, with the model that learns from them: load, train, export."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.formats.sources import Sources
from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.models import ModelRecord
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.collections import clear
from treegraft.engine.workflows.documents import Document
from treegraft.engine.workflows.tasks import Loaded
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.exporting import ExportDialog
from treegraft.gui.dialogs.get_data import Use
from treegraft.gui.dialogs.loading import LoadDialog
from treegraft.gui.dialogs.text import EditTextDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.list_tab import ListTab
from treegraft.gui.tabs.review_tab import Item
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, push_button, row, splitter
from treegraft.gui.widgets.model_panel import ModelPanel
from treegraft.gui.widgets.table import Column
from treegraft.gui.words import HELD_OUT, needs_text
from treegraft.gui.workspace import Workspace

# Seconds, so that the reviewed rows are not counted between two quick keys.
_COUNTING_DELAY = 0.3


class TaskTab(ListTab[Item]):
    """The current item beside the list, or above it once the model's panel is unfolded."""

    def __init__(self, workspace: Workspace, spec: TaskSpec[Item], keyboard: QWidget) -> None:
        """Plain keys act while `keyboard` or the list has the focus."""
        columns = list(spec.columns)
        if spec.hold_out:
            holds = partial(spec.hold_out.holds, workspace.project)
            columns.append(Column[Item](HELD_OUT, lambda it: tr("yes") if holds(it) else "", 8))
        super().__init__(workspace, spec.review, columns, spec.ranking, keyboard)
        self.spec = spec
        self._needs = Lookup(self, self.project.path)
        button = self.commands.button
        self.panel = ModelPanel(
            workspace,
            self.run,
            spec,
            button("train", primary=True),
            button("import_model", tr("Import…")),
        )
        self._is_begun = False
        self._guessed_under: object = None
        # After a job, its end has been heard of by then.
        self._guess_check = QTimer(self, singleShot=True, interval=0)
        self._guess_check.timeout.connect(self._guess_if_due)
        self._removers: list[tuple[QPushButton, Collection[Document]]] = []
        self._shown_models: list[tuple[int, bool]] | None = None

    def lay_out(self, work_area: QWidget, share: int = 5) -> None:
        """`share` is the work area's part of what it shares with the list, in tenths."""
        left = splitter(Qt.Orientation.Vertical, {work_area: share, self.listing: 10 - share})

        def arrange(has_panel: bool) -> None:
            left.setOrientation(Qt.Orientation.Vertical if has_panel else Qt.Orientation.Horizontal)
            left.setSizes([1000 * share, 1000 * (10 - share)])

        self.panel.unfolded.toggled.connect(arrange)
        arrange(self.panel.unfolded.isChecked())
        whole = splitter(Qt.Orientation.Horizontal, {left: 5, self.panel: 3})
        self.body.setLayout(column(whole, self.panel.heading, grow=whole))

    def load(self, paths: Sequence[Path]) -> None:
        raise NotImplementedError

    def show_model(self, records: Sequence[ModelRecord]) -> Sequence[Any]:
        """Fills the task's own pages of the model panel, and returns the rows of scores.

        `records` are the newest first.
        """
        raise NotImplementedError

    def downloads(self) -> Mapping[str, Use]:
        return {}

    @property
    def is_empty(self) -> bool:
        return not (self._is_begun or self.items or any(map(self.project.records, self.spec.texts)))

    @property
    def can_repair(self) -> bool:
        return super().can_repair and self.spec.repair is not None

    def take_in(self, paths: Sequence[Path]) -> None:
        self.add_files(paths)

    def load_sample(self) -> None:
        note = tr("This sample is model-written and model-labelled.")
        self.run(
            tr("Sample"), self.spec.load_sample, lambda _: self.inform(note), "Open the sample"
        )

    def run(
        self, title: str, work: Work, then: Callable[[Any], None] = lambda _: None, step: str = ""
    ) -> None:
        self.workspace.run(title, work, then, task=self.spec.task, step=step)

    def run_training(self, title: str, work: Work, then: Callable[[Any], None]) -> None:
        """Goes to the head of the new queue, unless the user is reading or has moved meanwhile."""
        idle_at = self.row and self.row.id if self.is_closed else None

        def done(report: object) -> None:
            if self.row and self.row.id == idle_at:
                self.go_to(self.next_in_queue())
            else:
                self.go_to(self.row)
            if self.items.count(Status.REVIEWED):
                self.panel.unfold_if_scored()
            then(report)

        self.run(title, work, done)

    def run_load(self, work: Work, then: Callable[[], None] = lambda: None) -> None:
        """Runs a workflow that adds rows, and returns what it `Loaded`. It is one undo step."""

        def report(loaded: Loaded) -> None:
            text = " ".join([tr("Added: {count:,}.", count=loaded.count), *loaded.notes])
            self.workspace.messages.inform(text, loaded.problems)
            then()

        self.run(tr("Add files"), work, report, ADD_FILES)

    def guess_state(self) -> object:
        """The settings and texts that the guesses depend on. When they change, so do those."""
        return None

    def _follow_job(self) -> None:
        super()._follow_job()
        if self.isVisible():
            self._guessed_under = self.guess_state()

    def _guess_if_due(self) -> None:
        if self.isVisible() and self.can_work and self._guessed_under != self.guess_state():
            self.run(tr("Updating the list"), self.spec.guess)

    def begin(self) -> None:
        """Leaves the empty page, for work that needs no file."""
        self._is_begun = True
        self.set_in_front(True)

    def add_texts(
        self,
        title: str,
        load: Work,
        preview: Callable[[Sources, int], list[str]] = documents.preview,
        *,
        paths: Sequence[Path] = (),
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """Asks for files that the task draws on, and gives them to `load` as `sources`."""

        def start(sources: Sources) -> None:
            self.run_load(partial(load, sources=sources), then)

        if paths := paths or files.ask_for_files(self, title):
            lines = [Column[str](tr("Text"), str, is_corpus_text=True)]
            LoadDialog(
                self, Sources(tuple(paths)), lines, preview, start, {}, asks_language=False
            ).open()

    def text_buttons(self, add: str, collection: Collection[Document]) -> QLayout:
        """The button of the action that adds such texts, and one that removes them."""

        def remove() -> None:
            with self.workspace.reporting():
                self.workspace.on_thread(
                    lambda it: documents.remove_documents(it.project, collection)
                )

        button = push_button(
            tr("Remove"), tr("Take these texts out. Undo brings them back"), remove
        )
        self._removers.append((button, collection))
        return row(self.commands.button(add, tr("Add…")), button, STRETCH)

    def change_options(self, **changes: object) -> None:
        self.workspace.apply(
            partial(tasks.change_options, self.project, self.spec.options, **changes)
        )

    def refresh(self) -> None:
        super().refresh()
        self._guess_check.start()
        for button, collection in self._removers:
            button.setEnabled(bool(self.project.records(collection)))
        if self._shown_models != (states := self.project.models.states(self.spec.role)):
            self._shown_models, records = states, self.project.models.history(self.spec.role)
            self.panel.show_models(records, self.show_model(records))
        self.show_needs()

    def show_needs(self) -> None:
        """Says how many more rows must be reviewed before training, and before a score."""
        assert self.spec.hold_out is not None
        count = partial(self.spec.hold_out.needs, collection=self.items.collection)
        self._needs.ask(
            count, lambda it: self.panel.summary.setText(needs_text(it)), _COUNTING_DELAY
        )

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if in_front:
            self._guessed_under = self.guess_state()

    def add_files(self, paths: Sequence[Path] = ()) -> None:
        if paths := paths or files.ask_for_files(self, tr("Add files")):
            self.load(paths)

    def export(self) -> None:
        spec = self.spec
        ExportDialog(self, self.workspace, spec.exports, self.counts(), spec.export_note).open()

    def repair(self) -> None:
        item: Any = self.item
        self.repair_as_text(str(item.problem), item.text)

    def repair_as_text(self, problem: str, text: str) -> None:
        assert self.spec.repair is not None
        mend = partial(self.spec.repair, self.project, self.item_id)

        def take(mended: str) -> str:
            return self.workspace.attempt(partial(mend, mended))

        EditTextDialog(self, tr("Repair"), engine_text(problem), text, take).open()

    @action("Clear this tab", "Edit", when="can_work")
    def clear(self) -> None:
        """Take out all that this tab holds but its models. Undo brings it back"""
        with self.workspace.reporting():
            self.workspace.on_thread(lambda it: clear(it.project, self.spec.task, it.progress))
            self.inform(tr("The tab is empty. Undo brings everything back."))

    @action("Train", "Models", "Ctrl+R", when="can_work")
    def train(self) -> None:
        """Learn from what you have reviewed, score the model, and guess the rest again"""
        raise NotImplementedError

    @action("Import a model…", "Models", when="is_idle")
    def import_model(self) -> None:
        """Use a model file that treegraft made, and guess the unreviewed rows with it"""
        self.panel.ask_for_model(tr("Import a model"), self.spec.role)
