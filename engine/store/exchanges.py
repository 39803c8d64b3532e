"""The treebanks that lately left the project or came into it, as they were then.

When one comes back edited, it tells what the other side changed.
"""

import glob
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import discard, write_bytes
from treegraft.engine.store.database import Database
from treegraft.engine.store.places import companion

KEPT_EXCHANGES = 8
MAX_EXCHANGE_BYTES = 256 * 2**20
_CURRENT = (
    "SELECT exchanges.id, party FROM exchanges LEFT JOIN steps ON steps.id = step "
    "WHERE undone IS NOT 1 ORDER BY exchanges.id DESC"
)


class Exchanges:
    def __init__(self, database: Database) -> None:
        self._database = database

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Each file's name, which is empty for an export, and its CoNLL-U. The newest first."""
        for note in reversed(self._notes()):
            with suppress(OSError, UnicodeError):
                yield "", note.read_bytes().decode()
        for key, party in self._database.run(_CURRENT):
            packed = self._database.value("SELECT content FROM exchanges WHERE id = ?", [key])
            try:
                yield party, zlib.decompressobj().decompress(packed, MAX_EXCHANGE_BYTES).decode()
            except (zlib.error, UnicodeError) as error:
                raise TreegraftError(f"{self._database.path} is damaged: {error}.") from None

    def note_export(self, conllu: bytes) -> None:
        """Beside the project, since whoever exports need not be its one writer."""
        write_bytes(Path(f"{self._note_prefix}{time.time_ns()}"), conllu)
        for note in self._notes()[:-KEPT_EXCHANGES]:
            discard(note)

    def collect_notes(self) -> None:
        for note in self._notes():
            with suppress(OSError):
                self.add(note.read_bytes())
            discard(note)

    @property
    def _note_prefix(self) -> Path:
        return companion(self._database.path, f"sent{self._database.project_id}-")

    def _notes(self) -> list[Path]:
        prefix = self._note_prefix
        return sorted(prefix.parent.glob(f"{glob.escape(prefix.name)}*"))

    def add(self, conllu: bytes, party: str = "", step: int | None = None) -> None:
        """One that came in with a step counts only as long as that step is not undone."""
        packed = zlib.compress(conllu, level=1)
        with self._database.transaction():
            self._database.run(
                "DELETE FROM exchanges WHERE (party, content) = (?, ?) AND step IS NULL",
                [party, packed],
            )
            self._database.run(
                "INSERT INTO exchanges (party, step, content) VALUES (?, ?, ?)",
                [party, step, packed],
            )
            self._database.run(
                "DELETE FROM exchanges WHERE id IN "
                f"(SELECT id FROM exchanges ORDER BY id DESC LIMIT -1 OFFSET {KEPT_EXCHANGES})"
            )
