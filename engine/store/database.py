"""The SQLite connection: opening it safely, and committing so that nothing is lost."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePath
from threading import Lock
from typing import Any

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import once_free, replacing, unwritable
from treegraft.engine.resources import resource_path
from treegraft.engine.store.format_2 import pair_of_passage
from treegraft.engine.store.places import backup_folder, file_id, is_on_network

FORMAT = 3
_CHECKED_BYTES = 16 * 2**20
_STEPS_BETWEEN_CHECKS = 100_000
_PATIENCE_MILLISECONDS = 5_000
_APPLICATION_ID = int.from_bytes(b"tgft")

Parameters = Sequence[object] | Mapping[str, object]


class FileChanged(TreegraftError):
    """Another program has replaced, overwritten, moved or deleted the open project's file."""


@dataclass(slots=True)
class Writer:
    """What the connections of a project's one writing process share."""

    # Held through a transaction and its checkpoint. Before 3.51.3, SQLite can damage a file in
    # which one connection writes while another checkpoints.
    lock: Lock = field(default_factory=Lock)
    stamp: int | None = None
    transactions: int = 0
    # True while a reader keeps the last commit from reaching the main file.
    is_behind: bool = False
    # The position and body of each record edited since opening, in case the file is overwritten.
    edited: dict[tuple[str, int], tuple[float, bytes | None]] = field(default_factory=dict)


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
    def __init__(self, path: Path, mode: str, beside: "Database | None" = None) -> None:
        """`mode` is SQLite's: `ro`, `rw`, or `rwc` to create the file.

        A connection for another thread is opened `beside` the first.
        """
        self.path = path
        self.writer: Writer = beside.writer if beside else Writer()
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
                if not beside:
                    self._check_pages()
                    self._back_up_old_format()
                    self._upgrade()
                # SQLite's write-ahead log needs shared memory, which a network does not have.
                self.run(f"PRAGMA journal_mode = {'DELETE' if is_on_network(path) else 'WAL'}")
                self.run("PRAGMA synchronous = FULL")
                # In KiB. A batch of a large corpus touches pages all over its indexes.
                self.run("PRAGMA cache_size = -32768")
                # On macOS, no other flush gets past the drive's own cache.
                self.run("PRAGMA checkpoint_fullfsync = ON")
            elif self.value("PRAGMA user_version") < FORMAT:
                self._read_from_upgraded_copy()
            self._file: tuple[int, int] | None = beside._file if beside else file_id(path)
            if not beside:
                self.writer.stamp = self._read_stamp()
        except TreegraftError:
            self.connection.close()
            raise
        self.is_writer = mode != "ro"

    @property
    def project_id(self) -> int:
        """Shared by a project and its copies, and by no other."""
        return int(self.value("SELECT project FROM identity"))

    def _back_up_old_format(self) -> None:
        """Older versions of treegraft cannot open the file once it is upgraded."""
        if 0 < (number := self.value("PRAGMA user_version")) < FORMAT:
            with replacing(backup_folder(self.path) / f"format-{number}{self.path.suffix}") as copy:
                self.copy_to(copy)

    def _read_from_upgraded_copy(self) -> None:
        # With no name, SQLite makes a temporary file and deletes it afterwards.
        original, self.connection = self.connection, sqlite3.connect("", isolation_level=None)
        with self._explaining(), closing(original):
            original.backup(self.connection)
        self._upgrade()

    def _read_stamp(self) -> int:
        return int(self.value("SELECT stamp FROM identity"))

    @property
    def holds_our_work(self) -> bool:
        """Whether the open file, under whatever name, is as our last commit left it."""
        with suppress(TreegraftError, TypeError):
            # SQLite would otherwise answer from its cache.
            self.run("PRAGMA shrink_memory")
            return self._read_stamp() == self.writer.stamp
        return False

    def check_file(self) -> None:
        # While another thread is writing, the check is its own.
        if self.writer.lock.acquire(blocking=False):
            try:
                self._check_file()
            finally:
                self.writer.lock.release()

    def _check_file(self) -> None:
        if file_id(self.path) != self._file or not self.holds_our_work:
            raise FileChanged(
                f"Another program has replaced, moved or deleted {self.path}, "
                "so nothing more can be saved in it."
            )

    def _upgrade(self) -> None:
        """A new file has format 0. Each step is all or nothing."""
        self.connection.create_function("pair_of_passage", 1, pair_of_passage)
        for number in range(self.value("PRAGMA user_version") + 1, FORMAT + 1):
            script = resource_path(f"schema/{number}.sql").read_text(encoding="utf-8")
            with self._explaining():
                self.connection.executescript(f"BEGIN;\n{script}")
            self.run(f"PRAGMA user_version = {number}")
            self.run("COMMIT")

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

    def row(self, sql: str, parameters: Parameters = ()) -> dict[str, Any]:
        """The one row, by its columns' names. Empty if there is none."""
        with self._explaining():
            cursor = self.connection.execute(sql, parameters)
            names = [column[0] for column in cursor.description]
            return next((dict(zip(names, it, strict=True)) for it in cursor.fetchall()), {})

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        rows = self.run(sql, parameters)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction, it is a part of that one."""
        if self.connection.in_transaction:
            yield
            return
        with self.writer.lock:
            self._check_file()
            self.run("BEGIN IMMEDIATE")
            try:
                changes, stamp = self.connection.total_changes, self.writer.stamp
                yield
                if self.connection.total_changes != changes:
                    stamp = self.value("UPDATE identity SET stamp = random() RETURNING stamp")
                self.run("COMMIT")
                self.writer.stamp = stamp
            finally:
                self.connection.rollback()
                self.writer.transactions += 1
            self._checkpoint()

    def catch_up(self) -> None:
        """Makes a checkpoint that a reader held back, unless another thread is writing."""
        if self.writer.is_behind and self.writer.lock.acquire(blocking=False):
            try:
                self._checkpoint()
            finally:
                self.writer.lock.release()

    def _checkpoint(self) -> None:
        """Moves the commits into the main file, so that a copy of the open project holds them.

        It empties the log, which would be replayed into any file that took the project's name.
        """
        self.writer.is_behind = True
        # A reader must not keep the edit waiting.
        self.run("PRAGMA busy_timeout = 0")
        # The commit is safe in the log already, even if the disk has no room to move it.
        with suppress(TreegraftError):
            self.writer.is_behind = bool(self.value("PRAGMA wal_checkpoint(TRUNCATE)"))
        self.run(f"PRAGMA busy_timeout = {_PATIENCE_MILLISECONDS}")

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
        if self.is_writer and self.writer.is_behind:
            with self.writer.lock, suppress(TreegraftError):
                self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        self.connection.close()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            raise TreegraftError(f"{self.path} is damaged: {error.reason}.") from error
        except sqlite3.OperationalError as error:
            raise TreegraftError(f"{self.path} cannot be read or written: {error}.") from error
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.ProgrammingError):
                raise
            raise TreegraftError(f"{self.path} is damaged or not a project: {error}.") from error
