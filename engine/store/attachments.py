"""Whole files kept inside the project: those that the user gave, and its record of releases."""

from dataclasses import dataclass
from enum import StrEnum

from treegraft.engine.store.database import Database


class Purpose(StrEnum):
    TEST_TREEBANK = "test treebank"
    WORD_LIST = "word list"
    RELEASE = "release"


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    content: str


class Attachments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, purpose: Purpose) -> Attachment | None:
        rows = self._database.run("SELECT name, content FROM attachments WHERE role = ?", [purpose])
        return Attachment(*rows[0]) if rows else None

    def name(self, purpose: Purpose) -> str:
        return self._database.value("SELECT name FROM attachments WHERE role = ?", [purpose]) or ""

    def set(self, purpose: Purpose, attachment: Attachment | None) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM attachments WHERE role = ?", [purpose])
            if attachment:
                values = [purpose, attachment.name, attachment.content]
                self._database.run("INSERT INTO attachments VALUES (?, ?, ?)", values)
