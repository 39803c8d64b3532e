"""A bounded file of values by key, shared by threads and processes. The least recently used go."""

import sqlite3
import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from treegraft.engine.errors import TreegraftError

T = TypeVar("T")

MAX_BYTES = 2 * 10**9
_WAIT_SECONDS = 60
# A use is recorded no more often than this, so that most reading writes nothing.
_RECENT_SECONDS = 60
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# Two tables, since changing a row's time would write its value again. Nothing waits for the
# disk: after a power cut, checksums tell which values are lost.
_SCHEMA = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = FAST;
CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, key BLOB UNIQUE, used REAL);
CREATE INDEX IF NOT EXISTS entries_by_use ON entries (used);
CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, checksum INTEGER, value BLOB);
"""


@dataclass(frozen=True, slots=True)
class Cache:
    path: Path
    max_bytes: int = MAX_BYTES

    def has(self, keys: Sequence[bytes]) -> list[bool]:
        def look(database: sqlite3.Connection) -> list[bool]:
            query = "SELECT 1 FROM entries WHERE key = ?"
            return [bool(database.execute(query, [key]).fetchall()) for key in keys]

        return self._transact(look)

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        def read(database: sqlite3.Connection) -> dict[bytes, bytes]:
            query = "SELECT checksum, value FROM entries JOIN contents USING (id) WHERE key = ?"
            return {
                key: value
                for key in keys
                for checksum, value in database.execute(query, [key]).fetchall()
                if zlib.crc32(key + value) == checksum
            }

        self.touch(keys)
        return self._transact(read)

    def touch(self, keys: Sequence[bytes]) -> None:
        """Count these as just used."""
        now = time.time()

        def find(database: sqlite3.Connection) -> list[tuple[float, int]]:
            query = "SELECT id FROM entries WHERE key = ? AND used <= ?"
            rows = (database.execute(query, [key, now - _RECENT_SECONDS]) for key in keys)
            return [(now, id) for found in rows for (id,) in found.fetchall()]

        if stale := self._transact(find):
            update = "UPDATE entries SET used = ? WHERE id = ?"
            self._transact(lambda database: database.executemany(update, stale).rowcount, True)

    def put(self, values: Mapping[bytes, bytes]) -> None:
        def write(database: sqlite3.Connection) -> None:
            for key, value in values.items():
                database.execute("INSERT OR IGNORE INTO entries (key) VALUES (?)", [key])
                database.execute("UPDATE entries SET used = ? WHERE key = ?", [time.time(), key])
                database.execute(
                    "INSERT OR REPLACE INTO contents SELECT id, ?, ? FROM entries WHERE key = ?",
                    [zlib.crc32(key + value), value, key],
                )
                self._evict(database)

        self._transact(write, True)

    def _evict(self, database: sqlite3.Connection) -> None:
        def pragma(name: str) -> int:
            return int(database.execute(f"PRAGMA {name}").fetchone()[0])

        while (pragma("page_count") - pragma("freelist_count")) * pragma(
            "page_size"
        ) > self.max_bytes:
            oldest = database.execute("SELECT id FROM entries ORDER BY used LIMIT 1").fetchone()
            if oldest is None:
                return
            database.execute("DELETE FROM entries WHERE id = ?", oldest)
            database.execute("DELETE FROM contents WHERE id = ?", oldest)

    def _transact(self, work: Callable[[sqlite3.Connection], T], writes: bool = False) -> T:
        try:
            try:
                return self._attempt(work, writes)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGED:
                    raise
                self.path.unlink(missing_ok=True)
                return self._attempt(work, writes)
        except (OSError, sqlite3.Error) as error:
            raise TreegraftError(
                f"The encoder's results cannot be kept in {self.path} ({error}). Check that its "
                "folder can be written to and that the disk is not full."
            ) from None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        # A connection of its own, so that threads share nothing and the file may be deleted.
        if not self.path.exists():
            # Text can be recovered from its vectors, so they are for the user's eyes only.
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
        with closing(sqlite3.connect(self.path, _WAIT_SECONDS, isolation_level=None)) as database:
            database.executescript(_SCHEMA)
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            result = work(database)
            database.execute("COMMIT")
            return result
