"""The records of one collection, one in each row."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from treegraft.engine.annotation import Flag, Pair, Status
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.languages.keys import case_variants, search_key
from treegraft.engine.limits import MAX_ITEMS
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import ONLY, Collection, Columns, Damaged
from treegraft.engine.store.grammar import GRAMMAR
from treegraft.engine.store.journal import Journal
from treegraft.engine.store.settings import SettingsTable

T = TypeVar("T")

_BATCH = 500
# The columns that do not follow from the record.
_PLACE = {"id", "collection", "position", "revision"}


class Record(NamedTuple, Generic[T]):
    id: int
    item: T


@dataclass(frozen=True)
class Row(Generic[T]):
    """A record with its places in a list."""

    id: int
    position: float
    rank: float
    item: T


class Order(StrEnum):
    """Each names a field of the rows. Only the corpus has those after the first two."""

    POSITION = "position"
    RANK = "rank"
    STATUS = "status"
    CONFIDENCE = "confidence"
    LESSON = "lesson"
    FILTER_REASON = "filter_reason"


@dataclass(frozen=True, slots=True)
class Selection:
    """Which records, in what order. None and empty match everything."""

    status: Status | None = None
    text: str = ""
    order: Order = Order.POSITION
    descending: bool = False
    filter_reason: str | None = None
    flag: Flag | None = None

    @property
    def is_indexed(self) -> bool:
        """Whether a page comes at once, however large the project. Others may read all of it."""
        is_doubly_filtered = self.status is not None and self.filter_reason is not None
        return not (
            self.text or self.flag or (is_doubly_filtered and self.order is Order.CONFIDENCE)
        )


class Records(Generic[T]):
    """A write inside `History.step` is a person's, and can be undone. Any other is a model's."""

    def __init__(
        self,
        journal: Journal,
        settings: SettingsTable,
        collection: Collection[T],
        corpus: "Records[Pair] | None" = None,
    ) -> None:
        self._database, self._journal, self._settings = journal.database, journal, settings
        self.collection, self._corpus = collection, corpus
        self.table = "pairs" if collection.in_corpus else "items"
        self._own = "true" if collection.in_corpus else f"collection = '{collection.name}'"
        self._status = collection.status_column
        # Items stand in the order in which they came.
        self._position = "position" if collection.in_corpus else "id"

    def __len__(self) -> int:
        return self.count()

    def __bool__(self) -> bool:
        return bool(self._select("1", "LIMIT 1"))

    def __getitem__(self, record_id: int) -> T:
        return self.decode(self._stored(record_id)[1])

    def get(self, record_id: int) -> T | None:
        return row.item if (row := self.row(record_id)) else None

    def row(self, record_id: int) -> Row[T] | None:
        return next(self._rows("AND id = ?", [record_id]), None)

    def find(self, key: str) -> Row[T] | None:
        return next(self._rows("AND key = ?", [key]), None)

    def find_all(self, prefix: str) -> list[Row[T]]:
        """Those whose keys start with this text."""
        return list(self._rows("AND key >= ? AND key < ?", [prefix, prefix + "\U0010ffff"]))

    def position(self, record_id: int) -> float:
        return self._stored(record_id)[0]

    @property
    def last_position(self) -> float:
        return float(self._select(f"max({self._position})")[0][0] or 0)

    @property
    def only(self) -> T:
        """The single record of such a collection, or its defaults."""
        assert self.collection.default is not None
        row = self.find(ONLY)
        return row.item if row else self.collection.default()

    def ids(self) -> list[int]:
        return [record_id for (record_id,) in self._select("id", f"ORDER BY {self._position}")]

    def count(self, *statuses: Status) -> int:
        counts = self.counts()
        return sum(counts[status] for status in statuses or counts)

    def counts(self) -> Counter[Status]:
        rows = self._database.run_cached(
            f"SELECT {self._status}, count(*) FROM {self.table} WHERE {self._own} GROUP BY 1"
        )
        return Counter({Status(status): count for status, count in rows})

    def group_counts(self, separator: str, precedence: Sequence[Status]) -> Counter[Status]:
        """Of the groups whose keys agree up to `separator`, each by its foremost status."""
        precedence = list(dict.fromkeys([*precedence, *Status]))
        places = " ".join(f"WHEN '{it}' THEN {at}" for at, it in enumerate(precedence))
        rows = self._database.run_cached(
            f"SELECT place, count(*) FROM (SELECT min(CASE {self._status} {places} END) AS place "
            f"FROM {self.table} WHERE {self._own} "
            f"GROUP BY substr(key, 1, instr(key, char({ord(separator)})))) GROUP BY 1"
        )
        return Counter({precedence[place]: count for place, count in rows})

    def scan(
        self,
        *statuses: Status,
        text: str = "",
        after: float = 0,
        through: float = math.inf,
        damaged: list[int] | None = None,
    ) -> Iterator[Record[T]]:
        """Those with these statuses, or all, in order.

        One that is damaged is an error, unless there is a list for its id.
        """
        clause, values = self._holding(text)
        if statuses:
            # For one status its index gives the order. For several, `+` keeps SQLite from sorting.
            clause += f" AND {'+' * (len(statuses) > 1)}{self._status} IN ({_marks(statuses)})"
        clause += f" AND {self._position} > ? AND {self._position} <= ?"
        clause += f" ORDER BY {self._position} LIMIT {_BATCH}"
        columns = f"id, {self._position}, body"
        while rows := self._select(columns, clause, [*values, *statuses, after, through]):
            after = rows[-1][1]
            for record_id, position, body in rows:
                try:
                    record = Record(record_id, self.decode(body))
                except Damaged as error:
                    if damaged is None:
                        raise error.at(position) from None
                    damaged.append(record_id)
                else:
                    yield record

    def track(self, stage: str, progress: Progress, *statuses: Status) -> Iterator[Record[T]]:
        """`scan`, reported as a stage of a job."""
        return progress.track(stage, self.scan(*statuses), self.count(*statuses))

    def all(self, *statuses: Status) -> list[T]:
        return [record.item for record in self.scan(*statuses)]

    def page(
        self, selection: Selection, size: int, edge: Row[T] | None = None, *, back: bool = False
    ) -> list[Row[T]]:
        """The rows after `edge` or, going `back`, before it. With no edge, the first or last."""
        rows = self.page_of(self._row_columns, selection, size, edge, back=back)
        return [Row(key, position, rank, self.decode(body)) for key, position, rank, body in rows]

    def page_of(
        self, columns: str, selection: Selection, size: int, edge: object, *, back: bool
    ) -> list[Any]:
        """Pages go by key, since OFFSET would make the last cost as much as reading all."""
        clause, values = self._holding(selection.text)
        filters = {self._status: selection.status, "filter_reason": selection.filter_reason}
        for column, wanted in filters.items():
            if wanted is not None:
                clause += f" AND {column} = ?"
                values.append(wanted)
        if selection.flag:
            clause += " AND flags != 0 AND flags & ?"
            values.append(selection.flag.value)
        names = {Order.POSITION: self._position, Order.RANK: self.collection.rank_column}
        # Sorting by a column that is filtered on would hide the index from SQLite.
        orders = [it for it in (selection.order, Order.POSITION) if filters.get(it) is None]
        key = {names.get(order, order): order for order in orders}
        falling = selection.descending != back
        if edge:
            clause += f" AND ({', '.join(key)}) {'<' if falling else '>'} ({_marks(key)})"
            values += [getattr(edge, order) for order in key.values()]
        clause += f" ORDER BY {', '.join(it + ' DESC' * falling for it in key)} LIMIT {size:d}"
        rows = self._select(columns, clause, values)
        return rows[::-1] if back else rows

    def search_keys_for(self, text: str) -> list[str]:
        """Normalised spellings of a text, any of which a record may hold."""
        return sorted(set(map(search_key, case_variants(text))))

    @contextmanager
    def editing(self, record_id: int) -> Iterator[T]:
        """The record, to be changed in place."""
        record = self[record_id]
        yield record
        self.put(record_id, record)

    def put(self, record_id: int, record: T) -> None:
        self._stored(record_id)
        self.write(record_id, self._checked(record, record_id))

    def add(self, record: T, position: float | None = None) -> int:
        """At the end, unless the collection has positions and one is given."""
        return self.write(None, self._checked(record, None), position)

    def delete(self, record_id: int) -> None:
        self.write(record_id, None)

    def set_only(self, record: T) -> None:
        if row := self.find(ONLY):
            self.put(row.id, record)
        elif record != self.only:
            self.add(record)

    def add_all(self, records: Iterable[T]) -> int:
        """Passes over a record whose key is there already, and says how many it added."""
        room, added = MAX_ITEMS - len(self), 0
        with self._database.transaction():
            for content in map(self.content, records):
                if self.rival(content) is None:
                    self.write(None, content)
                    added += 1
                if added > room and not self.collection.in_corpus:
                    raise TreegraftError(
                        f"A tab holds at most {MAX_ITEMS:,} rows, so nothing was added. "
                        "Load a part, or use the commands on the whole."
                    )
        return added

    def update_all(self, records: Iterable[tuple[int, T]]) -> None:
        self.write_all((record_id, self.content(record)) for record_id, record in records)

    def index_again(self, progress: Progress) -> None:
        """After a change of the settings from which the indexed columns follow."""
        with self._database.transaction():
            for record_id, record in self.track("Indexing", progress):
                self._update(record_id, self.collection.columns(record, self._settings.for_records))

    def delete_all(self, record_ids: Iterable[int]) -> None:
        self.write_all((record_id, None) for record_id in record_ids)

    def write_all(self, rows: Iterable[tuple[int, Columns | None]]) -> None:
        remaining = iter(rows)
        while batch := list(islice(remaining, _BATCH)):
            with self._database.transaction():
                for record_id, content in batch:
                    self.write(record_id, content)

    def write(
        self, record_id: int | None, content: Columns | None, position: float | None = None
    ) -> int:
        """Every change to a row comes here. Returns its id. With no `content`, deletes it."""
        names = ", ".join(content or ["body"])
        sql = f"SELECT {self._position} AS place, {names} FROM {self.table} WHERE {self._own}"
        found = {} if record_id is None else self._database.row(f"{sql} AND id = ?", [record_id])
        position, before = found.get("place", position), found.get("body")
        after = content and content["body"]
        assert after is None or isinstance(after, bytes)
        if after == before:
            return record_id or 0
        with self._database.transaction():
            if content is None:
                self._database.run(f"DELETE FROM {self.table} WHERE id = ?", [record_id])
            elif found:
                # SQLite renews the indexes of each column that is set, even to the same value.
                self._update(record_id, dict(it for it in content.items() if it[1] != found[it[0]]))
            else:
                record_id, position = self._insert(record_id, content, position)
            assert record_id is not None and position is not None
            if self.collection.name.startswith(f"{GRAMMAR}/"):
                self._settings.note_grammar_change()
            if self._journal.step:
                self._journal.begin(self.collection.name, record_id)
                self._journal.note(self.collection.stored_as, record_id, position, before, after)
        return record_id

    def content(self, record: T) -> Columns:
        """What its row holds."""
        return self.collection.content(record, self._settings.for_records)

    def as_stored(self, record_id: int) -> tuple[float | None, Columns | None]:
        """A record's position and content, for a copy of the project. None if it is gone."""
        row = self._database.row(f"SELECT * FROM {self.table} WHERE id = ?", [record_id])
        content = {name: row[name] for name in row.keys() - _PLACE}
        return row.get("position"), content or None

    def revision(self, record_id: int) -> int | None:
        """New after each write."""
        return next((it for (it,) in self._select("revision", "AND id = ?", [record_id])), None)

    def decode(self, body: bytes) -> T:
        record = self.collection.decode(body, self._settings.for_records)
        if self.collection.follow_corpus and self._corpus is not None:
            self.collection.follow_corpus(record, self._corpus.get, self._settings.for_records)
        return record

    def under_lexicon(self, record: T) -> T:
        """The same record, whose guesses no longer go against the lexicon as it now is."""
        if self.collection.follow_lexicon:
            self.collection.follow_lexicon(record, self._settings.current)
        return record

    def rival(self, content: Columns, record_id: int | None = None) -> int | None:
        """Another record with the same key."""
        if content.get("key") is None:
            return None
        found = self._select("id", "AND key = ? AND id IS NOT ?", [content["key"], record_id])
        return found[0][0] if found else None

    def _checked(self, record: T, record_id: int | None) -> Columns:
        content = self.content(record)
        if self.rival(content, record_id):
            raise EditRefused("That is in the list already.")
        if self._journal.step and isinstance(body := content["body"], bytes):
            # A person's work is saved only if it can be read back.
            self.decode(body)
        return content

    def _update(self, record_id: int | None, content: Columns) -> None:
        # A revision is random, since a counter would give the same numbers in another copy.
        self._database.run(
            f"UPDATE {self.table} SET ({', '.join(content)}) = ({_marks(content)}), "
            "revision = random() WHERE id = ?",
            [*content.values(), record_id],
        )

    def _insert(
        self, record_id: int | None, content: Columns, position: float | None
    ) -> tuple[int, float]:
        place: Columns = {"collection": self.collection.name}
        if self.collection.in_corpus:
            place = {"position": position or int(self.last_position) + 1}
        row = content | place | {"id": record_id}
        [inserted] = self._database.run(
            f"INSERT INTO {self.table} ({', '.join(row)}, revision) "
            f"VALUES ({_marks(row)}, random()) RETURNING id, {self._position}",
            list(row.values()),
        )
        return inserted[0], inserted[1]

    def _stored(self, record_id: int) -> tuple[float, bytes]:
        for position, body in self._select(f"{self._position}, body", "AND id = ?", [record_id]):
            return position, body
        raise TreegraftError("That is no longer in the project.")

    def _holding(self, text: str) -> tuple[str, list[object]]:
        keys = self.search_keys_for(text) if text.strip() else []
        test = "instr(search_key, ?)"
        if self.collection.ignores_spaces:
            test, keys = (
                "instr(replace(search_key, ' ', ''), ?)",
                [it.replace(" ", "") for it in keys],
            )
        clause = f"AND ({' OR '.join([test] * len(keys))})" if keys else ""
        return clause, list(keys)

    @property
    def _row_columns(self) -> str:
        return f"id, {self._position}, {self.collection.rank_column}, body"

    def _rows(self, clause: str, values: Sequence[object]) -> Iterator[Row[T]]:
        for key, position, rank, body in self._select(self._row_columns, clause, values):
            yield Row(key, position, rank, self.decode(body))

    def _select(self, columns: str, clause: str = "", values: Sequence[object] = ()) -> list[Any]:
        sql = f"SELECT {columns} FROM {self.table} WHERE {self._own} {clause}"
        return self._database.run(sql, values)


def _marks(values: Iterable[object]) -> str:
    return ", ".join("?" for _ in values)
