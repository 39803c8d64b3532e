"""A file of results by key, which survives Cancel and may be shared by two processes."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from treegraft.engine.errors import TreegraftError

_WAIT_SECONDS = 60


class Cache:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, data BLOB)")

    def get(self, key: bytes) -> bytes | None:
        row = self._database.execute("SELECT data FROM results WHERE key = ?", [key]).fetchone()
        return bytes(row[0]) if row else None

    def put(self, results: Iterable[tuple[bytes, bytes]]) -> None:
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", results)


@contextmanager
def open_cache(path: Path) -> Iterator[Cache]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, _WAIT_SECONDS)) as database:
            yield Cache(database)
    except (OSError, sqlite3.Error) as error:
        raise TreegraftError(
            f"Neural links cannot be kept in {path} ({error}). Check that its folder can be "
            "written to and the disk is not full. If the file is damaged, delete it."
        ) from error
