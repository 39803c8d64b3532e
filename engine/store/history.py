"""A person's edits. Each is one named step, committed with its author, time and undo record."""

import getpass
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from treegraft.engine.annotation import Pair
from treegraft.engine.annotation.rebasing import take_guesses
from treegraft.engine.store.bodies import decode, encode
from treegraft.engine.store.database import Database, now
from treegraft.engine.store.item_edits import ItemEdit, restore_items
from treegraft.engine.store.pairs import Pairs


@dataclass(frozen=True, slots=True)
class Step:
    id: int
    name: str
    author: str
    time: str
    undone: bool
    # The first of the pairs that it changed; 0 if it changed items.
    pair_id: int


@dataclass(slots=True)
class _Change:
    position: float
    before: bytes | None
    after: bytes | None


class Edit:
    """The changes of one step, which reach the file when the step ends."""

    def __init__(self, pairs: Pairs) -> None:
        self._pairs = pairs
        self.changes: dict[int, _Change] = {}
        # Set by a step that accepts a tree: its words, and the corrections that it took.
        self.effort = (0, 0)

    @property
    def changed(self) -> dict[int, _Change]:
        return {key: it for key, it in self.changes.items() if it.before != it.after}

    @contextmanager
    def pair(self, pair_id: int) -> Iterator[Pair]:
        """The pair, to be changed in place."""
        change = self._change(pair_id)
        assert change.after is not None, "the pair was deleted earlier in this step"
        pair = decode(change.after)
        yield pair
        change.after = encode(pair)

    def put(self, pair_id: int, pair: Pair | None) -> None:
        """Replaces the pair, or with None deletes it."""
        self._change(pair_id).after = encode(pair) if pair else None

    def insert(self, position: float, pair: Pair) -> int:
        pair_id = self._pairs.insert(position, pair)
        self.changes[pair_id] = _Change(position, None, encode(pair))
        return pair_id

    def _change(self, pair_id: int) -> _Change:
        if pair_id not in self.changes:
            position, body = self._pairs.row(pair_id)
            self.changes[pair_id] = _Change(position, body, body)
        return self.changes[pair_id]


class History:
    def __init__(self, database: Database, pairs: Pairs) -> None:
        self._database = database
        self._pairs = pairs
        self.author = _login_name()

    @contextmanager
    def edit(self, name: str, *, even_if_empty: bool = False) -> Iterator[Edit]:
        """One undo step. After an error, or if nothing differs, the project is as it was."""
        edit = Edit(self._pairs)
        with self._database.transaction():
            yield edit
            changes = edit.changed
            if not (changes or even_if_empty):
                return
            step = self._begin_step(name, edit.effort)
            for pair_id, change in changes.items():
                self._database.run(
                    "INSERT INTO changes VALUES (?, ?, ?, ?, ?)",
                    [step, pair_id, change.position, change.before, change.after],
                )
                self._write(pair_id, change.position, change.after)

    @contextmanager
    def edit_items(self, name: str) -> Iterator[ItemEdit]:
        """As `edit`, for the tasks beside the treebank."""
        edit = self.item_edit(name)
        with self._database.transaction():
            yield edit
            edit.finish()

    def item_edit(self, name: str) -> ItemEdit:
        return ItemEdit(self._database, partial(self._begin_step, name))

    def _begin_step(self, name: str, effort: tuple[int, int] = (0, 0)) -> int:
        self._database.run("DELETE FROM steps WHERE undone = 1")
        step: int = self._database.value(
            "INSERT INTO steps (name, author, time, words, corrections, token) "
            "VALUES (?, ?, ?, ?, ?, hex(randomblob(8))) RETURNING id",
            [name, self.author, now(), *effort],
        )
        return step

    def item_of(self, step: Step | None) -> tuple[str, int] | None:
        """The shelf and id of an item that the step changed."""
        sql = "SELECT shelf, id FROM item_versions WHERE step = ? LIMIT 1"
        return next(iter(self._database.run(sql, [step and step.id])), None)

    @property
    def next_undo(self) -> Step | None:
        return next(iter(self._steps("WHERE undone = 0 ORDER BY id DESC LIMIT 1")), None)

    @property
    def next_redo(self) -> Step | None:
        return next(iter(self._steps("WHERE undone = 1 ORDER BY id LIMIT 1")), None)

    def undo(self) -> list[int]:
        """Returns the ids of the pairs that it changed, as `redo` does."""
        return self._replay(self.next_undo)

    def redo(self) -> list[int]:
        return self._replay(self.next_redo)

    def latest(self, count: int) -> list[Step]:
        """Newest first, with the undone ones that can still be redone."""
        return self._steps(f"ORDER BY id DESC LIMIT {count:d}")

    def pairs_as_of(self, step_id: int) -> dict[int, Pair | None]:
        """Each pair that a later step changed, as it was before. None if it was not there yet."""
        rows = self._database.run(
            "SELECT pair, before, min(step) FROM changes JOIN steps ON steps.id = step "
            "WHERE step > ? AND NOT undone GROUP BY pair",
            [step_id],
        )
        return {pair_id: body and decode(body) for pair_id, body, _ in rows}

    def deleted_pairs(self) -> list[Pair]:
        rows = self._database.run(
            "SELECT before FROM changes JOIN steps ON steps.id = step "
            "WHERE after IS NULL AND NOT undone"
        )
        return [decode(body) for (body,) in rows]

    def efforts(self) -> list[tuple[int, int]]:
        """The words and the corrections of each accepted tree, in the order of their review."""
        return self._database.run(
            "SELECT words, corrections FROM steps WHERE words AND NOT undone ORDER BY id"
        )

    def _steps(self, clause: str) -> list[Step]:
        rows = self._database.run(
            "SELECT id, name, author, time, undone, "
            "(SELECT coalesce(min(pair), 0) FROM changes WHERE step = steps.id) "
            f"FROM steps {clause}"
        )
        return [
            Step(key, name, who, time, bool(undone), pair)
            for key, name, who, time, undone, pair in rows
        ]

    def _replay(self, step: Step | None) -> list[int]:
        if step is None:
            return []
        with self._database.transaction():
            rows = self._database.run(
                "SELECT pair, changes.position, before, after, body FROM changes "
                "LEFT JOIN pairs ON pairs.id = pair WHERE step = ? ORDER BY changes.position",
                [step.id],
            )
            for pair_id, position, before, after, current in rows:
                expected, body = (before, after) if step.undone else (after, before)
                if body and current and current != expected:
                    # A job has made newer guesses since, which are no part of the step.
                    pair = decode(body)
                    take_guesses(pair, decode(current))
                    body = encode(pair)
                self._write(pair_id, position, body)
            restore_items(self._database, step.id, after=step.undone)
            self._database.run("UPDATE steps SET undone = NOT undone WHERE id = ?", [step.id])
        return [row[0] for row in rows]

    def _write(self, pair_id: int, position: float, body: bytes | None) -> None:
        if body is None:
            self._database.run("DELETE FROM pairs WHERE id = ?", [pair_id])
            return
        # Decoding also proves that what is saved can be read back.
        pair = decode(body)
        if self._database.value("SELECT 1 FROM pairs WHERE id = ?", [pair_id]):
            self._pairs.update(pair_id, pair)
        else:
            self._pairs.insert(position, pair, pair_id)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # Which one depends on the system and on Python.
        return ""
