"""What a project keeps for the Names tab."""

from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Any

from treegraft.engine.annotation import Status
from treegraft.engine.names.types import Match, Method
from treegraft.engine.store.collection import (
    LAST,
    Collection,
    Index,
    collection_of,
    guessed_fields,
    the_only,
)
from treegraft.engine.workflows.documents import document_collection


@dataclass(slots=True)
class Name:
    text: str
    # What a person confirmed or imported. It counts only while the name is reviewed.
    original: str = ""
    status: Status = Status.UNREVIEWED
    is_imported: bool = False
    # The best two at the last matching, or why there are none.
    matches: list[Match] = field(default_factory=list)
    problem: str = ""
    # It came in a list of pairs to learn from, so it is none of the user's own names.
    is_training: bool = False
    # What mining paired it with. That is offered first, since it weighed all the corpus's names.
    mined_original: str = ""

    @property
    def best(self) -> str:
        return self.original or (self.matches[0].candidate if self.matches else "")

    @property
    def lead(self) -> float:
        """How far the best match is ahead of the next. A mined one may be behind."""
        return self.matches[0].score - self.matches[-1].score if self.matches else 0


class Pool(StrEnum):
    """Where the candidates come from."""

    LIST = "list"
    DOCUMENTS = "documents"
    BUILT_IN = "built-in"


@dataclass(slots=True)
class Options:
    # None leaves it to the scores on the held-out pairs.
    method: Method | None = None
    # None takes the first that has anything.
    pool: Pool | None = None
    # Empty for the built-in one.
    score_table: str = ""


def _index(name: Name) -> Index:
    # The reviewed ones, which may be very many, come after all others.
    rank = LAST if name.status is Status.REVIEWED else name.lead
    return Index(name.status, f"{name.text} {name.best}", rank)


NAMES = collection_of(
    "names/names", Name, _index, guessed_fields("matches", "problem"), identity=attrgetter("text")
)
OPTIONS = collection_of("names/options", Options, identity=the_only)
CANDIDATES = document_collection("names/candidates")
DOCUMENTS = document_collection("names/documents")
ALL: tuple[Collection[Any], ...] = (NAMES, OPTIONS, CANDIDATES, DOCUMENTS)
