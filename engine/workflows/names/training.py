"""Training on a project's pairs, comparing the methods, and matching the other names."""

from collections.abc import Iterator

from treegraft.engine.annotation import OPEN, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.names.types import MIN_PAIRS, available
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.held_out import is_held_out
from treegraft.engine.workflows.models import NAME_MODEL
from treegraft.engine.workflows.names.collections import NAMES, Name
from treegraft.engine.workflows.names.finding import Finder, NameReport, method_of
from treegraft.engine.workflows.readiness import HoldOut

_MOST_TESTED = 1_000
HOLD_OUT = HoldOut[Name](
    lambda project: tasks.language_of(project, Task.NAMES), lambda it: it.text, lambda _: MIN_PAIRS
)


def train(project: Project, progress: Progress = SILENT) -> NameReport:
    from treegraft.engine.names.model import NameModel
    from treegraft.engine.names.scoring import evaluate

    language = tasks.language_of(project, Task.NAMES)
    tested, imported, confirmed = (list[tuple[str, str]]() for _ in range(3))
    # A pair counts once, and as confirmed if it is, though a training file has it too.
    reviewed = sorted(
        project.records(NAMES).all(Status.REVIEWED), key=lambda it: not it.is_imported
    )
    for name in {(it.text, it.original): it for it in reviewed}.values():
        learned = imported if name.is_imported else confirmed
        (tested if is_held_out(language, name.text) else learned).append((name.text, name.original))
    model = NameModel.train(language, imported, progress, confirmed=confirmed)
    report = NameReport(len(imported) + len(confirmed))
    if tested := tested[-_MOST_TESTED:]:
        finder = Finder(project, language)
        finder.model = model
        # With the right answers among them, or no method could find them.
        candidates = dict.fromkeys([*finder.candidates, *(original for _, original in tested)])
        matcher = finder.matcher_for(list(candidates))
        for method in available(language, has_model=True):
            report.scores[method] = evaluate(matcher, tested, method, progress)
    NAME_MODEL.add(project, model.to_bytes(), report)
    match_all(project, progress)
    return report


def match_all(project: Project, progress: Progress = SILENT) -> None:
    """Gives each open name its best matches, or says why it has none."""
    items, language = project.records(NAMES), tasks.language_of(project, Task.NAMES)
    if total := sum(items.counts()[status] for status in OPEN):
        finder, method = Finder(project, language), method_of(project, language)

        def matched() -> Iterator[tuple[int, Name]]:
            for row in progress.track("Matching", items.scan(*OPEN), total):
                name = row.item
                try:
                    name.matches, name.problem = finder.best_two(name, method), ""
                except TreegraftError as error:
                    name.matches, name.problem = [], str(error)
                yield row.id, name

        items.update_all(matched())
