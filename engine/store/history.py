"""A person's edits. Each is one named step, committed with its author, time and undo record."""

import getpass
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import CORPUS_NAME, Collection, Damaged
from treegraft.engine.store.grammar import GRAMMAR
from treegraft.engine.store.journal import SETTINGS, Journal, OpenStep
from treegraft.engine.store.records import Records
from treegraft.engine.store.settings import SettingsTable

T = TypeVar("T")
# Every collection that a project may hold, by name.
Collections = Mapping[str, Collection[Any]]

# What such a step brings is where its records begin, and nobody's correction.
ADD_FILES = "Add files"
_FEW, _REMEMBERED = 20, 10_000
_LIVE_CHANGES = "changes JOIN steps ON steps.id = step WHERE NOT undone AND changes.collection = ?"


@dataclass(frozen=True, slots=True)
class Step:
    id: int
    name: str
    author: str
    time: str
    undone: bool
    # The first record that it changed.
    collection: str
    record: int


class History:
    def __init__(
        self,
        journal: Journal,
        settings: SettingsTable,
        records: Callable[[Collection[Any]], Records[Any]],
    ) -> None:
        self._database, self._journal = journal.database, journal
        self._settings, self._records = settings, records
        self.author = _login_name()

    @contextmanager
    def step(self, name: str, *, even_if_empty: bool = False) -> Iterator[OpenStep]:
        """All that is written inside is one undo step. Inside another, it is a part of that one.

        After an error, or if nothing differs, the project is as it was.
        """
        if self._journal.step:
            yield self._journal.step
            return
        run = self._database.run
        with self._database.transaction():
            self._journal.step = step = OpenStep(name, self.author)
            try:
                yield step
                if even_if_empty:
                    self._journal.begin()
            finally:
                self._journal.step = None
            run("DELETE FROM changes WHERE step = ? AND before IS after", [step.id])
            if step.id and (
                even_if_empty or run("SELECT 1 FROM changes WHERE step = ? LIMIT 1", [step.id])
            ):
                run("INSERT INTO dropped_steps SELECT token FROM steps WHERE undone")
                run("DELETE FROM steps WHERE undone")
                run(
                    "UPDATE steps SET (words, corrections) = (?, ?) WHERE id = ?",
                    [*step.effort, step.id],
                )
                self._remember(step.id, "after")
            else:
                run("DELETE FROM steps WHERE id = ?", [step.id])
                step.id = None

    @property
    def next_undo(self) -> Step | None:
        return next(iter(self._steps("WHERE undone = 0 ORDER BY id DESC LIMIT 1")), None)

    @property
    def next_redo(self) -> Step | None:
        return next(iter(self._steps("WHERE undone = 1 ORDER BY id LIMIT 1")), None)

    def latest(self, count: int) -> list[Step]:
        """Newest first, with the undone ones that can still be redone."""
        return self._steps(f"ORDER BY id DESC LIMIT {count:d}")

    def changed(self, step_id: int | None, collection: str) -> list[int]:
        """The ids of the records that a step changed, in their order."""
        sql = "SELECT record FROM changes WHERE step = ? AND collection = ? ORDER BY position"
        return [record for (record,) in self._database.run(sql, [step_id, collection])]

    def is_large(self, step: Step) -> bool:
        """Whether replaying it would hold up a window."""
        sql = "SELECT 1 FROM changes WHERE step = ? AND collection = ? UNION ALL "
        sql += f"SELECT * FROM (SELECT 1 FROM changes WHERE step = ? LIMIT 1 OFFSET {_FEW})"
        return bool(self._database.run(sql, [step.id, SETTINGS, step.id]))

    def replay(self, step: Step, collections: Collections, progress: Progress = SILENT) -> None:
        """Undoes the `next_undo`, or redoes the `next_redo`."""
        old, new = ("before", "after") if step.undone else ("after", "before")
        run, columns = self._database.run, f"collection, record, position, {old}, {new}"
        with self._database.transaction():
            # Deletions come first, which may free a key. Then the grammar, which guesses follow.
            sql = f"SELECT rowid FROM changes WHERE step = ? ORDER BY {new} IS NOT NULL, "
            sql += f"collection NOT GLOB '{GRAMMAR}/*'"
            rows, indexed_by = run(sql, [step.id]), self._settings.current.indexed_by
            for (row,) in progress.track("Saving", rows, len(rows)):
                sql = f"SELECT {columns} FROM changes WHERE rowid = ?"
                [(name, record_id, position, expected, body)] = run(sql, [row])
                if name == SETTINGS:
                    self._settings.restore(body)
                else:
                    _restore(self._records(collections[name]), record_id, position, expected, body)
            if self._settings.current.indexed_by != indexed_by:
                self._records(collections[CORPUS_NAME]).index_again(progress)
            run("UPDATE steps SET undone = NOT undone WHERE id = ?", [step.id])
            self._remember(step.id, new)

    def versions(self, collection: Collection[T], record_id: int) -> list[T]:
        """The record as each step that changed it found it, or made it. Oldest first."""
        sql = f"SELECT coalesce(before, after) FROM {_LIVE_CHANGES} AND changes.record = ?"
        sql += " ORDER BY step"
        rows = self._database.run(sql, [collection.stored_as, record_id])
        return [self._records(collection).decode(body) for (body,) in rows]

    def as_of(self, collection: Collection[T], step_id: int) -> dict[int, T | None]:
        """Each record that a later step changed, as it was before. None if it was not there yet."""
        sql = "SELECT changes.record, coalesce(before, iif(name = ?, after, NULL)), min(step) "
        sql += f"FROM {_LIVE_CHANGES} AND step > ? GROUP BY changes.record"
        rows = self._database.run(sql, [ADD_FILES, collection.stored_as, step_id])
        return {record_id: self._readable(collection, body) for record_id, body, _ in rows}

    def added(self, collection: Collection[T], step_id: int) -> Iterator[T]:
        """The records that files brought after this step, as they came."""
        sql = f"SELECT after FROM {_LIVE_CHANGES} AND before IS NULL AND name = ? AND step > ?"
        for (body,) in self._database.run(sql, [collection.stored_as, ADD_FILES, step_id]):
            if (record := self._readable(collection, body)) is not None:
                yield record

    def deleted(self, collection: Collection[T]) -> list[T]:
        sql = f"SELECT before FROM {_LIVE_CHANGES} AND after IS NULL"
        rows = self._database.run(sql, [collection.stored_as])
        return [it for (body,) in rows if (it := self._readable(collection, body)) is not None]

    def _readable(self, collection: Collection[T], body: bytes | None) -> T | None:
        with suppress(Damaged):
            return self._records(collection).decode(body) if body else None
        return None

    def efforts(self) -> list[tuple[int, int]]:
        """The words and the corrections of each accepted tree, in the order of their review."""
        return self._database.run(
            "SELECT words, corrections FROM steps WHERE words AND NOT undone ORDER BY id"
        )

    def _remember(self, step_id: int, version: str) -> None:
        """A larger step is followed by a backup."""
        sql = f"SELECT collection, record, position, {version} FROM changes WHERE step = ? LIMIT ?"
        rows = self._database.run(sql, [step_id, _REMEMBERED])
        self._database.writer.edited |= {(name, key): (at, body) for name, key, at, body in rows}

    def _steps(self, clause: str) -> list[Step]:
        sql = f"SELECT id, name, author, time, undone, collection, record FROM steps {clause}"
        return [
            Step(key, name, who, time, bool(undone), collection, record)
            for key, name, who, time, undone, collection, record in self._database.run(sql)
        ]


def _restore(
    records: Records[T], record_id: int, position: float, expected: bytes | None, body: bytes | None
) -> None:
    if body is None:
        records.delete(record_id)
        return
    record = records.decode(body)
    with suppress(Damaged):
        if expected and (now := records.row(record_id)) and now.item != records.decode(expected):
            # A job has made newer guesses since, which are no part of the step.
            records.collection.rebase(record, records.under_lexicon(now.item))
    content = records.content(record)
    # A job may have added a record with the same key since, which gives way.
    if rival := records.rival(content, record_id):
        records.delete(rival)
    records.write(record_id, content, position)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # Which one depends on the system and on Python.
        return ""
