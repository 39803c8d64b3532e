"""What a project needs to know of a kind of record in order to keep, list, undo and merge it."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from treegraft.engine.annotation import Pair, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.keys import search_key
from treegraft.engine.store.packing import pack, unpack
from treegraft.engine.store.settings import Settings

T = TypeVar("T")
Part = TypeVar("Part")
# The values of a row's indexed columns, by name.
Columns = dict[str, object]

CORPUS_NAME = "corpus"
# The key of the one record in a collection such as a task's options.
ONLY = ""
# A rank behind any other.
LAST = 1e9


class Task(StrEnum):
    """The names of a task's collections and models start with its own, and a slash."""

    ENTITIES = "entities"
    NAMES = "names"
    ABBREVIATIONS = "abbreviations"
    COMPRESSION = "compression"

    def owns(self, name: str) -> bool:
        return name.startswith(f"{self}/")


class Damaged(TreegraftError):
    def at(self, position: float) -> "Damaged":
        return Damaged(f"{self} It is number {position:g}. File ▸ Restore a backup may help.")


@dataclass(frozen=True, kw_only=True)
class Collection(Generic[T]):
    name: str
    # A record as JSON, and back. The latter raises ValueError, KeyError or TypeError.
    to_json: Callable[[T, Settings], bytes]
    from_json: Callable[[bytes, Settings], T]
    columns: Callable[[T, Settings], Columns]
    # Gives a record the guesses of a newer version, and keeps all that a person did to it.
    rebase: Callable[[T, T], None]
    # What makes a record the same one in a colleague's project. None if it is no person's work.
    identity: Callable[[T], object] | None = None
    # Brings a record that refers to the corpus up to date, each time that it is read.
    follow_corpus: Callable[[T, Callable[[int], Pair | None], Settings], None] | None = None
    # Brings the guesses in a record into line with the lexicon, which may be newer than they are.
    follow_lexicon: Callable[[T, Settings], None] | None = None
    # What a collection of one record holds until it is given another.
    default: Callable[[], T] | None = None
    # The corpus has a table of its own. Several tasks may list it, each by its own columns.
    in_corpus: bool = False
    status_column: str = "status"
    rank_column: str = "rank"
    # Whether a search finds its text however that is spaced. Outside the corpus, it always does.
    ignores_spaces: bool = False

    @property
    def stored_as(self) -> str:
        return CORPUS_NAME if self.in_corpus else self.name

    def encode(self, record: T, settings: Settings) -> bytes:
        return pack(self.to_json(record, settings))

    def content(self, record: T, settings: Settings) -> Columns:
        return self.columns(record, settings) | {"body": self.encode(record, settings)}

    def decode(self, body: bytes, settings: Settings) -> T:
        return self.read(body, lambda text: self.from_json(text, settings))

    def read(self, body: bytes, from_json: Callable[[bytes], Part]) -> Part:
        try:
            return from_json(unpack(body))
        except (zlib.error, msgspec.DecodeError, ValueError, KeyError, TypeError) as error:
            raise Damaged(f"A record in the project's {self.name} is damaged.") from error


class Index(NamedTuple):
    """What lists need to know of a record without reading it."""

    status: Status = Status.REVIEWED
    # What a search looks in.
    text: str = ""
    # The lowest comes up for review first.
    rank: float = 0
    # No two records of a collection have the same key, unless it is None.
    key: str | None = None

    @property
    def columns(self) -> Columns:
        text = search_key(self.text)
        return {"key": self.key, "status": self.status, "rank": self.rank, "search_key": text}


def collection_of(
    name: str,
    kind: type[T],
    index: Callable[[T], Index] | None = None,
    rebase: Callable[[T, T], None] | None = None,
    *,
    identity: Callable[[T], object] | None = None,
) -> Collection[T]:
    """Of dataclasses, whose later fields need defaults. With no `index`, it holds a single one."""
    # Partials, since a collection may be pickled for a job.
    return Collection(
        name=name,
        to_json=_to_json,
        from_json=partial(_from_json, kind),
        columns=partial(_columns, index),
        rebase=rebase or guessed_fields(),
        identity=identity,
        default=kind,
    )


def the_only(_: object) -> str:
    """The `identity` of the one record in a collection such as a task's options."""
    return "settings"


def guessed_fields(*names: str) -> Callable[[Any, Any], None]:
    """The `rebase` of a record in which models write these fields, and people the others."""
    return partial(_copy_fields, names)


def _to_json(record: object, _: Settings) -> bytes:
    return msgspec.json.encode(record)


def _from_json(kind: type[T], text: bytes, _: Settings) -> T:
    return msgspec.json.decode(text, type=kind)


def _columns(index: Callable[[T], Index] | None, record: T, _: Settings) -> Columns:
    return (index(record) if index else Index(key=ONLY)).columns


def _copy_fields(names: tuple[str, ...], record: object, newer: object) -> None:
    for name in names:
        setattr(record, name, getattr(newer, name))
