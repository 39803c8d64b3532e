"""The loop that the tasks beside the treebank share: load, review, train, export."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from treegraft.engine.annotation import Status
from treegraft.engine.formats.sources import Sources
from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.store.records import Row
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.collections import clear
from treegraft.engine.workflows.documents import Document
from treegraft.engine.workflows.tasks import Item, Loaded
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.exporting import ExportDialog
from treegraft.gui.dialogs.get_data import GetDataDialog, Use
from treegraft.gui.dialogs.loading import LoadDialog
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, panel, push_button, row, splitter
from treegraft.gui.widgets.model_panel import ModelPanel, ask_and_export
from treegraft.gui.widgets.review_table import ReviewTable
from treegraft.gui.widgets.table import Column
from treegraft.gui.workspace import Workspace


class TaskTab(Tab, Generic[Item]):
    """On the left, the current item above the list. On the right, the model."""

    def __init__(self, workspace: Workspace, spec: TaskSpec[Item], keyboard: QWidget) -> None:
        """Plain keys act while `keyboard` or the list has the focus."""
        super().__init__(workspace)
        self.spec, self.project, self.keyboard = spec, workspace.project, keyboard
        self.items = self.project.records(spec.collection)
        self.row: Row[Item] | None = None
        self._shown_id = 0
        self.review = ReviewTable(self.project, spec.collection, spec.columns, spec.ranking)
        self.review.chosen.connect(lambda item_id: self._show(self.items.row(item_id)))
        self.commands = Actions(self, self, keyboard, self.review.table)
        self.panel = ModelPanel[Any](
            self.commands.button("train", primary=True),
            self.commands.button("import_model", tr("Import…")),
            spec.score_columns,
            spec.history_columns,
            self._use_model,
            partial(ask_and_export, self, workspace),
        )
        self._is_begun = self._is_detached = False
        self._guessed_under: object = None
        # After a job, its end has been heard of by then.
        self._guess_check = QTimer(self, singleShot=True, interval=0)
        self._guess_check.timeout.connect(self._guess_if_due)
        self._removers: list[tuple[QPushButton, Collection[Document]]] = []
        self._shown_models: list[tuple[int, bool]] | None = None
        workspace.project_changed.connect(self.refresh_if_shown)
        workspace.on_screen.append(self._row_is_current)

    def lay_out(self, work_area: QWidget, share: int = 5) -> None:
        """`share` is the work area's part of the height, in tenths."""
        left = splitter(Qt.Orientation.Vertical, {work_area: share, self.review: 10 - share})
        whole = splitter(Qt.Orientation.Horizontal, {left: 5, panel(column(self.panel)): 3})
        self.body.setLayout(column(whole))

    def load(self, paths: Sequence[Path]) -> None:
        raise NotImplementedError

    def start_training(self) -> None:
        raise NotImplementedError

    def confirm(self, item: Item) -> None:
        """What Accept does to the item."""
        raise NotImplementedError

    def show_item(self, is_new: bool) -> None:
        raise NotImplementedError

    def show_model(self, records: Sequence[ModelRecord]) -> Sequence[Any]:
        """Fills the task's own pages of the model panel, and returns the rows of scores.

        `records` are the newest first.
        """
        raise NotImplementedError

    def downloads(self) -> Mapping[str, Use]:
        return {}

    @property
    def item(self) -> Item | None:
        return self.row.item if self.row else None

    @property
    def is_empty(self) -> bool:
        return not (self._is_begun or self.items or any(map(self.project.records, self.spec.texts)))

    @property
    def has_body(self) -> bool:
        return not self.is_empty

    @property
    def has_actions(self) -> bool:
        return True

    @property
    def is_readable(self) -> bool:
        return self.item is not None and self.item.status is not Status.BROKEN

    @property
    def is_closed(self) -> bool:
        closed = (Status.REVIEWED, Status.REJECTED, Status.SKIPPED)
        return self.item is not None and self.item.status in closed

    @property
    def can_work(self) -> bool:
        return self.is_idle and not self.is_empty

    def counts(self) -> Counter[Status]:
        return self.items.counts()

    def action_sets(self) -> list[Actions]:
        return [self.commands]

    def request_files(self) -> None:
        self.add_files()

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
                self.go_to(tasks.next_to_review(self.items, self.review.view))
            else:
                self.go_to(self.row)
            then(report)

        self.run(title, work, done)

    def inform(self, text: str) -> None:
        self.workspace.messages.inform(text)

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

    def detach(self) -> None:
        """Leaves the list, for something that the user has typed."""
        self.row, self._shown_id, self._is_detached = None, 0, True
        self.review.show_current(None, turn_to_it=False)
        self.commands.refresh()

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
        remove = partial(documents.remove_documents, self.project, collection)
        button = push_button(
            tr("Remove"),
            tr("Take these texts out. Undo brings them back"),
            lambda: self.attempt(remove),
        )
        self._removers.append((button, collection))
        return row(self.commands.button(add, tr("Add…")), button, STRETCH)

    def attempt(self, change: Callable[[], object]) -> bool:
        return self.workspace.apply(change)

    def change_options(self, **changes: object) -> None:
        self.attempt(partial(tasks.change_options, self.project, self.spec.options, **changes))

    def edit(self, name: str, correct: Callable[[Item], object]) -> bool:
        """Changes the current item, as one undo step."""
        record, collection = self.row, self.spec.collection
        return record is not None and self.attempt(
            partial(tasks.change, self.project, collection, record.id, name, correct)
        )

    def edit_unchanged(self, seen: Item, name: str, correct: Callable[[Item], object]) -> bool:
        """For an edit that was begun in a pop-up: a job may have changed the item since."""
        if self.item != seen:
            self.workspace.messages.refuse(tr("That has changed meanwhile. Please edit it again."))
        return self.item == seen and self.edit(name, correct)

    def edit_and_go_on(self, name: str, correct: Callable[[Item], object]) -> None:
        here = self.row
        if self.edit(name, correct):
            if following := tasks.next_to_review(self.items, self.review.view, here):
                self.go_to(following)
            else:
                self.inform(tr("Nothing is left to review here."))

    def go_to(self, row: Row[Item] | None) -> None:
        if row:
            self._show(row)
            self.review.show_current(row, turn_to_it=True)

    def go_to_id(self, item_id: int) -> None:
        self.go_to(self.items.row(item_id))

    def refresh(self) -> None:
        view, old, is_first = self.review.view, self.row, not self._shown_id
        row = (old and self.items.row(old.id)) or tasks.next_to_review(self.items, view, old)
        self._show(None if self._is_detached else row or next(iter(self.items.page(view, 1)), None))
        self._guess_check.start()
        self.review.show_current(self.row, turn_to_it=is_first)
        for button, collection in self._removers:
            button.setEnabled(bool(self.project.records(collection)))
        if self._shown_models != (models := self.project.models.states(self.spec.role)):
            self._shown_models, records = models, self.project.models.history(self.spec.role)
            self.panel.show_models(records, self.show_model(records))

    def set_in_front(self, in_front: bool) -> None:
        if in_front and self.is_empty:
            self.row, self._shown_id = None, 0
        super().set_in_front(in_front)
        if in_front:
            self._guessed_under = self.guess_state()
            self.keyboard.setFocus()

    def _show(self, row: Row[Item] | None) -> None:
        is_new = row is None or row.id != self._shown_id
        self.row, self._shown_id = row, row.id if row else 0
        self._is_detached &= row is None
        self.show_item(is_new)
        for actions in self.action_sets():
            actions.refresh()

    def _row_is_current(self) -> bool:
        return not (self.isVisible() and self.row) or self.items.row(self.row.id) == self.row

    def _use_model(self, record: ModelRecord) -> None:
        work = partial(
            tasks.use_model, record=record, read=self.spec.read_model, then=self.spec.guess
        )
        self.run(tr("Change model"), work)

    def ask_for_model(self, title: str, role: Role, read: tasks.Reader[tasks.Model]) -> None:
        if path := files.ask_for_file(self, title, files.MODELS):
            work = partial(tasks.import_model, role=role, path=path, read=read)
            note = tr("{name} is in use now.", name=path.name)
            self.run(title, partial(work, then=self.spec.guess), lambda _: self.inform(note))

    @action("Add files…", "File", "Ctrl+I", when="is_idle")
    def add_files(self, paths: Sequence[Path] = ()) -> None:
        """Load your own files into this tab"""
        if paths := paths or files.ask_for_files(self, tr("Add files")):
            self.load(paths)

    @action("Export…", "File", "Ctrl+E", when="has_body")
    def export(self) -> None:
        """Write this tab's work to a file"""
        spec = self.spec
        ExportDialog(self, self.workspace, spec.exports, self.counts(), spec.export_note).open()

    @action("Find", "Edit", "Ctrl+F", when="item")
    def find_text(self) -> None:
        """Narrow the list to the rows that hold some text"""
        self.review.search.setFocus()
        self.review.search.selectAll()

    @action("Next row", "Go", "N", when="item")
    def next_row(self) -> None:
        """Go to the next row of the list"""
        self.go_to(next(iter(self.items.page(self.review.view, 1, self.row)), None))

    @action("Previous row", "Go", "P", when="item")
    def previous_row(self) -> None:
        """Go to the previous row of the list"""
        self.go_to(next(iter(self.items.page(self.review.view, 1, self.row, back=True)), None))

    @action("Accept", "Review", "Return", "Enter", when="is_readable")
    def accept(self) -> None:
        """Confirm what is shown, and go on to the next in the queue"""
        self.edit_and_go_on("Accept", self.confirm)

    @action("Skip", "Review", "S", when="item")
    def skip(self) -> None:
        """Leave this out of review and training, and go on"""
        self.edit_and_go_on("Skip", tasks.skip)

    @action("Reopen", "Review", when="is_closed")
    def reopen(self) -> None:
        """Put this back in the queue"""
        self.edit("Reopen", tasks.reopen)

    @action("Delete", "Review", when="item")
    def delete(self) -> None:
        """Take this row out of the project. Undo brings it back"""
        if self.row:
            self.attempt(partial(tasks.delete, self.project, self.spec.collection, self.row.id))

    @action("Clear this tab", "Edit", when="can_work")
    def clear(self) -> None:
        """Take out all that this tab holds but its models. Undo brings it back"""
        with self.workspace.reporting():
            self.workspace.on_thread(lambda it: clear(it.project, self.spec.task, it.progress))
            self.inform(tr("The tab is empty. Undo brings everything back."))

    @action("Train", "Models", "Ctrl+R", when="can_work")
    def train(self) -> None:
        """Learn from what you have reviewed, score the model, and guess the rest again"""
        self.start_training()

    @action("Import a model…", "Models", when="is_idle")
    def import_model(self) -> None:
        """Use a model file that treegraft made, and guess the unreviewed rows with it"""
        self.ask_for_model(tr("Import a model"), self.spec.role, self.spec.read_model)

    @action("Get data…", "Models", when="is_idle")
    def get_data(self) -> None:
        """Download a public corpus to learn from"""
        GetDataDialog(self, self.workspace, self.downloads()).open()
