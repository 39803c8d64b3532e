"""The items of one shelf, one in each row."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.keys import case_variants, search_key
from treegraft.engine.limits import MAX_ITEMS
from treegraft.engine.store.bodies import MAX_BODY_BYTES
from treegraft.engine.store.database import Database
from treegraft.engine.store.shelves import ONLY, Shelf

T = TypeVar("T")

COLUMNS = "shelf, key, status, rank, search_key, body"
MARKS = "?, ?, ?, ?, ?, ?"
_BATCH = 500


@dataclass(frozen=True)
class Row(Generic[T]):
    id: int
    rank: float
    item: T


@dataclass(frozen=True, slots=True)
class View:
    """Which items, in what order. Empty matches everything."""

    status: Status | None = None
    text: str = ""
    by_rank: bool = False


class Items(Generic[T]):
    """Reading, and the writes of imports and models. A person's writes go through `History`."""

    def __init__(self, database: Database, shelf: Shelf[T]) -> None:
        self._database, self.shelf = database, shelf

    def __len__(self) -> int:
        return self.counts().total()

    def __bool__(self) -> bool:
        return bool(self._database.value(f"SELECT 1 {self._from} LIMIT 1"))

    def __getitem__(self, item_id: int) -> T:
        if row := self.row(item_id):
            return row.item
        raise TreegraftError("That is no longer in the project.")

    def row(self, item_id: int) -> Row[T] | None:
        return next(iter(self._rows("AND id = ?", [item_id])), None)

    def find(self, key: str) -> Row[T] | None:
        return next(iter(self._rows("AND key = ?", [key])), None)

    @property
    def only(self) -> T:
        """The single item of such a shelf, or its defaults."""
        row = self.find(ONLY)
        return row.item if row else self.shelf.kind()

    def ids(self) -> list[int]:
        return [item_id for (item_id,) in self._database.run(f"SELECT id {self._from} ORDER BY id")]

    def counts(self) -> Counter[Status]:
        rows = self._database.run_cached(f"SELECT status, count(*) {self._from} GROUP BY status")
        return Counter({Status(status): count for status, count in rows})

    def scan(self, *statuses: Status, text: str = "") -> Iterator[Row[T]]:
        """The items with these statuses, or all, in the order in which they came."""
        wanted = f"AND +status IN ({', '.join('?' * len(statuses))})" if statuses else ""
        clause = f"AND id > ? AND instr(search_key, ?) {wanted} ORDER BY id LIMIT {_BATCH}"
        last = 0
        while rows := self._rows(clause, [last, search_key(text), *statuses]):
            last = rows[-1].id
            yield from rows

    def all(self, *statuses: Status) -> list[T]:
        return [row.item for row in self.scan(*statuses)]

    def page(
        self, view: View, size: int, edge: Row[T] | None = None, *, back: bool = False
    ) -> list[Row[T]]:
        """The rows after `edge` or, going `back`, before it. With no edge, the first or last."""
        key = ["rank", "id"] if view.by_rank else ["id"]
        clause, values = "", list[object]()
        if view.status:
            clause, values = "AND status = ?", [view.status]
        if view.text:
            keys = {search_key(text) for text in case_variants(view.text)}
            clause += f" AND ({' OR '.join(['instr(search_key, ?)'] * len(keys))})"
            values += keys
        if edge:
            marks = ", ".join("?" * len(key))
            clause += f" AND ({', '.join(key)}) {'<' if back else '>'} ({marks})"
            values += [getattr(edge, column) for column in key]
        order = ", ".join(f"{column} {'DESC' if back else 'ASC'}" for column in key)
        rows = self._rows(f"{clause} ORDER BY {order} LIMIT {size:d}", values)
        return rows[::-1] if back else rows

    def add_all(self, items: Iterable[T]) -> int:
        """Passes over an item whose key is there already, and says how many it added."""
        room, added = MAX_ITEMS - len(self), 0
        sql = f"INSERT OR IGNORE INTO items ({COLUMNS}) VALUES ({MARKS}) RETURNING id"
        with self._database.transaction():
            for item in items:
                added += len(self._database.run(sql, self.content(item)))
                if added > room:
                    raise TreegraftError(
                        f"A tab holds at most {MAX_ITEMS:,} rows, so nothing was added. "
                        "Load a part, or use the commands on the whole."
                    )
        return added

    def update_all(self, items: Iterable[tuple[int, T]]) -> None:
        sql = f"UPDATE items SET ({COLUMNS}) = ({MARKS}) WHERE id = ?"
        with self._database.transaction():
            for item_id, item in items:
                self._database.run(sql, [*self.content(item), item_id])

    def delete_all(self, item_ids: Iterable[int]) -> None:
        with self._database.transaction():
            for item_id in item_ids:
                self._database.run("DELETE FROM items WHERE id = ?", [item_id])

    def set_only(self, item: T) -> None:
        if row := self.find(ONLY):
            self.update_all([(row.id, item)])
        else:
            self.add_all([item])

    def content(self, item: T) -> list[Any]:
        """The values of COLUMNS."""
        card, body = self.shelf.card(item), zlib.compress(msgspec.json.encode(item), level=1)
        return [self.shelf.name, card.key, card.status, card.rank, search_key(card.text), body]

    @property
    def _from(self) -> str:
        return f"FROM items WHERE shelf = '{self.shelf.name}'"

    def _rows(self, clause: str, values: list[object]) -> list[Row[T]]:
        rows = self._database.run(f"SELECT id, rank, body {self._from} {clause}", values)
        return [Row(item_id, rank, self._decode(body)) for item_id, rank, body in rows]

    def _decode(self, body: bytes) -> T:
        try:
            text = zlib.decompressobj().decompress(body, MAX_BODY_BYTES)
            return msgspec.json.decode(text, type=self.shelf.kind)
        except (zlib.error, msgspec.DecodeError) as error:
            raise TreegraftError(f"{self._database.path} is damaged: {error}.") from error
