"""Treebanks of other languages, kept compressed inside the project."""

import hashlib
import zlib
from contextlib import suppress
from dataclasses import astuple, dataclass
from typing import Self

from treegraft.engine.errors import TreegraftError
from treegraft.engine.limits import MAX_ARCHIVE_BYTES
from treegraft.engine.store.database import Database

LISTING = "SELECT name, language, sentences, words, checksum FROM treebanks ORDER BY language, name"


@dataclass(frozen=True, slots=True)
class TreebankRecord:
    name: str
    language: str
    sentences: int
    words: int
    # Of the content, so that a list of records stands for all that the treebanks hold.
    checksum: str


@dataclass(frozen=True, slots=True)
class PackedTreebank:
    record: TreebankRecord
    content: bytes

    @classmethod
    def of(cls, name: str, language: str, sentences: int, words: int, conllu: str) -> Self:
        data = conllu.encode()
        checksum = hashlib.sha256(data).hexdigest()
        return cls(TreebankRecord(name, language, sentences, words, checksum), zlib.compress(data))


class Treebanks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def records(self) -> list[TreebankRecord]:
        """By language and name."""
        return [TreebankRecord(*row) for row in self._database.run(LISTING)]

    def packed(self, record: TreebankRecord) -> PackedTreebank:
        content = self._database.value(
            "SELECT content FROM treebanks WHERE name = ?", [record.name]
        )
        return PackedTreebank(record, content)

    def conllu(self, record: TreebankRecord) -> str:
        data = b""
        with suppress(zlib.error):
            data = zlib.decompressobj().decompress(self.packed(record).content, MAX_ARCHIVE_BYTES)
        if hashlib.sha256(data).hexdigest() != record.checksum:
            raise TreegraftError(
                f"{self._database.path} is damaged: remove {record.name}, and add it again."
            )
        return data.decode()

    def put(self, treebank: PackedTreebank) -> None:
        """In place of any with the same name."""
        with self._database.transaction():
            values = [*astuple(treebank.record), treebank.content]
            self._database.run("REPLACE INTO treebanks VALUES (?, ?, ?, ?, ?, ?)", values)

    def remove(self, name: str) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM treebanks WHERE name = ?", [name])
