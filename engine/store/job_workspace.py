"""How a long job and a person work on one project at once.

The job works on a copy, its workspace. The project's one writer then takes over what the job
changed there. From a record that the person has edited meanwhile, it takes only the guesses.
"""

import json
import time
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import starmap
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from treegraft.engine.annotation.scheme import Scheme
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.formats.files import (
    discard,
    discard_unfinished,
    once_free,
    replacing,
    unwritable,
)
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import CORPUS_NAME, Collection, Task
from treegraft.engine.store.database import discard_logs, file_uri
from treegraft.engine.store.grammar import GRAMMAR
from treegraft.engine.store.history import Collections, Step
from treegraft.engine.store.models import Role
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.places import companion
from treegraft.engine.store.project import Project
from treegraft.engine.store.scheme import scheme_from_json, scheme_to_json
from treegraft.engine.store.stages import Stages, forget_stages
from treegraft.engine.store.treebanks import LISTING, TreebankRecord

# An edit may have to wait for one batch of guesses, and for its commit.
_BATCH_SECONDS = 0.02
_PAGE = 500
_ROWS = f"""
    SELECT '{CORPUS_NAME}' AS collection, id, revision FROM pairs
    UNION ALL SELECT collection, id, revision FROM items
"""
# Without the columns' types, SQLite could not use this key in a join.
_COPIED = """
    CREATE TABLE copied (
        collection TEXT, id INTEGER, revision INTEGER, PRIMARY KEY (collection, id)
    ) WITHOUT ROWID
"""
_MODELS = "SELECT id, active FROM models"
_CROSSED = "Nothing was added, since you have edited the same rows meanwhile. Try again."


class _Change(NamedTuple):
    collection: str
    id: int
    # The record's revision when it was copied. None for one that the job made.
    copied: int | None


def workspace_path(project_path: Path, task: Task | None = None) -> Path:
    return companion(project_path, "task-job" if task else "job")


@contextmanager
def job_workspace(project_path: Path, task: Task | None = None, job: str = "") -> Iterator[Project]:
    """A fresh copy, or the one in which this same `job` was interrupted.

    A `task` gets only its own records and models, and the grammar. It reads the project's corpus.
    """
    path = workspace_path(project_path, task)
    with ExitStack() as stack:
        project = stack.enter_context(Project.open(project_path, read_only=True))
        if not (job and _resume(path, project, job)):
            _remove(path)
            with replacing(path) as copy:
                if task:
                    _copy_task(project, task, copy)
                else:
                    project.database.copy_to(copy)
            with Project.open(path) as workspace:
                _note_start(workspace)
        workspace = stack.enter_context(Project.open(path))
        if task:
            workspace.pairs = project.pairs
        yield workspace


def _copy_task(project: Project, task: Task, path: Path) -> None:
    with Project(path, "rwc") as workspace:
        run, own = workspace.database.run, [f"{task}/*"]
        run("ATTACH ? AS original", [file_uri(project.path.resolve(), "ro")])
        # Not `transaction`, which would keep the project's own writer waiting.
        run("BEGIN")
        run("UPDATE identity SET project = (SELECT project FROM original.identity)")
        run("INSERT INTO settings SELECT * FROM original.settings")
        for names in (own, [f"{GRAMMAR}/*"]):
            run("INSERT INTO items SELECT * FROM original.items WHERE collection GLOB ?", names)
        run("INSERT INTO models SELECT * FROM original.models WHERE active OR role GLOB ?", own)
        run(
            "INSERT INTO model_files SELECT * FROM original.model_files "
            "WHERE id IN (SELECT id FROM main.models)"
        )
        run("COMMIT")
        run("DETACH original")


def _note_start(workspace: Project) -> None:
    run, scheme = workspace.database.run, scheme_to_json(workspace.settings.current.scheme)
    with workspace.database.transaction():
        run(_COPIED)
        run(f"INSERT INTO copied {_ROWS}")
        run(f"CREATE TABLE copied_models AS {_MODELS}")
        run(f"CREATE TABLE copied_treebanks AS {LISTING}")
        run(
            "CREATE TABLE started AS "
            "SELECT ifnull(max(id), 0) AS step, ? AS languages, ? AS encoder, ? AS scheme "
            "FROM steps",
            [_languages(workspace), _encoder(workspace), scheme],
        )


def _copied_scheme(workspace: Project) -> Scheme:
    return scheme_from_json(workspace.database.value("SELECT scheme FROM started"))


def _languages(project: Project) -> str:
    return repr(project.settings.current.languages)


def _encoder(project: Project) -> str:
    return json.dumps(project.settings.current.encoder, sort_keys=True)


def _copied_treebanks(workspace: Project) -> set[TreebankRecord]:
    rows = workspace.database.run("SELECT * FROM copied_treebanks")
    return {TreebankRecord(*row) for row in rows}


def _is_for(workspace: Project, project: Project) -> bool:
    return workspace.database.project_id == project.database.project_id and (
        workspace.database.value("SELECT languages FROM started") == _languages(project)
    )


def _resume(path: Path, project: Project, job: str) -> bool:
    """Only if nothing but a person's corrections has changed the corpus since it was copied."""
    with suppress(TreegraftError), Project.open(path) as workspace:
        ours, theirs, corpus = project.database, workspace.database, [CORPUS_NAME]
        copied = dict(theirs.run("SELECT id, revision FROM copied WHERE collection = ?", corpus))
        current = dict(ours.run("SELECT id, revision FROM pairs"))
        changed = {key for key, _ in current.items() - copied.items()}
        edited = ours.run("SELECT record FROM changes WHERE collection = ?", corpus)
        if not (
            Stages(theirs, job).are_begun
            and _is_for(workspace, project)
            and ours.run(_MODELS) == theirs.run("SELECT * FROM copied_models")
            and _encoder(project) == theirs.value("SELECT encoder FROM started")
            and project.settings.current.scheme.kind is _copied_scheme(workspace).kind
            and set(project.treebanks.records()) == _copied_treebanks(workspace)
            and current.keys() == copied.keys()
            and changed <= {key for (key,) in edited}
        ):
            return False
        with theirs.transaction():
            for key in changed:
                pair = project.pairs[key]
                CORPUS.rebase(pair, workspace.pairs[key])
                workspace.pairs.put(key, pair)
                sql = "UPDATE copied SET revision = ? WHERE collection = ? AND id = ?"
                theirs.run(sql, [current[key], *corpus, key])
        return True
    return False


def take_results(
    project: Project,
    collections: Collections,
    task: Task | None = None,
    spared: Callable[[], Container[int]] = tuple,
    progress: Progress = SILENT,
) -> None:
    """A job that made an undo step is taken whole or not at all. Guesses come in short batches.

    `spared` names pairs to leave as they are, such as the one that is being read.
    """
    path = workspace_path(project.path, task)
    with Project.open(path, read_only=True) as workspace:
        if not _is_for(workspace, project):
            raise TreegraftError(
                "The job worked on another project, or in other languages. Run it again."
            )
        total, step = _list_changes(workspace), workspace.history.next_undo
        if step and step.id <= workspace.database.value("SELECT step FROM started"):
            step = None

        def take(change: _Change) -> None:
            if change.collection != CORPUS_NAME or change.id not in spared():
                _take(project, workspace, collections, change, step)

        with ExitStack() as stack:
            if step:
                stack.enter_context(project.history.step(step.name))
            _take_models_and_settings(project, workspace)
            _in_batches(project, _changes(workspace, total), total, take, progress)
    if not task:
        forget_stages(project.database)
    _remove(path)


def _list_changes(workspace: Project) -> int:
    """Says how many there are. In Python, so many objects would make the window's collector pause.

    Deletions come first, which may free a key.
    """
    run = workspace.database.run
    run(
        "CREATE TEMP TABLE changed AS SELECT * FROM copied WHERE NOT iif(collection = ?, "
        "EXISTS (SELECT 1 FROM pairs WHERE id = copied.id), "
        "EXISTS (SELECT 1 FROM items WHERE id = copied.id))",
        [CORPUS_NAME],
    )
    run(
        f"INSERT INTO changed SELECT collection, id, copied.revision FROM ({_ROWS}) AS now "
        "LEFT JOIN copied USING (collection, id) WHERE copied.revision IS NOT now.revision "
        "ORDER BY id"
    )
    return int(workspace.database.value("SELECT count(*) FROM changed"))


def _changes(workspace: Project, total: int) -> Iterator[_Change]:
    for done in range(0, total, _PAGE):
        sql = f"SELECT * FROM changed WHERE rowid > ? ORDER BY rowid LIMIT {_PAGE}"
        yield from starmap(_Change, workspace.database.run(sql, [done]))


def _in_batches(
    project: Project,
    changes: Iterator[_Change],
    total: int,
    take: Callable[[_Change], None],
    progress: Progress,
) -> None:
    done = 0
    while done < total:
        # Outside the transaction, since this is where it gives way to an edit.
        progress.report("Saving the results", done, total)
        with project.database.transaction():
            deadline = time.monotonic() + _BATCH_SECONDS
            while done < total and time.monotonic() < deadline:
                take(next(changes))
                done += 1


def _take(
    project: Project,
    workspace: Project,
    collections: Collections,
    change: _Change,
    step: Step | None,
) -> None:
    collection = collections[change.collection]
    ours, theirs = project.records(collection), workspace.records(collection)
    position, content = theirs.as_stored(change.id)
    # The person may have decided words while the job ran.
    is_behind = project.settings.current.grammar is not workspace.settings.current.grammar
    if content and is_behind and collection.follow_lexicon:
        content = ours.content(ours.under_lexicon(theirs[change.id]))
    if change.copied is None:
        if collection.in_corpus and position and position <= ours.last_position:
            # Lists go by position, and would pass over one of two pairs that shared it.
            raise EditRefused(_CROSSED)
        if content and not ours.rival(content):
            ours.write(None, content, position)
    elif ours.revision(change.id) == change.copied:
        if not (content and ours.rival(content, change.id)):
            ours.write(change.id, content)
    elif content:
        result = theirs[change.id]
        if step and _adds_work(workspace, collection, change.id, result):
            raise EditRefused(_CROSSED)
        if ours.revision(change.id) is not None:
            with ours.editing(change.id) as record:
                collection.rebase(record, ours.under_lexicon(result) if is_behind else result)


def _adds_work(
    workspace: Project, collection: Collection[Any], record_id: int, result: object
) -> bool:
    """Whether the job's step gave the record more than guesses."""
    before = workspace.history.versions(collection, record_id)[-1]
    collection.rebase(before, result)
    return bool(before != result)


def _take_models_and_settings(project: Project, workspace: Project) -> None:
    was_active = dict(workspace.database.run("SELECT * FROM copied_models"))
    with project.database.transaction():
        for role in Role:
            for record in reversed(workspace.models.history(role)):
                if record.id not in was_active:
                    data = workspace.models.data(record.id)
                    project.models.add(
                        role, data, record.report, active=record.active, language=record.language
                    )
                elif record.active and not was_active[record.id]:
                    project.models.activate(record.id)
        # Those that an import changes. The rest are the person's.
        ours, theirs = project.settings.current, workspace.settings.current
        project.settings.change(inputs=sorted({*ours.inputs, *theirs.inputs}), **theirs.languages)
        project.settings.change(scheme=ours.scheme.merged(_copied_scheme(workspace), theirs.scheme))
        if theirs.indexed_by != ours.indexed_by:
            project.pairs.index_again(SILENT)


def discard_workspace(project_path: Path, task: Task | None = None) -> None:
    """Unless a stage of its job is finished, so that the job can go on from there."""
    path = workspace_path(project_path, task)
    with suppress(TreegraftError), Project.open(path, read_only=True) as workspace:
        if workspace.database.value("SELECT 1 FROM stages"):
            return
    _remove(path)


def _remove(path: Path) -> None:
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
