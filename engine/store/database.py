"""The SQLite connection: opening it safely, and committing so that nothing is lost."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import once_free, unwritable
from treegraft.engine.resources import resource_path

FORMAT = 2
_CHECKED_BYTES = 16 * 2**20
_STEPS_BETWEEN_CHECKS = 100_000
_APPLICATION_ID = int.from_bytes(b"tgft")

Parameters = Sequence[object] | Mapping[str, object]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def discard_logs(path: Path) -> None:
    """SQLite's files beside a database that is gone."""
    for suffix in ("-wal", "-shm", "-journal"):
        log = path.with_name(path.name + suffix)
        try:
            once_free(partial(log.unlink, missing_ok=True))
        except OSError as error:
            raise unwritable(log, error) from None


def file_uri(path: PurePath, mode: str) -> str:
    """For an absolute path. SQLite refuses a host, so a network share's goes in the URI's path."""
    place = path.as_uri().removeprefix("file://")
    return f"file://{'' if place.startswith('/') else '//'}{place}?mode={mode}"


class Database:
    def __init__(self, path: Path, mode: str) -> None:
        """`mode` is SQLite's: `ro`, `rw`, or `rwc` to create the file."""
        self.path = path
        # True while a reader keeps the last commit from reaching the main file.
        self.is_behind = False
        self._answers: dict[str, tuple[object, list[Any]]] = {}
        with self._explaining():
            uri = file_uri(path.resolve(), mode)
            if mode == "ro" and not os.access(
                path.resolve().parent, os.W_OK, effective_ids=os.access in os.supports_effective_ids
            ):
                # SQLite could not make its index of the log there, and nobody can be writing.
                uri += "&immutable=1"
            self.connection = sqlite3.connect(uri, uri=True, isolation_level=None)
        try:
            if mode == "rwc":
                self.run(f"PRAGMA application_id = {_APPLICATION_ID}")
            self._check_format()
            self.run("PRAGMA trusted_schema = OFF")
            self.run("PRAGMA foreign_keys = ON")
            if mode != "ro":
                self._check_pages()
                self._upgrade()
                self.run("PRAGMA journal_mode = WAL")
                self.run("PRAGMA synchronous = FULL")
                # On macOS, no other flush gets past the drive's own cache.
                self.run("PRAGMA checkpoint_fullfsync = ON")
        except TreegraftError:
            self.connection.close()
            raise
        self._is_writer = mode != "ro"

    def _upgrade(self) -> None:
        """A new file has format 0. Each step is all or nothing."""
        for number in range(self.value("PRAGMA user_version") + 1, FORMAT + 1):
            script = resource_path(f"schema/{number}.sql").read_text(encoding="utf-8")
            with self._explaining():
                self.connection.executescript(
                    f"BEGIN;\n{script}\nPRAGMA user_version = {number}; COMMIT;"
                )

    def _check_format(self) -> None:
        if self.value("PRAGMA application_id") != _APPLICATION_ID:
            raise TreegraftError(f"{self.path} is not a treegraft project.")
        if self.value("PRAGMA user_version") > FORMAT:
            raise TreegraftError(
                f"{self.path} was saved by a newer treegraft. Upgrade treegraft to open it."
            )

    def _check_pages(self) -> None:
        """A larger file would keep the user waiting. Its damage shows when it is reached."""
        if (
            self.path.stat().st_size <= _CHECKED_BYTES
            and self.value("PRAGMA quick_check(1)") != "ok"
        ):
            raise TreegraftError(f"{self.path} is damaged. File ▸ Restore a backup may help.")

    def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        # Fetches at once: an open cursor would hold back the checkpoint.
        with self._explaining():
            return self.connection.execute(sql, parameters).fetchall()

    def run_cached(self, sql: str) -> list[Any]:
        """For a slow query that is asked again and again between two changes."""
        if self.connection.in_transaction:
            return self.run(sql)
        state = self.connection.total_changes, self.value("PRAGMA data_version")
        if sql not in self._answers or self._answers[sql][0] != state:
            self._answers[sql] = state, self.run(sql)
        return self._answers[sql][1]

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        rows = self.run(sql, parameters)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction, it is a part of that one."""
        if self.connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self.connection.rollback()
        self.checkpoint()

    def checkpoint(self) -> None:
        """Moves the commits into the main file, so that a copy of the open project holds them."""
        self.is_behind = True
        # The commit is safe in the log already, even if the disk has no room to move it.
        with suppress(TreegraftError):
            [(busy, logged, moved)] = self.run("PRAGMA wal_checkpoint(PASSIVE)")
            self.is_behind = bool(busy) or moved < logged

    def stop_when(self, is_stopped: Callable[[], bool]) -> None:
        """Lets another thread break off a long query."""
        self.connection.set_progress_handler(is_stopped, _STEPS_BETWEEN_CHECKS)

    def copy_to(self, path: Path) -> None:
        with self._explaining():
            copy = sqlite3.connect(path)
            try:
                self.connection.backup(copy)
            finally:
                copy.close()

    def close(self) -> None:
        if self._is_writer:
            # If a reader closes last, the log stays. Unless it is empty, it would then be
            # replayed into whatever file is next saved under this name.
            with suppress(TreegraftError):
                self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        self.connection.close()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise TreegraftError(f"{self.path} cannot be read or written: {error}.") from error
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.ProgrammingError):
                raise
            raise TreegraftError(f"{self.path} is damaged or not a project: {error}.") from error
