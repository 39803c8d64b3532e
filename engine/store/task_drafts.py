"""A draft that holds one task's items and models alone, however large the treebank is."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from treegraft.engine.store.database import file_uri
from treegraft.engine.store.drafts import (
    Steps,
    in_short_steps,
    merge_models,
    note_models,
    remove_draft,
    rows_of,
)
from treegraft.engine.store.items import COLUMNS, MARKS
from treegraft.engine.store.locking import companion
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.shelves import Task


def _path(project_path: Path) -> Path:
    return companion(project_path, "task-draft")


@contextmanager
def drafting_task(project_path: Path, task: Task) -> Iterator[Project]:
    discard_task_draft(project_path)
    with Project(_path(project_path), "rwc") as draft:
        run, own = draft.database.run, [f"{task}/*"]
        run("ATTACH ? AS original", [file_uri(project_path.resolve(), "ro")])
        # Not `transaction`, which would keep the project's own writer waiting.
        run("BEGIN")
        run("INSERT INTO items SELECT * FROM original.items WHERE shelf GLOB ?", own)
        run("INSERT INTO models SELECT * FROM original.models WHERE active OR role GLOB ?", own)
        run(
            "INSERT INTO model_files SELECT * FROM original.model_files "
            "WHERE id IN (SELECT id FROM main.models)"
        )
        run("CREATE TABLE copied (id INTEGER PRIMARY KEY, revision INTEGER)")
        run("INSERT INTO copied SELECT id, revision FROM main.items")
        note_models(draft)
        run("COMMIT")
        run("DETACH original")
        yield draft


def merge_task_draft(project: Project, task: Task, step: str = "") -> Steps:
    """An item that the person has changed meanwhile stays as they left it.

    With a `step`, what it adds and deletes makes an undo step of that name.
    """
    with Project.open(_path(project.path), read_only=True) as draft:
        merge_models(project, draft, filter(task.owns, Role))
        total = draft.database.value("SELECT count(*) FROM items")
        yield 0, total
        yield from in_short_steps(project, _merging(project, draft, step), total)


def _merging(project: Project, draft: Project, step: str) -> Iterator[None]:
    run = project.database.run
    edit = project.history.item_edit(step) if step else None
    deleted = "SELECT id, revision FROM copied WHERE id NOT IN (SELECT id FROM items)"
    for row in draft.database.run(deleted):
        if run("SELECT 1 FROM items WHERE id = ? AND revision = ?", row):
            if edit:
                edit.record(row[0], is_after=False)
            run("DELETE FROM items WHERE id = ?", row[:1])
        yield
    copied = partial(draft.database.value, "SELECT 1 FROM copied WHERE id = ?")
    for item_id, revision, *content in rows_of(draft, "items", f"revision, {COLUMNS}"):
        if copied([item_id]):
            run(
                f"UPDATE OR IGNORE items SET ({COLUMNS}) = ({MARKS}) "
                "WHERE id = ? AND revision = ? AND body != ?",
                [*content, item_id, revision, content[-1]],
            )
        else:
            sql = f"INSERT OR IGNORE INTO items ({COLUMNS}) VALUES ({MARKS}) RETURNING id"
            if (new_id := project.database.value(sql, content)) and edit:
                edit.record(new_id, is_after=True)
        yield


def discard_task_draft(project_path: Path) -> None:
    remove_draft(_path(project_path))
