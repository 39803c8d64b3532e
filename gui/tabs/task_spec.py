"""What a task's tab is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Collection, Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.documents import Document
from treegraft.engine.workflows.readiness import HoldOut
from treegraft.engine.workflows.review import Review
from treegraft.gui.dialogs.exporting import ExportChoice
from treegraft.gui.tabs.review_tab import Item
from treegraft.gui.widgets.model_panel import ModelSpec
from treegraft.gui.widgets.table import Column


@dataclass(frozen=True, kw_only=True)
class TaskSpec(ModelSpec, Generic[Item]):
    task: Task
    # What is reviewed (until `switch_to` names another collection),
    # how it is listed, and what its order by rank is called.
    review: Review[Item]
    columns: Sequence[Column[Item]]
    ranking: str
    options: Collection[Any]
    exports: Sequence[ExportChoice]
    export_note: str
    # The workflow that fills an empty tab.
    load_sample: Work
    # None for a task that is scored by cross-validation.
    hold_out: HoldOut[Item] | None = None
    # Mends a record that has a `problem`, given its id and its corrected `text`.
    repair: Callable[[Project, int, str], None] | None = None
    # With any of these, the tab is not empty even if its list is.
    texts: Sequence[Collection[Document]] = ()
