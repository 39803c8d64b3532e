"""The treebanks that lately left the project or came into it, as they were then.

When one comes back edited, it tells what the other side changed.
"""

import zlib
from collections.abc import Iterator

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.database import Database

KEPT_EXCHANGES = 8
MAX_EXCHANGE_BYTES = 256 * 2**20
_CURRENT = (
    "SELECT exchanges.id FROM exchanges LEFT JOIN steps ON steps.id = step "
    "WHERE undone IS NOT 1 AND party IN ('', ?) ORDER BY exchanges.id DESC"
)


class Exchanges:
    def __init__(self, database: Database) -> None:
        self._database = database

    def with_party(self, name: str) -> Iterator[str]:
        """The exports, and what came in under this file name, as CoNLL-U. The newest first."""
        for (key,) in self._database.run(_CURRENT, [name]):
            packed = self._database.value("SELECT content FROM exchanges WHERE id = ?", [key])
            try:
                yield zlib.decompressobj().decompress(packed, MAX_EXCHANGE_BYTES).decode()
            except (zlib.error, UnicodeError) as error:
                raise TreegraftError(f"{self._database.path} is damaged: {error}.") from None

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
