"""What a task's tab is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Collection, Task
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.documents import Document
from treegraft.engine.workflows.tasks import Item
from treegraft.gui.dialogs.exporting import ExportChoice
from treegraft.gui.widgets.table import Column


@dataclass(frozen=True, kw_only=True)
class TaskSpec(Generic[Item]):
    task: Task
    # What is reviewed, how it is listed, and what its order by rank is called.
    collection: Collection[Item]
    columns: Sequence[Column[Item]]
    ranking: str
    options: Collection[Any]
    role: Role
    read_model: tasks.Reader[tasks.Model]
    score_columns: Sequence[Column[Any]]
    history_columns: Sequence[Column[ModelRecord]]
    exports: Sequence[ExportChoice]
    export_note: str
    # Workflows: one fills an empty tab, the other guesses again with the model in use.
    load_sample: Work
    guess: Work
    # With any of these, the tab is not empty even if its list is.
    texts: Sequence[Collection[Document]] = ()
