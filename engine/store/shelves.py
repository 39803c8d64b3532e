"""The kinds of item that the tasks beside the treebank keep in a project."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from treegraft.engine.annotation import Status

T = TypeVar("T")


class Task(StrEnum):
    """The names of a task's shelves and models start with its own, and a slash."""

    ENTITIES = "entities"
    NAMES = "names"
    ABBREVIATIONS = "abbreviations"
    COMPRESSION = "compression"

    def owns(self, name: str) -> bool:
        return name.startswith(f"{self}/")


class Card(NamedTuple):
    """What lists need to know of an item without reading it."""

    status: Status = Status.REVIEWED
    # What a search looks in.
    text: str = ""
    # The lowest comes up for review first.
    rank: float = 0
    # No two items of a shelf have the same key, unless it is None.
    key: str | None = None


ONLY = ""
# A rank behind any other.
LAST = 1e9


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """With no `card` of its own, it holds a single item, such as a task's options."""

    name: str
    kind: type[T]
    card: Callable[[T], Card] = lambda _: Card(key=ONLY)
