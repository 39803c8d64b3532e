"""What a task's tab is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Collection, Task
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.documents import Document
from treegraft.engine.workflows.review import Review
from treegraft.gui.dialogs.exporting import ExportChoice
from treegraft.gui.tabs.review_tab import Item
from treegraft.gui.widgets.table import Column


@dataclass(frozen=True, kw_only=True)
class TaskSpec(Generic[Item]):
    task: Task
    # What is reviewed (until `switch_to` names another collection),
    # how it is listed, and what its order by rank is called.
    review: Review[Item]
    columns: Sequence[Column[Item]]
    ranking: str
    options: Collection[Any]
    role: Role
    score_columns: Sequence[Column[Any]]
    history_columns: Sequence[Column[ModelRecord]]
    exports: Sequence[ExportChoice]
    export_note: str
    # Workflows: one fills an empty tab, the other guesses again with the model in use.
    load_sample: Work
    guess: Work
    # Mends a record that has a `problem`, given its id and its corrected `text`.
    repair: Callable[[Project, int, str], None] | None = None
    # With any of these, the tab is not empty even if its list is.
    texts: Sequence[Collection[Document]] = ()
