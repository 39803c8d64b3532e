"""A person's changes to items, with what it takes to undo them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from treegraft.engine.errors import EditRefused
from treegraft.engine.store.database import Database, Parameters
from treegraft.engine.store.items import COLUMNS, MARKS, Items
from treegraft.engine.store.shelves import ONLY, Shelf, Task

T = TypeVar("T")


class ItemEdit:
    """The changes of one step. The step is begun only once something differs."""

    def __init__(self, database: Database, begin_step: Callable[[], int]) -> None:
        self._database = database
        self._step = cache(begin_step)
        self._touched: set[int] = set()

    @contextmanager
    def item(self, shelf: Shelf[T], item_id: int) -> Iterator[T]:
        """The item, to be changed in place."""
        item = Items(self._database, shelf)[item_id]
        yield item
        self.put(shelf, item_id, item)

    def put(self, shelf: Shelf[T], item_id: int, item: T) -> None:
        items = Items(self._database, shelf)
        if items[item_id] != item:
            self._check_key(items, item, item_id)
            self._touch(item_id)
            self._database.run(
                f"UPDATE items SET ({COLUMNS}) = ({MARKS}), revision = random() WHERE id = ?",
                [*items.content(item), item_id],
            )

    def add(self, shelf: Shelf[T], item: T) -> int:
        items = Items(self._database, shelf)
        self._check_key(items, item, None)
        item_id: int = self._database.value(
            f"INSERT INTO items ({COLUMNS}, revision) VALUES ({MARKS}, random()) RETURNING id",
            items.content(item),
        )
        self._touched.add(item_id)
        return item_id

    def set_only(self, shelf: Shelf[T], item: T) -> None:
        items = Items(self._database, shelf)
        if row := items.find(ONLY):
            self.put(shelf, row.id, item)
        elif item != items.only:
            self.add(shelf, item)

    def delete(self, item_id: int) -> None:
        self._touch(item_id)
        self._database.run("DELETE FROM items WHERE id = ?", [item_id])

    def clear(self, task: Task) -> None:
        self._record(False, "shelf GLOB ?", [f"{task}/*"])
        self._database.run("DELETE FROM items WHERE shelf GLOB ?", [f"{task}/*"])

    def record(self, item_id: int, *, is_after: bool) -> None:
        """For a step that a job's results make, a batch at a time."""
        self._record(is_after, "id = ?", [item_id])

    def finish(self) -> None:
        for item_id in self._touched:
            self._record(True, "id = ?", [item_id])

    def _check_key(self, items: Items[T], item: T, item_id: int | None) -> None:
        card = items.shelf.card(item)
        if card.key is not None and (row := items.find(card.key)) and row.id != item_id:
            raise EditRefused(f"{card.text} is in the list already.")

    def _touch(self, item_id: int) -> None:
        if item_id not in self._touched:
            self._touched.add(item_id)
            self._record(False, "id = ?", [item_id])

    def _record(self, is_after: bool, condition: str, values: Parameters) -> None:
        self._database.run(
            f"INSERT INTO item_versions SELECT ?, ?, id, {COLUMNS} FROM items WHERE {condition}",
            [self._step(), is_after, *values],
        )


def restore_items(database: Database, step: int, *, after: bool) -> None:
    """Makes the step's items what they were before it, or after it."""
    database.run(
        "DELETE FROM items WHERE id IN (SELECT id FROM item_versions WHERE step = ?)", [step]
    )
    # A job may have added an item with the same key since, which gives way.
    database.run(
        f"REPLACE INTO items (id, revision, {COLUMNS}) SELECT id, random(), {COLUMNS} "
        "FROM item_versions WHERE step = ? AND is_after = ?",
        [step, after],
    )
