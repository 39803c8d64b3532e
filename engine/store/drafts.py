"""How a long job and a person work on one project at once.

The job works on a copy, the draft. The project's one writer then takes over the draft's models
and its pairs. Where the person has changed a pair meanwhile, it takes only the guesses.
"""

import time
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from treegraft.engine.annotation import Pair
from treegraft.engine.annotation.rebasing import take_guesses
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import (
    discard,
    discard_unfinished,
    once_free,
    replacing,
    unwritable,
)
from treegraft.engine.store.database import discard_logs
from treegraft.engine.store.locking import companion
from treegraft.engine.store.models import PARSERS, Role
from treegraft.engine.store.pairs import CONTENT_COLUMNS
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages, forget_stages

# Each step is a short batch, and gives how many of how many rows are done.
Steps = Generator[tuple[int, int], None, None]

_BATCH = 100
# The window merges between its other work, and the commit takes about as long again.
_STEP_SECONDS = 0.01
_COLUMNS = ", ".join(CONTENT_COLUMNS)
_MARKS = ", ".join("?" * len(CONTENT_COLUMNS))


def draft_path(project_path: Path) -> Path:
    return companion(project_path, "draft")


@contextmanager
def drafting(project_path: Path, job: str = "") -> Iterator[Project]:
    """A fresh draft, or the one in which this same job was interrupted."""
    path = draft_path(project_path)
    with Project.open(project_path, read_only=True) as project:
        if not _resume(path, project, job):
            discard_draft(project_path)
            with replacing(path) as copy:
                project.database.copy_to(copy)
            with Project.open(path) as draft, draft.database.transaction():
                draft.database.run("CREATE TABLE copied (id INTEGER PRIMARY KEY, revision INTEGER)")
                draft.database.run("INSERT INTO copied SELECT id, revision FROM pairs")
                note_models(draft)
    with Project.open(path) as draft:
        yield draft


def note_models(draft: Project) -> None:
    draft.database.run("CREATE TABLE copied_models AS SELECT id, active FROM main.models")


def _resume(path: Path, project: Project, job: str) -> bool:
    """Only if nothing but a person's corrections has changed the project since it was copied."""
    with suppress(TreegraftError), Project.open(path) as draft:
        ours, theirs = project.database, draft.database
        copied = dict(theirs.run("SELECT id, revision FROM copied"))
        current = dict(ours.run("SELECT id, revision FROM pairs"))
        changed = {key for key, _ in current.items() - copied.items()}
        if (
            Stages(theirs, job).are_begun
            and ours.project_id == theirs.project_id
            and ours.run("SELECT id, active FROM models")
            == theirs.run("SELECT * FROM copied_models")
            and current.keys() == copied.keys()
            and changed <= {key for (key,) in ours.run("SELECT pair FROM changes")}
        ):
            with theirs.transaction():
                for key in changed:
                    draft.pairs.update(key, _joined(project, draft, key))
                    theirs.run("UPDATE copied SET revision = ? WHERE id = ?", [current[key], key])
            return True
    return False


def merge_draft(project: Project, spared: Callable[[], Collection[int]] = tuple) -> Steps:
    """`spared` names pairs to leave as they are, such as the one that is being read."""
    with Project.open(draft_path(project.path), read_only=True) as draft:
        if draft.database.project_id != project.database.project_id:
            raise TreegraftError("The job worked on another project, so its results were dropped.")
        merge_models(project, draft, PARSERS)
        _merge_settings(project, draft)
        yield 0, 0
        yield from in_short_steps(project, _merging(project, draft, spared), len(draft.pairs))
    forget_stages(project.database)
    discard_draft(project.path)


def in_short_steps(project: Project, writes: Iterator[None], total: int) -> Steps:
    """Commits at each step as many of the writes as fit in a moment."""
    done, is_finished = 0, False
    while not is_finished:
        deadline = time.monotonic() + _STEP_SECONDS
        with project.database.transaction():
            for _ in writes:
                done += 1
                if time.monotonic() > deadline:
                    break
            else:
                is_finished = True
        yield done, total


def rows_of(draft: Project, table: str, columns: str) -> Iterator[Any]:
    sql = f"SELECT id, {columns} FROM {table} WHERE id > ? ORDER BY id LIMIT {_BATCH}"
    last_id = 0
    while rows := draft.database.run(sql, [last_id]):
        last_id = rows[-1][0]
        yield from rows


def _merging(
    project: Project, draft: Project, spared: Callable[[], Collection[int]]
) -> Iterator[None]:
    rows = rows_of(draft, "pairs", f"position, revision, {_COLUMNS}")
    for pair_id, position, revision, *content in rows:
        copied = draft.database.value("SELECT revision FROM copied WHERE id = ?", [pair_id])
        if copied is None:
            sql = f"INSERT INTO pairs (position, revision, {_COLUMNS}) VALUES (?, ?, {_MARKS})"
            project.database.run(sql, [position, revision, *content])
        elif revision != copied and pair_id not in spared():
            _merge_pair(project, draft, pair_id, copied, content)
        yield


def _merge_pair(
    project: Project, draft: Project, pair_id: int, revision: int, content: Sequence[Any]
) -> None:
    current = project.database.value("SELECT revision FROM pairs WHERE id = ?", [pair_id])
    if current == revision:
        sql = f"UPDATE pairs SET ({_COLUMNS}, revision) = ({_MARKS}, random()) WHERE id = ? AND body != ?"
        project.database.run(sql, [*content, pair_id, content[-1]])
    elif current is not None:
        project.pairs.update(pair_id, _joined(project, draft, pair_id))


def _joined(project: Project, draft: Project, pair_id: int) -> Pair:
    """The person's version of the pair, with the job's guesses."""
    pair = project.pairs[pair_id]
    take_guesses(pair, draft.pairs[pair_id])
    return pair


def merge_models(project: Project, draft: Project, roles: Iterable[Role]) -> None:
    known = dict(draft.database.run("SELECT id, active FROM copied_models"))
    for role in roles:
        for record in reversed(draft.models.history(role)):
            if record.id not in known:
                data = draft.models.data(record.id)
                project.models.add(role, data, record.report, active=record.active)
            elif record.active and not known[record.id]:
                project.models.activate(record.id)


def _merge_settings(project: Project, draft: Project) -> None:
    """Those that an import changes. The rest are the person's."""
    names = ("source_language", "target_language", "has_source", "inputs")
    project.settings.change(**{name: getattr(draft.settings.current, name) for name in names})


def discard_draft(project_path: Path, *, unless_resumable: bool = False) -> None:
    path = draft_path(project_path)
    if unless_resumable:
        with suppress(TreegraftError), Project.open(path, read_only=True) as draft:
            if draft.database.value("SELECT 1 FROM stages"):
                return
    remove_draft(path)


def remove_draft(path: Path) -> None:
    discard_unfinished(path)
    discard_logs(path)
    discard(companion(path, "lock"))
    if path.exists():
        try:
            doomed = once_free(lambda: path.replace(companion(path, "old.tmp")))
        except OSError as error:
            raise unwritable(path, error) from None
        # Freeing gigabytes takes a while. If that is cut short, the next call finds the rest.
        Thread(target=discard, args=[doomed]).start()
