"""How a long job and a person work on one project at once.

The job works on a copy, the draft. The project's one writer then takes over the draft's models,
and its pairs. Where the person has changed a pair meanwhile, it takes only the guesses.
"""

from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

from treegraft.engine.annotation.rebasing import take_guesses
from treegraft.engine.store.models import Role
from treegraft.engine.store.pairs import CONTENT_COLUMNS
from treegraft.engine.store.project import Project, companion

_BATCH = 200


def draft_path(project_path: Path) -> Path:
    return companion(project_path, "draft")


@contextmanager
def drafting(project_path: Path) -> Iterator[Project]:
    discard_draft(project_path)
    with Project.open(project_path, read_only=True) as project:
        project.database.copy_to(draft_path(project_path))
    with Project.open(draft_path(project_path)) as draft:
        yield draft


def merge_draft(
    project: Project, spared: Callable[[], Collection[int]] = tuple
) -> Generator[tuple[int, int], None, None]:
    """Merges one short batch at each step, and gives how many pairs of how many are done.

    `spared` names pairs to leave as they are, such as the one that is being read.
    """
    columns = ", ".join(CONTENT_COLUMNS)
    marks = ", ".join("?" * len(CONTENT_COLUMNS))
    with Project.open(draft_path(project.path)) as draft:
        _merge_models(project, draft)
        last_id, done, total = 0, 0, len(draft.pairs)
        while rows := draft.database.run(
            f"SELECT id, revision, {columns} FROM pairs WHERE id > ? ORDER BY id LIMIT {_BATCH}",
            [last_id],
        ):
            with project.database.transaction():
                for pair_id, revision, *content in rows:
                    current = project.database.value(
                        "SELECT revision FROM pairs WHERE id = ?", [pair_id]
                    )
                    if current is None or pair_id in spared():
                        continue
                    if current == revision:
                        project.database.run(
                            f"UPDATE pairs SET ({columns}) = ({marks}) WHERE id = ? AND body != ?",
                            [*content, pair_id, content[-1]],
                        )
                    else:
                        edited = project.pairs[pair_id]
                        take_guesses(edited, draft.pairs[pair_id])
                        project.pairs.update(pair_id, edited)
            last_id, done = rows[-1][0], done + len(rows)
            yield done, total
    discard_draft(project.path)


def _merge_models(project: Project, draft: Project) -> None:
    known = {record.id for role in Role for record in project.models.history(role)}
    records = [record for role in Role for record in draft.models.history(role)]
    for record in sorted(records, key=lambda record: record.id):
        if record.id not in known:
            data = draft.models.data(record.id)
            project.models.add(record.role, data, record.report, active=record.active)
        elif record.active:
            project.models.activate(record.id)


def discard_draft(project_path: Path) -> None:
    path = draft_path(project_path)
    for suffix in ("", "-wal", "-shm", "-journal"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
    companion(path, "lock").unlink(missing_ok=True)
