"""The SQLite connection: opening it safely, and committing so that nothing is lost."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from treegraft.engine.errors import TreegraftError
from treegraft.engine.resources import resource_path

FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"tgft")

Parameters = Sequence[object] | Mapping[str, object]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Database:
    def __init__(self, path: Path, mode: str) -> None:
        """`mode` is SQLite's: `ro`, `rw`, or `rwc` to create the file."""
        self.path = path
        with self._explaining():
            uri = f"{path.resolve().as_uri()}?mode={mode}"
            self.connection = sqlite3.connect(uri, uri=True, isolation_level=None)
        try:
            if mode == "rwc":
                self._create()
            self._check_format()
            self.run("PRAGMA trusted_schema = OFF")
            self.run("PRAGMA foreign_keys = ON")
            if mode != "ro":
                self.run("PRAGMA journal_mode = WAL")
                self.run("PRAGMA synchronous = FULL")
        except TreegraftError:
            self.close()
            raise

    def _create(self) -> None:
        schema = resource_path("project.sql").read_text(encoding="utf-8")
        marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
        with self._explaining():
            self.connection.executescript(f"BEGIN; {schema} {marks} COMMIT;")

    def _check_format(self) -> None:
        if self.value("PRAGMA application_id") != _APPLICATION_ID:
            raise TreegraftError(f"{self.path} is not a treegraft project.")
        if self.value("PRAGMA user_version") > FORMAT:
            raise TreegraftError(
                f"{self.path} was saved by a newer treegraft. Upgrade treegraft to open it."
            )

    def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        # Fetches at once: an open cursor would hold back the checkpoint.
        with self._explaining():
            return self.connection.execute(sql, parameters).fetchall()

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
        # Moves the commit into the main file, so that a copy of the open project holds it.
        self.run("PRAGMA wal_checkpoint(PASSIVE)")

    def copy_to(self, path: Path) -> None:
        with self._explaining():
            copy = sqlite3.connect(path)
            try:
                self.connection.backup(copy)
            finally:
                copy.close()

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise TreegraftError(f"{self.path} cannot be read or written: {error}.") from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise TreegraftError(f"{self.path} is damaged or not a project: {error}.") from error
