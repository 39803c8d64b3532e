"""Noting each write that is made during an undo step."""

from dataclasses import dataclass

from treegraft.engine.store.database import Database, now

# Stands among the collections for the settings that a step changed.
SETTINGS = "settings"


@dataclass(slots=True)
class OpenStep:
    name: str
    author: str
    # None until something changes.
    id: int | None = None
    # Set by a step that accepts a tree: its words, and the corrections that it took.
    effort: tuple[int, int] = (0, 0)


@dataclass(slots=True)
class Journal:
    database: Database
    step: OpenStep | None = None

    def begin(self, collection: str = "", record: int = 0) -> int:
        assert self.step is not None
        if self.step.id is None:
            self.step.id = self.database.value(
                "INSERT INTO steps (name, author, time, words, corrections, token, collection, "
                "record) VALUES (?, ?, ?, 0, 0, hex(randomblob(8)), ?, ?) RETURNING id",
                [self.step.name, self.step.author, now(), collection, record],
            )
        return self.step.id

    def note(
        self,
        collection: str,
        record: int,
        position: float,
        before: bytes | None,
        after: bytes | None,
    ) -> None:
        self.database.run(
            "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET after = excluded.after",
            [self.begin(), collection, record, position, before, after],
        )
